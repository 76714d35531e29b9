# shellcheck shell=sh
# Lends a multiplexer's pane to a host, which reads its keys and draws on it: ID
#
# The id is only a mark by which the pane is found. The host is no child of the pane, so it gets no SIGWINCH: this asks
# the multiplexer to report the new size as input.

PATH=$PATH:/usr/bin:/bin
umask 077
cd "${0%/*}" || exit
stty raw -echo && mkfifo window.lifeline || exit
trap 'printf "\033[18t"' WINCH
cat window.lifeline &
echo "$PPID ${ZELLIJ_PANE_ID-}" >window.origin
tty >window.new && mv window.new window.device
until wait $! || [ $? -le 128 ]; do :; done

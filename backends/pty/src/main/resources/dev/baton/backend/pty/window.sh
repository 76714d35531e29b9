# shellcheck shell=sh
# Lends a multiplexer's pane to a host, which reads its keys and draws on it: ID
#
# The id is only a mark by which the pane is found. The host is no child of the pane, so it gets no SIGWINCH: this notes
# the size, and has the multiplexer send a report as input to wake it. Older tmuxes swap that report's numbers.

PATH=$PATH:/usr/bin:/bin
umask 077
cd "${0%/*}" || exit
stty raw -echo && mkfifo window.lifeline || exit
measure() { stty size >window.measured && mv window.measured window.size; }
trap 'measure; printf "\033[18t"' WINCH
measure
cat window.lifeline &
echo "$PPID ${ZELLIJ_PANE_ID-}" >window.origin
tty >window.new && mv window.new window.device
until wait $! || [ $? -le 128 ]; do :; done

#!/bin/sh
# The shell of a pane that a person adds to one of Baton's sessions. It leaves the server's private settings behind.
case $PWD in "${TMPDIR%/*}"*) cd "$BATON_PANE_DIRECTORY" || cd || exit ;; esac
umask "$BATON_PANE_UMASK"
export ZELLIJ_SOCKET_DIR="$TMPDIR" TERM=xterm-256color
unset TMPDIR XDG_CACHE_HOME XDG_DATA_HOME BATON_PANE_DIRECTORY BATON_PANE_UMASK BATON_SEAT
exec "$SHELL"

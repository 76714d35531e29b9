# shellcheck shell=bash
# The first process of every pane: FOLDER DIRECTORY UMASK EXIT_MARK agent|person PROGRAM [ARGUMENT...]
#
# A backend can lose the last output and the status of a pane that exits, so this reports both and stays.
# It sets no variable before the program starts, since it could be one of the program's own.

# Ctrl-C is for the program, which gets default dispositions back because these are handlers.
trap : INT QUIT TERM
# What bash says about a killed child is not the program's output.
exec 9>&2 2>/dev/null

(
  echo "${BASHPID:-$(exec sh -c 'echo $PPID')}" >"$1/pid"
  exec 2>&9 9>&-
  # A tmux command in the terminal must not find Baton's server.
  unset TMUX TMUX_PANE SHELL
  [[ ${_baton_SHELL-} ]] && export SHELL=$_baton_SHELL
  [[ ${_baton_TERM-} ]] && export TERM=$_baton_TERM
  unset _baton_SHELL _baton_TERM
  cd -- "$2" || exit
  unset OLDPWD
  umask "$3"
  shift 5
  exec -- "$@"
)
status=$?

trap '' INT QUIT TTOU
trap - TERM
if [[ -s $1/visited || $5 == person ]]; then sudo -k; fi
echo "$status" >"$1/exit"
printf %s "$4"

if [[ $5 == person ]]; then
  stty sane
  printf '\n[Ended with status %s. The agent learns only that. Enter closes this terminal.] ' "$status"
  read -r _
  exit
fi
stty -echo
exec sleep 2147483647

# shellcheck shell=bash
# Plays an agent that needs a person, with real calls to Baton: LAUNCHER INSTALLER

launcher=$1
export BATON_SCOPE=demo-$$ INSTALLER=$2
patience=30

say() {
  printf '\n\033[1m%s\033[m\n' "$1"
  sleep 1.5
}

# Shows a call as the agent would write it, and makes it.
agent() {
  local word shown=baton
  for word; do
    [[ $word == *[\ \$]* ]] && word="'$word'"
    shown+=" $word"
  done
  printf '\033[36magent>\033[m %s\n' "$shown"
  "$launcher" "$@"
}

# A terminal that the person still holds is theirs, so it is taken back in their name.
tidy() {
  "$launcher" handoff demo --cancel || "$launcher" handback demo
  "$launcher" close demo
} >/dev/null 2>&1
trap tidy EXIT

# shellcheck disable=SC2016
{
  say '1. The agent opens a shell. It keeps its state from call to call.'
  agent run demo --open -- 'cd /tmp && RELEASE=1.2' || exit
  agent run demo -- 'echo "release $RELEASE in $PWD"'

  say '2. It starts an installer. The call returns the moment that asks for a password.'
  agent run demo -- 'bash "$INSTALLER"'
}

say '3. It may not know the password, so it asks for you.'
agent handoff demo --secret --reason 'Type any password and press Enter'

say '4. You attach to the same live terminal. Type any password; Enter hands it back.'
sleep 1.5
# The attachment ends soon after the hand-back, or when nobody comes.
(
  "$launcher" wait "$("$launcher" status demo | sed -n 's/^id.//p')" --scope onlooker --until handback --timeout $patience
  sleep 2
  for parent in $$ $(pgrep -P $$); do pkill -P "$parent" 'tmux|zellij|java'; done
) >/dev/null 2>&1 &
"$launcher" attach demo
kill $! 2>/dev/null

if "$launcher" status demo | grep -q '^owner.human'; then
  say 'Nobody handed the terminal back, so the agent could not have gone on. Run baton demo again to try.'
  exit
fi
say '5. The agent goes on. It gets the install log, and nothing that you typed.'
agent wait demo
say '6. It closes the terminal, and every process in it.'
agent close demo

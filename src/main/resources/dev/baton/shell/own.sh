# shellcheck shell=sh disable=SC2016,SC2034,SC2139,SC2154
# For a shell that Baton started: commands and reports are files in __baton_folder, and the alias @ runs the next one.

__baton_report() {
  {
    __baton_print "$__baton_started $__baton_ended $__baton_status $__baton_lines $__baton_code ${PWD-}"
    __baton_decode '\0000'
  } >|"$__baton_folder/status"
}

# A person's sudo ticket must not be there to use, nor what they typed to recall.
__baton_before_report() {
  [ -s "$__baton_folder/visited" ] || return 0
  (PATH=${PATH-}:/usr/bin:/bin && command sudo -k)
  __baton_forget
  : >|"$__baton_folder/visited"
}

__baton_load() {
  __baton_word=$__baton_folder/command.$((__baton_started + 1))
  # shellcheck source=/dev/null
  [ -s "$__baton_word" ] && . "$__baton_word" && __baton_begin "${__baton_mark}C$__baton_bel${__baton_esc}[A$__baton_cr${__baton_esc}[K"
}

__baton_rearm() {
  __baton_trigger="{ __baton_load || :; } 2>/dev/null; $__baton_runner"
  alias "@=$__baton_trigger"
}

# Only the shell itself may have these.
set -- "$__baton_folder" "$__baton_prefix" "$__baton_rc" "$__baton_ENV"
unset __baton_folder __baton_prefix __baton_rc __baton_ENV ENV
__baton_folder=$1 __baton_prefix=$2 __baton_rc=$3
[ -z "$4" ] || export ENV="$4"
set --
eval "$__baton_rc"
__baton_settle

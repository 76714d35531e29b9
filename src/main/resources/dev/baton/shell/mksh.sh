# shellcheck shell=ksh disable=SC2016,SC2034,SC2154
# mksh's part of portable.sh. On Android it may have no printf.

__baton_print() { \builtin print -rn -- "$1"; }
__baton_decode() { \builtin print -n -- "$1"; }
__baton_narrow=$'\001' __baton_wide=$'\001' __baton_lead=$'\001\r'
__baton_hook='${__baton_nothing#[x'$__baton_tally']}${ __baton_at_prompt 2>/dev/null;}'

# No redirection hides its trace, but a mark in the trace's prompt does, and `case` is not traced.
__baton_hush=''
__baton_epilogue='case $((__baton_was = $?))${__baton_hush:=${__baton_mark}H$__baton_bel} in esac; __baton_end $__baton_was; \set +x; __baton_hush='

__baton_prologue() {
  __baton_program="__baton_recall && :; ${__baton_parked:+set -$__baton_parked; }"
}

__baton_hook_up() {
  [[ ${PS4-} == '${__baton_hush}'* ]] || PS4='${__baton_hush}'${PS4-}
}

# Naming another file empties the history.
__baton_forget() {
  HISTFILE=$__baton_folder/./history
  HISTFILE=$__baton_folder/history
  \builtin bind '^Y=' '^[y='
}

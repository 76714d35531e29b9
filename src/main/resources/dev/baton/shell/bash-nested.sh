# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# A nested bash's part of portable.sh. Baton's own bash runs bash-init.sh.

__baton_print() { builtin printf %s "$1"; }
__baton_decode() { builtin printf %b "$1"; }
__baton_eval='\builtin eval'
__baton_narrow='\[' __baton_wide='\]'
shopt -s promptvars

# A terminal's late reply can begin with ESC P, which would otherwise start a search.
__baton_bind() {
  for __baton_word in emacs vi-insert; do
    bind -m "$__baton_word" '"\C-e": end-of-line' '"\eP": redraw-current-line'
  done 2>/dev/null
}

# The user's hooks may rewrite the prompt, and what they print is not the command's output.
# shellcheck disable=SC2178,SC2179,SC2128
__baton_hook_up() {
  local ours='{ __baton_mark_prompt; } 2>/dev/null'
  [[ ${PROMPT_COMMAND[*]-} ]] || return 0
  if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
    PROMPT_COMMAND[999]=$ours
  elif [[ $PROMPT_COMMAND != *"$ours" ]]; then
    PROMPT_COMMAND+=$'\n'$ours
  fi
  __baton_print "${__baton_mark}H$__baton_bel" >/dev/tty
}

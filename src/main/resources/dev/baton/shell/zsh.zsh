# zsh's part of portable.sh.

__baton_print() { builtin print -rn -- "$1"; }
__baton_decode() { builtin printf %b "$1"; }
__baton_eval='\builtin eval'
__baton_narrow='%{' __baton_wide='%}' __baton_hook=''

# It comes last, after any hook that rewrites the prompt.
__baton_precmd() {
  __baton_code=$((__baton_known ? __baton_code : $?)) __baton_known=1
  emulate -L zsh +o xtrace +o allexport
  : "${(e)__baton_tally}"
  [[ $PS1 == "$__baton_marked" ]] || __baton_mark_prompt
  [[ -z $RPS1$RPROMPT ]] || { __baton_enclose "${RPROMPT:-$RPS1}" && RPROMPT=$__baton_enclosed; }
  __baton_at_prompt
} 2>/dev/null

__baton_hook_up() {
  builtin unsetopt promptsp promptcr notify correct correctall
  precmd_functions=("${(@)precmd_functions:#__baton_precmd}" __baton_precmd)
  # Notices about jobs come next, and what the user's hooks print.
  __baton_print "${__baton_mark}H$__baton_bel" >/dev/tty
}

# Plugins draw around what is typed, so the trigger's echo is hidden as a whole.
__baton_accept() {
  [[ $BUFFER != @ ]] || __baton_print "${__baton_mark}T$__baton_bel" >/dev/tty
  [[ $BUFFER != @ || -o aliases ]] || BUFFER=" $__baton_trigger"
  zle .accept-line
}

__baton_bind() {
  zle -N __baton_accept
  for __baton_word in emacs viins; do
    bindkey -M $__baton_word '^E' end-of-line '^U' kill-whole-line '^J' __baton_accept '^[P' redisplay
  done
}

__baton_forget() {
  builtin fc -p "$__baton_folder/history" $HISTSIZE 0
  for __baton_word in emacs viins; do builtin bindkey -M $__baton_word -r '^Y' '^[y'; done
  builtin bindkey -M vicmd -r p P
}

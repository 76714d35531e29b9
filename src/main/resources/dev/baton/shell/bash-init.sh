# shellcheck shell=bash disable=SC2016
# Makes an interactive bash run Baton's commands: FOLDER MARK_PREFIX
#
# Baton writes a command to FOLDER/command.N and types the alias @, which sources it at top level. The command has
# ended when the RETURN trap or the prompt hook says so, whichever comes first: Ctrl-C skips the one, and a command
# can remove the other. Each puts the other back. Both write the status file, and then a mark to the terminal.
#
# The user's commands share this shell, so nothing here may depend on their aliases, functions, options or
# descriptors, and none of it may show in their output.

__baton_folder=$1
__baton_mark='\e]'$2
__baton_phase=idle # idle, running, or ended until the next prompt
__baton_started=0 __baton_ended=0 __baton_status=0
__baton_lines=0 __baton_line_status=0
__baton_file=/dev/null __baton_options='' __baton_err_trap='' __baton_aliases=1

__baton_prompt_start="\\[${__baton_mark}P\\a\\]"
__baton_prompt_end="\\[${__baton_mark}S\\a\\]"
__baton_hook='{ __baton_at_prompt $?; } &>/dev/null'
__baton_alias='[[ -t 2 ]]; { __baton_begin $? && \builtin trap -- "$__baton_on_return" RETURN && __baton_recall && \builtin :; } &>/dev/null; \builtin . "$__baton_file"'
# `.` is about to fail as its last command did, which must neither end the shell nor run the ERR trap again.
__baton_on_return='{ __baton_returned $? || { \builtin trap -p ERR >|"$__baton_folder/trap"; \builtin trap - ERR; __baton_park; }; } &>/dev/null'

__baton_report() {
  builtin printf '%s %s %s %s %s %s\0' "$__baton_started" "$__baton_ended" "$__baton_status" \
    "$__baton_lines" "$__baton_line_status" "${PWD-}" 1<>"$__baton_folder/status"
}

# The argument is 0 if the shell echoed the trigger, which the caption then replaces for people who watch.
__baton_begin() {
  builtin local IFS=$'\n' next=$((__baton_started + 1)) lines caption above=
  __baton_file=$__baton_folder/command.$next
  if [[ ! -e $__baton_file ]]; then
    __baton_file=/dev/null
    builtin return 1
  fi
  __baton_started=$next __baton_phase=running
  __baton_report

  builtin read -r -d '' -n 800 -a lines <"$__baton_file"
  builtin printf -v caption '%s\eE  ' ${lines[@]+"${lines[@]//[[:cntrl:]]/ }"}
  [[ $1 == 0 ]] && above='\e[A\r\e[K'
  builtin printf "${__baton_mark}C\\a$above\\e[1m\$ %s\\e[m${__baton_mark}B%s\\a" "${caption%  }" "$next" >/dev/tty

  # Notices about jobs that ended since the last command are not this one's output.
  builtin jobs -n
  [[ $__baton_aliases ]] || builtin shopt -u expand_aliases
  [[ $__baton_err_trap ]] && builtin eval "$__baton_err_trap"
  __baton_err_trap=
  if [[ $__baton_options ]]; then
    # Turned on inside the file, so that the line that sources it is not traced.
    builtin printf '{ \\builtin set -%s; __baton_recall && \\builtin :; } &>/dev/null\n%s' \
      "$__baton_options" "$(<"$__baton_file")" 1<>"$__baton_file"
    __baton_options=
  fi
}

# Gives the command the $? of the one before.
__baton_recall() {
  builtin return "$__baton_status"
}

__baton_returned() {
  if [[ $__baton_phase != running || ${#FUNCNAME[@]} != 1 ]]; then
    # A file that the command itself sourced, such as an rc file that replaced the prompt hook.
    __baton_hook_up
    builtin return 0
  fi
  __baton_end "$1"
  builtin return "$1"
}

__baton_park() {
  IFS='' builtin read -r -d '' __baton_err_trap <"$__baton_folder/trap" || builtin :
}

__baton_end() {
  __baton_options=${-//[^avx]/}
  builtin set +aevx
  __baton_status=$1 __baton_ended=$__baton_started __baton_phase=ended
  __baton_finish "E$__baton_ended"
  builtin : >|"$__baton_file"
}

# Reports an end, and leaves the shell ready for the next trigger. The argument is the mark.
__baton_finish() {
  builtin local after=S
  [[ -s $__baton_folder/visited ]] && __baton_forget_visitor
  __baton_report
  __baton_hook_up || after=H
  # The blanks wrap only if the output left a line unfinished, so that the prompt gets a line of its own.
  builtin printf "\\e\\\\${__baton_mark}$1\\a${__baton_mark}H\\a%*s\\r\\e[K${__baton_mark}$after\\a" "${COLUMNS:-0}" '' >/dev/tty
  builtin jobs -n
  __baton_aliases=1
  builtin shopt -q expand_aliases || { __baton_aliases='' && builtin shopt -s expand_aliases; }
  builtin alias "@=$__baton_alias"
}

# Installs the prompt hook after the user's. Fails if there is one of theirs, whose output then has to be hidden.
if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
  __baton_hook_up() {
    PROMPT_COMMAND[999]=$__baton_hook
    [[ ${#PROMPT_COMMAND[@]} == 1 ]]
  }
else
  # shellcheck disable=SC2178,SC2128
  __baton_hook_up() {
    [[ ${PROMPT_COMMAND-} == *"$__baton_hook"* ]] || PROMPT_COMMAND=${PROMPT_COMMAND:+$PROMPT_COMMAND$'\n'}$__baton_hook
    [[ $PROMPT_COMMAND == "$__baton_hook" ]]
  }
fi

# What a person typed must not be there to recall, nor their sudo ticket there to use.
__baton_forget_visitor() {
  builtin history -c
  builtin bind -u yank -m emacs
  builtin bind -u yank-pop -m emacs
  PATH=${PATH-}:/usr/bin:/bin builtin command sudo -k
  builtin : >|"$__baton_folder/visited"
}

__baton_at_prompt() {
  case $__baton_phase in
    running) __baton_end "$1" ;;
    idle)
      builtin set +e
      __baton_lines=$((__baton_lines + 1)) __baton_line_status=$1
      __baton_finish L
      ;;
  esac
  __baton_phase=idle
  __baton_enclose PS1 "$__baton_prompt_start" "$__baton_prompt_end"
  [[ -z ${PS0-} ]] || __baton_enclose PS0 "${__baton_mark}H\\a" "${__baton_mark}S\\a"
}

# Puts a prompt variable between two marks, whatever has been done to it since the last time.
__baton_enclose() {
  builtin local text=${!1-}
  [[ $text == "$2"*"$3" ]] && builtin return
  text=${text//"$2"/}
  builtin printf -v "$1" %s "$2${text//"$3"/}$3"
  builtin export -n "${1?}"
}

unset PROMPT_COMMAND BASH_SILENCE_DEPRECATION_WARNING
PS1='\w \$ '
HISTIGNORE=@
set +H
bind 'set bell-style none' 2>/dev/null
bind -m emacs '"\C-e": end-of-line' '"\C-u": unix-line-discard' '"\C-j": accept-line' '"@": self-insert' 2>/dev/null
__baton_at_prompt 0 &>/dev/null

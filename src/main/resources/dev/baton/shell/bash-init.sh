# shellcheck shell=bash disable=SC2016,SC2059,SC2139,SC2154
# Makes an interactive bash run Baton's commands. ShellLaunch sets __baton_folder, __baton_prefix and __baton_rc.
#
# Baton writes a command to FOLDER/command.N and types the alias @, which sources it at top level. The command has
# ended when the rest of the alias or the prompt hook says so, whichever comes first: Ctrl-C skips the one, and a
# command can remove the other. Each puts the other back. Both write the status file, and then a mark to the terminal.
#
# The user's commands share this shell, so nothing here may depend on their aliases, functions, options or
# descriptors, and none of it may show in their output. Bash copies a function at each call, so what is rarely
# needed is kept out of those that every command passes through.

# POSIX mode served only to have this file read, through ENV, and no other.
set +o posix
shopt -u inherit_errexit 2>/dev/null
if [[ ${__baton_ENV-} ]]; then ENV=$__baton_ENV; else unset ENV; fi
__baton_mark='\e]'$__baton_prefix
export -n __baton_folder
unset __baton_ENV __baton_prefix

__baton_phase=idle # idle, running, or ended until the next prompt
__baton_started=0 __baton_ended=0 __baton_status=0
__baton_lines=0 __baton_line_status=0
__baton_file=/dev/null __baton_prompts='' __baton_interrupt_trap=''
# Shell code that gives the next command back the settings that were taken away for the time in between.
__baton_parked='' __baton_parked_options=''

__baton_hook='{ __baton_at_prompt "${__baton_kept:-$?}"; } &>/dev/null'
# Before bash 5.1 the hooks are one command, in which the user's would overwrite the status.
__baton_keeper=$'{ __baton_keep "$?" && \\builtin :; } &>/dev/null\n' __baton_kept=''
__baton_alias='[[ -t 2 ]]; { __baton_begin "$?" && \builtin :; } &>/dev/null; \builtin . "$__baton_file"; '
__baton_alias+='{ __baton_end "$?" && \builtin :; } &>/dev/null'
# `.` is about to fail as its last command did, which must not end the shell or run the ERR trap again.
__baton_on_return='{ __baton_returning "$?" || \builtin eval "$__baton_on_failure"; } &>/dev/null'
# No function sees the ERR trap.
__baton_on_failure='\builtin trap -p ERR >|"$__baton_folder/trap"; \builtin trap - ERR; __baton_park_trap'
# The blanks wrap only if the output left a line unfinished, so that the prompt gets a line of its own.
__baton_end_marks="\\e\\\\$__baton_mark%s\\a${__baton_mark}H\\a%*s\\r\\e[K$__baton_mark%s\\a"
__baton_above=('\e[A\r\e[K' '')

__baton_report() {
  builtin printf '%s %s %s %s %s %s\0' "$__baton_started" "$__baton_ended" "$__baton_status" \
    "$__baton_lines" "$__baton_line_status" "${PWD-}" 1<>"$__baton_folder/status"
}

# The argument is 0 if the shell echoed the trigger, which the caption then replaces for people who watch.
# Returns the status of the command before, for this one's $?.
__baton_begin() {
  builtin local caption
  __baton_file=$__baton_folder/command.$((__baton_started + 1))
  builtin read -r -d '' -n 800 caption <"$__baton_file" || [[ -e $__baton_file ]] || {
    __baton_file=/dev/null
    builtin return
  }
  __baton_started=$((__baton_started + 1)) __baton_phase=running
  __baton_report
  [[ $caption == *[[:cntrl:]]* ]] && __baton_tame_caption
  builtin printf "${__baton_mark}C\\a${__baton_above[$1]}\\e[1m\$ %s\\e[m\\eE${__baton_mark}B$__baton_started\\a" "$caption" >/dev/tty
  # Notices about jobs that ended since the last command are not this one's output.
  builtin jobs -n
  [[ $__baton_parked$__baton_parked_options ]] && __baton_unpark
  builtin trap -- "$__baton_on_return" RETURN
  builtin return "$__baton_status"
}

# Next-line sequences in place of line feeds keep it one write, which no other output can split.
__baton_tame_caption() {
  builtin local IFS=$'\n' rows
  builtin read -r -d '' -n 800 -a rows <"$__baton_file"
  builtin printf -v caption '%s\eE  ' ${rows[@]+"${rows[@]//[[:cntrl:]]/ }"}
  caption=${caption%$'\eE  '}
}

__baton_unpark() {
  builtin eval "$__baton_parked"
  # Tracing is turned on inside the file, so that the line that sources it is not traced.
  [[ $__baton_parked_options ]] &&
    builtin printf '{ \\builtin set -%s; __baton_recall && \\builtin :; } &>/dev/null\n%s' \
      "$__baton_parked_options" "$(<"$__baton_file")" 1<>"$__baton_file"
  __baton_parked='' __baton_parked_options=''
}

__baton_recall() {
  builtin return "$__baton_status"
}

__baton_park_trap() {
  builtin local text
  IFS='' builtin read -r -d '' text <"$__baton_folder/trap"
  __baton_parked+=$text
}

# The trap also fires for what the command itself sources, such as an rc file that replaces the prompt hook.
__baton_returning() {
  case $__baton_phase,${FUNCNAME[1]-} in
    running, | running,@) builtin set +e && builtin return "$1" ;;
    running,source) __baton_hook_up || builtin : ;;
  esac
}

# Returns its argument, the command's status, for a prompt that shows it.
__baton_end() {
  [[ $__baton_phase == running ]] || builtin return "$1"
  [[ $- == *[aevx]* ]] && __baton_park_options
  # The prompt hook cannot do this: bash restores the option after it.
  builtin shopt -q expand_aliases || __baton_park_aliases
  __baton_status=$1 __baton_ended=$__baton_started __baton_phase=ended
  __baton_finish "E$__baton_ended"
  builtin return "$1"
}

__baton_park_options() {
  __baton_parked_options=${-//[^avx]/}
  builtin set +aevx
  builtin export -n __baton_parked_options
}

# Reports an end with the given mark. A prompt hook of the user's may print, so then the mark also hides what follows.
# Once the terminal has hung up nothing is reported, since the command did not end by itself.
__baton_finish() {
  builtin local next=S
  [[ -s $__baton_folder/visited ]] && __baton_forget_visitor
  [[ ${PROMPT_COMMAND[*]-} == "$__baton_hook" ]] || __baton_hook_up || next=H
  {
    __baton_report
    builtin printf "$__baton_end_marks" "$1" "${COLUMNS:-0}" '' "$next"
  } >/dev/tty
  builtin jobs -n
  builtin :
}

# Installs the prompt hook after the user's, and fails if there is one of theirs.
# shellcheck disable=SC2178,SC2128
__baton_hook_up() {
  if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
    PROMPT_COMMAND[999]=$__baton_hook
  else
    builtin local theirs=${PROMPT_COMMAND-}
    theirs=${theirs//"$__baton_keeper"/}
    theirs=${theirs//$'\n'"$__baton_hook"/}
    theirs=${theirs//"$__baton_hook"/:}
    PROMPT_COMMAND=${theirs:+$__baton_keeper$theirs$'\n'}$__baton_hook
  fi
  [[ ${PROMPT_COMMAND[*]} == "$__baton_hook" ]]
}

__baton_keep() {
  __baton_kept=$1
  builtin return "$1"
}

# An interrupt is the only thing that drops an unfinished command. The user's trap for it must neither run nor ignore it.
__baton_abandon_line() {
  builtin trap -p INT >|"$__baton_folder/trap"
  IFS='' builtin read -r -d '' __baton_interrupt_trap <"$__baton_folder/trap"
  builtin trap - INT
  builtin kill -INT $$
}

# What a person typed must not be there to recall, nor their sudo ticket there to use.
__baton_forget_visitor() {
  builtin local keymap
  builtin history -c
  for keymap in emacs vi-insert vi-command; do
    builtin bind -m "$keymap" -u yank
    builtin bind -m "$keymap" -u yank-pop
    builtin bind -m "$keymap" -u vi-put
  done
  builtin eval "$__baton_interrupt_trap"
  __baton_interrupt_trap=''
  PATH=${PATH-}:/usr/bin:/bin builtin command sudo -k
  builtin : >|"$__baton_folder/status"
  builtin : >|"$__baton_folder/visited"
}

# Leaves the shell ready for the next trigger.
__baton_at_prompt() {
  [[ $__baton_phase == ended ]] || __baton_end_at_prompt "$1"
  __baton_phase=idle __baton_kept=''
  [[ -s $__baton_file ]] && builtin : >|"$__baton_file"
  [[ ${PS0-}${PS1-} == "$__baton_prompts" ]] || __baton_mark_prompts
  builtin alias "@=$__baton_alias"
}

__baton_end_at_prompt() {
  if [[ $__baton_phase == running ]]; then
    __baton_end "$1"
  else
    builtin set +e
    __baton_lines=$((__baton_lines + 1)) __baton_line_status=$1
    __baton_finish L
  fi
}

__baton_park_aliases() {
  __baton_parked+=$'\\builtin shopt -u expand_aliases\n'
  builtin shopt -s expand_aliases
}

__baton_mark_prompts() {
  __baton_enclose PS1 "\\[${__baton_mark}P\\a\\]" "\\[${__baton_mark}S\\a\\]"
  [[ -z ${PS0-} ]] || __baton_enclose PS0 "${__baton_mark}H\\a" "${__baton_mark}S\\a"
  __baton_prompts=${PS0-}$PS1
}

# Puts a prompt variable between two marks, whatever has been done to it since the last time.
__baton_enclose() {
  builtin local "text=${!1-}"
  text=${text//"$2"/}
  builtin printf -v "$1" %s "$2${text//"$3"/}$3"
  builtin export -n "${1?}"
}

# For the one command after an interrupted one that turned aliases off.
function @ { builtin eval "$__baton_alias"; }

unset PROMPT_COMMAND BASH_SILENCE_DEPRECATION_WARNING
PS1='\w \$ '
export -n __baton_rc
eval "$__baton_rc"
unset __baton_rc
HISTIGNORE=@
set +H
bind 'set bell-style none' 2>/dev/null
# The keys that Baton types. A terminal's late reply can begin with ESC P, which would otherwise start a search.
for __baton_keymap in emacs vi-insert; do
  bind -m $__baton_keymap '"\C-e": end-of-line' '"\C-u": unix-line-discard' '"\C-j": accept-line' '"@": self-insert' \
    '"\C-l": clear-screen' '"\eP": redraw-current-line'
done 2>/dev/null
for __baton_keymap in emacs vi-insert vi-command; do
  bind -m $__baton_keymap -x '"\e[7770~": { __baton_abandon_line; } &>/dev/null'
done 2>/dev/null
unset __baton_keymap
__baton_hook_up

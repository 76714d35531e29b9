# shellcheck shell=sh disable=SC2016,SC2034,SC2154
# Runs Baton's commands in any shell of the Bourne family. Java joins it with a dialect's file, and own.sh or nested.sh.
#
# A command arrives in __baton_text and is evaluated at top level. The prompt reports its end, since that follows an
# interrupt too. Where a prompt can only call a function in a subshell, it keeps count by arithmetic.
#
# The user's commands share this shell, so nothing here may depend on their functions, options or descriptors.

__baton_print() { command printf %s "$1"; }
__baton_decode() { command printf %b "$1"; }
__baton_eval='\command eval'
# zsh and mksh undo a function's `set +x`.
__baton_epilogue='{ __baton_end "$?"; \set +x; } >/dev/null 2>&1'
# What a line editor takes as the start and end of text that has no width.
__baton_narrow='' __baton_wide='' __baton_lead=''

__baton_started=0 __baton_ended=0 __baton_status=0 __baton_lines=0 __baton_line=1 __baton_code=0 __baton_known=0
__baton_parked='' __baton_nothing=x __baton_marked='' __baton_program='' __baton_chunks='' __baton_job=''
__baton_tally='$((__baton_code = __baton_known ? __baton_code : $?))$((__baton_known = 0))'
__baton_tally=$__baton_tally'$((__baton_line = __baton_ended == __baton_started))$((__baton_lines += __baton_line))'
__baton_tally=$__baton_tally'$((__baton_status = __baton_line ? __baton_status : __baton_code))$((__baton_ended = __baton_started))'
__baton_hook='${__baton_nothing#[x'$__baton_tally']}$({ __baton_at_prompt; } 2>/dev/null)'

__baton_settle() {
  __baton_esc=$(__baton_decode '\0033') __baton_bel=$(__baton_decode '\0007') __baton_cr=$(__baton_decode '\0015')
  __baton_mark="$__baton_esc]$__baton_prefix"
  __baton_open=$__baton_lead$__baton_hook$__baton_narrow${__baton_mark}P$__baton_bel$__baton_wide
  __baton_close=$__baton_narrow${__baton_mark}S$__baton_bel$__baton_wide
  __baton_runner="$__baton_eval \"\$__baton_program\"; $__baton_epilogue"
  # Not every shell knows its width.
  __baton_columns=$(stty size 2>/dev/null </dev/tty) || __baton_columns=0
  __baton_columns=${__baton_columns#* } __baton_blanks=''
  while [ "${#__baton_blanks}" -lt "${COLUMNS:-$__baton_columns}" ]; do __baton_blanks="$__baton_blanks "; done
  __baton_bind
  __baton_end 0
}

# The argument draws over the echo of what was typed, for people who watch.
__baton_begin() {
  set +e
  __baton_started=$__baton_number __baton_known=0
  __baton_print "$1${__baton_esc}[1m\$ $__baton_caption${__baton_esc}[m${__baton_esc}E${__baton_mark}B$__baton_started$__baton_bel" >/dev/tty
  __baton_report
  __baton_prologue
  __baton_program="$__baton_program$__baton_text
"
  # Under `set -e` a failing eval ends the shell, so the epilogue goes inside it unless the text would swallow it.
  if (eval "\\exit 0; __baton_whole() { :
$__baton_text
}"); then
    __baton_program=$__baton_program$__baton_epilogue
  fi
  __baton_text='' __baton_caption='' __baton_parked=''
}

# Gives the command its options back, and the status of the one before.
__baton_prologue() {
  __baton_program="{ ${__baton_parked:+set -$__baton_parked; }__baton_recall && :; } >/dev/null 2>&1; "
}

__baton_recall() { return "$__baton_code"; }

# Leaves the shell ready for its prompt. The argument is the command's status, unless that is known already.
__baton_end() {
  [ "$__baton_known" = 0 ] || return 0
  case $- in *[aeuvx]*) __baton_park "$-" ;; esac
  __baton_program='' __baton_code=$1 __baton_known=1
  [ "$!" = "$__baton_job" ] || __baton_list_jobs
  [ "${PS1-}" = "$__baton_marked" ] || __baton_mark_prompt
  __baton_hook_up
  # Notices about jobs that have ended are not output.
  jobs >/dev/null
  __baton_rearm
}

__baton_park() {
  set +aeuvx
  for __baton_flag in a u v x; do
    case $1 in *$__baton_flag*) __baton_parked=$__baton_parked$__baton_flag ;; esac
  done
}

# Some shells announce each background job. These marks say which such lines to drop.
__baton_list_jobs() {
  __baton_job=$!
  for __baton_word in $__baton_job $(jobs -p); do
    case $__baton_word in *[!0-9]*) ;; *) __baton_print "${__baton_mark}J$__baton_word$__baton_bel" >/dev/tty ;; esac
  done
}

# Unset first, since nested shells must not inherit it.
__baton_mark_prompt() {
  __baton_enclose "${PS1-}"
  unset PS1
  PS1=$__baton_enclosed __baton_marked=$__baton_enclosed
}

# Puts a prompt between two marks, whatever has been done to it since the last time.
__baton_enclose() {
  __baton_enclosed=$1
  for __baton_word in "$__baton_open" "$__baton_close"; do
    case $__baton_enclosed in
      *"$__baton_word"*) __baton_enclosed=${__baton_enclosed%%"$__baton_word"*}${__baton_enclosed#*"$__baton_word"} ;;
    esac
  done
  __baton_enclosed=$__baton_open$__baton_enclosed$__baton_close
}

__baton_bind() { :; }
__baton_hook_up() { :; }
__baton_forget() { :; }

# The blanks wrap only if the output left a line unfinished, so that the prompt gets a line of its own.
__baton_at_prompt() {
  [ -z "$__baton_chunks" ] || return 0
  __baton_ending=E$__baton_ended
  [ "$__baton_line" = 0 ] || __baton_ending=L
  __baton_before_report
  {
    __baton_report
    __baton_print "$__baton_esc\\$__baton_mark$__baton_ending$__baton_bel${__baton_mark}H$__baton_bel$__baton_blanks$__baton_cr${__baton_esc}[K${__baton_mark}S$__baton_bel"
  } >/dev/tty
}

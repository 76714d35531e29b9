# shellcheck shell=sh disable=SC2016,SC2034,SC2154
# For a shell that shares no files with Baton: commands are typed in chunks, and reports travel in the output.
#
# Only this shell has a function and a variable named for its token, so the lines do nothing in any other.

__baton_report() {
  __baton_word=${PWD-}
  case $__baton_word in *[[:cntrl:]]*) __baton_word='' ;; esac
  __baton_print "$__baton_esc]$__baton_token;$__baton_started $__baton_ended $__baton_status $__baton_lines $__baton_code $__baton_word$__baton_bel" >/dev/tty
}

__baton_before_report() { :; }

__baton_rearm() { eval "__baton_$__baton_token=''"; }

# INDEX CHUNK [last]. It fails if a chunk was lost.
__baton_receive() {
  [ "$1" != 0 ] || __baton_chunks='' __baton_received=0
  [ "$1" = "$__baton_received" ] || {
    __baton_chunks=''
    return 1
  }
  # The prompts between chunks would overwrite it.
  [ "$1" != 0 ] || __baton_previous=$__baton_code
  __baton_chunks=$__baton_chunks${2%_} __baton_received=$(($1 + 1))
  [ $# = 3 ] || return 0
  eval "$(__baton_decode "$__baton_chunks")"
  __baton_chunks='' __baton_code=$__baton_previous
  __baton_begin "${__baton_esc}[?1049l$__baton_cr${__baton_esc}[K"
  eval "__baton_$__baton_token=\$__baton_runner"
}

__baton_received=0
eval "__baton_$__baton_token() { __baton_receive \"\$@\" 2>/dev/null; }"
__baton_settle

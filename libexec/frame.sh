# shellcheck shell=bash disable=SC2154
# The frames that bin/baton does not meet in every call. Its variables have a prefix, and it runs with -p, so that
# neither they nor the caller's BASH_ENV and functions change the environment that is sent.

_baton_text=${_baton_frame:1}
# Newer bashes read a known length in blocks, which beats starting a program.
if [[ $_baton_frame == O* ]] && ((BASH_VERSINFO[0] >= 5 && _baton_text <= 65536)); then
  TMOUT='' IFS='' read -r -N "$_baton_text" -u 9 _baton_text || return 0
  printf '\0' >&9
  printf %s "$_baton_text"
  return
fi

# From here on programs are started, which get the caller's locale.
if [[ $_baton_locale ]]; then export "${_baton_locale?}"; else unset LC_ALL; fi 2>/dev/null

case $_baton_frame in
  O*)
    command -p head -c "$_baton_text" <&9 || exit
    printf '\0' >&9
    ;;
  E) umask >&9 && echo $$ >&9 && /usr/bin/env -0 >&9 && printf '\0' >&9 ;;
  T) printf '%s\0' "$(command -p tty)" >&9 ;;
  F*)
    if [[ ${_baton_text#* } == - ]]; then
      command -p head -c "${_baton_text%% *}"
    else
      command -p head -c "${_baton_text%% *}" <"${_baton_text#* }"
    fi >&9 2>/dev/null
    printf '\0%s\0%s\0' "$_baton_welcome" $? >&9
    ;;
  a*) _baton_argv+=("$_baton_text") ;;
  X) exec "${_baton_argv[@]}" 9>&- ;;
  R) exec "$0" "${@:2}" 9>&- ;;
esac
LC_ALL=C

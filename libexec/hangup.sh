# shellcheck shell=bash disable=SC2154
# What bin/baton says when the connection ends without an exit status.

# shellcheck source=libexec/fail.sh
. "${_baton_root%/*}/../libexec/fail.sh"
_baton_fail uncertain 123 'the daemon went away during this call, which may or may not have taken effect' \
  'Terminals live on. Look with: baton list; pick a command up with: baton wait NAME' "${@:2}"

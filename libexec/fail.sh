# shellcheck shell=bash
# The launcher's own errors, in the same two forms as the daemon's.

# Ends the call with an error of the launcher's own. Arguments: CODE STATUS MESSAGE HINT, then the call's.
_baton_fail() {
  local code=$1 status=$2 message=$3 hint=$4 argument
  shift 4
  for argument; do
    [[ $argument == -- ]] && break
    if [[ $argument == --json ]]; then
      printf '{"error":{"code":"%s","message":"%s","hint":"%s"}}\n' \
        "$code" "$(_baton_escape "$message")" "$(_baton_escape "$hint")"
      exit "$status"
    fi
  done
  printf 'baton: %s. %s\n' "$message" "$hint" >&2
  exit "$status"
}

_baton_escape() {
  local text=${1//\\/\\\\}
  text=${text//\"/\\\"}
  printf %s "${text//[[:cntrl:]]/ }"
}

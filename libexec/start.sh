# shellcheck shell=bash disable=SC2154
# What bin/baton does when no daemon answers: build Baton if this checkout never was, and start the daemon.

shift
_baton_root=$(cd -P -- "${_baton_root%/*}/.." && pwd)
# shellcheck source=libexec/fail.sh
. "$_baton_root/libexec/fail.sh"

_baton_refuse_sandbox() {
  local cause=$1
  shift
  _baton_fail sandboxed 125 "this call runs in a sandbox and cannot reach Baton's daemon ($cause)" \
    "Have the command approved to run outside the sandbox, or call Baton through an MCP server, which runs outside it." "$@"
}

# Prints why this looks like an agent's sandbox, where a daemon would die with the call or lock other callers out.
_baton_sandbox_sign() {
  local name refusal
  for name in CODEX_SANDBOX CODEX_SANDBOX_NETWORK_DISABLED SANDBOX_RUNTIME; do
    [[ ${!name} ]] && echo "$name is set" && return
  done
  if { read -r name </proc/1/comm; } 2>/dev/null && [[ $name == bwrap || $name == codex-linux-san* ]]; then
    echo "process 1 is $name" && return
  fi
  # Port 0 never has a listener, so a free caller is refused and no service is disturbed.
  refusal=$({ : <>/dev/tcp/127.0.0.1/0; } 2>&1)
  case $refusal in
    *'not permitted'* | *'Permission denied'* | *unreachable*) echo "loopback: ${refusal##*: }" ;;
    *) return 1 ;;
  esac
}

_baton_build() {
  local lock=$_baton_root/target/build.lock log=$_baton_root/target/build.log builder
  # shellcheck source=libexec/jdk.sh
  . "$_baton_root/libexec/jdk.sh"
  _baton_find_jdk >/dev/null || _baton_fail internal 125 'Baton needs a JDK 25 and found none' "$_baton_jdk_hint" "$@"
  command -v mvn >/dev/null ||
    _baton_fail internal 125 'building Baton needs Maven' 'Install it: apt install maven, or brew install maven.' "$@"
  mkdir -p "$_baton_root/target" 2>/dev/null
  [[ -w $_baton_root/target ]] ||
    _baton_fail internal 125 "Baton is not built, and $_baton_root is read-only" 'Run bin/baton once as its owner.' "$@"
  echo 'baton: building for first use, which takes about a minute...' >&2
  until ln -sn $$ "$lock" 2>/dev/null; do
    builder=$(readlink "$lock") && ! kill -0 "$builder" 2>/dev/null && rm -f "$lock"
    sleep 1
  done
  [[ -x $_baton_build/jdk/bin/java ]] ||
    "$_baton_root/scripts/mvn" -B -Dquick -Dmaven.test.skip -pl src -am package </dev/null >"$log" 2>&1
  rm -f "$lock"
  [[ -x $_baton_build/jdk/bin/java ]] || _baton_fail internal 125 'the build failed' "Its log is $log" "$@"
}

# Becomes the daemon, which keeps none of this caller's descriptors and few of its variables.
_baton_become_daemon() {
  local descriptor build
  build=$(cd -P "$_baton_build" && pwd) && cd "$_baton_home/run" || return
  for descriptor in /dev/fd/*; do
    descriptor=${descriptor##*/}
    ((descriptor > 2 && descriptor < 255)) && eval "exec $descriptor>&-"
  done
  # shellcheck disable=SC2046,SC2163
  export -n $(compgen -e)
  export PATH HOME BATON_HOME=$_baton_state BATON_SEAT=$_baton_home
  # A session of its own keeps it alive when the caller's process group is killed.
  # shellcheck disable=SC2046,SC2086
  LC_ALL=C.UTF-8 exec $(command -v setsid || echo nohup) "$build/jdk/bin/java" "@$_baton_root/libexec/jvm.options" \
    ${BATON_JAVA_OPTIONS-"-XX:AOTCache=$build/baton.aot"} -Dbaton.launcher="$_baton_root/bin/baton" \
    -Dorg.sqlite.lib.path="$build/native" -Djna.boot.library.path="$build/native" \
    -jar "$build/baton.jar" </dev/null 2>>daemon.log
}

# Returns once connected. Each started JVM prints one line: it is the daemon, another is, or why neither can be.
_baton_start() {
  local _baton_build=${BATON_BUILD:-$_baton_root/target/dist/current} _baton_verdict _baton_cause
  _baton_cause=$(_baton_sandbox_sign) && _baton_refuse_sandbox "$_baton_cause" "$@"
  [[ -x $_baton_build/jdk/bin/java ]] || _baton_build "$@"
  [[ $_baton_home == /* ]] || _baton_home=$PWD/$_baton_home
  local _baton_state=$_baton_home
  # The build lists the commands that leave the state folder as it is. A JVM in a temporary folder serves that one call.
  if [[ $'\n'$(<"$_baton_build/read-only")$'\n' == *$'\n'"${1-}"$'\n'* ]]; then
    _baton_home=$(command -p mktemp -d 2>/dev/null || TMPDIR=/tmp command -p mktemp -d) ||
      _baton_fail internal 125 'there is no temporary folder' 'Set TMPDIR to one.' "$@"
  fi
  _baton_cause=$(umask 077 && { mkdir -p "$_baton_home/run" && : >>"$_baton_home/run/daemon.log"; } 2>&1) || {
    _baton_cause="cannot write to $_baton_home: ${_baton_cause##*: }"
    [[ -e $_baton_home/run/endpoint ]] && _baton_refuse_sandbox "$_baton_cause" "$@"
    _baton_fail internal 125 "$_baton_cause" 'Set BATON_HOME to a folder of your own.' "$@"
  }
  # A daemon that was started only to answer --help or the like leaves at once, and can slip away before we connect.
  for _ in {1..30}; do
    _baton_verdict=$(umask 077 && _baton_become_daemon &)
    _baton_cause=${_baton_verdict#* }
    case $_baton_verdict in
      ready) _baton_connect 2>/dev/null && return ;;
      sandboxed*) _baton_refuse_sandbox "$_baton_cause" "$@" ;;
      *) break ;;
    esac
  done
  _baton_fail internal 125 "the daemon did not start${_baton_cause:+: $_baton_cause}" "See $_baton_home/run/daemon.log" "$@"
}

_baton_start "$@"

# shellcheck shell=bash
# Finds a JDK that can build and run Baton. The default `java` is often an older one.

_baton_jdk_hint='Install one (Debian 13 or Ubuntu: apt install openjdk-25-jdk-headless; macOS: brew install openjdk@25; any system: https://adoptium.net), or point JAVA_HOME at one.'

# Prints the home of the first JDK of version 25 or newer.
_baton_find_jdk() {
  local home release on_path
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path")
  for home in "${JAVA_HOME-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    "${CONDA_PREFIX-}/lib/jvm" "${HOME-}"/{.sdkman/candidates/java,.jdks,.local/share/mise/installs/java}/* \
    {"${HOME-}",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    [[ -x $home/bin/javac && -r $home/release ]] || continue
    release=$(<"$home/release")
    if [[ $release =~ JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 25)); then
      printf '%s\n' "$home"
      return
    fi
  done
  return 1
}

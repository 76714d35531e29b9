_baton() {
  local -a found=(${(f)"$(${~words[1]} completion zsh -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  compadd -a found || _files
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _baton baton

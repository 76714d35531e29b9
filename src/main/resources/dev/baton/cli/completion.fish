function __baton_complete
    set -l words (commandline -opc) "$(commandline -ct)"
    command $words[1] completion fish -- $words[2..] 2>/dev/null
end
complete -c baton -f -a '(__baton_complete)'
complete -c baton -l file -l cwd -rF

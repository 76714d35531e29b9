# For a fish that shares no files with Baton. nested.sh describes the protocol.

set -g __baton_after H

function __baton_report
    builtin printf '\e]%s;%s\a' $__baton_token (__baton_state (string replace -ra '[[:cntrl:]]' '' -- $PWD)) >/dev/tty
end

function __baton_rearm
    set -g __baton_$__baton_token ''
end

function __baton_$__baton_token -a index chunk last
    if builtin test $index = 0
        set -g __baton_chunks
        set -g __baton_previous $__baton_code
    end
    if builtin test $index != (count $__baton_chunks)
        set -e __baton_chunks
        return 1
    end
    set -ga __baton_chunks (string sub -e -1 -- $chunk)
    builtin test -n "$last"; or return 0
    builtin printf %b $__baton_chunks | source
    set -e __baton_chunks
    set -g __baton_code $__baton_previous
    __baton_begin \e\[\?1049l
    set -g __baton_$__baton_token '__baton_preset; eval $__baton_program'
end

# Runs Baton's commands in fish, with the reports and marks of portable.sh. Java joins it with own.fish or nested.fish.

set -g __baton_started 0
set -g __baton_ended 0
set -g __baton_status 0
set -g __baton_lines 0
set -g __baton_code 0
set -g __baton_prompts 0
set -g __baton_mark \e\]$__baton_prefix

function __baton_state
    builtin printf %s "$__baton_started $__baton_ended $__baton_status $__baton_lines $__baton_code $argv[1]"
end

# The argument draws over the echo of what was typed, for people who watch.
function __baton_begin
    set -g __baton_started $__baton_number
    builtin printf '%s\r\e[K\e[1m$ %s\e[m\eE%sB%s\a' "$argv[1]" $__baton_caption $__baton_mark $__baton_started >/dev/tty
    __baton_report
    set -g __baton_program "$__baton_parked$__baton_text"
    set -g __baton_parked
    set -e __baton_text __baton_caption
end

function __baton_recall
    return $__baton_code
end

# Some commands, such as `set`, leave the status as it was. So only a command that reads the last one gets it.
function __baton_preset
    string match -q '*status*' -- $__baton_program; and return $__baton_code
    return 0
end

# This also comes before an exit, so only the prompt reports. What fish draws in between is hidden.
function __baton_end --on-event fish_postexec
    set -g __baton_code $status
    if builtin test -n "$fish_trace"
        set -g __baton_parked 'set -g fish_trace 1; '
        set -e fish_trace
    end
    builtin printf '\e\\\\%sH\a' $__baton_mark >/dev/tty
end

function __baton_at_prompt --on-event fish_prompt
    set -q __baton_chunks; and return
    set -l kind L
    if builtin test $__baton_ended = $__baton_started
        set -g __baton_lines (math $__baton_lines + 1)
    else
        set -g __baton_ended $__baton_started
        set -g __baton_status $__baton_code
        set kind E$__baton_ended
    end
    set -g __baton_program
    string match -q '*_vi_*' -- "$fish_key_bindings"; and set -g fish_bind_mode insert
    __baton_rearm
    __baton_report
    builtin printf '%s%s\a%s%s\a' $__baton_mark $kind $__baton_mark $__baton_after >/dev/tty
    for name in fish_mode_prompt fish_prompt fish_right_prompt
        functions -q $name; and not functions $name | string match -q '*__baton_draw*'; and __baton_enclose $name
    end
end

# Each wrapper gets a copy of its own, since a virtual environment's prompt calls the one that it replaced.
function __baton_enclose -a name
    set -g __baton_prompts (math $__baton_prompts + 1)
    functions -c $name __baton_prompt_$__baton_prompts
    eval "function $name; __baton_draw __baton_prompt_$__baton_prompts; end"
end

function __baton_draw -a prompt
    set -l text (__baton_recall; $prompt | string collect)
    builtin test -n "$text"; and builtin printf '%sP\a%s%sS\a' $__baton_mark (string replace -a -- {$__baton_mark}S\a '' $text | string collect) $__baton_mark
end

# Without its configuration, fish has nothing that follows a change of bindings.
function __baton_rebind --on-variable fish_key_bindings
    functions -q __fish_reload_key_bindings; or $fish_key_bindings
end

# Notices about jobs that have ended are not output.
function fish_job_summary
end

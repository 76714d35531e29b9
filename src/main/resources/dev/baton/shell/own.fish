# For a fish that Baton started: commands and reports are files in __baton_folder, and the line @ runs the next one.

set -gu __baton_folder $__baton_folder
set -e __baton_prefix __baton_ENV
set -g fish_greeting
# The mark after a report. With the user's files it is H, since what their hooks print is not output.
set -g __baton_after S
set -q fish_key_bindings; or fish_default_key_bindings
eval $__baton_rc
set -e __baton_rc

function __baton_report
    builtin printf '%s\0' (__baton_state $PWD | string collect) >$__baton_folder/status
end

# A person's sudo ticket must not be there to use, nor what they typed to recall.
function __baton_rearm
    builtin test -s $__baton_folder/visited; or return
    command -q sudo; and command sudo -k
    builtin history clear-session
    for mode in default insert
        bind -M $mode \cy ''
        bind -M $mode \ey ''
    end
    builtin true >$__baton_folder/visited
end

function __baton_load
    set -l file $__baton_folder/command.(math $__baton_started + 1)
    builtin test -s $file; and source $file; and __baton_begin \e\[A
    __baton_preset
end

# A function would give the command a scope of its own, so the trigger becomes a line at top level.
function __baton_accept
    if builtin test "$(commandline)" = @
        builtin printf '%sT\a' $__baton_mark
        commandline -r ' __baton_load; eval $__baton_program'
    end
    commandline -f execute
end

for mode in default insert
    bind -M $mode \ce end-of-line
    bind -M $mode \cu kill-whole-line
    bind -M $mode \cj __baton_accept
    bind -M $mode -m insert \x1d 'commandline -r ""; commandline -f execute'
end
bind \x1d 'commandline -r ""; commandline -f execute'

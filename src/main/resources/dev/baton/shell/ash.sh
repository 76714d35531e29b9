# shellcheck shell=sh disable=SC2034
# BusyBox ash's part of portable.sh.

__baton_narrow='\[' __baton_wide='\]'

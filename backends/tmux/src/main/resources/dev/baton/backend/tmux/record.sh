# shellcheck shell=sh
# Appends a pane's output to its log and keeps the log within its limit, with no daemon: FOLDER SEGMENT LIMIT
#
# dd passes on each read at once and stops after a count of them, which `head -c` cannot do without losing bytes.

PATH=$PATH:/usr/bin:/bin
umask 077
cd "$1/log" || exit
echo $$ >../recording
segment=$2
limit=$3
block=16384
count=$((segment * 2 / block))

start=0
for name in [0-9]*; do
  [ -f "$name" ] && [ "$name" -gt "$start" ] && start=$name
done

size=-1
[ -s "$start" ] || size=0
while dd bs=$block count=$count 2>/dev/null >>"$start"; do
  before=$size
  size=$(($(wc -c <"$start")))
  # Only the end of the input gives nothing.
  [ "$size" -eq "$before" ] && break
  if [ "$size" -ge "$segment" ]; then
    start=$((start + size))
    size=0
    : >"$start"
    # The new segment can grow to three times its nominal size.
    for name in [0-9]*; do
      [ $((start - name + segment * 3)) -gt "$limit" ] && rm -f "$name"
    done
  fi
done
rm -f ../recording

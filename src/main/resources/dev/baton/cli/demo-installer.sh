# shellcheck shell=bash
# The program that the demo's agent runs. It only prints.

echo 'Resolving 3 packages'
for percent in 20 40 60 80 100; do
  printf '\rDownloading %3d%%' "$percent"
  sleep 0.2
done
printf '\n'
read -r -s -p 'Password to install (make one up): '
printf '\n'
for package in conductor metronome score; do
  echo "Unpacking $package"
  sleep 0.4
done
echo 'Installed 3 packages'

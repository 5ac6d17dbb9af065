#!/bin/sh
# Starts a Redis that has its data in the working folder:  start.sh CONFIGURATION ARGUMENTS...
set -eu
here=$(dirname "$0")
configuration=$1
shift

sh "$here/repair.sh"
# A repair leaves a copy, which must go in time even if this Redis is never started again.
while [ -n "$(ls before-repair)" ] && sleep 60 && kill -0 $$; do sh "$here/repair.sh" --tidy; done >/dev/null 2>&1 &

# The image's entry point gives up root. The configuration is on standard input, or a Sentinel would write to its file.
exec $(command -v docker-entrypoint.sh || true) redis-server - "$@" <"$configuration"

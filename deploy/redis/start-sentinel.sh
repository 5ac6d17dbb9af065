#!/bin/sh
# Starts a Sentinel:  start-sentinel.sh ARGUMENTS...
# NODE is its address, SENTINELS are all of them, and STORE and BROKER are the first masters.
#
# A Sentinel keeps what it has learnt in its configuration file. Of that, only the learnt lines are carried over, so
# that a new password or timing takes effect.
set -eu
here=$(dirname "$0")
. "$here/peers.sh"
umask 077
touch sentinel.conf
password=$(printf %s "$REDISCLI_AUTH" | od -An -v -tx1 | tr -d '\n' | sed 's/ /\\x/g')

watch() {
  if ! grep "^sentinel monitor $1 " sentinel.conf; then
    known=$(reports_on "$1" | awk 'NR == 1 {print $2}')
    echo "sentinel monitor $1 ${known:-$2} 6379 2"
  fi
  printf 'sentinel auth-pass %s "%s"\n' "$1" "$password"
  sed -n "s/^\(sentinel [a-z-]*\) NAME /\1 $1 /p" "$here/sentinel.conf"
}

{
  printf 'requirepass "%s"\n' "$password"
  # The same after the loss of its disk, or the others would count it twice.
  echo "sentinel myid $(printf %s "$NODE" | sha1sum | cut -c1-40)"
  watch store "$STORE"
  watch broker "$BROKER"
  grep -E '^sentinel (config-epoch|leader-epoch|current-epoch|known-replica|known-sentinel) ' sentinel.conf || true
} >sentinel.draft
sync sentinel.draft
mv sentinel.draft sentinel.conf

# A Sentinel times its pings by the wall clock. When that steps back, it watches nothing for as long, unless it restarts.
redis-server sentinel.conf --sentinel "$@" &
server=$!
trap 'kill $server; wait $server; exit $?' TERM INT
now=$(date +%s)
while kill -0 $server 2>/dev/null; do
  sleep 1 &
  wait $!
  before=$now now=$(date +%s)
  if [ "$now" -lt "$before" ]; then
    echo "The wall clock has stepped back, so this Sentinel starts again."
    sleep 2
    kill $server
    wait $server || true
    exec sh "$0" "$@"
  fi
done
wait $server

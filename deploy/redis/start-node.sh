#!/bin/sh
# Starts one of a master and its replicas:  start-node.sh NAME CONFIGURATION ARGUMENTS...
#
# NODE is this node, and NODES are all of them. The first is the master, unless SENTINELS know of another under NAME.
# A replica copies whatever its master has, even nothing. So a node of the store never starts without data, unless all
# the others say that they have none either: it first takes a copy from one that has.
set -eu
here=$(dirname "$0")
. "$here/peers.sh"
name=$1 configuration=$2
shift 2
first=${NODES%% *}
EMPTY_PORT=6380
trap 'exit 0' TERM INT

find_master() {
  if [ -n "${SENTINELS:-}" ]; then master=$(master_of "$name"); else master=$first; fi
}

fetch_from() {
  redis-cli -h "$1" --rdb copy.rdb >/dev/null 2>&1 && echo "Copied the data of $1."
}

unpack() {
  sh "$here/restore.sh" <copy.rdb && rm copy.rdb
}

all_others_are_empty() {
  for other in $NODES; do
    [ "$other" = "$NODE" ] || ask -h "$other" -p $EMPTY_PORT ping >/dev/null || return 1
  done
}

get_data() {
  if [ "$master" != "$NODE" ]; then
    ask -h "$master" ping >/dev/null && fetch_from "$master" && unpack
  elif all_others_are_empty; then
    echo "No node has data, so this one starts empty."
  elif [ -z "${SENTINELS:-}" ]; then
    # A replica without its master gives no copy, so it is let go for that long.
    replica=${NODES#* }
    ask -h "$replica" replicaof no one >/dev/null && fetch_from "$replica" &&
      ask -h "$replica" replicaof "$NODE" 6379 >/dev/null && unpack
  else
    return 1 # the Sentinels will promote a replica
  fi
}

if [ "$name" = store ] && [ -z "$(ls appendonlydir 2>/dev/null)" ]; then
  echo "This node has no data. It waits for a copy from another of: $NODES."
  # Tells the others that this node is empty, rather than down.
  sh "$here/start.sh" /dev/null "$@" --port $EMPTY_PORT --save "" >/dev/null &
  sign=$!
  until find_master && get_data; do sleep 0.5; done
  kill $sign
  wait $sign || true
fi

find_master
if [ "$master" != "$NODE" ]; then
  set -- "$@" --replicaof "$master" 6379
fi
exec sh "$here/start.sh" "$configuration" "$@" --masterauth "$REDISCLI_AUTH"

# What the start scripts ask of other nodes. REDISCLI_AUTH holds the password.

ask() {
  timeout 2 redis-cli -e "$@" 2>/dev/null
}

# Prints "EPOCH ADDRESS" for each of SENTINELS that answers about the master named $1, the best informed first.
reports_on() {
  for sentinel in $SENTINELS; do
    ask -h "$sentinel" -p 26379 sentinel master "$1" |
      awk 'NR % 2 {key = $0; next} {state[key] = $0} END {if ("ip" in state) print state["config-epoch"], state["ip"]}'
  done | sort -rn
}

# Prints the address of the master named $1, once a majority of the Sentinels answers.
master_of() {
  until reports=$(reports_on "$1") && [ $(($(echo "$reports" | grep -c .) * 2)) -gt "$(echo "$SENTINELS" | wc -w)" ]; do
    sleep 0.5
  done
  echo "$reports" | awk 'NR == 1 {print $2}'
}

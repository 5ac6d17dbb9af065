#!/bin/sh
# Run in Redis's data folder before each start. Cuts off a write that a power cut left unfinished, and nothing else.
# Exits with 0 if Redis may start, 1 for real damage, and 2 if the repair could not be written, as on a full disk.
# With --tidy it only removes old copies, which may be done while Redis runs.
set -u
export LC_ALL=C
umask 077

files=appendonlydir
manifest=$files/appendonly.aof.manifest
copies=before-repair
last_start=last-start
QUICK_TO_READ_KB=32768
KEEP_COPIES_MINUTES=10080

refuse() {
  echo "Redis's data in $PWD is damaged: $1. Nothing was changed." \
    "Restore a backup with \`meadhall backup restore --replace\`, and --data if this is the folder of serve. Or copy that folder, and accept $2." >&2
  exit 1
}

refuse_all() {
  refuse "$1" "the loss of all accounts and running matches by removing $PWD/$files"
}

# Reading GBs would hold up every start, so large files are read only if they end badly, or if Redis has written
# nothing since the last start: it may have refused them.
needs_reading() {
  [ "$(du -sk $files | cut -f 1)" -le $QUICK_TO_READ_KB ] && return
  [ -s "$last" ] && [ "$(tail -c 2 "$last" | od -An -tx1 | tr -d ' \n')" != 0d0a ] && return
  [ -e $last_start ] && [ -z "$(find "$last" -newer $last_start 2>/dev/null)" ]
}

# Whether standard input is the beginning of one command or one transaction, and then at most zeros.
# Values are skipped by their lengths, since they may hold any byte. For awk's sake a zero becomes _, and \r becomes ~.
is_unfinished_write() {
  { tr -c '\000\r\n*$0-9A-Za-z' '[.*]' | tr '\000\r' '_~'; echo; } | awk '
    function damaged() { is_damaged = 1; exit }
    function end_command() {
      if (name == "EXEC~" || (name == "MULTI~") == in_multi) damaged()
      in_multi = 1
    }
    function read_value(line) {
      if (name == "") name = toupper(line)
      # A damaged length would pass off all later commands as one unfinished value.
      if (previous ~ /^\*[0-9]+~$/ && line ~ /^\$[0-9]+~$/) holds_commands = 1
      previous = line
      bytes_left -= length(line) + 1
      if (bytes_left > 0) return
      if (bytes_left < 0 || line !~ /~$/) damaged()
      holds_commands = 0
      if (--values_left == 0) end_command()
    }
    function read_line(line) {
      if (bytes_left) read_value(line)
      else if (values_left && line ~ /^\$[0-9]+~$/) bytes_left = substr(line, 2, length(line) - 2) + 2
      else if (!values_left && line ~ /^\*[1-9][0-9]*~$/) { values_left = substr(line, 2, length(line) - 2) + 0; name = "" }
      else damaged()
    }
    NR > 1 { read_line(held) }
    { held = $0 }
    END {
      if (is_damaged || holds_commands) exit 1
      if (bytes_left) exit !(substr(held, bytes_left - 1) ~ /^~?_*$/)
      if (values_left) exit !(held ~ /^(\$([0-9]+~?)?)?_*$/)
      exit !(held ~ /^(\*([0-9]+~?)?)?_*$/)
    }'
}

# The whole file, unless that would take most of the room that is left: then only the part that is cut off.
keep_copy() {
  copy=$copies/$(date -u +%Y%m%dT%H%M%SZ)-$$-${last##*/}
  from=0
  if [ "$(df -Pk . | awk 'NR == 2 { print $4 }')" -lt $((size / 512)) ]; then
    copy=$copy.end from=$whole_up_to
  fi
  mkdir -p $copies && tail -c +$((from + 1)) "$last" >"$copy" && sync "$copy" $copies && return
  rm -f "$copy"
  return 1
}

# They hold the names of players who have since deleted their accounts.
[ -d $copies ] && find $copies -type f -mmin +$KEEP_COPIES_MINUTES -exec rm -f {} +
[ "${1:-}" = --tidy ] && exit 0
rm -f temp-rewriteaof-*.aof # of a rewrite that was cut short; Redis never looks at them again

if [ ! -e $manifest ]; then
  for file in "$files"/appendonly.aof.*.incr.aof; do
    [ -s "$file" ] && refuse_all "$manifest is missing" # Redis would start empty
  done
  exit 0
fi
last=$files/$(awk '$1 == "file" && $6 == "i" { name = $2 } END { print name ? name : "none" }' $manifest)
if ! needs_reading; then
  touch $last_start 2>/dev/null
  exit 0
fi
if ! checker=$(command -v redis-check-aof || command -v valkey-check-aof); then
  echo "There is no redis-check-aof, so Redis's data in $PWD was not checked." >&2
  exit 0
fi
report=$("$checker" $manifest 2>&1 </dev/null) && exit 0

# It stops at the first bad file, so all others are sound if it has come to the last.
whole_up_to=$(printf '%s\n' "$report" | sed -n "s/^AOF analyzed: filename=${last##*/}, .* ok_up_to=\([0-9]*\),.*/\1/p")
[ -n "$whole_up_to" ] || refuse_all "\`$checker $PWD/$manifest\` cannot read it"
size=$(($(wc -c <"$last")))
lost=$((size - whole_up_to))
tail -c +$((whole_up_to + 1)) "$last" 2>/dev/null | is_unfinished_write 2>/dev/null ||
  refuse "$last cannot be read from byte $whole_up_to on, and what follows is more than an unfinished write" \
    "the loss of those $lost bytes of moves and accounts with \`$checker --fix '$PWD/$manifest'\`"

if ! { keep_copy && dd if=/dev/null of="$last" bs=1 seek="$whole_up_to" && sync "$last"; } 2>/dev/null; then
  echo "Redis's file $PWD/$last ends in an unfinished write, and the repair cannot be written. Is the disk full?" >&2
  exit 2
fi
echo "Redis's file ended in an unfinished write, as after a power cut. Its last $lost bytes, which were never" \
  "acknowledged, are cut off. A copy stays in $PWD/$copy for 7 days." >&2

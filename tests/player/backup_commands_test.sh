#!/bin/bash
# The commands `backup` and `restore`, with a backup as each version wrote it.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
program=$1
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for sample in "$here"/backups/*.backup; do
    rm -rf first second
    "$program" restore "$sample" --data-dir first | grep -E '^ +7 +7 +runs$'
    "$program" stats --csv --data-dir first | cmp - "${sample%.backup}.csv"
    for replay in first/replays/* first/unfinished/*; do
        "$program" replay "$replay" --headless >/dev/null
    done
    "$program" backup again.backup --data-dir first
    { printf '\xef\xbb\xbf' && sed 's/$/ \r\n/' again.backup; } >mailed.backup
    "$program" restore mailed.backup --data-dir second >/dev/null
    "$program" restore "$sample" --data-dir second >/dev/null
    diff -r first second
done

head -c -1 again.backup >cut.backup
for words in "restore cut.backup" "restore missing.backup" "restore" "backup new.backup"; do
    status=0
    # shellcheck disable=SC2086
    "$program" $words --data-dir none 2>err || status=$?
    [ $status = 2 ]
    [ -s err ]
    [ ! -e none ]
done

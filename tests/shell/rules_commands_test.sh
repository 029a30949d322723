#!/bin/bash
# `playhouse rules` and `playhouse check`, as a user runs them.
set -euo pipefail
playhouse=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# refused TEXT ARGUMENT...: exit status 2, TEXT on standard error, and nothing on standard output.
refused() {
    local status=0
    "$playhouse" "${@:2}" >out 2>err || status=$?
    if [ $status -ne 2 ] || [ -s out ] || ! grep -qF -- "$1" err; then
        echo "playhouse ${*:2}: status $status; wanted \"$1\" in: $(cat err)" >&2
        exit 1
    fi
}

for game in ufo river marks; do
    "$playhouse" rules $game classic >commented.ini
    grep -q '^# ' commented.ini
    "$playhouse" check commented.ini >normal.ini
    "$playhouse" check "$root/games/$game/modes/classic.ini" | cmp - normal.ini
    { printf '\xEF\xBB\xBF'; sed 's/^/\t/; s/ = /＝/; s/$/\r/' normal.ini; } >记事本.ini
    "$playhouse" check 记事本.ini | cmp - normal.ini
done

printf '[mode]\ngame = ufo\n[disc a]\nsped = 1\nsize = 1,5\n' >bad.ini
refused 'bad.ini:4: unknown key "sped" in [disc]; the nearest is "speed"' check bad.ini
refused 'bad.ini:5: size: "1,5" has a decimal comma' check bad.ini
printf '[mode]\ngame = river\n[play]\nseats = 3\n' >stray.ini
refused 'stray.ini:4: unknown key "seats" in [play]; the nearest is "season", but [puzzle] has "seats"' check stray.ini
{ printf '[mode]\ngame = ufo\n'; printf '[round]\nruler = %s\n' {0..10000}; } >long.ini
refused 'long.ini:20003: there are more than the limit of 10000 of [round]' check long.ini
refused 'missing.ini: No such file' check missing.ini
refused 'Is a directory' check .
refused 'one rules file' check
refused 'no game is called "chess"' rules chess classic
refused 'no mode "easy"' rules ufo easy

if ! "$playhouse" rules --reference | diff "$root/docs/rules-reference.md" - >&2; then
    echo "out of date: run 'playhouse rules --reference > docs/rules-reference.md'" >&2
    exit 1
fi

#!/bin/bash
# Every built-in mode has a golden replay, and each still verifies with this build of the program.
set -euo pipefail
playhouse=$1
cd "$(dirname "$0")"

for rules in ../../games/*/modes/*.ini; do
    game=$(basename "${rules%/modes/*}")
    if [ ! -f "$game.$(basename "$rules" .ini).replay" ]; then
        echo "$rules has no golden replay; run tests/replays/record.py" >&2
        exit 1
    fi
done
for replay in *.replay; do
    hash=$(sed -n 's/^end [0-9]* //p' "$replay")
    "$playhouse" replay "$replay" --headless | grep -q "\"hash\": \"$hash\""
done

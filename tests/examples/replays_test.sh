#!/bin/bash
# Format-1 replays of the examples and the starter still verify, and end as NAME.expected says.
# They stand for the replays of users' own games, so never record them again.
set -euo pipefail
built=$(dirname "$1")

for replay in "$(dirname "$0")"/replays/*.replay; do
    game=$(basename "${replay%.*.replay}")
    program=$built/examples/$game
    [ "$game" != starter ] || program=$built/tests/examples/starter
    state=$("$program" replay "$replay" --headless)
    while read -r member; do
        if [[ $state != *"$member"[,\}]* ]]; then
            echo "$replay should end with $member, and ends with: $state" >&2
            exit 1
        fi
    done <"${replay%.replay}.expected"
done

#!/bin/bash
# Each steered example passes its script, and its golden replay still ends in a win.
set -euo pipefail
built=$(dirname "$1")/examples

for script in "$(dirname "$0")"/steered/*.script; do
    program=$built/$(basename "$script" .script)
    said=$("$program" --headless --seed 1 --script "$script" 2>&1 || echo "$script failed")
    if [ -n "$said" ]; then
        echo "$said" >&2
        exit 1
    fi
    [[ $("$program" replay "${script%.script}.replay" --headless) == *'"phase": "won"'* ]]
done

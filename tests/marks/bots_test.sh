#!/bin/bash
# The bots still play: the weak one outlasts the opening waves, and the strong one most of them.
set -euo pipefail
program=$1
bots=$(dirname "$0")/../../examples/bots/marks.py
rules=$(mktemp)
trap 'rm "$rules"' EXIT
"$program" rules marks defence | sed '/^\[endless\]/,$d' >"$rules"

outlasts() {
    python3 -B "$bots" --program "$program" --rules "$rules" --seeds 1 --skill "$1" |
        grep "^| wave $2 | .* / 100 % |$"
}
outlasts weak 4
outlasts strong 9

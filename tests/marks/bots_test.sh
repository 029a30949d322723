#!/bin/bash
# The bots still play: the weak one outlasts the opening waves, and the strong one all of them.
set -euo pipefail
program=$1
bots=$(dirname "$0")/../../examples/bots/marks.py

python3 -B "$bots" --program "$program" --skill weak --seeds 1 | grep '^| wave 4 | .* / 100 % |$'
python3 -B "$bots" --program "$program" --skill strong --seeds 1 | grep '^| wave 12 | .* / 100 % |$'

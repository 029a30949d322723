#!/bin/bash
# The example bots still play, and the campaign's two ends are still where they belong.
set -euo pipefail
bots="$(dirname "$0")/../../examples/bots/ufo.py"
export PYTHONDONTWRITEBYTECODE=1

# The percentage of games in which a bot of this strength passes this round.
passes() {
    python3 "$bots" --program "$1" --mode campaign --seeds "$4" --skill "$2" |
        sed -n "s|^. round $3 .*/ \([0-9]*\) %.*|\1|p"
}

[ "$(passes "$1" weak 2 2)" = 100 ]
[ "$(passes "$1" strong 12 1)" = 100 ]

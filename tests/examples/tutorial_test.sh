#!/bin/bash
# Each step of the tutorial does what its text says, and both languages end at the starter's game.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$(dirname "$1")/tests/examples"

play() { printf '%s\n' "${@:2}" | "./$1" --headless --seed 1 --script -; }
# shellcheck disable=SC2016 # the backquotes are Markdown's
listings() { sed -n '/^```/,/^```/p' "$root/docs/$1"; }

python3 -B "$root/tests/examples/listings.py" "$root/docs/tutorial.md" --same "$root/starter/game.c"
diff <(listings tutorial.md) <(listings tutorial.zh.md)
[[ $(listings tutorial.md) == *"$(grep -v '^#' "$root/starter/tests/play.script")"* ]]
excerpt=$(sed -n '/^static void click/,/^static void model/p' "$root/examples/moves.c" | head -n -2)
[[ $(listings tutorial.md) == *"${excerpt:?}"* ]]

play tutorial_1 'wait 1' 'expect phase menu'
play tutorial_2 'expect things 0' 'press start' 'wait 30' 'expect phase playing'

# Step 3 reports nothing, so it is won by clicking all along one row of the window.
row=()
for _ in {1..30}; do
    row+=('wait 0.4')
    for ((x = 300; x < 1000; x += 50)); do row+=("click $x 300"); done
done
play tutorial_3 'press start' "${row[@]}" 'expect phase won'

pops=()
for _ in {1..10}; do pops+=('tap balloon' 'wait 0.8'); done
for game in tutorial_4 starter; do
    play $game 'expect things 0' 'press start' 'wait 1' "${pops[@]}" 'expect phase won' 'expect score 10'
done

# The chapter on steering ends with a script, which its last step passes.
diff <(listings tutorial-steering.md) <(listings tutorial-steering.zh.md)
for step in 1 2; do
    play tutorial-steering_$step 'press start' 'hold w' 'key space' 'wait 30' 'expect phase playing'
done
play tutorial-steering_3 'press start' 'wait 30' 'expect phase lost'
script=$(listings tutorial-steering.md | sed -n '/^press start/,/^expect phase/p')
play tutorial-steering_4 "${script:?}"

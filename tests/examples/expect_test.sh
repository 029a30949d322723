#!/bin/bash
# `expect` and `tap`, which the tests of a user's game rest on, fail when they should.
set -euo pipefail
whack=$(dirname "$1")/examples/whack

# gives STATUS MESSAGE LINE: the line is run while one devil is up.
gives() {
    local status=0 said
    said=$(printf 'press start\nwait 0.9\n%s\n' "$3" | "$whack" --headless --seed 1 --script - 2>&1) ||
        status=$?
    if [[ $status != "$1" || $said != *"$2" ]]; then
        echo "\"$3\" gave status $status and: $said" >&2
        exit 1
    fi
}

for line in 'expect lives 3' 'expect lives 3.0' 'expect time 0.9' 'expect phase playing' \
    'expect phase "playing"' 'expect things 1' 'expect buttons 3' 'tap devil'; do
    gives 0 '' "$line"
done
gives 1 'stdin:3: "expect lives 30": lives is 3' 'expect lives 30'
gives 1 'phase is "playing"' 'expect phase play'
gives 1 'things is 1' 'expect things 0'
gives 1 'no "priest" in view' 'tap priest'
gives 1 'no "dev" in view' 'tap dev'
gives 2 'reports no "live"' 'expect live 3'
gives 2 'reports no "kind"' 'expect kind devil'
gives 2 'reports no "lives.left"' 'expect lives.left 3'
gives 2 'expected "expect KEY VALUE"' 'expect lives'
printf 'press start\nclick 640 600\nexpect pool.live 1\n' | "$1" marks --mode classic --headless --script -

#!/bin/bash
# Verifies the golden replays under gcc, optimised and not, and under clang.
set -euo pipefail
cd "$(dirname "$0")/../.."

mapfile -t steered < <(basename -s .replay tests/examples/steered/*.replay)

verify() {
    cmake --build "$1" --target playhouse "${steered[@]/#/example_}" -- --quiet
    bash tests/examples/steered_test.sh "$PWD/$1/playhouse"
    bash tests/replays/golden_test.sh "$PWD/$1/playhouse"
    echo "golden replays verify: $1"
}

verify build # gcc, optimised: `make build` comes first
for way in "gcc -O0" "clang -O2"; do
    folder=build/${way// /}
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER="${way% *}" \
        -DCMAKE_C_FLAGS="${way#* }" -DPLAYHOUSE_WERROR=ON >/dev/null
    verify "$folder"
done

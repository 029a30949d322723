#!/bin/bash
# Builds each tests/fuzz/NAME_fuzz.c with libFuzzer and the sanitizers, and runs it from a fixed seed.
#
#     tests/fuzz/run.sh [SECONDS [NAME...]]
#
# NAME.seeds lists, as patterns from the root, the files to start from; NAME.dict is optional.
# An input that fails is left in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-4}
names=("${@:2}")
if [ ${#names[@]} -eq 0 ]; then
    mapfile -t names < <(basename -a -s _fuzz.c tests/fuzz/*_fuzz.c)
fi

out=build/fuzz
cmake -S . -B $out -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None -DPLAYHOUSE_SANITIZE=ON \
    -DCMAKE_C_FLAGS="-O1 -g1 -fsanitize=fuzzer-no-link" -DPLAYHOUSE_FUZZ=ON >/dev/null

for name in "${names[@]}"; do
    cmake --build $out --parallel "$(nproc)" --target "${name}_fuzz" >/dev/null
    corpus=$out/$name-corpus
    rm -rf "$corpus"
    mkdir "$corpus"
    # shellcheck disable=SC2013
    for seed in $(cat "tests/fuzz/$name.seeds"); do
        cp "$seed" "$corpus/${seed//\//-}"
    done
    options=(-seed=1 -max_total_time="$seconds" -timeout=10 -artifact_prefix="$out/$name-")
    if [ -f "tests/fuzz/$name.dict" ]; then
        options+=(-dict="tests/fuzz/$name.dict")
    fi
    if ! "$out/tests/fuzz/${name}_fuzz" "${options[@]}" "$corpus" 2>"$out/$name.log"; then
        tail -n 60 "$out/$name.log" >&2
        exit 1
    fi
    echo "$name: $(tail -n 1 "$out/$name.log")"
done

#!/bin/bash
# The starter tells its user about a misspelt asset, and about a kit that it cannot find.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
built=$(dirname "$1")/tests/examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# fails_with TEXT COMMAND...
fails_with() {
    local said
    if said=$("${@:2}" 2>&1) || [[ $said != *"$1"* ]]; then
        echo "${*:2} should fail with \"$1\", and said: $said" >&2
        exit 1
    fi
}

# This is the command that `make test` runs.
for folder in meshes images sounds; do
    fails_with "$folder/misspelt" \
        "$built/misspelt_$folder" --headless --seed 1 --script "$root/starter/tests/play.script"
done

cp -r "$root/starter" "$scratch/game"
fails_with 'KIT=' cmake -S "$scratch/game" -B "$scratch/build" -G Ninja \
    -DCMAKE_DISABLE_FIND_PACKAGE_playhouse=ON

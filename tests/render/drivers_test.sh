#!/bin/bash
# What other drivers need: no `flat` or undefined code in the shaders, and a picture without MSAA.
set -euo pipefail
program=$1
shaders=$(cd "$(dirname "$0")/../../src/render/shaders" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$1" >&2
    exit 1
}

sed 's|//.*||' "$shaders"/*.glsl >code
! grep -wE 'flat|texelFetch' code || fail "see the top of common.glsl"
grep -oE 'smoothstep\([-0-9.]+, [-0-9.]+' code | tr '(,' '  ' >edges
[ -s edges ] || fail "found no smoothstep to check"
! awk '$2 >= $3' edges | grep . || fail "a smoothstep has falling edges"

# Mesa's softpipe cannot multisample, so `high` must give the picture of `medium`.
for quality in medium high; do
    echo "screenshot $quality.png" | LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=softpipe \
        "$program" ufo --headless --seed 1 --size 320x240 --quality $quality --script - 2>$quality.log
done
grep -q "render targets" high.log || fail "no word of the lowered quality: $(cat high.log)"
cmp medium.png high.png

#!/bin/bash
# Every source file opens with a comment, which says its job.
set -euo pipefail
cd "$(dirname "$0")/../.."

mapfile -t sources < <(find CMakeLists.txt app bench cmake content examples games import include \
    packaging src starter tests tools web -name build -prune -o -type f -print |
    grep -E '\.(c|cpp|h|js|ts|glsl|py|sh|bash|zsh|fish|cmake|css)$|CMakeLists\.txt$')
awk '
    /^#!|^#compdef/ { next }
    !/^(\/\*\*? |\/\/ |# |""").*[a-z]/ {
        print FILENAME " does not open with a line that says its job"
        failed = 1
    }
    { nextfile }
    END { exit failed }' "${sources[@]}"

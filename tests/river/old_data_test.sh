#!/bin/bash
# Unfinished puzzles of format 1 resume with the same steps, time, undo and redo.
# Each data folder has a script beside it. Its first line holds the command, and its `expect` lines
# hold what the program that wrote the folder gives.
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for script in "$(dirname "$0")"/samples/1/*.script; do
    data=$work/$(basename "$script" .script)
    cp -r "${script%.script}" "$data" || exit 1
    read -ra words <"$script"
    "$program" "${words[@]:2}" --headless --script "$script" --data-dir "$data" || exit 1
done

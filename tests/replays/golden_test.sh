#!/bin/bash
# Every stored replay, of either format, still gives its result with this build of the program.
exec python3 "$(dirname "$0")/verify.py" "$1"

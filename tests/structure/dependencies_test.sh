#!/bin/bash
# Dependencies between the project's files go one way.
exec python3 "$(dirname "$0")/dependencies.py" "$(dirname "$1")"

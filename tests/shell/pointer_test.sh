#!/bin/bash
# A real pointer plays in a real window.
set -euo pipefail
PYTHONDONTWRITEBYTECODE=1 xvfb-run -a -s "-noreset -screen 0 1280x1024x24" \
    python3 "$(dirname "$0")/pointer.py" "$1"

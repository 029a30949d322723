#!/bin/bash
# Every key that the code asks for by name is in a table, and text is drawn with no fonts on the system.
set -euo pipefail
playhouse=$1
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

find src games app -path '*/strings/en.ini' -exec sed -n 's/^\([^#; "]*\) *=.*/\1/p' {} + | sort >"$scratch/defined"
grep -rhoE --include='*.c' 'ph_trf?\(ui, "[^"]+"' src games app | cut -d'"' -f2 | sort -u >"$scratch/used"
test -s "$scratch/used"
if comm -13 "$scratch/defined" "$scratch/used" | grep .; then
    echo "no table has these keys" >&2
    exit 1
fi
if uniq -d "$scratch/defined" | grep .; then
    echo "these keys are defined twice" >&2
    exit 1
fi

echo '<fontconfig/>' >"$scratch/none.conf"
echo "screenshot $scratch/with.png" | "$playhouse" scores --lang zh --headless --script -
echo "screenshot $scratch/without.png" |
    FONTCONFIG_FILE=$scratch/none.conf XDG_DATA_DIRS=$scratch "$playhouse" scores --lang zh --headless --script -
cmp "$scratch/with.png" "$scratch/without.png"
if grep -qaE '/share/fonts|fontconfig' "$playhouse"; then
    echo "the program looks for fonts on the system" >&2
    exit 1
fi

"""Copies the games' sources with their art changed, as the files in disturb/ say.

    disturb.py OUTPUT_FOLDER FILE...

A line of disturb/GAME.txt is `file | old text | new text`.
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def main():
    output = Path(sys.argv[1])
    texts = {name: (ROOT / name).read_text(encoding="utf-8") for name in sys.argv[2:]}
    for table in sorted(HERE.glob("disturb/*.txt")):
        lines = table.read_text(encoding="utf-8").splitlines()
        changes = [line.split(" | ") for line in lines if line.strip() and line[0] != "#"]
        stale = 0
        for name, old, new in changes:
            if old in texts.get(name, ""):
                texts[name] = texts[name].replace(old, new)
            else:
                print(f"{table}: {name} no longer has: {old}")
                stale += 1
        # Someone who changes a number of the art should not have to mend this table first.
        assert stale <= len(changes) / 3, f"{table} is out of date"
    for name, text in texts.items():
        copy = output / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.exists() or copy.read_text(encoding="utf-8") != text:
            copy.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

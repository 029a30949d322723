"""Checks that the API reference in a folder holds every line of every public header's comments."""

import html
import re
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "include" / "playhouse"


def letters(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def text_of(page):
    return letters(html.unescape(re.sub(r"<[^>]*>", "", page.read_text())))


folder = Path(sys.argv[1])
structs = "".join(text_of(page) for page in folder.glob("struct*.html"))
main_page = (folder / "index.html").read_text()
missing = []
for header in sorted(HEADERS.glob("*.h")):
    if header.stem != "playhouse" and f'href="{header.stem}_8h.html"' not in main_page:
        missing.append(f"a link to {header.name}")
    shown = text_of(folder / f"{header.stem}_8h.html") + structs
    for comment in re.findall(r"/\*(?! clang-format)(.*?)\*/", header.read_text(), re.S):
        missing += [f"{header.name}: {line.strip()}" for line in comment.splitlines()
                    if letters(line) not in shown]
if missing:
    sys.exit("The reference lacks:\n" + "\n".join(missing))

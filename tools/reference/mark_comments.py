"""Doxygen's input filter. Prints a public header with its plain comments marked for Doxygen."""

import re
import sys
import textwrap
from pathlib import Path

COMMENT = re.compile(r"/\*(.*?)\*/", re.S)
# A section's title is its first sentence, or what comes before a colon in a long one.
SECTION = re.compile(r"---- (.*?)(?: ----|(?<=[a-z])\. |: (?=[^\n]*\n))(.*)", re.S)


def prose(text: str) -> str:
    """Escapes what Doxygen would take for a command, a tag or Markdown, except in `code`."""
    parts = text.split("`")
    parts[::2] = [re.sub(r'([\\@&<>#%|"]|--)', r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def paragraph(text: str) -> str:
    """An indented paragraph is C code if it has a semicolon, and otherwise a table."""
    if not text.startswith("    "):
        return prose(text)
    opening, closing = ("@code{.c}", "@endcode") if ";" in text else ("@verbatim", "@endverbatim")
    return f"{opening}\n{textwrap.dedent(text)}\n{closing}"


def marked(text: str) -> str:
    # Empty lines between indented ones belong to the same listing.
    paragraphs = re.split(r"\n\n(?! {4})|(?<=[.:])\n\n", text.strip())
    return "\n\n".join(paragraph(one) for one in paragraphs)


def table(names: list[str]) -> str:
    rows = "".join(f"<tr><td> @ref {name} <td> @copybrief {name}\n" for name in names)
    return f"<table>\n{rows}</table>\n"


def main_page(whole_kit: Path) -> str:
    """Lists the headers that playhouse.h includes, in its order, and then the others."""
    listed = re.findall(r"#include <playhouse/(.*)>", whole_kit.read_text(encoding="utf-8"))
    others = {path.name for path in whole_kit.parent.glob("*.h")} - {whole_kit.name, *listed}
    return (f"/** @mainpage Headers\n@copydoc playhouse.h\n\n{table(listed)}\n"
            f"Look these up when you need them.\n\n{table(sorted(others))}*/")


def convert(source: str) -> str:
    in_section = False

    def replace(comment: re.Match[str]) -> str:
        nonlocal in_section
        text = re.sub(r"\n *\*(?: |(?=\n))", "\n", comment[1]).strip()
        if comment.start() == 0:
            return f"/** @file\n{marked(text)}\n*/"
        if text.startswith("clang-format"):
            return ""
        if section := SECTION.match(text):
            closing = "/** @} */\n" if in_section else ""
            in_section = True
            title = section[1].replace("`", "")
            about = marked(section[2].removesuffix("----"))
            return f"{closing}/** @name {title}\n\n{about}\n*/\n/** @{{ */"
        if source[: comment.start()].rpartition("\n")[2].strip():
            return f"/**< {prose(' '.join(text.split()))} */"
        return f"/** {marked(text)}\n*/"

    return COMMENT.sub(replace, source) + ("/** @} */\n" if in_section else "")


if __name__ == "__main__":
    header = Path(sys.argv[1])
    print(convert(header.read_text(encoding="utf-8")))
    if header.name == "playhouse.h":
        print(main_page(header))

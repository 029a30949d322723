"""Follows a page as its reader would, and writes the program as it stands after each C listing.

    listings.py PAGE FOLDER        writes FOLDER/1.c, FOLDER/2.c and so on
    listings.py PAGE --same FILE   fails unless the last program is FILE, apart from comments

A listing ends with a new version of a definition that is there already, and takes its place.
Listings after the heading "Where next" are not steps.
"""
import re
import sys
from pathlib import Path

DEFINITION = re.compile(
    r"^(?:#.*|\w.*[;}]|\w.*\n(?:[ {].*\n|\n)*?(?:}.*| .*};(?=\n(?![ }]))))$", re.M
)


def definitions(code: str) -> list[str]:
    return DEFINITION.findall(re.sub(r"^/\*.*\*/\n", "", code, flags=re.M))


def name_of(definition: str) -> str:
    return re.split(r"\s*[({=]", definition)[0].split()[-1]


def programs(page: Path) -> list[list[str]]:
    steps: list[list[str]] = []
    text = page.read_text("utf-8").split("\n## Where next")[0]
    for listing in re.findall(r"^```c\n(.*?)^```", text, re.M | re.S):
        new = definitions(listing)
        if "".join("".join(new).split()) != "".join(listing.split()):
            sys.exit(f"{page}: a listing holds more than whole definitions:\n{listing}")
        if steps:
            old = steps[-1]
            at = [name_of(definition) for definition in old].index(name_of(new[-1]))
            new = old[:at] + new + old[at + 1:]
        steps.append(new)
    return steps


def main(page: str, *rest: str) -> None:
    steps = programs(Path(page))
    if rest[0] == "--same":
        if steps[-1] != definitions(Path(rest[1]).read_text("utf-8")):
            sys.exit(f"{page} does not end with {rest[1]}")
        return
    Path(rest[0]).mkdir(parents=True, exist_ok=True)
    for number, step in enumerate(steps, 1):
        Path(rest[0], f"{number}.c").write_text("\n\n".join(step) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

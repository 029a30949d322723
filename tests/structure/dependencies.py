"""Checks that dependencies go one way, from the symbols of the object files in a build folder.

- A layer of src/ uses only the layers before it in LAYERS, by call and by #include.
- No files of src/shell, app/ or games/ call each other in a circle.
- Games, content and the program include no private header of the kit.
"""

import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHELL = ["run", "save", "director", "screens", "input", "display", "script", "cli"]
LAYERS = ["core", "stage", "audio", "ui", "render", "platform", *(f"shell/{s}" for s in SHELL)]
# A run needs no window, no sound and no disk.
NOT_FOR_RUN = ("src/audio", "src/ui", "src/render", "src/platform")


def layer_of(file):
    return next((i for i, name in enumerate(LAYERS) if file.startswith(f"src/{name}/")), None)


def calls_between_files(build):
    defined, used = {}, {}
    for unit in json.loads((build / "compile_commands.json").read_text()):
        source = Path(unit["file"])
        name = source.relative_to(ROOT).as_posix() if source.is_relative_to(ROOT) else ""
        if not name.startswith(("src/", "app/", "games/")):
            continue
        made = Path(unit["directory"], re.search(r" -o (\S+)", unit["command"]).group(1))
        symbols = subprocess.run(["nm", "-g", made], capture_output=True, text=True, check=True)
        for kind, symbol in re.findall(r"(\w) (\w+)$", symbols.stdout, re.M):
            if kind == "U":
                used.setdefault(name, set()).add(symbol)
            else:
                defined[symbol] = name
    return {file: {defined[s] for s in symbols if s in defined} for file, symbols in used.items()}


def includes_of(file):
    names = re.findall(r'#include "(.+)"', file.read_text(encoding="utf-8"))
    return {f"src/{name}" for name in names if (ROOT / "src" / name).exists()}


def main():
    calls = calls_between_files(Path(sys.argv[1]))
    assert "src/shell/run/match.c" in calls["src/shell/screens/session.c"]
    errors = []
    for folder in ("src", "app", "games", "content"):
        for path in (ROOT / folder).rglob("*.[ch]"):
            file = path.relative_to(ROOT).as_posix()
            if folder != "src":
                errors += [f"{file} includes {other}" for other in includes_of(path)]
                continue
            assert layer_of(file) is not None, f"{file} is in no layer"
            for other in includes_of(path) | calls.get(file, set()):
                banned = file.startswith("src/shell/run/") and other.startswith(NOT_FOR_RUN)
                if banned or layer_of(other) is None or layer_of(other) > layer_of(file):
                    errors.append(f"{file} uses {other}")
    for folder in ("src/shell/", "app/", "games/ufo/", "games/river/", "games/marks/"):
        graph = {file: others for file, others in calls.items() if file.startswith(folder)}
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            errors.append("a circle: " + " <- ".join(error.args[1]))
    sys.exit("\n".join(sorted(errors)) or None)


if __name__ == "__main__":
    main()

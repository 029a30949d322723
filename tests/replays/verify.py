"""Verifies every replay in this folder with the program given, and checks what it ends with.

NAME.expected holds the result that the program which recorded NAME.replay gave.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
GAMES = ("ufo", "river", "marks")


def last_state(program, replay):
    run = subprocess.run([program, "replay", replay, "--headless"], capture_output=True, text=True)
    assert run.returncode == 0, f"{replay}: {run.stderr}"
    return json.loads(run.stdout)


def modes_of(program, name):
    refusal = subprocess.run([program, "rules", name, "?"], capture_output=True, text=True)
    listed = re.search("its modes are (.*)", refusal.stderr)
    assert listed
    return listed.group(1).split(", ")


def member(state, path):
    for key in path.split("."):
        state = state[key]
    return len(state) if isinstance(state, list) else state


def check(program, replay):
    state = last_state(program, replay)
    text = replay.read_text(encoding="utf-8")
    if not text.startswith("playhouse-replay 1\n"):
        assert re.search(f"^end [0-9]+ {state['hash']}$", text, re.M), f"{replay}: another hash"
    expected = re.findall(r"^expect (\S+) (.+)$", replay.with_suffix(".expected").read_text(), re.M)
    assert expected, f"{replay}: nothing is expected of it"
    for key, value in expected:
        found = member(state, key)
        wanted = value if isinstance(found, str) else json.loads(value)
        assert found == wanted, f"{replay}: {key} is {found}, not {wanted}"


def main():
    replays = sorted(HERE.rglob("*.replay"))
    for game in GAMES:
        for mode in modes_of(sys.argv[1], game):
            assert HERE / "2" / f"{game}.{mode}.replay" in replays, f"{mode}: run record.py"
    for replay in replays:
        check(sys.argv[1], replay)
    print(len(replays), "replays verify")


if __name__ == "__main__":
    main()

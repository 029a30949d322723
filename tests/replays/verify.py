"""Verifies every replay in this folder with the program given, and checks what it ends with.

NAME.expected holds the result that the program which recorded NAME.replay gave.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def last_state(program, replay):
    run = subprocess.run([program, "replay", replay, "--headless"], capture_output=True, text=True)
    assert run.returncode == 0, f"{replay}: {run.stderr}"
    return json.loads(run.stdout)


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
    for rules in HERE.parents[1].glob("games/*/modes/*.ini"):
        golden = HERE / "2" / f"{rules.parents[1].name}.{rules.stem}.replay"
        assert golden in replays, f"{rules} has no golden replay; run tests/replays/record.py"
    for replay in replays:
        check(sys.argv[1], replay)
    print(len(replays), "replays verify")


if __name__ == "__main__":
    main()

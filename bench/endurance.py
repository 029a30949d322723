"""What the real program costs while it is paused, and after an hour of play. Linux only."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "playhouse"


class Window:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def after(self, script: str) -> Any:
        """The state once these lines have run."""
        assert self.process.stdin and self.process.stdout
        print(script, "state", sep="\n", file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def usage(self) -> tuple[float, float]:
        """Seconds of processor time so far, and resident MiB."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return ((int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK"),
                int(fields[23]) * os.sysconf("SC_PAGESIZE") / 2**20)


@contextmanager
def window_of(game: str, *options: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as data, subprocess.Popen(
        [PROGRAM, game, "--script", "-", "--mute", "--seed", "1", "--data-dir", data, *options],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
    ) as process:
        yield Window(process)


def paused_percent(game: str) -> float:
    with window_of(game, "--realtime") as window:
        window.after("press start\nwait 3\npress pause\nwait 3")
        before, _ = window.usage()
        time.sleep(10)
        return (window.usage()[0] - before) * 10


def memory_over_an_hour(game: str) -> list[float]:
    """After 10, 30 and 60 minutes of game time, in which a bot clicks once a second."""
    readings = []
    with window_of(game) as window:
        for second in range(1, 3601):
            state = window.after("wait 1")
            buttons = {button["id"] for button in state["buttons"]}
            points = [thing["screen"] for thing in state["things"] if "screen" in thing]
            if state["phase"] in ("won", "lost") and "restart" in buttons:
                window.after("press restart")
            elif wanted := buttons & {"start", "next"}:
                window.after(f"press {wanted.pop()}")
            elif points:
                window.after("click {} {}".format(*points[second * 7919 % 101 % len(points)]))
            if second in (600, 1800, 3600):
                readings.append(window.usage()[1])
    return readings

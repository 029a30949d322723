"""Drives any Playhouse game through its script interface, with no window.

    with Game("ufo", mode="classic", seed=1) as game:
        game.press("start")
        game.wait(1.5)
        game.click(game.state().things[0].screen)
"""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

DEFAULT_PROGRAM = Path(__file__).resolve().parents[2] / "build" / "playhouse"
TICK = 1 / 60

# A point of the window is x + yj, so that points add, scale and have a length.
Point = complex


@dataclass(frozen=True)
class Thing:
    """One of the game's pieces. `screen` is None while it is out of view."""

    id: int
    kind: str
    pos: tuple[float, float, float]
    screen: Optional[Point]
    fields: dict[str, Any]


class State:
    """One state line. The game's own fields are read as state["score"]."""

    def __init__(self, line: str) -> None:
        self.fields: dict[str, Any] = json.loads(line)
        self.phase: str = self.fields["phase"]
        self.time: float = self.fields["time"]
        self.buttons = {button["id"] for button in self.fields["buttons"]}
        self.things = [
            Thing(
                thing["id"],
                thing["kind"],
                (thing["pos"][0], thing["pos"][1], thing["pos"][2]),
                complex(*thing["screen"]) if thing.get("screen") else None,
                thing,
            )
            for thing in self.fields["things"]
        ]

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    def find(self, thing_id: int) -> Optional[Thing]:
        return next((t for t in self.things if t.id == thing_id), None)


class Game:
    """A running program. Time passes only in `wait`."""

    size = complex(1280, 720)

    def __init__(
        self,
        game: str,
        *,
        seed: int,
        mode: Optional[str] = None,
        rules: Optional[Path] = None,
        program: Path = DEFAULT_PROGRAM,
        options: tuple[str, ...] = (),
    ) -> None:
        command = [str(program), game, "--seed", str(seed), *options]
        command += ["--mode", mode] if mode else []
        command += ["--rules", str(rules)] if rules else []
        self._process = subprocess.Popen(
            [*command, "--headless", "--script", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def send(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(line + "\n")

    def wait(self, seconds: float) -> None:
        self.send(f"wait {seconds:.6f}")

    def press(self, button: str) -> None:
        self.send(f"press {button}")

    def click(self, point: Point) -> None:
        """Clicks at the point, or at the nearest one within the window."""
        x = min(max(point.real, 0), self.size.real - 1)
        y = min(max(point.imag, 0), self.size.imag - 1)
        self.send(f"click {x:.2f} {y:.2f}")

    def state(self) -> State:
        assert self._process.stdin and self._process.stdout
        self.send("state")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            status = self._process.wait()
            raise RuntimeError(f"the program ended with status {status}")
        return State(line)

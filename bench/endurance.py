"""What the real program costs while it is paused, and its memory after long play. Linux only."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from drivers import Driver, desktop

# Each is a mode and the lines that soon end its run.
SHORT_RUNS = [("ufo", "invasion-05", ["wait 25"]),
              ("river", "level-02", ["press solve", "wait 15"]),
              ("marks", "siege", ["wait 90"])]
MINUTES = (10, 30, 60)
ROUNDS = (15, 30, 60)


def _usage(driver: Driver) -> list[str]:
    return Path(f"/proc/{driver.process.pid}/stat").read_text().split()


def resident_mib(driver: Driver) -> float:
    return int(_usage(driver)[23]) * os.sysconf("SC_PAGESIZE") / 2**20


def page_mib(driver: Driver) -> float:
    """The program's memory, and what the page's scripts hold."""
    return float(driver.ask("memory") + driver.ask("heap"))


def paused_percent(scene: str) -> float:
    def processor_seconds() -> float:
        return sum(map(int, _usage(driver)[13:15])) / os.sysconf("SC_CLK_TCK")

    with desktop(scene, "--realtime") as driver:
        driver.ask("press start", "wait 1", "press pause", "wait 2", "state")
        before = processor_seconds()
        time.sleep(4)
        return (processor_seconds() - before) / 4 * 100


def _move(state: Any, second: int) -> list[str]:
    buttons = [button["id"] for button in state["buttons"]]
    points = [thing["screen"] for thing in state["things"] if "screen" in thing]
    if state["phase"] in ("won", "lost"):
        return ["press restart"] if "restart" in buttons else []
    if state["phase"] == "ready":
        return ["press start"]
    if state["phase"] == "round-over" and buttons[0] != "menu":
        return [f"press {buttons[0]}"]
    return ["click {} {}".format(*points[second * 7919 % 101 % len(points)])] if points else []


def over_an_hour(scene: str) -> Iterator[float]:
    """MiB after MINUTES of game time. A bot clicks each second, and every fourth one is drawn."""
    with desktop(scene) as driver:
        for second in range(1, 60 * MINUTES[-1] + 1):
            driver.do(*_move(driver.ask("wait 1", "state"), second))
            if second % 4 == 0:
                driver.ask("frames 1")
            if second / 60 in MINUTES:
                yield resident_mib(driver)


def over_rounds(driver: Driver, mib: Callable[[Driver], float]) -> Iterator[float]:
    """MiB after ROUNDS of menu, game, result, statistics and replay, with each screen drawn."""
    def show(*lines: str) -> Any:
        driver.ask(*lines, "wait 0.5", "frames 2")
        return driver.ask("state")

    for number in range(ROUNDS[-1]):
        tab = number % len(SHORT_RUNS)
        game, mode, ending = SHORT_RUNS[tab]
        show(f"paste ?game={game}&mode={mode}")
        show("press start", "wait 2")
        show(*ending)
        assert show("wait 1")["phase"] in ("won", "lost"), f"{mode} has not ended"
        show("press menu")
        show("press stats")
        show(f"press game.{tab}")
        assert show("press run.0", "wait 5")["mode"] == mode, "the replay has not opened"
        show("press menu")
        show("press menu")
        if number + 1 in ROUNDS:
            yield mib(driver)

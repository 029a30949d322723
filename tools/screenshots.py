#!/usr/bin/env python3
"""Plays to each screen of the games and saves a picture of it, for a person to look through.

    tools/screenshots.py out                      # all screens, sizes and languages
    tools/screenshots.py out river --size 390x844 --lang zh

Phone sizes are played with a finger.
"""

import argparse
import random
import sys
from datetime import date
from pathlib import Path
from typing import Callable, Iterator

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "examples" / "bots"))

from playhouse import DEFAULT_PROGRAM, Game, Point, State  # noqa: E402

SIZES = ["1280x720", "1920x1080", "390x844", "844x390"]
STRONG_BLESSINGS = {"might", "chain", "embers", "echo"}


class Player(Game):
    """Plays well, with a finger in a small window."""

    def __init__(self, game: str, mode: str, size: str, lang: str, program: Path) -> None:
        # With any other seed, a daily shows no calendar.
        seed = int(f"{date.today():%Y%m%d}") if mode == "daily" else 20270104
        super().__init__(game, mode=mode, seed=seed, program=program,
                         options=("--size", size, "--lang", lang))
        self.size = complex(*map(int, size.split("x")))
        self.finger = min(self.size.real, self.size.imag) < 500
        self.random = random.Random(1)
        self.click(1 + 1j)

    def click(self, point: Point) -> None:
        if not self.finger:
            super().click(point)
        elif 0 < point.real < self.size.real and 0 < point.imag < self.size.imag:
            self.send(f"touch 1 {point.real:.1f} {point.imag:.1f}\nlift 1")

    def press(self, button: str) -> None:
        self.wait(0.5)
        places = {each["id"]: complex(*each["screen"]) for each in self.state()["buttons"]}
        self.click(places[button])

    def until(self, done: Callable[[State], object], act: Callable[[State], None]) -> None:
        while not (state := self.state()).over and not done(state):
            if state.phase == "paused":  # a stray click has hit a button
                self.press("resume")
            else:
                act(state)


# A tour yields the name of each screen when it is there.
Tour = Iterator[str]


def tour_ufo(player: Player, mode: str) -> Tour:
    seen: dict[int, float] = {}

    def shoot(state: State) -> None:
        for disc in state.things:
            waited = state.time - seen.setdefault(disc.id, state.time)
            if disc.screen and disc.fields["points"] >= 0 and waited > 0.7:
                aim = disc.screen + complex(player.random.gauss(0, player.size.real / 150), 0)
                if mode == "track":
                    verb = "touch 1" if player.finger else "move"
                    player.send(f"{verb} {aim.real} {aim.imag}")
                else:
                    player.click(aim)
                break
        if "next" in state.buttons:
            player.press("next")
        player.wait(0.15)

    yield "start"
    player.press("start")
    player.until(lambda s: s.time > 12 and len(s.things) > (s.time < 25), shoot)
    player.wait(0.3)
    yield "play"
    if mode in ("arcade", "campaign", "invasion-01"):
        player.until(lambda s: s.phase == "round-over", shoot)
        player.wait(0.6)
        yield "round"
        player.press("pause")
        yield "pause"
        player.press("resume")
    if mode.startswith("invasion") and int(mode[-2:]) % 5 == 0:
        player.until(lambda s: any(t.kind == "weak-point" for t in s.things), shoot)
        player.wait(0.5)
        yield "mothership"
    player.until(lambda s: s.time > 150, shoot)
    player.until(lambda s: False,
                 lambda s: player.press("next") if "next" in s.buttons else player.wait(5))
    player.wait(3)
    yield "result"


def tour_river(player: Player, mode: str) -> Tour:
    def blunder(state: State) -> None:
        figures = [t for t in state.things if t.kind != "boat" and t.screen]
        for figure in player.random.sample(figures, 2):
            player.click(figure.screen or 0)
            player.wait(0.7)
        if not player.state().over:
            player.press("go")
        player.wait(3)

    yield "start"
    player.press("start")
    player.wait(1)
    yield "play"
    player.until(lambda s: s.time > 200, blunder)
    player.wait(2)
    if player.state().over:
        yield "lost"
        player.press("undo")
    player.wait(1)
    player.send("press restart")
    player.press("hint")
    player.wait(0.5)
    yield "hint"
    player.press("solve")
    player.until(lambda s: s["crossings"] >= 3, lambda s: player.wait(0.5))
    player.press("solve")
    player.wait(3)
    for button, name in [("graph", ""), ("way", "graph"), ("graph", ""), ("class", "class"),
                         ("table", "table"), ("table", ""), ("a-star", ""), ("run", "search"),
                         ("close", ""), ("solve", "")]:
        player.press(button)
        player.wait(3 if button == "run" else 0.5)
        if name:
            yield name
    player.until(lambda s: False, lambda s: player.wait(2))
    player.wait(3)
    yield "won"


def tour_marks(player: Player, mode: str) -> Tour:
    def offers(state: State) -> list[str]:
        return sorted(state.buttons.intersection(state["blessings"]))

    def strike(before: State) -> None:
        if before.phase == "round-over" and offers(before):
            player.press(min(offers(before), key=lambda name: name not in STRONG_BLESSINGS))
        player.wait(0.7)
        state = player.state()
        leads = [now.screen + (now.screen - was.screen) * 2 / 0.7
                 for now in state.things
                 if "health" in now.fields and now.screen
                 and (was := before.find(now.id)) and was.screen]
        reach = max(player.size.real, player.size.imag) / 25

        def near(point: Point, kind: str) -> int:
            points = [t.screen for t in state.things if t.screen and t.kind == kind]
            return sum(abs(point - other) < reach for other in (points if kind else leads))

        if leads and state["pool"]["live"] < state["stock"]:
            player.click(max(player.random.choices(leads, k=5), key=lambda at: (
                -near(at, "priest"), near(at, "") / (1 + 2 * near(at, "mark")))))

    yield "start"
    player.press("start")
    player.wait(1)
    if mode == "classic":
        for x, y in [(0.3, 0.6), (0.5, 0.7), (0.7, 0.6), (0.6, 0.5)]:
            player.click(complex(x * player.size.real, y * player.size.imag))
            player.wait(0.3)
        yield "play"
        return
    yield "wave"
    player.until(lambda s: s.phase == "round-over" and s["wave"] > 1 and offers(s), strike)
    player.wait(0.5)
    yield "blessings"
    player.until(lambda s: s["wave"] > 3 and s["enemies"] > 8, strike)
    yield "play"
    player.until(lambda s: any(t.fields.get("health", 0) > 8 for t in s.things), strike)
    began = player.state().time
    player.until(lambda s: s.time > began + 8, strike)
    if not player.state().over:
        yield "lord"
    player.until(lambda s: s.time > began + 100, strike)
    player.until(lambda s: False, lambda s: strike(s) if offers(s) else player.wait(3))
    player.wait(3)
    yield "result"


TOURS = {
    "ufo": (tour_ufo, """classic arcade campaign daily practice flick track precision invasion-01
            invasion-05 invasion-08 invasion-10 invasion-13 invasion-15 invasion-17 invasion-20"""),
    "river": (tour_river, """classic timed wolf-goat-cabbage heavy-family bridge-and-torch pairs-3
              pairs-4-island big-family level-24 daily"""),
    "marks": (tour_marks, "classic defence siege bridge pass twin night daily"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("game", nargs="?", choices=list(TOURS))
    parser.add_argument("modes", nargs="*")
    parser.add_argument("--size", nargs="+", default=SIZES)
    parser.add_argument("--lang", nargs="+", default=["en", "zh"])
    parser.add_argument("--program", type=Path, default=DEFAULT_PROGRAM)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for game in [args.game] if args.game else TOURS:
        tour, modes = TOURS[game]
        for mode in args.modes or modes.split():
            for size, lang in [(size, lang) for size in args.size for lang in args.lang]:
                player = Player(game, mode, size, lang, args.program)
                with player:
                    for screen in tour(player, mode):
                        name = f"{game}.{mode}.{screen}.{size}.{lang}.png"
                        player.send(f"screenshot {args.folder / name}")


if __name__ == "__main__":
    main()

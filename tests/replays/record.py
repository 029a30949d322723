"""Records a golden replay of each built-in mode that has none yet.

A replay that is here stands for those that players have stored, so it is never recorded again.
"""

import random
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "examples" / "bots"))

from playhouse import DEFAULT_PROGRAM, Game  # noqa: E402
from verify import GAMES, last_state, modes_of  # noqa: E402

LONGEST_SECONDS = 400
USUAL_BUTTONS = {"menu", "restart", "pause", "finish"}
RESULT_KEYS = "phase time score round wave steps crossings shots hits placed stars".split()


def click_something(game: Game, chance: random.Random, spread: float) -> None:
    points = [t.screen for t in game.state().things if t.screen and t.kind != "mark"]
    point = chance.choice(points) if points else complex(chance.uniform(450, 830), 520)
    point += complex(chance.gauss(0, spread), chance.gauss(0, spread))
    if point.imag > 100:
        game.click(point)


def play_river(game: Game, chance: random.Random) -> None:
    for _ in range(4):
        click_something(game, chance, 0)
        game.wait(chance.uniform(0.1, 1))
    for button in ("go", "undo", "redo", "restart", "hint", "solve"):
        if button in game.state().buttons:
            game.press(button)
        game.wait(chance.uniform(0.5, 3))
    while not game.state().over and game.state().time < LONGEST_SECONDS:
        game.wait(1)


def play_by_clicks(game: Game, chance: random.Random, seconds: float) -> None:
    while not (state := game.state()).over and state.time < seconds:
        if "next" in state.buttons:
            game.press("next")
        elif state.phase == "round-over" and (offers := set(state.buttons) - USUAL_BUTTONS):
            game.press(chance.choice(sorted(offers)))
        elif any(thing.screen for thing in state.things) or state["game"] == "marks":
            click_something(game, chance, 5)
        game.wait(chance.uniform(0.15, 0.5))


def write_expected(program: Path, replay: Path) -> None:
    state = last_state(program, replay)
    lines = [f"expect {key} {state[key]}\n" for key in RESULT_KEYS if key in state]
    replay.with_suffix(".expected").write_text("".join(lines))


def main() -> None:
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT_PROGRAM
    for name in GAMES:
        for mode in modes_of(program, name):
            file = HERE / "2" / f"{name}.{mode}.replay"
            if file.exists():
                continue
            chance = random.Random(file.name)
            options = ("--record", str(file))
            with Game(name, mode=mode, seed=7, program=program, options=options) as game:
                game.press("start")
                if name == "river":
                    play_river(game, chance)
                else:
                    endless = (name, mode) == ("marks", "classic")
                    stage = mode.startswith("invasion-") and int(mode[-2:]) % 5 != 0
                    seconds = 10 if endless else 20 if stage else LONGEST_SECONDS
                    play_by_clicks(game, chance, seconds)
            write_expected(program, file)
            print(file.name)


if __name__ == "__main__":
    main()

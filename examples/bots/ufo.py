#!/usr/bin/env python3
"""Bots that play Hit UFO, and a table of how each strength fares.

    examples/bots/ufo.py --mode campaign --seeds 40
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from hand import SKILLS, Hand, Skill
from playhouse import DEFAULT_PROGRAM, TICK, Game, Point, State

GLANCE = 0.1  # seconds between looks at an empty sky


@dataclass(frozen=True)
class Round:
    hits: int
    discs: int
    passed: bool


@dataclass(frozen=True)
class Outcome:
    rounds: list[Round]
    final: State


class Bot:
    def __init__(self, game: Game, skill: Skill, seed: int) -> None:
        self.game = game
        self.hand = Hand(skill, seed, game.size / 2)
        self.noticed_at: dict[int, float] = {}
        self.ignored: set[int] = set()
        self.behind = False  # the last disc was gone before it could be shot

    def notice(self, state: State) -> None:
        for disc in state.things:
            if disc.id not in self.noticed_at:
                delay = self.hand.reaction_time()
                self.noticed_at[disc.id] = state.time + delay
                if disc.fields["points"] < 0 and not self.hand.blunders():
                    self.ignored.add(disc.id)

    def choose(self, state: State) -> Optional[tuple[int, Point]]:
        """The oldest disc, which will go first; to catch up, the newest."""
        if state.phase != "playing" or state.fields.get("shots_left") == 0:
            return None
        self.notice(state)
        discs = sorted(state.things, key=lambda d: d.id, reverse=self.behind)
        for disc in discs:
            if disc.screen is not None and disc.id not in self.ignored:
                return disc.id, disc.screen
        return None

    def shoot(self, state: State, disc: int, seen: Point) -> None:
        # Even a disc that was noticed long ago takes a reaction to turn to,
        # and so does seeing that the last shot missed.
        ready = max(self.noticed_at[disc] - state.time, self.hand.reaction_time())
        self.game.wait(ready + self.hand.travel_time(seen))
        before = self.game.state()
        self.notice(before)
        self.game.wait(TICK)
        was, now = before.find(disc), self.game.state().find(disc)
        self.behind = now is None
        if was and now and was.screen is not None and now.screen is not None:
            velocity = (now.screen - was.screen) / TICK
            self.game.click(self.hand.aim_at(now.screen, velocity))

    def play(self) -> Outcome:
        rounds: list[Round] = []
        self.game.press("start")
        first = self.game.state()["round"]
        while True:
            state = self.game.state()
            ended = state.over or state.phase == "round-over"
            if ended and first + len(rounds) == state["round"]:
                hits = state["hits"] - sum(r.hits for r in rounds)
                discs = state["hits"] + state["escaped"]
                discs -= sum(r.discs for r in rounds)
                rounds.append(Round(hits, discs, state.phase != "lost"))
            if state.over:
                return Outcome(rounds, state)
            if "next" in state.buttons:
                self.game.press("next")
            elif target := self.choose(state):
                self.shoot(state, *target)
            else:
                self.hand.at += (self.game.size / 2 - self.hand.at) / 4
                self.game.wait(GLANCE)


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.0f} %" if whole else "-"


def column(outcomes: list[Outcome], rounds: int) -> list[str]:
    cells = []
    for index in range(rounds):
        played = [o.rounds[index] for o in outcomes if index < len(o.rounds)]
        hit = percent(
            sum(r.hits for r in played), sum(r.discs for r in played)
        )
        passed = percent(sum(r.passed for r in played), len(outcomes))
        cells.append(f"{hit} / {passed}" if played else "-")
    finals = [outcome.final for outcome in outcomes]
    shots = sum(final["shots"] for final in finals)
    cells.append(percent(sum(final["hits"] for final in finals), shots))
    cells.append(f"{sum(f['score'] for f in finals) / len(finals):.0f}")
    return cells


def print_table(results: dict[str, list[Outcome]]) -> None:
    rounds = max(len(o.rounds) for runs in results.values() for o in runs)
    labels = [f"round {n + 1}" for n in range(rounds)]
    columns = [column(outcomes, rounds) for outcomes in results.values()]
    print("| discs hit / games that pass |", " | ".join(results), "|")
    print("|---" * (len(results) + 1) + "|")
    for row in zip([*labels, "accuracy", "mean score"], *columns):
        print("|", " | ".join(row), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--program", type=Path, default=DEFAULT_PROGRAM)
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--mode", help="a built-in mode")
    rules.add_argument("--rules", type=Path, help="a rules file")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--skill", choices=SKILLS, action="append")
    args = parser.parse_args()
    if args.seeds < 1:
        parser.error("--seeds must be 1 or more")
    if not args.program.is_file():
        parser.error(f"there is no {args.program}; run `make build` first")

    def play(skill: Skill, seed: int) -> Outcome:
        with Game(
            "ufo",
            seed=seed,
            mode=args.mode,
            rules=args.rules,
            program=args.program,
        ) as game:
            return Bot(game, skill, seed).play()

    seeds = range(1, args.seeds + 1)
    print_table(
        {
            name: [play(SKILLS[name], seed) for seed in seeds]
            for name in args.skill or SKILLS
        }
    )


if __name__ == "__main__":
    main()

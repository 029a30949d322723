#!/usr/bin/env python3
"""Bots that play Hit UFO, and a table of how each strength fares.

    examples/bots/ufo.py --mode campaign --seeds 40
"""

from dataclasses import dataclass
from typing import Optional

from hand import Hand, Skill
from playhouse import TICK, Game, Point, State
from trials import print_table, run_trials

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
                self.hand.drift_to(self.game.size / 2)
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


def main() -> None:
    results = run_trials("ufo", __doc__, lambda *trial: Bot(*trial).play())
    rounds = max(len(o.rounds) for runs in results.values() for o in runs)
    print_table(
        "discs hit / games that pass",
        [*(f"round {n + 1}" for n in range(rounds)), "accuracy", "mean score"],
        {skill: column(outcomes, rounds) for skill, outcomes in results.items()},
    )


if __name__ == "__main__":
    main()

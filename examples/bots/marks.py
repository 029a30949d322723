#!/usr/bin/env python3
"""Bots that play Attack Marks, and a table of how each strength fares.

    examples/bots/marks.py --mode defence --seeds 40
"""

import statistics
from collections import deque
from dataclasses import dataclass
from typing import Optional

from hand import Hand, Skill
from playhouse import Game, Point, State, Thing
from trials import print_table, run_trials

# A place on the ground is x + zj, as a point of the window is x + yj.
Place = complex
Row = tuple[float, float, float]

SHRINE = 8j
GLANCE = 0.25  # seconds between looks while there is nothing to do
MEMORY = 1.7  # seconds of motion that a speed is judged from
# Per strength: how far off a judged lead is, as a fraction of it (one standard
# deviation), and how many spots are compared for one click.
FORESIGHT = {"weak": (0.30, 2), "average": (0.18, 4), "strong": (0.10, 8)}


def place_of(thing: Thing) -> Place:
    return complex(thing.pos[0], thing.pos[2])


def cell_of(place: Place) -> Place:
    return complex(round(place.real / 2), round(place.imag / 2))


def determinant(a: Row, b: Row, c: Row) -> float:
    return sum(
        a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3)
    )


class View:
    """Where a point of the world shows, worked out from three trial marks.

    The camera looks along the middle of the field, so the size of things and
    their height in the window follow from y and z alone.
    """

    def __init__(self, game: Game) -> None:
        self.middle = game.size.real / 2
        self.marks: list[tuple[Thing, Point]] = []
        for point in (300 + 300j, 1000 + 420j, 380 + 600j):
            game.click(point)
            state = game.state()
            mark = next(t for t in state.things if t.kind == "mark")
            self.marks.append((mark, point))
            self.seconds: float = mark.fields["left"]
            self.stock: int = state["stock"]
            game.press("restart")

    def project(self, place: Place, height: float) -> Point:
        rows = [(1.0, mark.pos[1], mark.pos[2]) for mark, _ in self.marks]
        depth = rise = 0.0
        for i, (mark, point) in enumerate(self.marks):
            others = rows[:i] + [(1.0, height, place.imag)] + rows[i + 1:]
            weight = determinant(*others) / determinant(*rows)
            own_depth = mark.pos[0] / (point.real - self.middle)
            depth += weight * own_depth
            rise += weight * own_depth * point.imag
        return complex(self.middle + place.real / depth, rise / depth)


@dataclass(frozen=True)
class Guess:
    """Where the bot expects someone to be when a strike lands."""

    now: Thing
    then: Place


@dataclass(frozen=True)
class Outcome:
    damage: list[int]  # in each wave that was begun
    final: State

    @property
    def outlasted(self) -> int:
        return len(self.damage) - int(self.final["shrine"] == 0)


class Bot:
    def __init__(self, game: Game, skill: Skill, seed: int) -> None:
        self.game = game
        self.hand = Hand(skill, seed, game.size / 2)
        self.lead_error, self.spots = FORESIGHT[skill.name]
        self.trails: dict[int, deque[tuple[float, Place]]] = {}
        self.heights: dict[Place, float] = {}
        game.press("start")
        if "wave" not in game.state().fields:
            raise SystemExit("these rules have no waves, so there is nothing to play against")
        self.view = View(game)

    def look(self) -> State:
        state = self.game.state()
        self.trails = {
            thing.id: self.trails.get(thing.id, deque())
            for thing in state.things
        }
        for thing in state.things:
            cell = cell_of(place_of(thing))
            self.heights[cell] = min(self.heights.get(cell, 9), thing.pos[1])
            trail = self.trails[thing.id]
            trail.append((state.time, place_of(thing)))
            while len(trail) > 2 and state.time - trail[1][0] >= MEMORY:
                trail.popleft()
        return state

    def guess(self, thing: Thing, seconds: float) -> Optional[Guess]:
        """None until the thing has been watched long enough to judge."""
        trail = self.trails[thing.id]
        (began, first), (now, last) = trail[0], trail[-1]
        if now - began < 3 * self.hand.skill.reaction:
            return None
        velocity = (last - first) / (now - began)
        if thing.kind != "priest":
            # Whatever a devil does on the way, it is making for the shrine.
            heading = (SHRINE - last) / abs(SHRINE - last)
            velocity = heading * (velocity / heading).real
        return Guess(thing, last + velocity * seconds)

    def is_doomed(self, thing: Thing, marks: list[Thing], reach: float) -> bool:
        blows = 0
        for mark in marks:
            guess = self.guess(thing, mark.fields["left"])
            if guess and abs(guess.then - place_of(mark)) < 0.9 * reach:
                blows += 1
        return bool(blows >= thing.fields["health"])

    def choose(self, state: State, delay: float) -> Optional[Guess]:
        """The best of a few spots, the nearest the shrine among them."""
        marks = [t for t in state.things if t.kind == "mark"]
        if len(marks) >= self.view.stock:
            return None
        reach = state["radius"]
        devils, priests = [], []
        for thing in state.things:
            guess = self.guess(thing, delay + self.view.seconds)
            if thing.kind == "priest":
                priests.append(place_of(thing))
            elif guess and thing.kind != "mark":
                in_time = abs(guess.then - SHRINE) > 1.5 and guess.then.imag < SHRINE.imag
                if in_time and not self.is_doomed(thing, marks, reach):
                    devils.append(guess)
        if not devils:
            return None
        if self.hand.blunders():
            priests = []
        seeds = self.hand.random.choices(devils, k=self.spots - 1)
        seeds.append(min(devils, key=lambda d: abs(d.then - SHRINE)))
        best, most = None, 0.0
        margin = reach + 0.7 + 4 * self.lead_error
        for seed in seeds:
            near = [d.then for d in devils if abs(d.then - seed.then) < 1.4 * reach]
            spot = sum(near) / len(near)
            for priest in priests:  # move the spot away from priests
                if 0 < abs(spot - priest) < margin:
                    spot = priest + (spot - priest) * margin / abs(spot - priest)
            worth = sum(
                1 / abs(d.then - SHRINE) for d in devils if abs(d.then - spot) < reach
            )
            if worth > most and all(abs(spot - p) > margin - 0.2 for p in priests):
                best, most = Guess(seed.now, spot), worth
        return best

    def strike(self, state: State) -> None:
        # Judging a lead takes longer than reacting to a flash.
        thought = self.hand.reaction_time() + self.hand.reaction_time()
        delay = thought + 2.5 * self.hand.skill.per_bit
        target = self.choose(state, delay) if state.phase == "playing" else None
        if target is None:
            self.game.wait(GLANCE)
            return
        lead = target.then - place_of(target.now)
        gauss = self.hand.random.gauss
        error = complex(gauss(0, self.lead_error), gauss(0, self.lead_error / 3))
        spot = target.then + lead * error
        # A player sees the hills; the bot learns them from feet that it has seen.
        height = self.heights.get(cell_of(spot), target.now.pos[1])
        point = self.view.project(spot, height)
        self.game.wait(thought + self.hand.travel_time(point))
        self.game.click(self.hand.aim_at(point))

    def play(self) -> Outcome:
        totals: dict[int, int] = {}
        while True:
            state = self.look()
            totals[state["wave"]] = state["damage"]
            if state.over:
                ends = list(totals.values())
                return Outcome([b - a for a, b in zip([0, *ends], ends)], state)
            if offered := sorted(state.buttons & set(state["blessings"])):
                self.game.press(self.hand.random.choice(offered))
            else:
                self.strike(state)


def column(outcomes: list[Outcome], waves: int) -> list[str]:
    cells = []
    for index in range(waves):
        damage = [o.damage[index] for o in outcomes if index < len(o.damage)]
        fraction = sum(o.outlasted > index for o in outcomes) / len(outcomes)
        cells.append(f"{statistics.mean(damage):.1f} / {100 * fraction:.0f} %" if damage else "-")
    finals = [outcome.final for outcome in outcomes]
    strikes = max(sum(final["strikes"] for final in finals), 1)
    return cells + [
        f"{statistics.median(len(o.damage) for o in outcomes):g}",
        f"{100 * sum(final['hits'] for final in finals) / strikes:.0f} %",
        f"{statistics.mean(final['priests_struck'] for final in finals):.1f}",
        f"{statistics.median(final['score'] for final in finals):.0f}",
        f"{statistics.median(final.time for final in finals) / 60:.1f}",
    ]


def main() -> None:
    results = run_trials("marks", __doc__, lambda *trial: Bot(*trial).play())
    waves = next(iter(results.values()))[0].final["waves"]
    labels = [f"wave {n + 1}" for n in range(waves)]
    labels += ["last wave, median", "strikes that hit", "priests hit, mean"]
    labels += ["score, median", "minutes, median"]
    columns = {name: column(outcomes, waves) for name, outcomes in results.items()}
    print_table("mean damage / games that outlast it", labels, columns)


if __name__ == "__main__":
    main()

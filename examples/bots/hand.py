"""A model of a hand on a mouse, at three skill levels.

The numbers are chosen to be like a person's. They were not measured on anyone.
"""

import math
import random
from dataclasses import dataclass

from playhouse import Point

CHASING_SPEED = 400  # pixels a second at which aim is twice as wide


@dataclass(frozen=True)
class Skill:
    name: str
    reaction: float  # seconds to notice something and begin to move
    per_bit: float  # seconds for each doubling of distance (Fitts's law)
    aim: float  # standard deviation of a click at 1280x720, in pixels
    timing: float  # standard deviation of its timing, in seconds
    blunders: float  # the chance of mistaking what a thing is


WEAK = Skill("weak", 0.40, 0.15, 10.0, 0.045, 0.20)
AVERAGE = Skill("average", 0.30, 0.11, 6.5, 0.030, 0.08)
STRONG = Skill("strong", 0.22, 0.075, 4.0, 0.018, 0.02)
SKILLS = {skill.name: skill for skill in (WEAK, AVERAGE, STRONG)}


class Hand:
    def __init__(self, skill: Skill, seed: int, start: Point) -> None:
        self.skill = skill
        self.random = random.Random(seed)
        self.at = start

    def reaction_time(self) -> float:
        """Usually close to the skill's reaction time, and sometimes much longer."""
        return self.skill.reaction * self.random.lognormvariate(0, 0.2)

    def travel_time(self, target: Point) -> float:
        bits = math.log2(1 + abs(target - self.at) / 50)
        return self.skill.per_bit * bits

    def aim_at(self, target: Point, velocity: Point = 0j) -> Point:
        """Where a click meant for a moving target falls.

        It lands a little behind the target. A faster target makes it less exact.
        """
        gauss = self.random.gauss
        spread = self.skill.aim * (1 + abs(velocity) / CHASING_SPEED)
        scatter = complex(gauss(0, spread), gauss(0, spread))
        lateness = gauss(self.skill.timing / 3, self.skill.timing)
        self.at = target + scatter - velocity * lateness
        return self.at

    def drift_to(self, rest: Point) -> None:
        """With nothing to do, a hand wanders back to where it waits."""
        self.at += (rest - self.at) / 4

    def blunders(self) -> bool:
        return self.random.random() < self.skill.blunders

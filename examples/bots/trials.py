"""The command line that the bots share, and their tables."""

import argparse
from pathlib import Path
from typing import Callable, TypeVar

from hand import SKILLS, Skill
from playhouse import DEFAULT_PROGRAM, Game

Outcome = TypeVar("Outcome")


def run_trials(
    name: str, about: str, play: Callable[[Game, Skill, int], Outcome]
) -> dict[str, list[Outcome]]:
    """Plays the game once for each skill level and seed that the options ask for."""
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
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

    def trial(skill: Skill, seed: int) -> Outcome:
        with Game(name, seed=seed, mode=args.mode, rules=args.rules, program=args.program) as game:
            return play(game, skill, seed)

    seeds = range(1, args.seeds + 1)
    return {skill: [trial(SKILLS[skill], seed) for seed in seeds] for skill in args.skill or SKILLS}


def print_table(corner: str, labels: list[str], columns: dict[str, list[str]]) -> None:
    """Formats the rows as a Markdown table."""
    print("|", corner, "|", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for row in zip(labels, *columns.values()):
        print("|", " | ".join(row), "|")

"""Runs playhouse-bench, and the peers where they are at hand, and prints Markdown tables."""

import json
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from math import ceil
from statistics import median
from typing import Any, Callable

import endurance
import examples
import frames
import latency
import tenfold
from drivers import BUILD, ROOT, address_of, browser, desktop

BENCH = BUILD / "playhouse-bench"
PEERS = ROOT.parent / "shared" / "peers" / "run"

Result = dict[str, Any]

# A workload, its N, and the checksum that the peers agree on.
SHARED = [
    ("actions", 1000, 194.58),
    ("actions", 100000, -5575.76),
    ("mix", 1000, 11248.74),
    ("mix", 100000, 1105786.25),
    ("churn", 1000, -1050.30),
    ("churn", 100000, -96335.55),
    ("pick", 100, 114),
    ("pick", 100000, 642977),
    ("pick64", 100, 18448),
    ("pick64", 100000, 50287730),
    ("frame", 100, None),
    ("frame", 5000, None),
    ("framefull", 5000, None),
    ("town", 1, -2.38),
    ("town", 20, 23.58),
    ("townlod", 1, -2.38),
    ("townlod", 20, 23.58),
    ("start", 100, None),
]
# Those that have won a row of `bench/run peers=all`, and the loop written for the job.
BEST_PEERS = {
    "actions": ["plain-c", "tweenjs", "animejs"],
    "mix": ["plain-c", "tweenjs"],
    "churn": ["plain-c", "tweenjs", "gsap"],
    "pick": ["plain-c", "embree-refit", "bullet-dbvt"],
    "pick64": ["plain-c", "embree-points", "embree-refit", "bullet-dbvt"],
    "frame": ["godot-gles2-multimesh", "godot-gles2-nodes"],
    "town": ["godot-gles2"],
    "start": ["godot-gles2-multimesh", "godot-gles2-nodes"],
}
SCENES = ["menu", "ufo.classic", "ufo.arcade", "ufo.campaign", "ufo.practice", "river.classic",
          "river.level-24", "marks.classic", "marks.defence"]
PAGES = ["menu", "ufo.classic", "ufo.invasion-05", "ufo.invasion-09", "ufo.invasion-20",
         "river.classic", "river.bridge-and-torch", "river.pairs-4-island", "river.big-family",
         "marks.defence", "marks.bridge", "marks.pass", "marks.night",
         "examples/patrol", "examples/platformer", "examples/tanks"]
FIRST_PAGES = ["menu", "ufo.classic", "river.classic", "marks.defence", "examples/platformer"]
# With the stages of Invasion, the crowds and the examples, these are all the kinds of scene.
LOW_SCENES = ["menu", "ufo.classic", "ufo.arcade", "ufo.campaign", "ufo.practice", "ufo.flick",
              "ufo.precision", "ufo.track", "ufo.daily", "river.classic", "river.timed",
              "river.daily", "river.level-24", "river.wolf-goat-cabbage", "river.heavy-armour",
              "river.bridge-and-torch", "river.pairs-4-island", "river.big-family", "marks.classic",
              "marks.defence", "marks.daily", "marks.bridge", "marks.pass", "marks.twin",
              "marks.night", "marks.siege"]
CHANGES = [("menu", "ufo.classic"), ("menu", "river.classic"), ("menu", "marks.night"),
           ("ufo.classic", "menu"), ("ufo.invasion-01", "ufo.invasion-02"),
           ("ufo.invasion-10", "ufo.invasion-11"), ("ufo.invasion-19", "ufo.invasion-20"),
           ("river.level-01", "river.level-02"), ("river.level-24", "river.big-family"),
           ("ufo.invasion-20", "restart"), ("river.classic", "restart"), ("marks.night", "restart")]
QUALITIES = ["low", "medium", "high"]
CROWDS = [("discs", 200), ("enemies", 300), ("lord", 10), ("tour", 20), ("lights", 8)]
COMMANDS = [("classic", 100), ("physics", 1000), ("state", 100), ("state", 1000),
            ("hint", 12), ("levels", 5), ("daily", 365),
            ("verdict", 12), ("solve", 10000), ("rules", 1000),
            ("replay", 600), ("link", 60), ("link", 600), ("seek", 600),
            ("music", 8), ("history", 100000), ("backup", 100000)]
LOADS = [("ray", 100), ("ray", 100000), ("ray64", 100), ("ray64", 100000),
         ("pickmix", 100), ("pickmix", 100000), ("nest", 10), ("nest", 1000), ("chain", 100),
         ("chain", 10000), ("family", 100000), ("quiet", 100000), ("edit", 100000)]
COLLISIONS = ["characters", "triggers", "hills", "sweeps"]
UNSHOWN = {"workload", "n", "peer", "version", "value", "unit", "min", "samples", "checksum",
           "quality", "cpu_ms", "fewest_things", "first_frame_ms", "max"}


def ours(*arguments: object) -> Result:
    result: Result = json.loads(subprocess.check_output([BENCH, *map(str, arguments)]))
    return result


@cache
def peers(workload: str, n: int, best_only: bool) -> list[Result]:
    if not PEERS.exists():
        return []
    # A peer that fails says so itself, and the others still count.
    chosen = [[peer] for peer in BEST_PEERS[workload]] if best_only else [[]]
    runs = [subprocess.run([str(PEERS), workload, str(n), *peer], stdout=subprocess.PIPE,
                           check=False) for peer in chosen]
    return [json.loads(line) for done in runs for line in done.stdout.splitlines()]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def against(mine: Result, rivals: list[Result], field: str) -> tuple[str, str]:
    """The best of the rivals, and how many times ours its figure is."""
    if not rivals:
        return "", ""
    best = min(rivals, key=lambda rival: float(rival[field]))
    return f"{best['peer']} {figure(best[field])}", f"{figure(best[field] / mine[field])}×"


def print_peers(best_only: bool) -> None:
    head("workload", "N", "unit", "Playhouse", "best library or engine", "ratio",
         "loop written for the job", "ratio")
    for workload, n, checksum in SHARED:
        if workload.startswith("town") and not (PEERS.parents[1] / "assets").exists():
            continue
        rivals = peers(workload.removesuffix("lod").removesuffix("full"), n, best_only)
        mine = ours(workload, n)
        if checksum is not None and abs(mine["checksum"] - checksum) > 0.1:
            sys.exit(f"{workload} {n}: the checksum is {mine['checksum']}, not {checksum}")
        loops = [rival for rival in rivals if rival["peer"] == "plain-c"]
        libraries = [rival for rival in rivals if rival not in loops]
        for field, unit in (("value", mine["unit"]), ("peak_rss_mib", "MiB")):
            if field in mine:
                row(f"`{workload}`", f"{n:,}", unit, figure(mine[field]),
                    *against(mine, libraries, field), *against(mine, loops, field))


def print_scenes(measure: Callable[[str, str], Result], memory: str) -> None:
    head("scene", *(f"`{quality}`" for quality in QUALITIES), "first frame", "MiB")
    for scene in SCENES:
        runs = [measure(scene, quality) for quality in QUALITIES]
        row(f"`{scene}`", *(f"{figure(run['value'])} / {figure(run['p99'])}" for run in runs),
            *(" / ".join(figure(run[field]) for run in runs)
              for field in ("first_frame_ms", memory)))


def print_desktop() -> None:
    print_scenes(lambda scene, quality: ours("scene", 2 if quality == "high" else 10, scene,
                                             quality), "peak_rss_mib")


def print_weather() -> None:
    head("weather", "ms a frame at `low`")
    for name in ("fair", "night", "storm", "snow", "canyon", "glow"):
        row(f"`{name}`", figure(ours("weather", 5, name)["value"]))


def print_low(title: str, runs: dict[str, tuple[object, ...]]) -> None:
    head(title, "median / p99 at `low`", "longest", "MiB")
    for name, arguments in runs.items():
        run = ours(*arguments)
        row(name, f"{figure(run['value'])} / {figure(run['p99'])}", figure(run["max"]),
            figure(run["peak_rss_mib"]))


def print_examples(*names: str) -> None:
    head("example", "median / p99 at `low`", "longest", "MiB")
    for name in names or examples.NAMES:
        times, mib = examples.play(name)
        row(f"`{name}`", spread(times), figure(max(times)), figure(mib))


def spread(samples: list[float]) -> str:
    """The median and the 99th percentile."""
    high = sorted(samples)[ceil((len(samples) - 1) * 0.99)]
    return f"{figure(median(samples))} / {figure(high)}"


def print_browser(*scenes: str) -> None:
    head("scene", "desktop", "browser", "ratio", "the page's script", "the program's own MiB")
    with browser(*frames.NO_VSYNC) as page:
        row("an empty canvas", "", spread(frames.of_empty_page(page)), "", "", "")
        for scene in scenes or PAGES:
            native = frames.on_desktop(scene)
            whole, script = frames.in_browser(page, scene)
            row(f"`{scene}`", spread(native), spread(whole),
                f"{median(whole) / median(native):.1f}×", figure(median(script)),
                figure(page.ask("memory")))


def print_loading(*scenes: str) -> None:
    """Each visit is by a new browser, at 10 Mbit/s with 40 ms for a round trip."""
    fields = ("kilobytes", "downloaded", "sent", "drawn")
    head("scene", "kB", "downloaded, ms", "first frame sent to the driver", "drawn")
    for scene in scenes or FIRST_PAGES:
        visits = []
        for _ in range(3):
            with browser() as page:
                visits.append(page.ask(f"load {address_of(scene)} 10 40"))
        row(f"`{scene}`", *(figure(median(it[field] for it in visits)) for field in fields))


def print_latency(*scenes: str) -> None:
    head("from a click to its frame, ms", "desktop", "browser")
    screen = latency.Screen()
    for scene in scenes or ("ufo.practice", "marks.classic"):  # these have no breaks
        native = latency.on_desktop(screen, scene)
        with browser() as page:
            row(f"`{scene}`", spread(native), spread(latency.in_browser(screen, page, scene)))


def series(values: Iterable[float]) -> str:
    return " / ".join(f"{value:,.1f}".removesuffix(".0") for value in values)


def print_endurance(*scenes: str) -> None:
    head("scene", "paused, % of a core",
         f"MiB after {series(endurance.MINUTES)} minutes of game time, with a frame every 4 s")
    for scene in scenes or ("ufo.campaign", "river.classic", "marks.defence"):
        row(f"`{scene}`", f"{endurance.paused_percent(scene):.1f}",
            series(endurance.over_an_hour(scene)))


def print_rounds() -> None:
    head("menu, game, result and replay", f"MiB after {series(endurance.ROUNDS)} rounds")
    with desktop("menu") as window:
        row("desktop", series(endurance.over_rounds(window, endurance.resident_mib)))
    with browser(*frames.NO_VSYNC) as page:
        page.do(f"open {address_of('menu')}")
        row("browser", series(endurance.over_rounds(page, endurance.page_mib)))


def print_plain(workloads: list[tuple[str, int]]) -> None:
    head("workload", "N", "median", "also")
    for workload, n in workloads:
        it = ours(workload, n)
        more = ", ".join(f"{key} {figure(it[key])}" for key in it if key not in UNSHOWN)
        row(f"`{workload}`", f"{n:,}", f"{figure(it['value'])} {it['unit']}", more)


def print_tenfold(*cases: str) -> None:
    head("command", "usual size", "ms", "at ten times the size", "ratio")
    for name in cases or tenfold.CASES:
        unit, size, case = tenfold.CASES[name]
        usual, large = (tenfold.milliseconds(case, n) for n in (size, 10 * size))
        row(f"`{name}`", f"{size:,} {unit}", figure(usual), figure(large), f"{large / usual:.1f}×")


def print_paths() -> None:
    kinds = ["maze", "rooms", "rubble", "posts"]
    head("workload", "cells a side", *(f"`{kind}`, ms" for kind in kinds))
    for workload in ("path", "repath", "flow"):
        for side in (256, 810):
            row(f"`{workload}`", side, *(figure(ours(workload, side, it)["value"]) for it in kinds))
    print_plain([("crowd", 1000), ("crowd", 10000)])


TABLES: dict[str, Callable[..., None]] = {
    "peers": lambda which="best": print_peers(which != "all"),
    "desktop": print_desktop,
    "crowds": lambda: print_plain(CROWDS),
    "weather": print_weather,
    "low": lambda *scenes: print_low(
        "scene", {f"`{scene}`": ("scene", 5, scene) for scene in scenes or LOW_SCENES}),
    "invasion": lambda *stages: print_low(
        "stage", {str(stage): ("stage", stage) for stage in stages or range(1, 21)}),
    "examples": print_examples,
    "changes": lambda: print_low(
        "change", {f"`{old}` to `{new}`": ("change", 1, old, new) for old, new in CHANGES}),
    "browser": print_browser,
    "loading": print_loading,
    "latency": print_latency,
    "endurance": print_endurance,
    "rounds": print_rounds,
    "commands": lambda: print_plain(COMMANDS),
    "tenfold": print_tenfold,
    "collisions": lambda: print_plain([(it, n) for it in COLLISIONS for n in (1000, 10000)]),
    "paths": print_paths,
    "loads": lambda: print_plain(LOADS),
}

if __name__ == "__main__":
    for argument in sys.argv[1:] or TABLES:
        table, _, rows = argument.partition("=")
        if table not in TABLES:
            sys.exit(f"there is no table called {table}; there are {', '.join(TABLES)}")
        TABLES[table](*(rows.split(",") if rows else []))

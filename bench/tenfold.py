"""The commands on their usual input, and on ten times as much. Each case makes its input in a
folder, and gives the words of the command to time."""

import json
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from math import cos, isqrt, pi, sin
from pathlib import Path
from typing import Any

from drivers import BUILD

PLAYHOUSE = BUILD / "playhouse"
Command = Sequence[object]
Case = Callable[[Path, int], Command]


def run(command: Command, script: str = "") -> str:
    return subprocess.check_output([*map(str, command)], input=script, encoding="utf-8")


def milliseconds(case: Case, size: int) -> float:
    """From the start of the process to its end: the least of three runs."""
    with tempfile.TemporaryDirectory() as folder:
        command = case(Path(folder), size)
        times = []
        for _ in range(3):
            shutil.rmtree(Path(folder, "new"), ignore_errors=True)
            Path(folder, "new").mkdir()
            began = time.perf_counter()
            run(command)
            times.append(time.perf_counter() - began)
        return 1000 * min(times)


# ---- The importer ----

def model(folder: Path, triangles: int = 1000, parts: int = 1, clips: int = 0) -> Command:
    """A glTF file of bumpy rings, one for each part. Each clip turns 40 more nodes for 2 s."""
    data = bytearray()
    views: list[object] = []
    accessors: list[object] = []

    def accessor(rows: Sequence[Sequence[float]], code: str = "f") -> int:
        start = len(data)
        for row in rows:
            data.extend(struct.pack(f"<{len(row)}{code}", *row))
        views.append({"buffer": 0, "byteOffset": start, "byteLength": len(data) - start})
        accessors.append({"bufferView": len(views) - 1, "count": len(rows),
                          "componentType": 5126 if code == "f" else 5125,
                          "type": f"VEC{len(rows[0])}".replace("VEC1", "SCALAR"),
                          "min": [*map(min, zip(*rows))], "max": [*map(max, zip(*rows))]})
        return len(accessors) - 1

    def ring(part: int) -> object:
        n = isqrt(triangles // 2)
        angles = [(2 * pi * i / n, 2 * pi * j / n) for i in range(n) for j in range(n)]
        points = [((2 + cos(b)) * cos(a), sin(b) * (1 + sin(7 * a + part) / 4),
                   (2 + cos(b)) * sin(a)) for a, b in angles]
        corners = [[(i + x) % n * n + (j + y) % n] for i in range(n) for j in range(n)
                   for x, y in ((0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0))]
        normals = [(cos(b) * cos(a), sin(b), cos(b) * sin(a)) for a, b in angles]
        return {"primitives": [{"attributes": {"POSITION": accessor(points),
                                               "NORMAL": accessor(normals)},
                                "indices": accessor(corners, "I")}]}

    def clip(number: int) -> object:
        times = accessor([[key / 30] for key in range(61)])
        swings = [[sin(key / 10 + node + number) / 2 for key in range(61)] for node in range(40)]
        return {"name": f"clip{number}",
                "samplers": [{"input": times,
                              "output": accessor([(sin(a), 0, 0, cos(a)) for a in swing])}
                             for swing in swings],
                "channels": [{"sampler": i, "target": {"node": parts + i, "path": "rotation"}}
                             for i in range(40)]}

    nodes = [{"name": f"part{i}", "mesh": i, "translation": [7 * i, 0, 0]} for i in range(parts)]
    nodes += [{"name": f"bone{i}"} for i in range(40)]
    file: dict[str, Any] = {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [*range(len(nodes))]}],
        "nodes": nodes, "meshes": [*map(ring, range(parts))],
        "animations": [*map(clip, range(clips))], "bufferViews": views, "accessors": accessors,
        "buffers": [{"uri": "model.bin", "byteLength": len(data)}]}
    (folder / "model.bin").write_bytes(data)
    (folder / "model.gltf").write_text(json.dumps(file))
    return [BUILD / "playhouse-import", folder / "model.gltf", folder / "new" / "model"]


# ---- Links and backups ----

def play(script: str, *options: object) -> None:
    run([PLAYHOUSE, *options, "--headless", "--seed", 1, "--script", "-"], script)


def make_link(folder: Path, clicks: int) -> Command:
    """Of a run of Attack Marks, with one click a second."""
    script = "".join(f"wait 1\nclick {200 + i * 7919 % 880} {450 + i * 313 % 200}\n"
                     for i in range(clicks))
    play(f"press start\n{script}", "marks", "--mode", "classic", "--record", folder / "run.replay")
    return [PLAYHOUSE, "link", folder / "run.replay"]


def open_link(folder: Path, clicks: int) -> Command:
    return [PLAYHOUSE, "replay", run(make_link(folder, clicks)).strip(), "--headless"]


def class_table(folder: Path, pupils: int) -> Command:
    making = make_link(folder, 100)
    (folder / "links.txt").write_text("".join(run([*making, "--name", f"Pupil {number}"])
                                              for number in range(pupils)))
    return [PLAYHOUSE, "class", folder / "links.txt"]


def backup(folder: Path, runs: int) -> Command:
    """Of runs of Hit UFO, each with its replay."""
    def shots(number: int) -> str:
        """The run's number sets the pace, since a run that is repeated is stored only once."""
        return "".join(f"wait {0.3 + (number >> i & 1) / 5}\nclick {300 + 30 * i} 200\n"
                       for i in range(20))

    script = "".join(f"wait 4\n{shots(number)}wait 30\npress restart\n" for number in range(runs))
    # Saving waits for the disk, so the runs are played into memory.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as data:
        play(f"press start\n{script}", "ufo", "--mode", "invasion-05", "--data-dir", data)
        shutil.copytree(data, folder / "data")
    assert len([*folder.glob("data/replays/*")]) == runs
    return [PLAYHOUSE, "backup", folder / "new" / "backup", "--data-dir", folder / "data"]


def restore(folder: Path, runs: int) -> Command:
    (folder / "new").mkdir()
    run(backup(folder, runs))
    return [PLAYHOUSE, "restore", (folder / "new" / "backup").rename(folder / "backup"),
            "--data-dir", folder / "new"]


def solve(priests: int, devils: int) -> Command:
    return [PLAYHOUSE, "solve", "--priests", priests, "--devils", devils, "--seats", 4]


# What the size counts, the usual size, and the case.
CASES: dict[str, tuple[str, int, Case]] = {
    "import": ("triangles", 20000, lambda folder, n: model(folder, triangles=n)),
    "import-parts": ("parts of 1,000 triangles", 30, lambda folder, n: model(folder, parts=n)),
    "import-clips": ("clips", 20, lambda folder, n: model(folder, clips=n)),
    "link": ("clicks", 100, make_link),
    "open-link": ("clicks", 100, open_link),
    "class": ("links", 30, class_table),
    "backup": ("runs with replays", 100, backup),
    "restore": ("runs with replays", 100, restore),
    "solve": ("of each kind", 10000, lambda _, n: solve(n, n)),
    "solve-count": ("devils, with twice as many priests", 20, lambda _, n: solve(2 * n, n)),
}

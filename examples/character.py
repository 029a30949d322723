"""Writes the fox of character.c as a GLB file, with a skeleton, skin and clips.

    python3 character.py assets/character.glb

A real game would take such a file from Blender or from an artist.
"""

import json
import struct
import sys
from collections.abc import Callable, Sequence
from math import cos, dist, pi, radians, sin
from typing import Any

Vector = Sequence[float]
Pose = dict[str, Vector]  # degrees about x, y and z for a bone; "lift" moves the hips

FUR, CREAM, DARK, TEAL = 0xF2822E, 0xFFF3E0, 0x3A2A2C, 0x22A7A0

# Each bone's parent, and its place in the model. The fox faces +z.
BONES: dict[str, tuple[str, Vector]] = {
    "hips": ("", (0, .55, 0)), "chest": ("hips", (0, .78, 0)), "head": ("chest", (0, 1.02, 0)),
    "tail": ("hips", (0, .56, -.18)), "tail.mid": ("tail", (0, .58, -.48)),
    "tail.tip": ("tail.mid", (0, .84, -.72)), "scarf": ("chest", (.1, .98, .2))}
SIDES = (("l", 1), ("r", -1))
for side, x in SIDES:
    BONES |= {f"ear.{side}": ("head", (x * .21, 1.5, 0)),
              f"arm.{side}": ("chest", (x * .19, .92, 0)),
              f"forearm.{side}": (f"arm.{side}", (x * .31, .76, 0)),
              f"hand.{side}": (f"forearm.{side}", (x * .38, .58, .03)),
              f"leg.{side}": ("hips", (x * .125, .52, 0)),
              f"shin.{side}": (f"leg.{side}", (x * .135, .29, .02)),
              f"foot.{side}": (f"shin.{side}", (x * .135, .08, 0))}
NUMBERS = {name: number for number, name in enumerate(BONES)}


def mix(a: Vector, b: Vector, t: float) -> Vector:
    return [p + (q - p) * t for p, q in zip(a, b)]


def minus(a: Vector, b: Vector) -> Vector:
    return [p - q for p, q in zip(a, b)]


def unit_cross(a: Vector, b: Vector) -> Vector:
    v = [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]
    return [c / dist(v, (0, 0, 0)) for c in v]


def light(color: int) -> Vector:
    """glTF stores amounts of light, and not sRGB."""
    return [((color >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)]


class Mesh:
    def __init__(self) -> None:
        self.columns: dict[str, list[Vector]] = {
            key: [] for key in ("POSITION", "NORMAL", "COLOR_0", "JOINTS_0", "WEIGHTS_0")}
        self.indices: list[Vector] = []

    def grid(self, point: Callable[[float, float], Vector], rows: int, sides: int,
             skin: Callable[[float], tuple[Vector, str, str, float]]) -> None:
        """Adds point(along, angle); skin(along) is a colour, two bones and their blend."""
        first = len(self.columns["POSITION"])
        for row in range(rows + 1):
            along = row / rows
            color, a, b, weight = skin(along)
            for column in range(sides):
                angle, near = 2 * pi * column / sides, min(max(along, .002), .998)
                normal = unit_cross(minus(point(near, angle + .01), point(near, angle - .01)),
                                    minus(point(near + .001, angle), point(near - .001, angle)))
                bones = (NUMBERS[a], NUMBERS[b] * (a != b), 0, 0)
                weights = (1, 0, 0, 0) if a == b else (1 - weight, weight, 0, 0)
                for values, value in zip(self.columns.values(),
                                         (point(along, angle), normal, color, bones, weights)):
                    values.append(value)
                p, q = (first + row * sides + k % sides for k in (column, column + 1))
                if row < rows:
                    self.indices += [(i,) for i in (p, q, q + sides, p, q + sides, p + sides)]

    def ball(self, bone: str, color: int, center: Vector, size: Vector) -> None:
        def point(along: float, angle: float) -> Vector:
            ring = sin(pi * along)
            way = (ring * sin(angle), -cos(pi * along), ring * cos(angle))
            return [c + s * w for c, s, w in zip(center, size, way)]
        sides = 28 if max(size) > .15 else 12
        self.grid(point, sides // 2 + 2, sides, lambda _: (light(color), bone, bone, 0))

    def limb(self, *rings: tuple[str, int, Vector, float], flat: float = 1) -> None:
        """A smooth tube through rings, each a bone, a colour, a centre and a radius."""
        def span(along: float) -> tuple[int, float]:
            index = min(int(along * (len(rings) - 1)), len(rings) - 2)
            return index, along * (len(rings) - 1) - index

        def spline(along: float) -> Vector:  # Catmull-Rom, of x, y, z and the radius
            index, t = span(along)
            near = [rings[min(max(index + k, 0), len(rings) - 1)] for k in range(-1, 3)]
            return [b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d +
                                              t * (3 * (b - c) + d - a)))
                    for a, b, c, d in zip(*((*ring[2], ring[3]) for ring in near))]

        def point(along: float, angle: float) -> Vector:
            *center, radius = spline(along)
            way = minus(spline(min(along + .05, 1)), spline(max(along - .05, 0)))[:3]
            front = unit_cross((1, 0, 0), way)
            return [c + radius * (f * cos(angle) * flat + s * sin(angle))
                    for c, f, s in zip(center, front, unit_cross(way, front))]

        def skin(along: float) -> tuple[Vector, str, str, float]:
            index, t = span(along)
            a, b, t = rings[index], rings[index + 1], t * t * (3 - 2 * t)
            return mix(light(a[1]), light(b[1]), t), a[0], b[0], t
        self.grid(point, 4 * (len(rings) - 1), 18, skin)


def body() -> Mesh:
    m = Mesh()
    m.limb(("hips", FUR, (0, .38, 0), 0), ("hips", FUR, (0, .44, 0), .19),
           ("hips", FUR, (0, .6, 0), .26), ("chest", FUR, (0, .82, 0), .22),
           ("chest", FUR, (0, .98, 0), .15), ("head", FUR, (0, 1.1, 0), .1), flat=.9)
    m.limb(("hips", CREAM, (0, .44, .1), 0), ("hips", CREAM, (0, .5, .115), .12),
           ("hips", CREAM, (0, .63, .12), .175), ("chest", CREAM, (0, .82, .1), .145),
           ("chest", CREAM, (0, 1, .06), .09), flat=.9)
    m.limb(("hips", FUR, (0, .56, -.12), .05), ("tail", FUR, (0, .54, -.3), .1),
           ("tail.mid", FUR, (0, .6, -.52), .19), ("tail.mid", FUR, (0, .75, -.68), .2),
           ("tail.tip", CREAM, (0, .86, -.74), .17), ("tail.tip", CREAM, (0, 1.02, -.78), .09),
           ("tail.tip", CREAM, (0, 1.15, -.77), 0))
    m.ball("head", FUR, (0, 1.3, 0), (.37, .31, .32))
    m.ball("head", CREAM, (0, 1.185, .27), (.13, .09, .16))
    m.ball("head", DARK, (0, 1.225, .42), (.045, .032, .032))
    for side, x in SIDES:
        ear, arm, forearm, hand, leg, shin, foot = (
            f"{name}.{side}" for name in ("ear", "arm", "forearm", "hand", "leg", "shin", "foot"))
        m.ball("head", CREAM, (x * .165, 1.185, .1), (.235, .145, .2))
        m.ball("head", DARK, (x * .145, 1.345, .275), (.042, .058, .03))
        m.ball("head", 0xFFFFFF, (x * .145 + .012, 1.368, .3), (.014, .016, .008))
        m.limb(("head", FUR, (x * .16, 1.42, 0), .13), (ear, FUR, (x * .23, 1.6, 0), .135),
               (ear, FUR, (x * .28, 1.73, 0), .085), (ear, DARK, (x * .3, 1.79, 0), .052),
               (ear, DARK, (x * .325, 1.87, 0), 0), flat=.5)
        m.limb(("head", CREAM, (x * .19, 1.5, .055), .07),
               (ear, CREAM, (x * .235, 1.62, .045), .08),
               (ear, CREAM, (x * .29, 1.77, .022), 0), flat=.4)
        m.limb(("chest", FUR, (x * .1, .96, 0), .06), (arm, FUR, (x * .23, .88, 0), .078),
               (forearm, FUR, (x * .32, .74, 0), .068), (forearm, DARK, (x * .35, .67, .01), .062),
               (hand, DARK, (x * .38, .58, .03), .055))
        m.ball(hand, DARK, BONES[hand][1], (.075, .08, .075))
        m.limb(("hips", FUR, (x * .11, .6, 0), .11), (leg, FUR, (x * .13, .42, .01), .105),
               (shin, FUR, (x * .135, .27, .02), .082), (shin, DARK, (x * .135, .19, .01), .072),
               (foot, DARK, (x * .135, .06, 0), .066))
        m.ball(foot, DARK, (x * .135, .06, .05), (.088, .065, .135))
    return m


def scarf() -> Mesh:
    m = Mesh()
    m.ball("chest", TEAL, (0, 1, .01), (.245, .075, .225))
    m.limb(("chest", TEAL, (.09, 1, .19), .05), ("scarf", TEAL, (.12, .9, .225), .06),
           ("scarf", TEAL, (.14, .76, .26), .065), ("scarf", TEAL, (.145, .73, .265), 0), flat=.35)
    return m


# ---- Clips: a pose for each angle from 0 to 2 pi ----

def idle(a: float) -> Pose:
    return {"lift": (0, .008 * sin(2 * a), 0), "chest": (2 * sin(2 * a), 0, 0),
            "head": (0, 12 * sin(a), 4 * sin(a)), "ear.l": (0, 0, -20 * max(sin(a), 0) ** 40),
            "tail": (0, 14 * sin(2 * a), 0), "tail.mid": (0, 14 * sin(2 * a - .8), 0),
            "tail.tip": (0, 0, -14 * sin(2 * a - 1.6)), "forearm.l": (-12, 0, 0),
            "forearm.r": (-12, 0, 0)}


def walk(a: float) -> Pose:
    pose: Pose = {"lift": (0, .025 * cos(2 * a) - .02, 0), "hips": (4, -7 * sin(a), 0),
                  "chest": (3, 14 * sin(a), 0), "head": (-5, -7 * sin(a), 3 * cos(a)),
                  "tail": (-8, 12 * cos(a), 0), "tail.mid": (7 * sin(2 * a), 12 * sin(a), 0),
                  "tail.tip": (-10 * cos(2 * a), 0, 0), "scarf": (-14 - 10 * sin(2 * a), 0, 0)}
    for side, x in SIDES:
        swing, lift = x * sin(a), max(x * cos(a), 0)
        pose |= {f"leg.{side}": (-36 * swing - 14 * lift, 0, 0), f"shin.{side}": (60 * lift, 0, 0),
                 f"foot.{side}": (14 * swing - 18 * lift, 0, 0), f"arm.{side}": (34 * swing, 0, 0),
                 f"forearm.{side}": (-28 + 14 * swing, 0, 0), f"ear.{side}": (9 * sin(2 * a), 0, 0)}
    return pose


def wave(a: float) -> Pose:
    return idle(a) | {"head": (-5, 0, 12), "chest": (0, 0, 9), "arm.l": (-20, 0, 72),
                      "forearm.l": (0, 0, 30 + 26 * sin(4 * a)), "tail": (0, 28 * sin(4 * a), 0)}


CLIPS = {"Idle": (idle, 4), "Walk": (walk, .6), "Wave": (wave, 1.6)}


def quaternion(degrees: Vector) -> Vector:
    (sx, cx), (sy, cy), (sz, cz) = ((sin(radians(d) / 2), cos(radians(d) / 2)) for d in degrees)
    return (cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz,
            cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz)


# ---- The file ----

class Glb:
    def __init__(self) -> None:
        self.bytes = b""
        self.tree: dict[str, Any] = {
            "asset": {"version": "2.0"}, "bufferViews": [], "accessors": []}

    def add(self, rows: Sequence[Vector], whole: bool = False) -> int:
        """Stores the rows, and returns the number of their accessor."""
        flat = [value for row in rows for value in row]
        data = struct.pack(f"<{len(flat)}{'H' if whole else 'f'}", *flat)
        number = len(self.tree["accessors"])
        self.tree["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.bytes), "byteLength": len(data)})
        self.tree["accessors"].append({
            "bufferView": number, "componentType": 5123 if whole else 5126, "count": len(rows),
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[len(rows[0])],
            "min": [min(c) for c in zip(*rows)], "max": [max(c) for c in zip(*rows)]})
        self.bytes += data + bytes(-len(data) % 4)
        return number

    def clip(self, name: str, pose_at: Callable[[float], Pose], seconds: float) -> dict[str, Any]:
        keys = range(round(seconds * 30) + 1)
        poses = [pose_at(2 * pi * key / keys[-1]) for key in keys]
        times = self.add([(key / 30,) for key in keys])
        hips = [[a + b for a, b in zip(p["lift"], BONES["hips"][1])] for p in poses]
        channels: list[tuple[int, str, Sequence[Vector]]] = [(0, "translation", hips)]
        channels += [(NUMBERS[bone], "rotation", [quaternion(p[bone]) for p in poses])
                     for bone in poses[0] if bone != "lift"]
        return {"name": name,
                "samplers": [{"input": times, "output": self.add(c[2])} for c in channels],
                "channels": [{"sampler": i, "target": {"node": c[0], "path": c[1]}}
                             for i, c in enumerate(channels)]}

    def save(self, path: str) -> None:
        text = json.dumps(self.tree | {"buffers": [{"byteLength": len(self.bytes)}]}).encode()
        text += b" " * (-len(text) % 4)
        chunks = (struct.pack("<I4s", len(text), b"JSON") + text +
                  struct.pack("<I4s", len(self.bytes), b"BIN") + self.bytes)
        with open(path, "wb") as file:
            file.write(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def main() -> None:
    glb = Glb()
    meshes = {"Body": body(), "Scarf": scarf()}
    nodes: list[dict[str, Any]] = [
        {"name": name, "translation": minus(place, BONES[parent][1]) if parent else place}
        for name, (parent, place) in BONES.items()]
    for name, (parent, _) in list(BONES.items())[1:]:
        nodes[NUMBERS[parent]].setdefault("children", []).append(NUMBERS[name])
    nodes += [{"name": name, "mesh": i, "skin": 0} for i, name in enumerate(meshes)]
    binds = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1) for _, (x, y, z) in BONES.values()]
    glb.tree |= {
        "nodes": nodes, "scene": 0, "scenes": [{"nodes": [0, *range(len(BONES), len(nodes))]}],
        "skins": [{"joints": list(NUMBERS.values()), "inverseBindMatrices": glb.add(binds)}],
        "meshes": [{"primitives": [{
            "attributes": {k: glb.add(rows, k == "JOINTS_0") for k, rows in m.columns.items()},
            "indices": glb.add(m.indices, True)}]} for m in meshes.values()],
        "animations": [glb.clip(name, *clip) for name, clip in CLIPS.items()]}
    glb.save(sys.argv[1])


if __name__ == "__main__":
    main()

"""Plays in a real window with xdotool. The script only reads the state, and nothing is timed."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TIMEOUT_SECONDS = 120


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True).strip()


class Window:
    def __init__(self, *arguments, size="640x360"):
        options = ["--realtime", "--script", "-", "--mute", "--size", size, "--seed", "1"]
        self.process = subprocess.Popen(
            [sys.argv[1], *arguments, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.state()
        self.id = xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid)
        xdotool("windowmove", "--sync", self.id, 30, 20)

    def state(self):
        self.process.stdin.write("state\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def click(self, point):
        xdotool("mousemove", "--window", self.id, round(point[0]), round(point[1]), "click", 1)

    def press(self, state, *ids):
        for button in state["buttons"]:
            if button["id"] in ids:
                self.click(button["screen"])

    def play(self, until, act=lambda state: None):
        """A busy machine may stall the game into its pause screen, so this goes on from there."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not until(state := self.state()):
            assert time.monotonic() < deadline, state
            self.press(state, "start", "resume", "next")
            if state["phase"] == "lost":
                self.press(state, "restart")
            if state["phase"] == "playing":
                act(state)
            time.sleep(0.15)
        return state

    def close(self):
        self.process.stdin.close()
        assert self.process.wait() == 0


def shoot_discs(folder):
    replay = f"{folder}/real.replay"
    window = Window("ufo", "--mode", "classic", "--record", replay)

    def shoot(state):
        for thing in state["things"]:
            x, y = thing.get("screen", (-1, -1))
            if 0 < x < 640 and 70 < y < 360:
                window.click((x, y))

    window.play(lambda state: state["hits"] >= 3, shoot)
    state = window.play(lambda s: s["phase"] == "paused", lambda s: window.press(s, "pause"))
    window.close()
    verified = subprocess.check_output([sys.argv[1], "replay", replay, "--headless"])
    assert json.loads(verified)["hits"] == state["hits"]


def place_marks():
    window = Window("marks", "--mode", "classic")
    for size in ((640, 360), (900, 700), (390, 844)):
        xdotool("windowsize", "--sync", window.id, *size)
        point = (size[0] // 2 + 11, size[1] * 3 // 4)

        def is_marked(state, point=point):
            places = (thing["screen"] for thing in state["things"] if thing["kind"] == "mark")
            return any(abs(complex(*place) - complex(*point)) < 1.5 for place in places)

        window.play(is_marked, lambda _, point=point: window.click(point))
    window.close()


def keep_data_in_the_usual_folder(folder):
    """As a player starts it: with no script and no --data-dir."""
    command = [sys.argv[1], "river", "--mute", "--size", "640x360"]

    def look(script, *options):
        words = [*command, "--headless", "--script", "-", *options]
        return json.loads(subprocess.check_output(words, input=f"{script}\nstate\n", text=True))

    start = next(button for button in look("")["buttons"] if button["id"] == "start")
    devil = next(thing for thing in look("press start")["things"] if thing["kind"] == "devil")
    data = Path(folder, "playhouse")
    kept = data / "unfinished" / "river.classic.replay"
    with subprocess.Popen(command, env={**os.environ, "XDG_DATA_HOME": folder}) as process:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid)
            deadline = time.monotonic() + TIMEOUT_SECONDS
            while not (kept.exists() and " move " in kept.read_text()):
                assert process.poll() is None and time.monotonic() < deadline
                for x, y in (start["screen"], devil["screen"]):
                    xdotool("mousemove", "--window", window, round(x), round(y), "click", 1)
                    time.sleep(0.3)
        finally:
            process.kill()
    assert look("press start\nwait 2", "--data-dir", str(data))["steps"] > 0


def paste_a_name(folder):
    name = "从剪贴板粘贴的名字 pasted"
    window = Window("workshop", "--data-dir", folder, size="900x600")
    with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as clipboard:
        clipboard.stdin.write(name.encode())
        clipboard.stdin.close()
        try:
            xdotool("windowfocus", "--sync", window.id)
            deadline = time.monotonic() + TIMEOUT_SECONDS
            while not any(Path(folder).glob(f"modes/{name}.ini")):
                assert time.monotonic() < deadline
                window.press(window.state(), "name")
                xdotool("key", "--delay", 100, "ctrl+a", "ctrl+v", "Return", "ctrl+s")
        finally:
            clipboard.terminate()
    window.close()


def undo_on_a_russian_keyboard():
    control, z = 37, 52  # X key codes, which name a key by its place
    subprocess.check_call(["setxkbmap", "ru"])
    window = Window("river", "--mode", "classic")
    xdotool("windowfocus", "--sync", window.id)

    def count_aboard(state):
        return sum(thing["place"] == "boat" for thing in state["things"])

    def board(state):
        window.click(next(t["screen"] for t in state["things"] if t["kind"] == "devil"))

    window.play(count_aboard, board)
    window.play(lambda s: not count_aboard(s), lambda _: xdotool("key", f"{control}+{z}"))
    window.close()


def fit_a_small_desktop():
    window = Window("ufo", size="2560x1440")
    assert "1280x720" in xdotool("getwindowgeometry", window.id)
    window.close()


with tempfile.TemporaryDirectory() as scratch:
    paste_a_name(f"{scratch}/pasted")
    keep_data_in_the_usual_folder(scratch)
    shoot_discs(scratch)
place_marks()
fit_a_small_desktop()
undo_on_a_russian_keyboard()

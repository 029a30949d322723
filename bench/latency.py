"""The time from a real click to the pixels that show it, both seen at the X server."""

import time
from ctypes import CDLL, POINTER, Structure, c_int, c_uint, c_ulong, c_void_p, string_at
from itertools import count
from random import Random

from drivers import Driver, address_of, desktop

CLICKS = 25
SIDE = 64  # of the square that is watched, around the pointer
# Places on the ground in a window of 1280 by 720. An effect has ended before its place comes again.
PLACES = [(x, 520) for x in range(300, 1000, 170)]


class XImage(Structure):
    _fields_ = [("sizes", c_int * 4), ("data", c_void_p)]


class Screen:
    def __init__(self) -> None:
        self.x11, self.xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = c_void_p
        self.x11.XDefaultRootWindow.restype = c_ulong
        self.x11.XGetImage.restype = POINTER(XImage)
        self.display = c_void_p(self.x11.XOpenDisplay(None))
        self.root = c_ulong(self.x11.XDefaultRootWindow(self.display))
        self.size = (self.x11.XDisplayWidth(self.display, 0),
                     self.x11.XDisplayHeight(self.display, 0))
        self.pointer = (0, 0)

    def move(self, x: int, y: int) -> None:
        self.pointer = (x, y)
        self.xtest.XTestFakeMotionEvent(self.display, 0, x, y, c_ulong(0))
        self.x11.XSync(self.display, 0)

    def click(self) -> None:
        for down in (1, 0):
            self.xtest.XTestFakeButtonEvent(self.display, 1, down, c_ulong(0))
        self.x11.XFlush(self.display)

    def look(self) -> bytes:
        """The red of each pixel around the pointer. The ground has little, and effects a lot."""
        left, top = (it - SIDE // 2 for it in self.pointer)
        all_planes, z_pixmap = c_ulong(-1), 2
        image = self.x11.XGetImage(self.display, self.root, left, top, c_uint(SIDE), c_uint(SIDE),
                                   all_planes, z_pixmap)
        pixels = string_at(image.contents.data, 4 * SIDE * SIDE)
        self.x11.XDestroyImage(image)
        return pixels[2::4]

    def wait_for_change(self, before: bytes, seconds: float) -> bool:
        end = time.perf_counter() + seconds
        seen = before
        while time.perf_counter() < end:
            now = self.look()
            if now != seen and sum(abs(a - b) > 60 for a, b in zip(before, now)) > 60:
                return True
            seen = now
            time.sleep(0.0005)
        return False


def time_clicks(screen: Screen, left: int, top: int) -> list[float]:
    """Milliseconds. No click is made where something else is changing the picture."""
    random = Random(1)
    samples: list[float] = []
    for attempt in count():
        if len(samples) == CLICKS:
            break
        assert attempt < 4 * CLICKS, "most clicks show nothing"
        x, y = PLACES[attempt % len(PLACES)]
        screen.move(left + x, top + y)
        time.sleep(random.uniform(0.25, 0.3))  # so clicks come at any moment of a frame
        before = screen.look()
        if screen.wait_for_change(before, 0.15):
            continue
        began = time.perf_counter()
        screen.click()
        if screen.wait_for_change(before, 0.5):
            samples.append(1000 * (time.perf_counter() - began))
    return samples


def on_desktop(screen: Screen, scene: str) -> list[float]:
    with desktop(scene, "--realtime") as driver:
        driver.ask("wait 1", "press start", "wait 4", "state")
        width, height = screen.size
        return time_clicks(screen, (width - 1280) // 2, (height - 720) // 2)


def in_browser(screen: Screen, driver: Driver, scene: str) -> list[float]:
    driver.ask(f"visit {address_of(scene)}", "state")
    time.sleep(1)
    driver.do("press start")
    time.sleep(4)
    screen.move(600, 500)
    x, y = driver.ask("pointer")
    return time_clicks(screen, 600 - x, 500 - y)

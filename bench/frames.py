"""What a frame costs on the desktop and in the browser, when one bot plays both."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from drivers import Driver, address_of, desktop

# With these, Chromium starts each frame as soon as the last one is on the screen.
NO_VSYNC = ("--disable-frame-rate-limit", "--disable-gpu-vsync")
SECONDS = 3
EMPTY_PAGE = """<canvas width=1280 height=720 style="position: fixed; inset: 0"></canvas><script>
const gl = document.querySelector("canvas")
    .getContext("webgl2", {alpha: false, antialias: false, depth: false});
function draw() {
    gl.clear(gl.COLOR_BUFFER_BIT);
    requestAnimationFrame(draw);
}
draw();
window.playhouse = {};
</script>"""


def play(driver: Driver, scene: str) -> Iterator[Any]:
    """Gives what `frames` prints for each half second. The bot clicks between them, or walks."""
    driver.ask("frames 30")
    if scene != "menu":
        driver.do("press start", "wait 5")
    if scene.startswith("examples/"):
        driver.do("hold w")
    driver.ask("frames 10")
    for _ in range(2 * SECONDS):
        points = [thing["screen"] for thing in driver.ask("state")["things"] if "screen" in thing]
        if "." in scene:
            driver.do("click {} {}".format(*(points or [(640, 400)])[0]))
        yield driver.ask("frames 30")


def on_desktop(scene: str) -> list[float]:
    with desktop(scene) as driver:
        return [ms for half in play(driver, scene) for ms in half]


def in_browser(driver: Driver, scene: str) -> tuple[list[float], list[float]]:
    """The whole of each frame, and the part that the page's script takes."""
    driver.do(f"open {address_of(scene)}")
    halves = list(play(driver, scene))
    return ([ms for half in halves for ms in half["whole"]],
            [ms for half in halves for ms in half["script"]])


def of_empty_page(driver: Driver) -> list[float]:
    """What the browser itself takes, for a canvas that is only cleared."""
    whole: list[float] = driver.ask(f"open data:text/html,{quote(EMPTY_PAGE)}",
                                    "frames 120")["whole"]
    return whole

"""What a frame of an example costs, in its own program and main loop."""

import re
from pathlib import Path

from drivers import ROOT, Driver, desktop

NAMES = sorted(source.stem for source in (ROOT / "examples").glob("*.c"))
MOST_FRAMES = 900


def script_of(name: str, driver: Driver) -> list[str]:
    """The way of the tests' bot, if it has one. Otherwise it walks, and clicks now and then."""
    steered = ROOT / "tests" / "examples" / "steered" / f"{name}.script"
    if steered.exists():
        return steered.read_text(encoding="utf-8").splitlines()
    starts = any(button["id"] == "start" for button in driver.ask("state")["buttons"])
    return ["press start"] * starts + ["hold w"] + ["click 640 400", "wait 0.5"] * 6


def play(name: str) -> tuple[list[float], float]:
    """The milliseconds of each frame, and the peak resident MiB."""
    times: list[float] = []
    with desktop(f"examples/{name}") as driver:
        driver.ask("frames 30")
        for line in script_of(name, driver):
            if len(times) >= MOST_FRAMES:
                break
            if line.startswith("wait "):
                times += driver.ask(f"frames {max(round(60 * float(line.split()[1])), 1)}")
            elif not line.startswith("expect "):
                driver.do(line)
        status = Path(f"/proc/{driver.process.pid}/status").read_text(encoding="utf-8")
        return times, int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

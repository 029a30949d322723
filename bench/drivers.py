"""Starts the real programs, on the desktop or in Chromium, and gives them lines of script."""

import gzip
import json
import mimetypes
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("BENCH_BUILD", ROOT / "build"))
SITE = ROOT / "build" / "web"


class Driver:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def do(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def ask(self, *lines: str) -> Any:
        """What the last of these lines prints."""
        self.do(*lines)
        assert self.process.stdout
        answer = self.process.stdout.readline()
        if not answer:
            raise SystemExit(f"the program ended at: {'; '.join(lines)}")
        return json.loads(answer)


@contextmanager
def _driver(*command: object) -> Iterator[Driver]:
    with subprocess.Popen([*map(str, command)], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as process:
        yield Driver(process)


@contextmanager
def desktop(scene: str, *options: str) -> Iterator[Driver]:
    """A scene is menu, GAME.MODE or examples/NAME."""
    game, _, mode = scene.partition(".")
    program = BUILD / (scene if "/" in scene else "playhouse")
    words = [game, "--mode", mode] if mode else []
    with tempfile.TemporaryDirectory() as data, _driver(
        program, *words, "--script", "-", "--mute", "--seed", 1, "--quality", "low",
        "--data-dir", data, *options,
    ) as driver:
        yield driver


@cache
def packed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class StaticHost(BaseHTTPRequestHandler):
    """Serves the site as GitHub Pages would: gzipped, on connections that stay open."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser that quits drops its connections
            super().handle()

    def do_GET(self) -> None:
        file = SITE / urlsplit(self.path).path.lstrip("/")
        file = (file / "index.html" if file.is_dir() else file).resolve()
        if not (file.is_file() and file.is_relative_to(SITE.resolve())):
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(packed(file))))
        self.end_headers()
        self.wfile.write(packed(file))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@cache
def _host() -> str:
    for file in SITE.rglob("game.*"):
        packed(file.resolve())
    server = ThreadingHTTPServer(("127.0.0.1", 0), StaticHost)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def address_of(scene: str) -> str:
    game, _, mode = scene.partition(".")
    return (f"{_host()}/{scene + '/' if '/' in scene else ''}?mute&quality=low&seed=1"
            + (f"&game={game}&mode={mode}" if mode else ""))


@contextmanager
def browser(*flags: str) -> Iterator[Driver]:
    with _driver("node", ROOT / "bench" / "browser.js", *flags) as driver:
        yield driver

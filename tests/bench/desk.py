"""An X server of its own, with a keyboard to press and pixels to watch."""

import ctypes
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

X = ctypes.CDLL("libX11.so.6")
XTEST = ctypes.CDLL("libXtst.so.6")
Z_PIXMAP = 2
ALL_PLANES = ctypes.c_ulong(0xFFFFFFFF)
# Between two looks. Looking without rest would take one of the two cores from the program.
LOOK_EVERY_S = 0.0004


class Image(ctypes.Structure):
    """The start of Xlib's XImage."""

    _fields_ = [("size_and_format", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


X.XOpenDisplay.restype = ctypes.c_void_p
X.XDefaultRootWindow.restype = ctypes.c_ulong
X.XStringToKeysym.restype = ctypes.c_ulong
X.XKeysymToKeycode.restype = ctypes.c_ubyte
X.XGetImage.restype = ctypes.POINTER(Image)


class Desk:
    def __init__(self, name: str, home: Path) -> None:
        self.home = home
        self.env = {
            "PATH": os.environ["PATH"],
            "DISPLAY": name,
            "HOME": str(home),
            "LC_ALL": "C.UTF-8",
            "ALSOFT_DRIVERS": "null",
            "SDL_AUDIODRIVER": "dummy",
        }
        self.display = ctypes.c_void_p(X.XOpenDisplay(name.encode()))
        self.root = ctypes.c_ulong(X.XDefaultRootWindow(self.display))

    def press(self, key: str) -> None:
        """Takes a character, or a key's X name."""
        symbol = X.XStringToKeysym(b"space" if key == " " else key.encode())
        code = X.XKeysymToKeycode(self.display, ctypes.c_ulong(symbol))
        for down in (True, False):
            XTEST.XTestFakeKeyEvent(self.display, code, down, ctypes.c_ulong(0))
        X.XFlush(self.display)

    def pixels(self, area: Area) -> bytes:
        image = X.XGetImage(self.display, self.root, *area, ALL_PLANES, Z_PIXMAP)
        seen = ctypes.string_at(image.contents.data, 4 * area.width * area.height)
        X.XDestroyImage(image)
        return seen

    def await_change(self, area: Area, before: bytes, limit_s: float) -> bool:
        deadline = time.perf_counter() + limit_s
        while self.pixels(area) == before:
            if time.perf_counter() > deadline:
                return False
            time.sleep(LOOK_EVERY_S)
        return True

    def key_to_pixel_ms(self, key: str, area: Area) -> float | None:
        before = self.pixels(area)
        pressed = time.perf_counter()
        self.press(key)
        changed = self.await_change(area, before, limit_s=0.3)
        return (time.perf_counter() - pressed) * 1000 if changed else None

    def focus(self, title: str, limit_s: float = 20) -> None:
        find = ["search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
        place = ["windowmove", "%1", "0", "0", "windowfocus", "--sync", "%1"]
        subprocess.run(["xdotool", *find, *place], env=self.env, check=True, timeout=limit_s)

    @contextmanager
    def running(self, command: list[str], **env: str) -> Iterator[subprocess.Popen[bytes]]:
        """What the program prints goes to `printed`."""
        with self.printed.open("w") as printed:
            program = subprocess.Popen(
                command, env=self.env | env, cwd=self.home, stdout=printed, stderr=printed
            )
            try:
                yield program
            finally:
                program.terminate()
                program.wait()

    @property
    def printed(self) -> Path:
        return self.home / "printed.txt"


@contextmanager
def open_desk(width: int = 1280, height: int = 720) -> Iterator[Desk]:
    screen = ["-screen", "0", f"{width}x{height}x24"]
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    try:
        assert server.stdout
        with tempfile.TemporaryDirectory() as home:
            desk = Desk(":" + server.stdout.readline().strip(), Path(home))
            yield desk
            X.XCloseDisplay(desk.display)
    finally:
        server.terminate()
        server.wait()

"""Measures the game from outside. Usage: window_bench.py BUILD_FOLDER [MEASURE...]"""

import json
import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from desk import Area, Desk, open_desk

BUILD = Path(sys.argv[1]).resolve()
ZONES = "sunny-coast sunset-canyon inkwell-marsh avalanche-peak neon-city cloud-foundry".split()
KEYS = 300
PATCH = Area(4, 4, 4, 4)
MIDDLE = Area(640, 400, 4, 4)
TUX_SCORE = Area(1252, 6, 26, 12)


def game(desk: Desk, flags: str, settings: str = "") -> list[str]:
    (desk.home / "settings.ini").write_text(f"[DEBUG]\nloglevel = info\n{settings}\n")
    return [str(BUILD / "quilldash"), "--settings", "settings.ini", "--seed", "1", *flags.split()]


def events(desk: Desk, name: str) -> list[dict]:
    lines = (desk.home / "events").read_text().split("\n")[:-1]
    return [json.loads(line) for line in lines if f'"event":"{name}"' in line]


def logged(desk: Desk, heading: str) -> str:
    return re.findall(f"{heading}: (.*)", desk.printed.read_text())[-1]


def time_keys(desk: Desk, name: str, area: Area, next_key: Callable[[], str]) -> list[float]:
    """Returns the median and the 95th percentile. Keys come at about 70 wpm, off any beat."""
    pauses = random.Random(1)
    times = []
    for _ in range(KEYS):
        time.sleep(pauses.uniform(0.1, 0.2))
        times.append(desk.key_to_pixel_ms(next_key(), area))
    shown = [taken for taken in times if taken is not None]
    median, late = statistics.median(shown), statistics.quantiles(shown, n=20)[-1]
    print(f"  {name}: median {median:.1f} ms, 95th percentile {late:.1f} ms, of {len(shown)}")
    return [median, late]


def time_tux_typing(desk: Desk) -> list[float]:
    """Comet Zap's score changes at a hit or a miss. Between waves it shows nothing."""
    words = desk.home / ".tuxtype/words"
    words.mkdir(parents=True)
    (words / "a.txt").write_text("One letter\nAAAAAAAA\nAAAAAAA\n")
    with desk.running(["/usr/games/tuxtype", "-f"]):
        time.sleep(5)
        for key in ["Down", "Down", "Return", "Return", "Right", *["Down"] * 9, "Return"]:
            desk.press(key)
            time.sleep(1.0 if key == "Return" else 0.3)
        time.sleep(5)
        return time_keys(desk, "Tux Typing", TUX_SCORE, lambda: "a")


def latency() -> None:
    with open_desk() as desk, desk.running([str(BUILD / "bare_window")]):
        desk.focus("Bare")
        time_keys(desk, "bare window", PATCH, lambda: "a")
    with open_desk() as desk:
        tux = time_tux_typing(desk)
    with open_desk() as desk:
        with desk.running(game(desk, "--mode endless --events events", "latencypatch = on")):
            desk.focus("Quilldash")
            time.sleep(1)
            ours = time_keys(
                desk, "Quilldash", PATCH, lambda: events(desk, "prompts")[-1]["choices"][0][0]
            )
        print(f"  share of Tux Typing's: {ours[0] / tux[0]:.2f} and {ours[1] / tux[1]:.2f}")
        for thread in ("Update", "Draw"):
            heading = f"{thread} thread's wait for the lock"
            print(f"  {heading}: {logged(desk, heading)}")


def frames_at(width: int, height: int, renderer: str = "auto", zones: list[str] = ZONES) -> None:
    """Each zone with its boss. The window's first frames are among them."""
    with open_desk(width, height) as desk:
        for zone in zones:
            flags = f"--mode endless --zone {zone} --typist 120 --seconds 54 --events events"
            size = f"[SCREEN]\nwidth = {width}\nheight = {height}\nrenderer = {renderer}"
            with desk.running(game(desk, flags, size)) as program:
                desk.focus("Quilldash")
                program.wait()
            assert events(desk, "boss"), "the run never met its boss"
            print(f"  {width}x{height} {renderer} {zone}: {logged(desk, 'Frame time')}")


def boss() -> None:
    """F11 twice remakes the window, and so starts the count of frames again."""
    with open_desk() as desk:
        flags = "--mode endless --zone neon-city --typist 200 --events events"
        with desk.running(game(desk, flags)):
            desk.focus("Quilldash")
            while not events(desk, "boss"):
                time.sleep(0.1)
            for _ in range(2):
                desk.press("F11")
                time.sleep(0.5)
                desk.focus("Quilldash")
            while not events(desk, "boss_defeated"):
                time.sleep(0.1)
            time.sleep(1)
        print(f"  the Splitter at 200 wpm: {logged(desk, 'Frame time')}")


def key_times_ms(**env: str) -> tuple[list[float], list[str], str]:
    """Returns how far each stored key time is from the time of its press, and the run's words."""
    with open_desk() as desk:
        pressed = []
        with desk.running(game(desk, "--mode sprint --events events --data-dir data"), **env):
            desk.focus("Quilldash")
            time.sleep(2)
            for _ in range(150):
                key = events(desk, "prompts")[-1]["choices"][0][0]
                pressed.append(time.perf_counter())
                desk.press(key)
                time.sleep(0.15)
        with closing(sqlite3.connect(desk.home / "data/history.sqlite")) as history:
            (log,) = history.execute("SELECT log FROM keystrokes").fetchone()
        stored = 0
        errors = []
        for gap, at in zip(re.findall(r"^\d+", log, re.MULTILINE), pressed, strict=True):
            stored += int(gap)
            errors.append(stored - (at - pressed[0]) * 1000)
        middle = statistics.median(errors)
        story = [f"{word['text']} {word.get('action')}" for word in events(desk, "word")]
        return [abs(error - middle) for error in errors], story, logged(desk, "Frame time")


def slow_drawing() -> None:
    stories = []
    for env in ({}, {"LD_PRELOAD": str(BUILD / "libslow_display.so")}):
        errors, story, frame_time = key_times_ms(**env)
        stories.append(story)
        late = statistics.quantiles(errors, n=20)[-1]
        print(f"  frame time {frame_time}")
        print(f"    key times out by {late:.1f} ms (95th percentile), {max(errors):.1f} ms at most")
    print(f"  the same words and actions: {stories[0] == stories[1]}")


def launch() -> None:
    with open_desk() as desk:
        times: dict[str, list[float]] = {"bare window": [], "Quilldash": []}
        for _ in range(11):
            for name, command in zip(times, ([str(BUILD / "bare_window")], game(desk, ""))):
                before = desk.pixels(MIDDLE)
                began = time.perf_counter()
                with desk.running(command):
                    assert desk.await_change(MIDDLE, before, limit_s=20)
                    times[name].append((time.perf_counter() - began) * 1000)
                time.sleep(0.3)
        bare, ours = (statistics.median(taken) for taken in times.values())
        print(f"  bare window {bare:.0f} ms, Quilldash {ours:.0f} ms: {ours / bare:.2f} times")


def resident_mb(program: subprocess.Popen[bytes]) -> float:
    status = Path(f"/proc/{program.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def memory() -> None:
    with open_desk() as desk, desk.running(game(desk, "--mode endless --typist 120")) as program:
        time.sleep(50)
        print(f"  {resident_mb(program):.0f} MB")


def core_share(program: subprocess.Popen[bytes], seconds: int = 10) -> float:
    def used() -> float:
        fields = Path(f"/proc/{program.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def rest() -> None:
    with open_desk() as desk, desk.running(game(desk, "--mode endless")) as program:
        desk.focus("Quilldash")
        for screen, keys in {"paused": ["Escape"], "options": ["Down"] * 3 + ["Return"]}.items():
            for key in keys:
                desk.press(key)
            time.sleep(2)
            print(f"  {screen}: {core_share(program):.1%} of a core")


def headless() -> None:
    with open_desk() as desk:
        flags = "--headless --mode endless --difficulty relaxed --typist 80 --seconds 3600"
        began = time.perf_counter()
        with desk.running(game(desk, flags)) as program:
            assert program.wait() == 0
        print(f"  {3600 / (time.perf_counter() - began):.0f} times real time")


def frames() -> None:
    frames_at(1280, 720)
    frames_at(1280, 720, "opengl", ZONES[:1])


def big_frames() -> None:
    frames_at(1920, 1080)


MEASURES = [latency, frames, boss, big_frames, slow_drawing, launch, memory, rest, headless]
BY_NAME = {measure.__name__: measure for measure in MEASURES}
for wanted in sys.argv[2:] or BY_NAME:
    if wanted not in BY_NAME:
        sys.exit(f"There is no measure called {wanted}. Choose from: {', '.join(BY_NAME)}")
    print(wanted, flush=True)
    BY_NAME[wanted]()

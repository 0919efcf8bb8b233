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
from typing import NamedTuple

from desk import Area, Desk, open_desk

BUILD = Path(sys.argv[1]).resolve()
GAME = BUILD / "quilldash"
ZONES = "sunny-coast sunset-canyon inkwell-marsh avalanche-peak neon-city cloud-foundry".split()
KEYS = 150
LAUNCHES = 21
# Time for the window to open and the sheets to be decoded, before the frames that are counted.
WARM_UP_S = 3
LONGEST_PART_S = 30
PATCH = Area(4, 4, 4, 4)
MIDDLE = Area(640, 400, 4, 4)
TUX_SCORE = Area(1252, 6, 26, 12)


def game(desk: Desk, flags: str, settings: str = "", program: Path = GAME) -> list[str]:
    (desk.home / "settings.ini").write_text(f"[DEBUG]\nloglevel = info\n{settings}\n")
    return [str(program), *flags.split(), "--settings", "settings.ini", "--seed", "1"]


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


def time_tux_typing(desk: Desk) -> None:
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
        time_keys(desk, "Tux Typing", TUX_SCORE, lambda: "a")


def tux_typing() -> None:
    with open_desk() as desk:
        time_tux_typing(desk)


def latency() -> None:
    with open_desk() as desk, desk.running([str(BUILD / "bare_window")]):
        desk.focus("Bare")
        bare = time_keys(desk, "bare window", PATCH, lambda: "a")
    with open_desk() as desk:
        with desk.running(game(desk, "--mode endless --events events", "latencypatch = on")):
            desk.focus("Quilldash")
            time.sleep(1)
            ours = time_keys(
                desk, "Quilldash", PATCH, lambda: events(desk, "prompts")[-1]["choices"][0][0]
            )
        print(f"  times the bare window's: {ours[0] / bare[0]:.2f} and {ours[1] / bare[1]:.2f}")
        for heading in (
            "Time to show a key between frames",
            "Gap between moving frames",
            "Update thread's wait for the lock",
            "Draw thread's wait for the lock",
        ):
            print(f"  {heading}: {logged(desk, heading)}")


class Part(NamedTuple):
    """Of the play that some flags lead to, from one event to another."""

    name: str
    flags: str
    first: str
    last: str


RUSHES = [
    Part(f"rush in {zone}", f"--mode endless --zone {zone} --typist 200", "rush", "rush_end")
    for zone in ZONES
]
BARON = Part(
    "Baron Blot", "--mode endless --zone cloud-foundry --typist 200", "boss", "boss_defeated"
)
RACE = Part("race of 32", "--mode race --rivals 31 --typist 120", "word", "summary")
BUSY_PARTS = [BARON, RACE]


def time_frames(part: Part, size: tuple[int, int], renderer: str = "auto") -> float:
    """Returns the median frame time. A run without a window finds when the part comes."""
    with open_desk(*size) as desk:
        flags = f"{part.flags} --events events"
        with desk.running(game(desk, f"{flags} --headless --seconds 300")) as program:
            assert program.wait() == 0
        first, last = (events(desk, name)[0]["t"] for name in (part.first, part.last))
        (desk.home / "events").write_text("")
        screen = f"[SCREEN]\nwidth = {size[0]}\nheight = {size[1]}\nrenderer = {renderer}"
        flags = f"{first - WARM_UP_S} {flags} --seconds {min(last, first + LONGEST_PART_S)}"
        with desk.running(game(desk, flags, screen, BUILD / "late_start")) as program:
            desk.focus("Quilldash")
            time.sleep(WARM_UP_S - 1.5)
            # Twice remakes the window as it was, and so starts the count of frames again.
            for _ in range(2):
                desk.press("F11")
                time.sleep(0.5)
                desk.focus("Quilldash")
            assert program.wait() == 0
        assert events(desk, part.first), "the window never showed that part"
        times, rate = logged(desk, "Frame time"), logged(desk, "Frames a second")
        print(f"  {size[0]}x{size[1]} {renderer}, {part.name}: {times}; {rate} fps", flush=True)
        return float(times.split()[1])


def frames() -> None:
    busiest = max(RUSHES, key=lambda rush: time_frames(rush, (1280, 720)))
    for part in BUSY_PARTS:
        time_frames(part, (1280, 720))
    for part in [busiest, *BUSY_PARTS]:
        time_frames(part, (1920, 1080))
    time_frames(busiest, (1280, 720), "opengl")


def key_times_ms(**env: str) -> tuple[list[float], list[str], str]:
    """Returns how far each stored key time is from the time of its press, and the run's words."""
    with open_desk() as desk:
        pressed = []
        with desk.running(game(desk, "--mode sprint --events events --data-dir data"), **env):
            desk.focus("Quilldash")
            time.sleep(2)
            for _ in range(100):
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
    """By turns, so that a busy spell slows all alike. Each has a home of its own."""
    first_release = Path(os.environ["FIRST_RELEASE"]).resolve() / "build/quilldash"
    with open_desk() as desk:
        commands = {
            "bare window": [str(BUILD / "bare_window")],
            "first release": game(desk, "", program=first_release),
            "Quilldash": game(desk, ""),
        }
        times: dict[str, list[float]] = {name: [] for name in commands}
        for _ in range(LAUNCHES):
            for name, command in commands.items():
                before = desk.pixels(MIDDLE)
                began = time.perf_counter()
                with desk.running(command, HOME=str(desk.home / name)):
                    assert desk.await_change(MIDDLE, before, limit_s=20)
                    times[name].append((time.perf_counter() - began) * 1000)
                time.sleep(0.1)
        bare, old, ours = (statistics.median(taken) for taken in times.values())
        print(f"  bare window {bare:.0f} ms, first release {old:.0f} ms, Quilldash {ours:.0f} ms")
        print(f"  {ours / old:.2f} times the first release's")


def watch_memory(name: str, program: subprocess.Popen[bytes]) -> None:
    """Until it exits. The peak is the kernel's, so it misses nothing between two looks."""
    resident, peak = [], 0.0
    while program.poll() is None:
        status = Path(f"/proc/{program.pid}/status").read_text()
        if sizes := re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status):
            peak, now = (int(size) * 1024 / 1e6 for size in sizes)
            resident.append(now)
        time.sleep(0.25)
    assert program.returncode == 0
    print(f"  {name}: median {statistics.median(resident):.0f} MB, peak {peak:.0f} MB", flush=True)


def memory() -> None:
    with open_desk() as desk:
        with desk.running(game(desk, "--mode endless --typist 120 --seconds 15")) as program:
            watch_memory("an endless run", program)
        with desk.running(game(desk, "", program=BUILD / "tour")) as program:
            watch_memory("every zone, runner and mode", program)


def core_share(program: subprocess.Popen[bytes], seconds: int = 6) -> float:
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


def long_play() -> None:
    subprocess.run([BUILD / "game_bench"], check=True)


MEASURES = [latency, tux_typing, frames, slow_drawing, launch, memory, rest, headless, long_play]
BY_NAME = {measure.__name__: measure for measure in MEASURES}
for wanted in sys.argv[2:] or BY_NAME:
    if wanted not in BY_NAME:
        sys.exit(f"There is no measure called {wanted}. Choose from: {', '.join(BY_NAME)}")
    print(wanted, flush=True)
    BY_NAME[wanted]()

"""Random play in the real window, for scripts/random-play. Takes the game, minutes and a seed."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import TextIO

from desk import Desk, open_desk

CHECKOUT = Path(__file__).resolve().parents[2]
SCREEN = (1024, 640)
SITTING_S = (20, 70)
# To open its window, or to save and exit. Any longer counts as a hang.
PATIENCE_S = 90

LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
SIGNS = ["space", "minus", "apostrophe", "comma", "period", "slash", "A", "Z", "percent", "less"]
STEERING = ["Up", "Down", "Down", "Left", "Right", "Return", "Return", "Return", "Tab", "Escape"]
EDITING = ["BackSpace", "ctrl+BackSpace", "Delete", "Home", "End", "Prior", "Next", "shift+Tab"]
RARE = ["ctrl+v", "ctrl+c", "Caps_Lock", "F3", "F12", "eacute", "Cyrillic_zhe", "dead_acute", "F11"]

STARTS = [
    *[""] * 14,
    *(f"--mode {mode}" for mode in "endless classic daily lessons list prism adventure".split()),
    *["--mode spelling", "--sprint 15", "--count 10 --punctuation", "--quote short"],
    *["--mode race --rivals 31 --count 8", "--host 0 --players 1 --count 6"],
    *["--act {act}"] * 3,
    "--act {act} --typist 220",
    "--mode endless --typist 220 --slips 4",
]
SETTINGS = {
    "SCREEN": {
        "width": [640],
        "height": [360],
        "maxfps": [10, 20],
        "renderer": ["auto", "auto", "opengl"],
        "textsize": [100, 100, 150, 200],
        "font": ["mono", "dyslexic"],
        "reducedmotion": ["off", "on"],
        "text": ["ribbon", "lines"],
    },
    "GAME": {
        "difficulty": ["relaxed", "normal", "hard"],
        "language": ["en", "en", "de", "ru", "tr"],
        "words": ["english", "english", "english", "german", "russian"],
    },
    "TYPING": {"errors": ["stop", "free"], "forgive": ["on", "off"], "keys": ["all", "learnt"]},
    "DEBUG": {"groundcollision": ["off", "on"], "fps": ["off", "on"]},
}


class Player:
    """Half a typist, who follows the prompts to get deep into a run, and half a cat."""

    def __init__(self, desk: Desk, seed: int) -> None:
        self.desk = desk
        self.dice = random.Random(seed)
        self.done: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self.prompts: list[str] = []
        # Through the menus, and not for long in any run.
        self.roams = False

    def xdotool(self, *words: object) -> None:
        # The window may be being remade, so a failure means nothing.
        command = ["xdotool", *map(str, words)]
        subprocess.run(command, env=self.desk.env, capture_output=True, check=False)

    def with_window(self, *words: object) -> None:
        self.xdotool("search", "--onlyvisible", "--name", "^Quilldash$", *words)

    def press(self, keys: list[str]) -> None:
        self.with_window("windowfocus", "key", "--window", 0, "--delay", 20, *keys)
        self.done["keys"] += len(keys)

    def type_prompt(self) -> None:
        word = (self.dice.choice(self.prompts[:1] * 4 + self.prompts[1:] or ["a"]) + " ")[:40]
        self.press([f"U{ord(letter):04X}" for letter in word])

    def mash(self) -> None:
        keys = [*LETTERS, *SIGNS, *EDITING, "Return"]
        self.press(self.dice.choices(keys, k=self.dice.randint(1, 12)))

    def steer(self) -> None:
        self.press(self.dice.choices(STEERING, k=self.dice.randint(1, 5)))

    def choose_row(self) -> None:
        self.press([*["Down"] * self.dice.randint(0, 6), "Return"])

    def leave_run(self) -> None:
        self.press(["Escape", "Up", "Return"])

    def press_rare_key(self) -> None:
        self.press([self.dice.choice(RARE)])

    def click(self) -> None:
        place = self.dice.randrange(700), self.dice.randrange(420)
        self.xdotool("mousemove", *place, "click", self.dice.choice([1, 1, 1, 3, 4, 5]))
        self.done["clicks"] += 1

    def resize(self) -> None:
        for _ in range(self.dice.randint(1, 4)):
            size = (self.dice.choice([1, 7, *[self.dice.randint(50, most)] * 6]) for most in SCREEN)
            self.with_window("windowmove", "%1", 0, 0, "windowsize", "%1", *size)
            self.done["resizes"] += 1

    def read(self, events: TextIO) -> None:
        while True:
            place, line = events.tell(), events.readline()
            if not line.endswith("\n"):
                events.seek(place)
                return
            event = json.loads(line)
            if event["event"] == "prompts":
                self.prompts = event["choices"]
            elif event["event"] == "screen":
                self.screens[event["name"]] += 1
                self.prompts = []
            elif event["event"] == "word":
                self.done["words"] += 1

    def act(self) -> None:
        moves = {
            self.type_prompt: 60 if self.prompts else 0,
            self.mash: 4,
            self.leave_run: 20 if self.prompts and self.roams else 0,
            self.choose_row: 0 if self.prompts else 10,
            self.steer: 3 if self.prompts else 8,
            self.click: 2 if self.prompts else 6,
            self.resize: 2,
            self.press_rare_key: 1,
        }
        self.dice.choices(list(moves), list(moves.values()))[0]()
        time.sleep(0.05)

    def choose_settings(self) -> str:
        lines = []
        for section, keys in SETTINGS.items():
            lines += [f"[{section}]"]
            lines += [f"{key} = {self.dice.choice(values)}" for key, values in keys.items()]
        return "\n".join(lines)

    def sit(self, game: str) -> bool:
        """One start of the game. The history stays from one to the next."""
        home = self.desk.home
        (home / "settings.ini").write_text(self.choose_settings())
        (home / "events").write_text("")
        act = f"{self.dice.randint(1, 6)}-{self.dice.randint(1, 4)}"
        start = self.dice.choice(STARTS).format(act=act)
        self.roams = not start
        flags = f"--settings settings.ini --events events --seed {self.dice.randrange(9999)} {start}"
        options = {
            "TSAN_OPTIONS": f"halt_on_error=1 suppressions='{CHECKOUT}/.ci/tsan.supp'",
            "UBSAN_OPTIONS": "print_stacktrace=1",
        }
        self.done["starts"] += 1
        with self.desk.running([game, *flags.split()], **options) as program:
            try:
                self.desk.focus("Quilldash", PATIENCE_S)
                end = time.monotonic() + self.dice.uniform(*SITTING_S)
                with (home / "events").open(encoding="utf-8", errors="replace") as events:
                    while time.monotonic() < end and program.poll() is None:
                        self.read(events)
                        self.act()
                program.terminate()
                program.wait(PATIENCE_S)
            except subprocess.TimeoutExpired:
                program.kill()
        printed = self.desk.printed.read_text(errors="replace")
        if program.returncode == 0 and "Sanitizer" not in printed:
            return True
        kept = shutil.copytree(home, tempfile.mkdtemp(), symlinks=True, dirs_exist_ok=True)
        print(f"{flags}: status {program.returncode}. Its files are in {kept}\n{printed}", flush=True)
        return False


def main(game: str, minutes: str, seed: str) -> int:
    end = time.monotonic() + 60 * float(minutes)
    faults = 0
    with open_desk(*SCREEN) as desk:
        player = Player(desk, int(seed))
        while time.monotonic() < end:
            faults += not player.sit(game)
    for counts in (player.done, player.screens):
        print(", ".join(f"{count} {name}" for name, count in counts.most_common()))
    print(f"{faults} faults in {minutes} minutes")
    return 1 if faults or not player.done["words"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

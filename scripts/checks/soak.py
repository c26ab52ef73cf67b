#!/usr/bin/python3
"""Changes preset, size, rule and recording at random in the real window: soak.py [MINUTES [PROGRAM]]

After each round it returns to one scene and notes memory and GL objects. It fails if either keeps growing.
"""

import os
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/program"))

from program import Program  # noqa: E402
from window import Window, virtual_display, wait_for  # noqa: E402

RULES = ["B3/S23", "B36/S23", "345/2/4", "B2/S34H", "B2-a/S12", "B017/S01"]


def open_scene(window: Window, path: Path, rule: str) -> None:
    window.press("ctrl+o")
    window.type(str(path))
    window.press("ctrl+r")
    window.type(rule)


def resident_megabytes(window: Window) -> float:
    return int(Path(f"/proc/{window.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(window: Window, folder: Path, minutes: float) -> list[tuple[float, int]]:
    dice = random.Random(9)
    home = folder / "home.toml"
    home.write_text('view.shape = "classic"\ngrid.size = 64\n')
    samples: list[tuple[float, int]] = []
    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        for preset in dice.sample(sorted((ROOT / "assets/presets").iterdir()), 4):
            open_scene(window, preset, f"{dice.choice(RULES)}:T{dice.randint(20, 2500)},{dice.randint(20, 2500)}")
            window.xdotool("windowsize", window.id, dice.randint(500, 800), dice.randint(300, 500))
            window.press(*dice.choices(["r", "v", "v", "p", "ctrl+z", "space", "n"], k=3))
        if "recording" in window.title():
            window.press("v")
        open_scene(window, home, "B3/S23")
        wait_for(lambda: "B3/S23" in window.title() and "recording" not in window.title())
        samples.append((resident_megabytes(window), int(re.findall(r"(\d+) GL objects", window.title())[0])))
        print("{:.0f} MB, {} GL objects".format(*samples[-1]), flush=True)
    return samples


def main() -> None:
    os.environ["EMBERLIFE"] = sys.argv[2] if len(sys.argv) > 2 else str(ROOT / "build/emberlife")
    with tempfile.TemporaryDirectory() as name, virtual_display() as display:
        window = Window(Program(Path(name)), display, ["--set", "time.history=16"])
        try:
            samples = soak(window, Path(name), float(sys.argv[1]) if len(sys.argv) > 1 else 20)
            window.quit()
        finally:
            window.process.kill()
            print(len(re.findall("^Saved", window.log.read_text(), re.M)), "files saved")
    # The first third fills the caches of shaders.
    third = len(samples) // 3
    if third == 0:
        sys.exit("too short to tell")
    middle_memory, middle_objects = zip(*samples[third:-third])
    last_memory, last_objects = zip(*samples[-third:])
    # A rare pairing of rule and preset still adds a shader now and then, so memory may grow by a tenth.
    if statistics.median(last_memory) > 1.1 * statistics.median(middle_memory):
        sys.exit("memory is still growing")
    if statistics.median(last_objects) > max(middle_objects):
        sys.exit("GL objects are still growing")
    print("flat")


if __name__ == "__main__":
    main()

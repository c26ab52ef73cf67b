#!/usr/bin/python3
"""Takes the tour of docs/window.md in the real window, and saves its pictures in docs/tour/.

Run scripts/test first: this uses its build, and its driver of the window.
"""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/program"))

from program import Program  # noqa: E402
from window import Window, virtual_display, wait_for  # noqa: E402


@contextlib.contextmanager
def new_window(*arguments: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as folder, virtual_display() as display:
        window = Window(Program(Path(folder)), display, ["--seed", "5", *arguments])
        try:
            yield window
        finally:
            window.process.kill()
            window.process.wait()


def draw_frames(window: Window, count: int) -> None:
    last = window.frame() + count
    while (frame := window.frame()) < last:
        wait_for(lambda: window.frame() > frame)


def save(window: Window, name: str) -> None:
    # PNG keeps single cells sharp, and JPEG keeps flames small.
    options = {"quality": 88, "subsampling": 0} if name.endswith(".jpg") else {"optimize": True}
    window.screen().save(ROOT / "docs/tour" / name, **options)


def look_and_record() -> None:
    # A software renderer must be asked for the fire that a GPU draws by default.
    with new_window("--set", "fire.model=volume", "--set", "view.quality=high") as window:
        window.point((700, 600))
        draw_frames(window, 45)
        save(window, "window.jpg")
        window.click("Blue flames", window.place("fire.cooling", across=0.7), "video length", "choice 5 seconds", "record")
        window.point((700, 600))
        draw_frames(window, 90)
        save(window, "record.jpg")


def browse() -> None:
    with new_window("--set", "time.paused=true") as window:
        window.click("tab Patterns", "search patterns")
        window.write("turing")
        window.click("open Turing-Machine-3-state", "See all of it, flat")
        window.point("view")
        window.press("Escape")
        save(window, "browse.png")


def collide() -> None:
    with new_window("--preset", "classic") as window:
        window.click("new", "Patterns", "place glider", window.cell(-5, -5, span=40), "turn", "turn")
        for x, y in ((x, y) for y in (4, 5) for x in range(2, 9)):
            window.point(window.cell(x, y, span=40))
            if wait_for(lambda: "…" not in (text := window.text("outcome")) and text).startswith("Outcome: 1 × block,"):
                return save(window, "collide.png")
        sys.exit("no collision left a block")


def count_and_find() -> None:
    with new_window("--size", "256", "--set", "time.paused=true", "--set", "fire.model=fluid") as window:
        window.press("Tab")
        window.click("fit", "tab Analyse", "census", "go to the ash")
        wait_for(lambda: not window.text("notice seek"))
        window.point("view")
        window.press("Escape")
        save(window, "census.png")
        window.press("ctrl+k")
        window.write("glid")
        save(window, "find.png")


def main() -> None:
    os.environ["EMBERLIFE"] = str(ROOT / "build/emberlife")
    (ROOT / "docs/tour").mkdir(exist_ok=True)
    for part in look_and_record, browse, collide, count_and_find:
        part()


if __name__ == "__main__":
    main()

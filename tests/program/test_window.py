"""Drives the real window under Xvfb with xdotool."""

import os
import re
import subprocess
import time

import pytest
from PIL import Image, ImageGrab

# Where the panel's controls are, in pixels.
PLAY, STEP, SAVE_PNG, RULE = (55, 21), (150, 21), (55, 49), (90, 139)
UNLIMITED = (23, 105)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


class Window:
    def __init__(self, emberlife, display, arguments):
        self.env = {**emberlife.env, "DISPLAY": display}
        self.log = emberlife.folder / "log.txt"
        self.process = subprocess.Popen([emberlife.path, *arguments], cwd=emberlife.folder, env=self.env,
                                        stderr=self.log.open("w"))
        # The title gains the rule once the first frame is up.
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^emberlife - ").strip()
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, capture_output=True, text=True,
                              check=True, timeout=120).stdout

    def title(self):
        return self.xdotool("getwindowname", self.id).strip()

    def paused_at(self):
        found = re.search(r"paused at generation (\d+)", self.title())
        return found and int(found[1])

    def settle(self):
        """Waits for several frames: a slow one would miss a quick click."""
        time.sleep(0.7)

    def press(self, key):
        self.xdotool("keydown", key)
        self.settle()
        self.xdotool("keyup", key)

    def click(self, at):
        for action in (("mousemove", "--window", self.id, *at), ("mousedown", 1), ("mouseup", 1)):
            self.xdotool(*action)
            self.settle()

    def enter(self, field, text):
        self.click(field)
        self.xdotool("type", text)
        self.settle()
        self.press("Return")
        self.settle()

    def screen(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def quit(self):
        self.xdotool("key", "q")
        assert self.process.wait(60) == 0
        assert "OpenGL" not in self.log.read_text()


@pytest.fixture
def open_window(emberlife):
    readable, writable = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writable), "-screen", "0", "1280x720x24", "-noreset"],
                              pass_fds=[writable], stderr=subprocess.DEVNULL)
    os.close(writable)
    display = ":" + os.fdopen(readable).readline().strip()
    windows = []

    def start(*arguments):
        windows.append(Window(emberlife, display, arguments))
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
    server.terminate()
    server.wait()


def test_opens_on_the_burning_teapot(open_window):
    window = open_window()
    middle = list(window.screen().crop((640, 300, 940, 500)).getdata())
    assert sum(red > 150 and red > blue + 40 for red, _, blue in middle) > len(middle) / 50
    window.quit()


def test_pause_step_panel_and_raw(emberlife, open_window, tmp_path):
    window = open_window("--seed", "9", "--size", "200x120", "--generations", "1", "--preset", "classic")
    window.xdotool("key", "space")
    start = wait_for(window.paused_at)
    window.xdotool("key", "n")
    wait_for(lambda: window.paused_at() == start + 1)
    window.click(STEP)
    wait_for(lambda: window.paused_at() == start + 2)

    window.xdotool("key", "s", "key", "s")
    raw = tmp_path / f"emberlife-200x120-gen{start + 2}.raw"
    wait_for(raw.with_stem(raw.stem + "-2").exists)
    emberlife.json("run", "--seed", 9, "--size", "200x120", "--generations", start + 2, "-o", "expected.raw")
    assert raw.read_bytes() == (tmp_path / "expected.raw").read_bytes()

    window.click(SAVE_PNG)
    picture = tmp_path / f"emberlife-gen{start + 2}.png"
    wait_for(picture.exists)
    assert len(Image.open(picture).getcolors()) == 3

    window.enter(RULE, "b9/sq")
    wait_for(lambda: "rule 'b9/sq'" in window.log.read_text())
    assert window.paused_at() == start + 2 and "B3/S23" in window.title()
    window.enter(RULE, "b36/s23")
    wait_for(lambda: "B36/S23" in window.title())
    assert len(list(tmp_path.glob("emberlife*.raw"))) == 2, "typing an s fired the shortcut"

    window.click(PLAY)
    wait_for(lambda: "paused" not in window.title())
    window.quit()


def test_unlimited_speed_stays_exact_while_deeper_kernels_arrive(emberlife, open_window, tmp_path):
    world = ("--seed", "3", "--size", "2100x2100", "--rule", "B36/S23")
    window = open_window(*world, "--preset", "classic", "--set", "time.speed=1", "--set", "time.budget=40")
    window.click(UNLIMITED)
    time.sleep(6)
    window.xdotool("key", "space")
    generation = wait_for(window.paused_at)
    assert generation > 60
    window.xdotool("key", "s")
    raw = tmp_path / f"emberlife-2100x2100-gen{generation}.raw"
    wait_for(raw.exists)
    window.quit()
    emberlife.json("run", *world, "--generations", generation, "--set", "world.skip_quiet=false", "-o", "expected.raw")
    assert raw.read_bytes() == (tmp_path / "expected.raw").read_bytes()

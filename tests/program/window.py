"""Drives the real window under Xvfb with xdotool."""

import contextlib
import os
import re
import subprocess
import time

from PIL import ImageGrab

# Where the panel's controls are, in pixels, while its sections are folded.
PLAY, STEP, UNLIMITED, RULE, PICTURE = (195, 21), (268, 21), (23, 133), (90, 186), (195, 359)
WORLD, SIZE = (60, 471), (90, 499)
PANEL_WIDTH = 315
MIDDLE = (797, 360)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


@contextlib.contextmanager
def display_server():
    """Gives the name of a new display, and its process."""
    readable, writable = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writable), "-screen", "0", "1280x720x24", "-noreset"],
                              pass_fds=[writable], stderr=subprocess.DEVNULL)
    os.close(writable)
    try:
        yield ":" + os.fdopen(readable).readline().strip(), server
    finally:
        server.terminate()
        server.wait()


@contextlib.contextmanager
def virtual_display():
    with display_server() as (display, _):
        yield display


class Window:
    def __init__(self, emberlife, display, arguments):
        self.emberlife = emberlife
        self.env = {**emberlife.env, "DISPLAY": display}
        self.log = emberlife.folder / "log.txt"
        self.process = subprocess.Popen([emberlife.path, *map(str, arguments)], cwd=emberlife.folder, env=self.env,
                                        stderr=self.log.open("w"))
        # The title gains the rule once the first frame is up.
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^emberlife - ").strip()
        self.xdotool("windowfocus", "--sync", self.id)
        self.saves = 0

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, capture_output=True, text=True,
                              check=True, timeout=120).stdout

    def title(self):
        return self.xdotool("getwindowname", self.id).strip()

    def paused_at(self):
        found = re.search(r"paused at generation (\d+)", self.title())
        return found and int(found[1])

    def frame(self):
        return int(re.findall(r"frame (\d+)", self.title())[0])

    def settle(self):
        """Waits for the frames that the panel needs to answer, however slow they are."""
        before = self.frame()
        # Shift does nothing but wake the window, which then draws at least five frames.
        self.xdotool("key", "Shift_L")
        wait_for(lambda: self.frame() >= before + 4)

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def click(self, at):
        for action in (("mousemove", "--window", self.id, *at), ("click", 1)):
            self.xdotool(*action)
            self.settle()

    def type(self, text):
        wait_for(lambda: "typing" in self.title())
        self.xdotool("type", text)
        self.settle()
        self.press("Return")
        wait_for(lambda: "typing" not in self.title())
        self.settle()

    def enter(self, field, text):
        self.click(field)
        self.type(text)

    def save(self, extension):
        """Saves through the dialog, and returns the file."""
        self.saves += 1
        path = self.emberlife.folder / f"saved-{self.process.pid}-{self.saves}{extension}"
        self.press("ctrl+s")
        self.type(path.name)
        wait_for(path.exists)
        self.settle()
        return path

    def world(self):
        return self.emberlife.json("run", self.save(".rle"))

    def screen(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def quit(self, status=0):
        self.xdotool("key", "q")
        assert self.process.wait(60) == status
        assert "OpenGL" not in self.log.read_text()

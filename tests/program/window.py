"""Drives the real window under Xvfb with xdotool."""

import collections
import contextlib
import os
import re
import subprocess
import time

from PIL import ImageGrab

Control = collections.namedtuple("Control", "box usable text")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


@contextlib.contextmanager
def display_server(size="1280x720"):
    """Gives the name of a new display, and its process."""
    readable, writable = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writable), "-screen", "0", f"{size}x24", "-noreset"],
                              pass_fds=[writable], stderr=subprocess.DEVNULL)
    os.close(writable)
    try:
        yield ":" + os.fdopen(readable).readline().strip(), server
    finally:
        server.terminate()
        server.wait()


@contextlib.contextmanager
def virtual_display(size="1280x720"):
    with display_server(size) as (display, _):
        yield display


class Window:
    def __init__(self, emberlife, display, arguments, waits=True):
        self.emberlife = emberlife
        self.list_of_controls = emberlife.folder / ".controls"
        self.list_of_controls.write_text("")
        self.env = {**emberlife.env, "DISPLAY": display, "EMBERLIFE_CONTROLS": str(self.list_of_controls)}
        self.log = emberlife.folder / "log.txt"
        self.process = subprocess.Popen([emberlife.path, *map(str, arguments)], cwd=emberlife.folder, env=self.env,
                                        stderr=self.log.open("w"))
        # The title gains the rule once the first frame is up.
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^emberlife - " if waits else "^emberlife").strip()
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
        """Waits for the frames that the interface needs to answer, however slow they are."""
        before = self.frame()
        # Shift does nothing but wake the window, which then draws at least five frames.
        self.xdotool("key", "Shift_L")
        wait_for(lambda: self.frame() >= before + 4)

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def controls(self):
        """Those that are on the screen, by name."""
        rows = (line.split("\t") for line in self.list_of_controls.read_text(errors="replace").split("\n") if line)
        return {name: Control(tuple(map(int, box.split())), state == "usable", text) for name, box, state, text in rows}

    def control(self, name):
        return wait_for(lambda: self.controls().get(name))

    def text(self, name):
        """What a control says. Empty if it is not there."""
        return self.controls().get(name, Control((), False, "")).text

    def place(self, name, across=0.5, down=0.5):
        left, top, right, bottom = self.control(name).box
        return round(left + across * (right - left)), round(top + down * (bottom - top))

    def cell(self, x, y, span):
        """The pixel of a cell in a flat view that has the corner of cell (0, 0) in its middle, and is `span` cells high."""
        _, top, _, bottom = self.control("view").box
        middle = self.place("view")
        return tuple(round(centre + (cell + 0.5) * (bottom - top) / span) for centre, cell in zip(middle, (x, y)))

    def point(self, at):
        """`at` is a pixel, or the name of a control."""
        self.xdotool("mousemove", "--window", self.id, *(self.place(at) if isinstance(at, str) else at))
        self.settle()

    def click(self, *places):
        for at in places:
            self.point(at)
            self.xdotool("click", 1)
            self.settle()

    def drag(self, start, end):
        self.point(start)
        self.xdotool("mousedown", 1)
        self.point(end)
        self.xdotool("mouseup", 1)
        self.settle()

    def write(self, text):
        wait_for(lambda: "typing" in self.title())
        self.xdotool("type", text)
        self.settle()

    def type(self, text):
        self.write(text)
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

"""Long jobs show their progress, and can be cancelled."""

import os
import threading
import tomllib

from test_window_desktop import PAUSED
from window import wait_for

SLOW_LOOK = ("glider", "--set", "time.paused=true", "--set", "fire.model=volume")


def wait_for_compiling(window):
    wait_for(lambda: "Preparing this look" in window.text("wait"))


def test_a_slow_file_shows_progress_and_can_be_cancelled(open_window, tmp_path):
    os.mkfifo(tmp_path / "slow.rle")
    hung_up = threading.Event()

    def trickle():
        with open(tmp_path / "slow.rle", "wb", buffering=0) as pipe:
            try:
                while not hung_up.wait(0.05):
                    pipe.write(b"ob" * 40_000 + b"$\n")
            except BrokenPipeError:
                hung_up.set()

    threading.Thread(target=trickle, daemon=True).start()
    window = open_window("glider", *PAUSED)
    window.press("ctrl+o")
    window.write("slow.rle")
    window.xdotool("key", "Return")
    assert window.control("wait").text == "Reading slow.rle"
    window.xdotool("mousemove", *window.place("cancel wait"), "click", 1)
    assert window.control("dialog error").text == "Cancelled." and hung_up.wait(60)
    window.press("Escape")
    assert window.text("status Population") == "5"
    window.quit()

    # Now nobody writes to the pipe, so the read never ends.
    window = open_window("glider", *PAUSED)
    window.press("ctrl+o")
    window.write("slow.rle")
    window.xdotool("key", "Return")
    window.control("cancel wait")
    window.xdotool("key", "Escape")
    window.control("dialog error")
    window.press("Escape")
    window.quit()

    window = open_window("slow.rle", waits=False)
    assert window.control("wait").text == "Reading slow.rle"
    window.xdotool("key", "Escape")
    assert window.process.wait(60) == 0


def test_compiling_a_look_shows_its_progress_and_can_be_cut_short(emberlife, open_window):
    emberlife.env["MESA_SHADER_CACHE_DISABLE"] = "true"
    window = open_window(*SLOW_LOOK, waits=False)
    for _ in "at the start", "later":
        wait_for_compiling(window)
        window.xdotool("key", "Escape")
        wait_for(lambda: window.text("view.shape") == "Exact flat view")
        assert window.text("status Population") == "5"
        window.xdotool("key", "Tab")
    wait_for_compiling(window)
    window.process.terminate()
    assert window.process.wait(60) == 0 and "OpenGL" not in window.log.read_text()
    assert tomllib.loads((emberlife.folder / ".state/emberlife/last-world.toml").read_text())["view"]["shape"] == "teapot"


def test_a_census_that_would_never_end_can_be_cancelled(open_window):
    window = open_window(*PAUSED, "--size", 1024, "--rule", "B2/S")
    before = window.world()["hash"]
    window.xdotool("key", "i")
    assert window.control("wait").text == "Running the world"
    window.xdotool("key", "Escape")
    wait_for(lambda: window.text("notice message") == "Cancelled.")
    assert window.world()["hash"] == before

"""A drawing outlives a window that is killed."""

import pytest
from window import wait_for

CANVAS = ("--density", 0, "--size", 64, "--set", "time.paused=true", "--preset", "classic", "--set", "flat.span=36")


def draw(window, cells):
    window.press("d")
    for x in range(cells):
        window.xdotool("mousemove", *window.cell(2 * x, 0, span=36), "click", 1)
        window.settle()


def population_of(emberlife, name):
    path = emberlife.folder / ".state/emberlife" / name
    return path.exists() and emberlife.json("run", path)["population"]


@pytest.mark.parametrize("undo_mebibytes", [256, 0])
def test_a_drawing_survives_a_kill_and_is_offered(emberlife, open_window, undo_mebibytes):
    open_window("glider", *CANVAS).quit()
    window = open_window(*CANVAS, "--set", f"time.history={undo_mebibytes}")
    draw(window, 3)
    # These cells die at once, so what is kept must be the drawing and not the running world.
    window.press("space")
    wait_for(lambda: population_of(emberlife, "last-drawing.toml") == 3)
    window.process.kill()
    window.process.wait()

    window = open_window(*CANVAS)
    assert "your drawing is kept" in window.log.read_text()
    window.process.kill()
    window.process.wait()
    window = open_window("--restore")
    assert window.world()["population"] == 3
    window.quit()
    assert "your drawing is kept" not in open_window(*CANVAS).log.read_text()


def test_a_new_drawing_sets_another_runs_aside(emberlife, open_window):
    for cells in 3, 2:
        window = open_window(*CANVAS)
        draw(window, cells)
        wait_for(lambda: population_of(emberlife, "last-drawing.toml") == cells)
        window.quit()
    assert population_of(emberlife, "earlier-drawing.toml") == 3


def test_the_kept_drawing_follows_undo_and_outlasts_its_world(emberlife, open_window):
    window = open_window(*CANVAS)
    draw(window, 3)
    for key, cells in ("ctrl+z", 2), ("ctrl+y", 3):
        window.press(key)
        wait_for(lambda: population_of(emberlife, "last-drawing.toml") == cells)
    window.press("r")
    window.xdotool("mousemove", *window.place("view"), "click", 1)
    wait_for(lambda: population_of(emberlife, "earlier-drawing.toml") == 3)


def test_a_drawing_that_cannot_be_kept_is_reported(emberlife, open_window, tmp_path):
    (tmp_path / ".state").write_text("no folder")
    window = open_window(*CANVAS)
    draw(window, 1)
    wait_for(lambda: "the drawing was not kept" in window.log.read_text())

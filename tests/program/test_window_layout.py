"""The bars, tabs and dialogs: where they are, what they show, and what is remembered."""

import itertools

import pytest
from PIL import Image
from test_window_desktop import PAUSED, set_dpi
from window import Window, virtual_display, wait_for

TABS = "Look", "Patterns", "World", "Analyse", "Record", "Settings"
STATUS = "Cell", "Selection", "Population", "Rule", "Zoom", "Updates", "Kernel", "GPU"
TRANSPORT = "rewind", "step back", "play", "step", "generation", "timeline", "time.speed", "unlimited", "record", "picture"
CANVAS = ("--density", 0, *PAUSED, "--set", "flat.span=36")


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@pytest.mark.parametrize("width, height, dpi", [(1280, 720, 96), (1920, 1080, 96), (1920, 1080, 192)])
def test_the_bars_and_main_controls_are_whole_and_never_move(emberlife, width, height, dpi):
    with virtual_display(f"{width}x{height}") as display:
        set_dpi({**emberlife.env, "DISPLAY": display}, dpi)
        window = Window(emberlife, display, ("glider", *PAUSED))
        try:
            window.xdotool("windowsize", window.id, width, height)
            wait_for(lambda: window.control("status Cell").box[3] == height)
            first = window.controls()
            names = [*TRANSPORT, *(f"tab {tab}" for tab in TABS), "view", "move", "reseed", "menu File", "menu Help", "find"]
            if dpi == 96:
                names += [*(f"status {field}" for field in STATUS), "view.shape", "Blue flames", "view.quality", "preset teapot"]
            boxes = [first[name].box for name in names]
            assert all(box[0] >= 0 and box[1] >= 0 and box[2] <= width and box[3] <= height for box in boxes)
            assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
            for tab in TABS:
                window.click(f"tab {tab}")
                assert window.text(f"tab {tab}") == "on"
                assert all(window.control(name).box == first[name].box for name in TRANSPORT if name not in ("record", "picture"))
            window.quit()
        finally:
            window.process.kill()


def test_menus_show_keys_grey_what_cannot_be_used_and_close_on_escape(open_window):
    window = open_window("glider", *PAUSED)
    window.click("menu Edit")
    assert window.control("item undo")[1:] == (False, "Ctrl+Z") and window.control("item copy")[1:] == (True, "Ctrl+C")
    window.press("Escape")
    assert "item undo" not in window.controls() and not window.control("fire.cooling").usable
    window.click("tab World", "named rules")
    assert "choice life" in window.controls()
    window.press("Escape", "n")
    assert "choice life" not in window.controls() and window.control("undo").usable

    window.press("h")
    assert window.control("view").box == (0, 0, 1280, 720) and "play" not in window.controls()
    window.press("h", "F1")
    assert window.text("key Space") == "Play or pause"
    window.press("Escape", "slash")
    window.write("highlife")
    window.press("Down", "Down", "Up", "Return")
    assert window.text("status Rule") == "B36/S23" and window.text("status Population") != "5"
    window.press("ctrl+k")
    window.type("flat span")
    assert window.text("tab Settings") == "on" and window.control("flat.span").usable
    window.quit()


def test_toggling_selecting_and_dragging_with_the_status_bar_and_the_timeline(open_window):
    window = open_window(*CANVAS)
    assert window.text("verdict") == ""
    window.click("draw", *(window.cell(x, 2, span=36) for x in (-3, -2, -1, 0, 0)))
    assert (window.text("status Cell"), window.text("status Population")) == ("0, 2", "3")
    window.click("select")
    window.drag(window.cell(-4, 1, span=36), window.cell(0, 3, span=36))
    assert window.text("status Selection") == "5 × 3"
    window.drag(window.cell(-2, 2, span=36), window.cell(5, 6, span=36))
    window.press("Left", "t")
    assert window.world()["bbox"] == [4, 5, 1, 3]

    window.press("Escape", "g")
    window.type("+12")
    window.press("d")
    window.click(window.cell(-9, 9, span=36))
    assert window.text("timeline") == "0 to 20, 9 edits"
    window.click(window.place("timeline", across=0.25))
    assert window.paused_at() == 5
    window.click("tab Analyse")
    assert window.text("plot of Population") == "Population 3 at 5"
    window.quit()


def test_grid_lines_show_when_close_and_stay_out_of_pictures(open_window, tmp_path):
    window = open_window(*CANVAS)

    def lines_across():
        left, top, right, _ = window.control("view").box
        row = window.screen().crop((left, top + 200, right, top + 202)).convert("L").tobytes()
        return min(sum(level > 0 for level in half) for half in (row[:right - left], row[right - left:]))

    left, top, right, bottom = window.control("view").box
    assert abs(lines_across() - 36 * (right - left) / (bottom - top)) <= 2
    window.press("p")
    assert "Saved" in window.text("notice message")
    assert len(Image.open(tmp_path / "emberlife-gen0.png").getcolors()) == 1
    window.press("l")
    assert lines_across() == 0
    window.press("l", "shift+z", "shift+z", "shift+z", "shift+z")
    assert lines_across() == 0


def test_open_filters_and_shows_its_own_errors(emberlife, open_window, tmp_path):
    for name in "acorn.rle", "a scene.toml":
        emberlife.json("run", "acorn", "-o", name)
    (tmp_path / "bad.rle").write_text("x = 3, y = 3\n3o?!")
    window = open_window("glider", *PAUSED)

    def listed():
        return {name.removeprefix("file ") for name in window.controls() if name.startswith("file ")} - {"name"}

    window.press("ctrl+o")
    assert listed() == {"acorn.rle", "a scene.toml", "bad.rle"}
    window.click("kind of file", "choice Patterns", "file bad.rle", "confirm dialog")
    assert listed() == {"acorn.rle", "bad.rle"}
    assert "bad.rle:2" in window.text("dialog error") and window.text("status Population") == "5"
    window.write("ACO")
    assert listed() == {"acorn.rle"}
    window.press("Return")
    assert window.text("status Population") == "7" and "file name" not in window.controls()


def test_the_layout_recent_files_folders_and_preferences_are_remembered(emberlife, open_window, tmp_path):
    (tmp_path / "mine").mkdir()
    emberlife.json("run", "acorn", "-o", "mine/oak.rle")
    window = open_window("glider", *PAUSED, "--set", "capture.fps=7")
    window.xdotool("windowsize", "--sync", window.id, 1100, 640)
    window.settle()
    window.drag("inspector's edge", (650, 300))
    window.click("video length", "choice 10 seconds", "tab Patterns", "add folder", "file mine", "confirm dialog", "open oak")
    view = window.control("view").box
    assert abs(view[2] - 650) < 5
    window.quit()

    window = open_window("glider", *PAUSED)
    assert (window.control("view").box, window.text("tab Patterns"), window.text("video length")) == (view, "on", "10 seconds")
    window.click("search patterns")
    window.write("oak")
    window.control("open oak")
    window.click("tab Record")
    assert window.text("capture.fps") == "60", "a flag is for one run"
    window.click("menu File", "menu Open recent", "recent oak.rle")
    assert window.text("status Population") == "7"
    window.quit()

    file = tmp_path / ".config/emberlife/window.toml"
    file.write_text(damaged := file.read_text() + "\n[oops")
    window = open_window("glider", *PAUSED)
    assert "window.toml" in window.text("notice message")
    window.click("tab World")
    window.quit()
    assert file.read_text() == damaged

"""Drawing, pasting, undoing and saving in the real window."""

import subprocess
import tomllib

from window import wait_for

EMPTY_AND_PAUSED = ("--density", 0, "--size", 64, "--set", "time.paused=true")


def test_draw_a_glider_see_it_move_undo_and_restore(emberlife, open_window):
    window = open_window(*EMPTY_AND_PAUSED, "--preset", "classic", "--set", "flat.span=36")
    window.press("d")
    for x, y in (1, 0), (2, 1), (0, 2), (1, 2), (2, 2):
        window.xdotool("mousemove", *window.cell(x, y, span=36), "click", 1)
    window.settle()
    assert window.world()["bbox"] == [0, 0, 3, 3]
    window.press("n", "n", "n", "n")
    wait_for(lambda: window.paused_at() == 4)
    assert window.world()["bbox"] == [1, 1, 3, 3]
    assert window.screen().getpixel(window.cell(2, 3, span=36)) in ((255, 0, 0), (0, 255, 0))
    window.press("space")
    wait_for(lambda: "period 4, diagonal" in window.title())

    window.press("ctrl+z", "ctrl+z")
    undone = window.world()
    assert (undone["generation"], undone["population"]) == (0, 4)
    window.press("ctrl+y", "r")
    window.quit()
    assert emberlife.json("run", ".state/emberlife/last-drawing.toml")["population"] == 5


def test_draw_a_wire_and_send_an_electron_round_a_klein_bottle(open_window):
    window = open_window("--rule", "wireworld", *EMPTY_AND_PAUSED, "--size", "8x8", "--preset", "classic", "--set", "flat.span=36")
    window.press("d")
    window.click("state 3")
    assert window.text("brush state") == "State 3: copper wire"
    window.drag(window.cell(-3, -4, span=36), window.cell(-3, 3, span=36))
    window.drag(window.cell(2, -4, span=36), window.cell(2, 3, span=36))
    window.click("state 2", window.cell(-3, 1, span=36), "state 1", window.cell(-3, 2, span=36))
    window.click("tab World", "edges", "choice Klein bottle")
    window.press("n", "n", "n")
    wait_for(lambda: window.paused_at() == 3)
    assert window.save(".rle").read_text().endswith("rule = WireWorld:K8*,8\nC4.B$C4.A" + "$C4.C" * 6 + "!\n")


def test_paint_on_the_teapot(open_window):
    window = open_window(*EMPTY_AND_PAUSED, "--set", "mapping.scale=48", "--set", "fire.model=none",
                         "--set", "cells.gap=0", "--set", "cells.glow=8")
    spot = (540, 420)
    before = window.screen().getpixel(spot)
    window.press("d")
    window.click(spot)
    window.xdotool("mousemove", 100, 60)
    wait_for(lambda: (now := window.screen().getpixel(spot))[0] > max(before[0] + 60, now[2]))
    window.click((100, 60))
    assert window.world()["population"] == 1


def test_paste_copy_bad_rule_resize_and_scene(emberlife, open_window):
    window = open_window(*EMPTY_AND_PAUSED, "--preset", "classic")
    clipboard = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE, env=window.env)
    clipboard.stdin.write(b"#N R-pentomino\r\nx = 3, y = 3, rule = B3/S23\r\nb2o$2ob$bo!\r\n")
    clipboard.stdin.close()
    window.settle()
    window.press("ctrl+v", "t")
    window.click("view")
    window.press("Escape", "ctrl+c")
    copied = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], env=window.env, timeout=60)
    assert copied.endswith(b"\nbo$3o$2bo!\n")
    clipboard.wait(60)
    pasted = window.world()

    window.click("tab World")
    window.enter("rule", "B3/S2x")
    wait_for(lambda: "rule 'B3/S2x'" in window.log.read_text())
    window.enter("size", "300x200")
    window.xdotool("windowsize", "--sync", window.id, 900, 600)
    window.press("plus")
    scene = window.save(".toml")
    resized = emberlife.json("run", scene)
    assert (resized["hash"], resized["width"], resized["rule"]) == (pasted["hash"], 300, "B3/S23")
    assert tomllib.loads(scene.read_text())["time"]["speed"] == 30
    window.quit()

    def without_clock(path):
        return {**tomllib.loads(path.read_text()), "seconds": 0}

    for arguments in ("--restore",), ():
        window = open_window(*arguments or ("--preset", "classic"))
        if not arguments:
            window.press("ctrl+o")
            window.type(scene.name)
        assert without_clock(window.save(".toml")) == without_clock(scene)
        window.quit()

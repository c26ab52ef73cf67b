"""Four jobs that a new user does with the mouse, by what the screen shows."""

import subprocess
import tomllib

from test_recording import frames_in
from window import wait_for

SMALL_VIDEO = ("--set", "capture.width=160", "--set", "capture.fps=10")


def test_make_the_flames_blue_and_taller_and_record_five_seconds(emberlife, open_window, tmp_path):
    window = open_window("--seed", 1, *SMALL_VIDEO)
    window.click("Blue flames", window.place("fire.cooling", across=0.8), "video length", "choice 5 seconds", "record")
    video = wait_for(lambda: "Saved" in window.text("notice message") and next(tmp_path.glob("*.mp4")))
    assert frames_in(video) == 50
    pixels = subprocess.check_output(["ffmpeg", "-v", "error", "-sseof", "-0.2", "-i", video, "-frames:v", "1", "-f", "rawvideo",
                                      "-pix_fmt", "rgb24", "-"])
    assert sum(pixels[2::3]) > 1.5 * sum(pixels[0::3])
    emberlife.json("run", video, "-o", "scene.toml")
    assert tomllib.loads((tmp_path / "scene.toml").read_text())["fire"]["cooling"] < 0.3
    window.quit()


def test_open_gollys_turing_machine_and_see_all_of_it(open_window):
    window = open_window("--set", "time.paused=true")
    window.click("tab Patterns", "search patterns")
    window.write("turing")
    window.click("open Turing-Machine-3-state", "See all of it, flat")
    assert window.text("status Population") == "36,549"
    view = window.screen().crop(window.control("view").box)
    left, top, right, bottom = view.point(lambda level: 255 * (level == 255)).getbbox()
    assert left > 5 and top > 5 and right < view.width - 5 and bottom < view.height - 5
    assert bottom - top > 0.7 * view.height and abs((right - left) / (bottom - top) - 1714 / 1647) < 0.02
    window.quit()


def clipboard_of(window):
    return subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], env=window.env, timeout=60)


def test_collide_two_gliders_into_a_block_and_copy_the_rle(emberlife, open_window):
    window = open_window("--preset", "classic")
    window.click("new", "Patterns", "place glider", window.cell(-5, -5, span=40), "turn", "turn")
    # The second glider comes head on. The pointer tries places until the forecast is a block.
    for x, y in ((x, y) for y in (4, 5) for x in range(2, 9)):
        window.point(window.cell(x, y, span=40))
        if wait_for(lambda: "…" not in (text := window.text("outcome")) and text).startswith("Outcome: 1 × block,"):
            break
    window.click(window.cell(x, y, span=40))
    assert window.text("hint").startswith("Placed.")
    window.click("put away", "menu Edit", "item copy")
    copied = clipboard_of(window)
    assert b"rule = B3/S23\n" in copied and emberlife.json("run", "-", stdin=copied)["population"] == 10
    after = subprocess.run(["bgolly", "-q", "-q", "-m", "200", "-o", "after.rle", window.save(".rle")], cwd=emberlife.folder)
    assert after.returncode == 0 and (emberlife.folder / "after.rle").read_text().endswith("\n2o$2o!\n")
    window.click("play")
    wait_for(lambda: window.text("verdict") == "Settled: nothing changes")
    assert window.text("status Population") == "4"
    window.quit()


def test_learn_what_a_soup_left_behind(emberlife, open_window):
    soup = ("--seed", 5, "--size", 256)
    window = open_window(*soup, "--preset", "classic", "--set", "time.paused=true")
    window.click("tab Analyse", "census")
    settled = emberlife.json("run", *soup, "--until-stable")
    assert f"By generation {settled['generation']:,} " in window.control("census result").text
    # Achim Flammenkamp's census of ash: these three are by far the commonest, and make up 85% of the objects.
    rows = [name.removeprefix("object ").split(" × ") for name in window.controls() if name.startswith("object ")]
    assert {name for _, name in rows[:3]} == {"block", "blinker", "beehive"}
    total = int(window.text("census result").split()[-2])
    assert 0.75 < sum(int(count) for count, _ in rows[:3]) / total < 0.95
    window.click("go to the ash")
    wait_for(lambda: window.paused_at() == settled["generation"])
    assert window.text("status Population") == f"{settled['population']:,}"
    window.click(next(name for name in window.controls() if name.endswith("× block")))
    window.press("ctrl+c")
    assert clipboard_of(window).endswith(b"\n2o$2o!\n")
    window.quit()


def test_a_census_leads_to_a_spaceship_where_it_is_when_the_world_has_settled(emberlife, open_window):
    window = open_window("r-pentomino", "--preset", "classic", "--set", "time.paused=true")
    window.click("tab Analyse", "census", "object 6 × glider")
    wait_for(lambda: window.paused_at() == 1103)
    window.press("ctrl+c")
    assert emberlife.json("run", "-", "--until-stable", stdin=clipboard_of(window))["apgcode"] == "xq4_153"
    window.quit()

"""The window's transport, files and idling."""

import shutil
import time
from pathlib import Path

from conftest import ROOT
from PIL import Image
from window import wait_for


def test_opens_on_the_burning_teapot(open_window):
    window = open_window()
    middle = list(window.screen().crop((340, 300, 640, 500)).getdata())
    assert sum(red > 150 and red > blue + 40 for red, _, blue in middle) > len(middle) / 50
    window.quit()


def test_pause_step_panel_and_raw(emberlife, open_window, tmp_path):
    window = open_window("--seed", "9", "--size", "200x120", "--generations", "1", "--preset", "classic")
    window.xdotool("key", "space")
    start = wait_for(window.paused_at)
    window.xdotool("key", "n")
    wait_for(lambda: window.paused_at() == start + 1)
    window.click("step")
    wait_for(lambda: window.paused_at() == start + 2)

    window.xdotool("key", "s", "key", "s")
    raw = tmp_path / f"emberlife-200x120-gen{start + 2}.raw"
    wait_for(raw.with_stem(raw.stem + "-2").exists)
    emberlife.json("run", "--seed", 9, "--size", "200x120", "--generations", start + 2, "-o", "expected.raw")
    assert raw.read_bytes() == (tmp_path / "expected.raw").read_bytes()

    window.click("picture")
    picture = tmp_path / f"emberlife-gen{start + 2}.png"
    wait_for(picture.exists)
    assert len(Image.open(picture).getcolors()) == 3

    window.click("tab World")
    window.enter("rule", "b9/sq")
    wait_for(lambda: "rule 'b9/sq'" in window.log.read_text())
    assert window.paused_at() == start + 2 and "B3/S23" in window.title()
    window.enter("rule", "b36/s23")
    wait_for(lambda: "B36/S23" in window.title())
    assert len(list(tmp_path.glob("emberlife*.raw"))) == 2, "typing an s fired the shortcut"

    window.click("play")
    wait_for(lambda: "paused" not in window.title())
    window.quit()


def test_unlimited_speed_stays_exact_while_deeper_kernels_arrive(emberlife, open_window, tmp_path):
    world = ("--seed", "3", "--size", "2100x2100", "--rule", "B36/S23")
    window = open_window(*world, "--preset", "classic", "--set", "time.speed=1", "--set", "time.budget=40")
    window.click("unlimited")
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


def test_go_to_step_back_period_and_idling(open_window):
    window = open_window("pulsar", "--preset", "classic", "--set", "time.idle_after=2")
    wait_for(lambda: "period 3" in window.title())
    window.press("g")
    window.type("5,000")
    wait_for(lambda: window.paused_at() == 5000)
    window.enter("generation", "+100")
    window.press("b")
    assert window.paused_at() == 5099
    window.press("Home")
    assert window.paused_at() == 0

    def ticks_used():
        return sum(map(int, Path(f"/proc/{window.process.pid}/stat").read_text().split()[13:15]))

    def rests():
        before = ticks_used()
        time.sleep(1)
        return ticks_used() - before < 5

    wait_for(rests)
    window.press("n")
    assert window.paused_at() == 1
    window.quit()


def test_a_saved_shader_is_reloaded(open_window, tmp_path):
    shutil.copytree(ROOT / "shaders", tmp_path / "shaders")
    window = open_window("--preset", "classic", "--shader-dir", "shaders")
    shader = tmp_path / "shaders/render/views/classic_view.frag"
    shader.write_text("out vec4 colour;\nvoid main() { colour = vec4(0, 0, 1, 1); }\n")
    wait_for(lambda: window.screen().getpixel((800, 300)) == (0, 0, 255))
    shader.write_text("out vec4 colour;\nvoid main() { colour = mistake; }\n")
    wait_for(lambda: "render/views/classic_view.frag:2" in window.log.read_text())
    assert window.screen().getpixel((800, 300)) == (0, 0, 255)

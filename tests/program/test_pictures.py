"""Golden pictures. After a deliberate change of look, run with EMBERLIFE_UPDATE_GOLDEN=1 and look at the new ones."""

import json
import os
import subprocess
import tomllib
from pathlib import Path

import pytest
from compare import difference
from PIL import Image, ImageChops, ImageStat

GOLDEN = Path(__file__).parents[1] / "golden"

PRESETS = [row["name"] for row in json.loads(subprocess.check_output([os.environ["EMBERLIFE"], "list", "presets", "--json"]))]

# Five presets are drawn at the default quality. Compiling its shaders takes most of the time, so the rest share low.
FULL_QUALITY = "--resolution 192x108 --generations 30 --frames 6 --warm-up 0 --set embers.count=0"
QUICK = "--resolution 128x72 --generations 30 --frames 2 --fps 10 --warm-up 0 --set view.quality=low"
# Particles, cloth and ripples take time to show, and the volume needs generations to fill it.
SLOW = "--resolution 128x72 --generations 30 --frames 6 --fps 5 --warm-up 0 --set view.quality=low"
OPTIONS = {
    **dict.fromkeys(["teapot", "fire", "glass", "torus", "hive"], FULL_QUALITY),
    **dict.fromkeys(["embers", "smoke", "cloth", "wave", "pinwheel"], SLOW),
    "spacetime": QUICK.replace("--generations 30", "--generations 200"),
}


@pytest.mark.parametrize("preset", PRESETS)
def test_golden(emberlife, tmp_path, preset):
    emberlife.json("render", "--preset", preset, *OPTIONS.get(preset, QUICK).split())
    picture = Image.open(tmp_path / "emberlife.png")
    if os.environ.get("EMBERLIFE_UPDATE_GOLDEN"):
        picture.save(GOLDEN / f"{preset}.png", optimize=True)
    golden = Image.open(GOLDEN / f"{preset}.png")
    errors = ImageChops.difference(picture, golden)
    errors.save(tmp_path / "difference.png")
    # Rounding differs between CPUs, and after many steps in the volume fire's air that moves a few sparks by a pixel.
    strays = 40 if preset in ("embers", "smoke", "cloth", "wave") else 0
    assert sum(max(pixel) > 12 for pixel in errors.getdata()) <= strays
    assert difference(picture, golden) <= 0.25


def test_the_default_show_opens_on_a_developed_soup_unless_the_user_names_a_start(emberlife):
    def first_generation(*options):
        return emberlife.json("render", "--resolution", "32x18", "--frames", 1, "--set", "view.quality=low", *options)["generation"]

    assert first_generation("--seed", 3) == first_generation("--rule", "B36/S23") == 150
    assert emberlife.json("run", "emberlife.png")["hash"] == emberlife.json("run", "--seed", 3, "--generations", 150)["hash"]
    emberlife.json("run", "emberlife.png", "-o", "first.toml")
    assert abs(tomllib.loads((emberlife.folder / "first.toml").read_text())["seconds"]) < 1e-9
    for fps in 7, 24, 30:
        emberlife.json("render", "--resolution", "32x18", "--frames", 1, "--fps", fps, "--preset", "brain", "-o", f"{fps}.png")
        assert emberlife.json("run", f"{fps}.png")["generation"] == 45
    assert emberlife.json("run")["generation"] == 0
    for options in ["--generations", 0], ["glider"], ["--size", 4100], ["--preset", "classic"]:
        assert first_generation(*options) == 0, options


def test_a_pass_that_is_off_does_not_run(emberlife):
    def passes(*settings):
        options = [part for setting in settings for part in ("--set", setting)]
        return set(emberlife.json("render", "--resolution", "64x36", "--frames", 3, "--set", "embers.count=0",
                                  *options)["pass_milliseconds"])

    assert passes("fire.model=none", "bloom.strength=0") == {"cells", "surface", "finish"}
    assert passes("focus.blur=1", "filter.sepia=1") >= {"fluid step", "flame step", "bloom", "depth of field", "filters"}


def test_the_users_mesh(emberlife, tmp_path):
    (tmp_path / "wall.obj").write_text("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
    emberlife.json("render", "--mesh", "wall.obj", "--resolution", "160x90", "--frames", 1, "--generations", 0,
                   "--set", "fire.model=none")
    assert ImageStat.Stat(Image.open(tmp_path / "emberlife.png").crop((64, 32, 96, 42))).mean[0] > 60
    assert "--mesh" in emberlife.refusal("render", "--set", "view.shape=mesh")
    assert "missing.obj" in emberlife.refusal("render", "--mesh", "missing.obj")


def test_a_preset_suggests_its_soup_and_flags_win(emberlife):
    assert emberlife.json("run", "--preset", "hive")["rule"] == "B2/S34H"
    assert emberlife.json("run", "--preset", "hive", "--rule", "23/36")["rule"] == "B36/S23"
    assert emberlife.json("run", "glider", "--preset", "torus")["width"] == 1024

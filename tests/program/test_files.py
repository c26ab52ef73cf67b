import gzip
import json
from pathlib import Path

import pytest
from PIL import Image

CASES = Path(__file__).parents[1] / "cases"


@pytest.mark.parametrize("case", json.loads((CASES / "expected.json").read_text()), ids=lambda case: case["file"])
def test_case(emberlife, case):
    path = CASES / case["file"]
    options = ("--size", case["size"], "--generations", case["generations"])
    report = emberlife.json("run", path, *options)
    assert report["population"] == case["population"]
    assert "bbox" not in case or report["bbox"][2:] == case["bbox"]
    assert emberlife.json("run", "-", *options, stdin=gzip.compress(path.read_bytes()))["hash"] == report["hash"]


@pytest.mark.parametrize("name", ["a.rle", "a.rle.gz", "a.cells", "a.png", "a.raw", "a-45x31.RAW"])
def test_what_is_saved_opens_again(emberlife, name):
    saved = emberlife.json("run", "--size", "45x31", "--generations", 2, "-o", name)
    size = () if "45x31" in name else ("--size", "45x31")
    assert emberlife.json("run", name, *size)["hash"] == saved["hash"]


def test_gzip_is_real_gzip(emberlife, tmp_path):
    emberlife.json("run", "--size", 700, "-o", "a.rle")
    emberlife.json("run", "--size", 700, "-o", "a.rle.gz")
    packed = (tmp_path / "a.rle.gz").read_bytes()
    assert gzip.decompress(packed) == (tmp_path / "a.rle").read_bytes()
    assert "cut short" in emberlife.refusal("run", "-", stdin=packed[:-2000])


def test_a_resumed_growing_world_equals_one_that_never_stopped(emberlife):
    emberlife.json("run", "acorn", "--generations", 900, "-o", "half.rle")
    resumed = emberlife.json("run", "half.rle", "--generations", 1600)
    whole = emberlife.json("run", "acorn", "--generations", 2500)
    assert (resumed["edges"], resumed["generation"], resumed["author"]) == ("grow", 2500, "Charles Corderman")
    assert (resumed["hash"], resumed["bbox"]) == (whole["hash"], whole["bbox"])


def test_pictures_are_thresholded_on_their_brightest_channel(emberlife, tmp_path):
    picture = Image.new("RGBA", (5, 1))
    picture.putdata([(128, 0, 0, 255), (127, 127, 127, 255), (0, 0, 200, 255), (255, 255, 255, 0), (0, 130, 0, 255)])
    picture.save(tmp_path / "five", "PNG")
    emberlife.json("run", "five", "-o", "a.cells")
    assert (tmp_path / "a.cells").read_text().splitlines()[-1] == "O.O.O"

    photo = Image.new("L", (64, 48))
    photo.paste(255, (16, 8, 40, 24))
    photo.save(tmp_path / "photo.jpg")
    assert emberlife.json("run", "photo.jpg")["bbox"] == [-16, -16, 24, 16]


def test_raw_needs_its_size(emberlife, tmp_path):
    for name in ("a.raw", "a-3x3.raw", "a-2x2.raw"):
        (tmp_path / name).write_bytes(bytes(18))
    assert "--size" in emberlife.refusal("run", "a.raw")
    assert "shorter" in emberlife.refusal("run", "a-3x3.raw")
    assert "longer" in emberlife.refusal("run", "a-2x2.raw")


def test_dying_cells_are_blue_and_fade(emberlife, tmp_path):
    emberlife.json("run", "-", "-o", "a.raw", stdin=b"x = 4, y = 1, rule = /2/5:P4,1\nABCD!")
    raw = (tmp_path / "a.raw").read_bytes()
    assert raw[0::3] == b"\xff\0\0\0" and raw[1::3] == bytes(4)
    assert 128 > raw[5] > raw[8] > raw[11] > 0


def test_sources_by_name(emberlife):
    assert emberlife.json("run", "xq4_6frc")["population"] == 12
    assert "nearest of `emberlife list patterns` is acorn" in emberlife.refusal("run", "acron")
    assert emberlife.json("run", "glider", "--rule", "Brian's Brain")["rule"] == "/2/3"
    assert "acorn" in [item["name"] for item in emberlife.json("list", "patterns")]
    assert "highlife" in [item["name"] for item in emberlife.json("list", "rules")]


def test_a_fixed_grid_warns_about_its_edge(emberlife):
    assert b"may have reached the edge" in emberlife("run", "glider", "--size", 32, "--generations", 100).stderr
    assert emberlife("run", "glider", "--size", 32, "--generations", 8).stderr == b""
    assert "at least 36x9" in emberlife.refusal("run", "gosper-gun", "--size", 20)

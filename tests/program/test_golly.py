"""emberlife against bgolly, cell for cell."""

import pytest
from golly_oracle import PATTERNS, corner_after, evolve, runs_of


def expect_same_future(emberlife, start, steps, algorithm="QuickLife"):
    folder = emberlife.folder
    report = emberlife.json("run", start, "--generations", steps, "-o", "ours.rle")
    assert report["population"] > 0
    assert runs_of((folder / "ours.rle").read_text(errors="replace")) == evolve(start, report["generation"], folder, algorithm)
    assert report["bbox"][:2] == corner_after(start, steps, folder, algorithm)


@pytest.mark.parametrize("name", [
    "Life/Bounded-Grids/agar-p3.rle",
    "Life/Bounded-Grids/herringbone-agar-p14.rle",
    "Life/Bounded-Grids/lightspeed-bubble.rle",
])
def test_files_with_their_own_torus(emberlife, name):
    expect_same_future(emberlife, PATTERNS / name, 100)


@pytest.mark.parametrize("name, size", [
    ("Life/Methuselahs/rabbits-relation-17423.rle", "61x47"),
    ("Life/Spaceships/c3-orthogonal.rle", "700x500"),
    ("Life/Puffers/puffer-train.rle", "300x301"),
    ("Life-Like/replicator.rle", "129x127"),
])
def test_unbounded_files_put_on_a_torus(emberlife, tmp_path, name, size):
    emberlife.json("run", PATTERNS / name, "--size", size, "--edges", "wrap", "-o", "start.rle")
    assert runs_of((tmp_path / "start.rle").read_text(errors="replace")) == evolve(PATTERNS / name, 0, tmp_path)
    expect_same_future(emberlife, tmp_path / "start.rle", 300)


@pytest.mark.parametrize("grid", ["T37,23", "P130,31"])
@pytest.mark.parametrize("rule", ["B3/S23", "B3678/S34678", "B017/S1", "B0123478/S34678"])
def test_soups_saved_at_an_odd_generation(emberlife, tmp_path, rule, grid):
    emberlife.json("run", "--rule", f"{rule}:{grid}", "--generations", 3, "-o", "start.rle")
    expect_same_future(emberlife, tmp_path / "start.rle", 21)

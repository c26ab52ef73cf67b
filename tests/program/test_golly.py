"""emberlife against bgolly, cell for cell."""

import base64
import random
import re
from pathlib import Path

import pytest
from compare_with_golly import verdict_on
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
    ("Life/Spaceships/c3-orthogonal.rle", "801x500"),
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


def random_rules():
    chance = random.Random(1)
    letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"]

    def hensel():
        return "".join(f"{n}" + "".join(c for c in letters[n] if chance.random() < 0.6) for n in range(1, 8))

    def table(size):
        return "MAP" + base64.b64encode(b"\x01" + chance.randbytes(size - 1)).decode().rstrip("=")

    return [*(f"B{hensel()}/S{hensel()}" for _ in range(5)), table(64), table(16), table(4), table(16) + "/3", table(64) + "/5",
            "B2/S34H", "B013/S2V", "B0245/S356H", "B02a/S3-k", "12/2/3H", "2-i34/2a3/7", "345/24/200"]


@pytest.mark.parametrize("rule", random_rules())
def test_rules_of_every_family(emberlife, tmp_path, rule):
    name = emberlife.json("run", "--rule", rule, "--size", "61x50", "--generations", 1, "-o", "start.rle")["rule"]
    algorithm = "Generations" if re.search(r"/\d+H?$", rule) else "QuickLife"
    expect_same_future(emberlife, tmp_path / "start.rle", 3, algorithm)
    if not rule.startswith("MAP"):
        assert f"rule = {name}:T61,50" in (tmp_path / "golly.rle").read_text()


@pytest.mark.parametrize("name, algorithm", [
    ("Life/Breeders/breeder.lif", "QuickLife"),
    ("Generations/Nova.mcl", "Generations"),
    ("Generations/Lava.mcl", "Generations"),
])
def test_formats_place_cells_where_golly_does(emberlife, name, algorithm):
    expect_same_future(emberlife, PATTERNS / name, 5, algorithm)


def test_macrocell_position(emberlife):
    expect_same_future(emberlife, Path(__file__).parents[1] / "cases/shared-leaf.mc", 5, "HashLife")


def test_a_sample_of_the_collection(emberlife):
    names = ["Life/Rakes/weekender-distaff.rle.gz", "Life/Puffers/zigzag-wickstretcher.rle", "Life-Like/persian-rugs.lif",
             "Life-Like/p168-knightship.rle", "Life/Bounded-Grids/torus.rle", "Life/Methuselahs/acorn.lif",
             "Life/Breeders/switch-engine-ping-pong.rle", "HashLife/metapixel-p216-gun.mc.gz",
             "Life/Bounded-Grids/sphere.rle", "Life/Bounded-Grids/Klein-bottle.rle", "Life/Bounded-Grids/cross-surface.rle",
             "Life/Bounded-Grids/pulsars-in-tube.rle", "WireWorld/primes.mc", "Loops/Langtons-Loops.rle",
             "Larger-than-Life/Bosco.mcl"]
    for name in names:
        assert verdict_on(emberlife.path, PATTERNS / name, 100, emberlife.folder) == "match", name
    replicator = PATTERNS / "Self-Rep/JvN/NP-mutation.rle.gz"
    assert verdict_on(emberlife.path, replicator, 100, emberlife.folder) == "refused: von Neumann's automata"

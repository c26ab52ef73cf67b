"""Larger than Life, rule tables and every kind of edge, against bgolly; and how a rule's file is found."""

import random
import shutil
import tomllib

import pytest
from golly_oracle import RULES, algorithm_for, evolve, runs_of
from PIL import Image

SPREAD = "@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,{}\n@COLORS\n2 10 200 30\n"
SEED = "x = 1, y = 1, rule = Spread\nA!\n"


def expect_golly_to_continue(emberlife, steps, *start):
    """Saves the start, and has both programs step that file."""
    folder = emberlife.folder
    saved = emberlife.json("run", *start, "-o", "start.rle")
    report = emberlife.json("run", "start.rle", "--generations", steps, "-o", "ours.rle")
    assert report["edges"] == saved["edges"] and report["population"] > 0 and report["hash"] != saved["hash"]
    theirs = evolve(folder / "start.rle", report["generation"], folder, algorithm_for(report["rule"]))
    assert runs_of((folder / "ours.rle").read_text()) == theirs


GRIDS = ["T37+5,23", "T130,21-4", "K31*,20", "K130,21*", "K30*+1,21", "K21,30*+1", "C33,20", "S29", "T0,21", "T20,0", "P0,20", "P21,0"]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("rule", ["B1357/S0246", "B13/S024H", "345/2/4"])
def test_every_kind_of_edge(emberlife, rule, grid):
    expect_golly_to_continue(emberlife, 40, "--rule", f"{rule}:{grid}", "--generations", 1, "--kernel", "packed")


@pytest.mark.parametrize("rule", ["R5,C0,M1,S34..58,B34..45,NM:T128,70", "R3,C7,M0,S4..14,B6..9,NN:P50,41",
                                  "R7,C0,M1,S30..90,B50..80,NC:T131,14", "R2,C0,M1,S5..9,B7..8,NM:T",
                                  "R70,C3,M0,S2000..9700,B4000..9900,NM:T150,141"])
def test_larger_than_life(emberlife, rule):
    expect_golly_to_continue(emberlife, 4, "--rule", rule, "--density", 0.5)


@pytest.mark.parametrize("rule", ["bosco", "W30", "W110", "wireworld"])
def test_unbounded_soups(emberlife, rule):
    expect_golly_to_continue(emberlife, 60, "--rule", rule, "--size", 90, "--edges", "grow", "--density", 0.5)


SYMMETRIES = {"vonNeumann": (4, "none rotate4 rotate4reflect reflect_horizontal permute"),
              "Moore": (8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"),
              "hexagonal": (6, "none rotate2 rotate3 rotate6 rotate6reflect permute"),
              "oneDimensional": (2, "none reflect permute")}


@pytest.mark.parametrize("neighbourhood, symmetry", [(name, one) for name, (_, all) in SYMMETRIES.items() for one in all.split()])
def test_random_tables_with_bound_variables(emberlife, tmp_path, neighbourhood, symmetry):
    chance = random.Random(f"{symmetry} {neighbourhood}")
    inputs = SYMMETRIES[neighbourhood][0] + 1
    lines = ["@RULE Random", "@TABLE", "n_states:3", f"neighborhood:{neighbourhood}", f"symmetries:{symmetry}"]
    names = "zbxdvftgrh"
    lines += [f"var {name}={{{','.join(chance.sample('012', chance.choice((2, 3, 3))))}}}" for name in names]
    lines.append(",".join("0" * (inputs + 1)))
    for _ in range(12):
        words = [chance.choice(names + "012") for _ in range(inputs)]
        lines.append(",".join([*words, chance.choice(words + list("012"))]))
    (tmp_path / "Random.rule").write_text("\n".join(lines) + "\n")
    expect_golly_to_continue(emberlife, 3, "Random.rule", "--size", 60, "--edges", "grow", "--density", 0.7, "--kernel", "hashlife")


def test_the_built_in_rules_are_gollys(emberlife, tmp_path):
    without_golly = {"XDG_DATA_DIRS": str(tmp_path), "HOME": str(tmp_path)}
    for name, density in ("WireWorld", 0.7), ("Langtons-Ant", 0.3):
        soup = ("--size", 80, "--density", density, "--generations", 50)
        ours = emberlife.json("run", "--rule", name, *soup, env=without_golly)
        assert ours["hash"] == emberlife.json("run", RULES / f"{name}.rule", *soup)["hash"], name


def test_where_a_rule_is_looked_for(emberlife, tmp_path):
    def state_that_spreads(*options):
        emberlife.json("run", "patterns/seed.rle", "--generations", 1, "-o", "out.rle", *options)
        return runs_of((tmp_path / "out.rle").read_text())[0][3]

    for folder in "patterns", "chosen", ".data/emberlife/rules":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "patterns/seed.rle").write_text(SEED)
    missing = emberlife.refusal("run", "patterns/seed.rle", "--rules-dir", "chosen")
    assert all(part in missing for part in ("Spread.rule", "chosen", "patterns", ".data/emberlife/rules", str(RULES)))

    (tmp_path / ".data/emberlife/rules/spread.RULE").write_text(SPREAD.format(2))
    assert state_that_spreads() == 2
    (tmp_path / "patterns/Spread.rule").write_text(SPREAD.format(1))
    assert state_that_spreads() == 1
    (tmp_path / "chosen/Spread.rule").write_text(SPREAD.format(2))
    assert state_that_spreads("--rules-dir", "chosen") == 2
    (tmp_path / "chosen/Spread.rule").write_text(SPREAD.format(3))
    assert "chosen/Spread.rule:6:" in emberlife.refusal("run", "patterns/seed.rle", "--rules-dir", "chosen")


def test_scenes_and_pictures_carry_their_rule(emberlife, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/Spread.rule").write_text(SPREAD.format(2) + "@NAMES\n1 it's ''' \"\"\" \\ odd\n")
    (tmp_path / "home/seed.rle").write_text(SEED)
    expected = emberlife.json("run", "home/seed.rle", "--generations", 1)["hash"]
    emberlife.json("run", "home/seed.rle", "-o", "a.toml")
    emberlife.json("render", "home/seed.rle", "--preset", "classic", "--resolution", "64x64", "--frames", 1, "-o", "a.png")
    shutil.rmtree(tmp_path / "home")
    emberlife.json("run", "a.toml", "--size", 3, "--generations", 1, "-o", "cells.png")
    assert Image.open(tmp_path / "cells.png").getpixel((1, 0)) == (10, 200, 30)
    assert "\\ odd" in tomllib.loads((tmp_path / "a.toml").read_text())["grid"]["rule_file"]
    for name in "a.toml", "a.png":
        assert emberlife.json("run", name, "--generations", 1)["hash"] == expected


@pytest.mark.parametrize("kernel", ["packed", "hashlife"])
@pytest.mark.parametrize("preset", ["classic", "brain", "teapot", "spacetime"])
def test_each_state_has_its_colour_in_every_view(emberlife, tmp_path, preset, kernel):
    (tmp_path / "Still.rule").write_text("@RULE Still\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n"
                                         "@COLORS\n1 255 0 0\n2 0 255 0\n3 0 0 255\n")
    (tmp_path / "flag.rle").write_text("x = 18, y = 12, rule = Still\n" + "$".join(["6A6B6C"] * 12) + "!\n")
    emberlife.json("render", "flag.rle", "--preset", preset, "--kernel", kernel, "--resolution", "160x90", "--frames", 4, "--warm-up", 0,
                   "--set", "view.quality=low", "--set", "fire.model=none", "--set", "embers.count=0", "--set", "spacetime.cells=32")
    pixels = list(Image.open(tmp_path / "emberlife.png").convert("RGB").getdata())
    for channel in range(3):
        assert sum(pixel[channel] > 60 and 2 * pixel[channel] > sum(pixel) for pixel in pixels) > 10, channel


def test_no_named_rule_of_these_families_dies_out_at_its_density(emberlife):
    rows = [row for row in emberlife.json("list", "rules") if "/" not in row["rule"]]
    assert len(rows) > 10
    for row in rows:
        soup = ("--rule", row["name"], "--density", row["density"], "--size", 512, "--kernel", "packed")
        late, later = (emberlife.json("run", *soup, "--generations", count) for count in (20, 21))
        assert late["population"] > 0 and late["hash"] != later["hash"], row["name"]


@pytest.mark.parametrize("name", ["a.rle", "a.mc", "a.cells"])
def test_a_table_with_the_name_of_a_built_in_rule_is_not_taken_for_it(emberlife, tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/Maze.rule").write_text("@RULE Other\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n")
    emberlife.json("run", "glider", "--rule", "mine/Maze.rule", "-o", name)
    assert "Maze.rule is not in" in emberlife.refusal("run", name)
    report = emberlife.json("run", name, "--rules-dir", "mine", "-o", "b.rle")
    assert (report["rule"], (tmp_path / "b.rle").read_text().count(".rule file")) == ("Maze", 1)


def test_gollys_table_of_life_history_keeps_its_marks_and_walls(emberlife, tmp_path):
    (tmp_path / "a.rle").write_text("x = 5, y = 1, rule = LifeHistory\nABCDF!\n")
    saved = emberlife.json("run", "a.rle", "--rule", "LifeHistory.rule", "-o", "b.rle")
    assert saved["population"] == 5 and emberlife.json("run", "b.rle")["hash"] == saved["hash"]


@pytest.mark.parametrize("edges", ["wrap", "grow"])
def test_an_event_carries_its_table_and_keeps_the_states_that_it_has(emberlife, tmp_path, edges):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/Still.rule").write_text("@RULE Still\n@TABLE\nn_states:6\nneighborhood:Moore\nsymmetries:none\n")
    (tmp_path / "home/a.toml").write_text(f"[time]\nspeed = 1\n[grid]\nrule = 'Langtons-Ant'\nsize = '20x20'\nedges = '{edges}'\n"
                                          "cells = '''x = 9, y = 1\nABCDEFGHI!'''\n[[event]]\nsecond = 0.1\nrule = 'Still'\n")
    emberlife.json("run", "home/a.toml", "-o", "b.toml")
    shutil.rmtree(tmp_path / "home")
    emberlife.json("render", "b.toml", "--set", "view.shape=classic", "--resolution", "16x16", "--seconds", 0.3, "--warm-up", 0, "-o", "c.png")
    assert emberlife.json("run", "c.png", "--rule", "Still:K8*,8", "-o", "d.rle")["edges"] == "klein"
    assert (tmp_path / "d.rle").read_text().endswith("\nABCDE!\n")


def test_cycles(emberlife):
    flashing = emberlife.json("run", "--rule", "R1,C0,M1,S0..0,B0..0,NM", "--size", 16, "--density", 1, "--until-stable")
    assert flashing["period"] == 2
    for edges in "tube", "strip":
        assert emberlife.json("run", "lwss", "--edges", edges, "--size", 64, "--until-stable")["speed"] == "c/2 orthogonal"


def test_a_glider_comes_back_from_the_klein_preset_as_its_mirror_image(emberlife, tmp_path):
    def rows_after(generations):
        done = emberlife("run", "glider", "--preset", "klein", "--generations", generations, "-o", "-")
        assert b":K96*,340" in done.stdout and b"warning" not in done.stderr
        return {(x + i, y) for x, y, length, _ in runs_of(done.stdout.decode()) for i in range(length)}

    assert rows_after(4 * 340) == {(2 - x, y) for x, y in rows_after(0)} != rows_after(0)
    assert emberlife.json("run", "breeder", "--preset", "klein")["edges"] == "grow"


def test_rules_that_need_lone_cells_get_them(emberlife):
    assert 0 < emberlife.json("run", "--rule", "W30")["population"] < 50
    assert emberlife.json("run", "--rule", "W30", "--density", 0.5)["population"] > 500_000

"""Unbounded worlds: HashLife against bgolly and the GPU, macrocell files, and the census."""

import gzip
from pathlib import Path

import pytest
from golly_oracle import PATTERNS, bgolly, evolve, has_same_future, runs_of
from PIL import Image
from program import limit_memory

ROOT = Path(__file__).resolve().parents[2]
NO_GL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent"}


def golly_population(pattern, generation):
    last_line = bgolly("HashLife", "-m", str(generation), "-i", str(generation), pattern).splitlines()[-1]
    return int(last_line.split(":")[1].replace(",", ""))


@pytest.mark.parametrize("name, generations", [("acorn", 20_000), ("gosper-gun", 30_001), ("breeder", 4_999)])
def test_the_cells_are_gollys_with_no_gl_at_all(emberlife, tmp_path, name, generations):
    emberlife.json("run", name, "-o", "start.rle", env=NO_GL)
    report = emberlife.json("run", name, "--generations", generations, "-o", "end.rle", env=NO_GL)
    assert report["kernel"] == "hashlife"
    assert runs_of((tmp_path / "end.rle").read_text()) == evolve(tmp_path / "start.rle", generations, tmp_path, "HashLife")


def test_a_soup_needs_no_gl_either(emberlife):
    arguments = ("run", "--size", 600, "--edges", "grow", "--seed", 2**40 + 5, "--generations", 30)
    on_gpu = emberlife.json(*arguments)
    without_gl = emberlife.json(*arguments, env=NO_GL)
    assert (on_gpu["kernel"], without_gl["kernel"]) == ("tiled", "hashlife")
    assert all(on_gpu[key] == without_gl[key] for key in ("hash", "bbox", "width", "height"))


@pytest.mark.parametrize("output", ["a.rle", "a.mc", "a.raw", "a.png", "a.cells"])
def test_no_file_depends_on_the_kernel(emberlife, tmp_path, output):
    files = set()
    for kernel in ("packed", "hashlife"):
        emberlife.json("run", "r-pentomino", "--size", 64, "--edges", "grow", "--generations", 400, "--kernel", kernel, "-o", output)
        files.add((tmp_path / output).read_bytes())
    assert len(files) == 1


def test_a_breeder_a_billion_generations_on_is_saved_whole(emberlife, tmp_path):
    emberlife.json("run", "breeder", "-o", "start.rle")
    report = emberlife.json("run", "breeder", "--generations", 2**30, "-o", "far.mc.gz")
    assert report["population"] == golly_population(tmp_path / "start.rle", 2**30)
    assert report["hash"] is None
    (tmp_path / "far.mc").write_bytes(gzip.decompress((tmp_path / "far.mc.gz").read_bytes()))
    assert has_same_future(tmp_path / "start.rle", 2**30, tmp_path / "far.mc", tmp_path)
    assert not has_same_future(tmp_path / "start.rle", 2**30 + 1, tmp_path / "far.mc", tmp_path)
    emberlife.json("run", "far.mc.gz", "-o", "far.toml")
    emberlife.json("run", "far.toml", "--generations", 64, "-o", "later.mc")
    assert has_same_future(tmp_path / "far.mc", 2**30 + 64, tmp_path / "later.mc", tmp_path)

    # No disk could hold it as RLE, and the run is not lost for that.
    done = emberlife("run", "far.mc", "-o", "listed.rle")
    assert done.returncode == 1 and b"listed.mc" in done.stderr
    assert emberlife.json("run", "listed.mc")["bbox"] == report["bbox"]


def test_a_tight_budget_gives_the_same_cells(emberlife):
    arguments = ("run", "--size", 300, "--edges", "grow", "--generations", 3000, "--kernel", "hashlife")
    assert emberlife.json(*arguments, "--set", "world.memory=1")["hash"] == emberlife.json(*arguments)["hash"]


def repeating_macrocells(level, parts):
    lines = [f"{n} " + " ".join(str((n - 3) * part) for part in parts) for n in range(4, level + 1)]
    return "\n".join(["[M2]", "#R B3/S23", "**$**$", *lines, ""]).encode()


def test_a_small_file_takes_little_memory(emberlife):
    def limited():
        limit_memory(200 << 20)

    blocks = emberlife.json("run", "-", "--generations", 1000, stdin=repeating_macrocells(14, (1, 1, 1, 1)), preexec_fn=limited)
    assert (blocks["kernel"], blocks["population"]) == ("hashlife", 4 * 4**11)
    assert emberlife.json("run", "-", stdin=b"131072o16$" * 1000, preexec_fn=limited)["population"] == 131_072_000
    assert emberlife.json("run", "-", stdin=b"1000000o!", preexec_fn=limited)["population"] == 10**6
    assert "long runs" in emberlife.refusal("run", "-", stdin=b"131072ob" * 600, preexec_fn=limited)
    done = emberlife("run", "-", "-o", "-", stdin=repeating_macrocells(33, (1, 1, 0, 0)), preexec_fn=limited)
    assert done.returncode == 2 and b"as .mc" in done.stderr and not list(emberlife.folder.glob("*.mc"))


def test_a_count_or_a_place_is_never_wrapped(emberlife):
    assert emberlife.json("run", "breeder", "--generations", 2**40)["population"] is None
    done = emberlife("run", "glider", "--generations", 2**63 - 1, "-o", "last.rle")
    assert done.returncode == 1 and b"2^60" in done.stderr
    last = emberlife.json("run", "last.rle")
    assert last["population"] == 5 and 2**60 - 10 < max(last["bbox"]) < 2**60


def test_a_kernel_that_cannot_hold_the_world_is_refused(emberlife):
    assert "--edges grow" in emberlife.refusal("run", "--kernel", "hashlife")
    huge = PATTERNS / "HashLife/metapixel-p216-gun.mc.gz"
    assert "hashlife" in emberlife.refusal("run", huge, "--kernel", "tiled")


# ---- The census. The figures are LifeWiki's.

def census(emberlife, *arguments, **options):
    report = emberlife.json("run", *arguments, "--census", **options)
    assert report["generation"] == report["lifespan"]
    counts = [entry["count"] for entry in report["objects"]]
    assert counts == sorted(counts, reverse=True)
    return report["lifespan"], {entry["name"] or entry["apgcode"]: entry["count"] for entry in report["objects"]}


def test_methuselahs(emberlife):
    assert census(emberlife, "r-pentomino") == (
        1103, {"block": 8, "glider": 6, "beehive": 4, "blinker": 4, "boat": 1, "loaf": 1, "ship": 1})
    assert census(emberlife, "acorn") == (5206, {
        "blinker": 41, "block": 34, "beehive": 30, "glider": 13, "boat": 8, "loaf": 5, "ship": 3, "barge": 2,
        "pond": 2, "mango": 1})
    assert census(emberlife, "diehard") == (130, {})
    assert census(emberlife, PATTERNS / "Life/Methuselahs/rabbits.lif")[0] == 17331


@pytest.mark.parametrize("cells, objects", [
    ("2ob2o$2ob2o!", {"block": 2}),
    ("2o$o2bo$2b2o!", {"aircraft carrier": 1}),
    ("2bo4bo$2ob4ob2o$2bo4bo!", {"pentadecathlon": 1}),
    # The queen bee shuttle needs both of its blocks.
    ("9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!", {"xp30_w33z8kqrqk8zzzw33": 1}),
])
def test_objects_are_as_small_as_they_can_be(emberlife, cells, objects):
    assert census(emberlife, "-", stdin=cells.encode()) == (0, objects)


def test_a_glider_that_will_hit_something_is_waited_for(emberlife):
    lifespan, objects = census(emberlife, "-", stdin=b"bo$2bo$3o100000$100001b2o$100001b2o!")
    assert lifespan > 399_900 and objects != {"glider": 1, "block": 1}


def test_every_name_belongs_to_its_code(emberlife):
    for line in (ROOT / "assets/objects.txt").read_text().splitlines():
        code, name = line.split(" ", 1)
        assert emberlife.json("run", code, "--census")["objects"] == [{"apgcode": code, "name": name, "count": 1}]


def test_what_has_no_census(emberlife):
    gun = emberlife.json("run", "gosper-gun", "--census", "--generations", 500)
    assert (gun["generation"], gun["lifespan"], gun["objects"]) == (500, None, None)
    assert "grow" in emberlife.refusal("run", "--census", "--edges", "wrap")
    assert "two states" in emberlife.refusal("run", "glider", "--rule", "345/2/4", "--census")


@pytest.mark.parametrize("source, apgcode, speed", [
    ("glider", "xq4_153", "c/4 diagonal"), ("lwss", "xq4_6frc", "c/2 orthogonal"), ("toad", "xp2_7e", None),
    ("xp2_31a08zy010560ui", None, None), ("diehard", "xs0_0", None),
])
def test_a_periodic_pattern_gets_its_code_and_speed(emberlife, source, apgcode, speed):
    report = emberlife.json("run", source, "--until-stable")
    assert (report["apgcode"], report["speed"]) == (apgcode or source, speed)


# ---- Pictures

def test_a_large_pattern_opens_with_all_of_it_in_view(emberlife, tmp_path):
    corners = "2o999996b2o$2o999996b2o500000$2o999996b2o$2o999996b2o!"
    emberlife.json("render", "-", "--preset", "classic", "--resolution", "160x90", "--frames", 1, "-o", "a.png", stdin=corners.encode())
    picture = Image.open(tmp_path / "a.png").convert("RGB")
    left, top, right, bottom = picture.getbbox()
    assert 0 < left < 30 and 130 < right < 160 and 0 < top < 25 and 65 < bottom < 90


@pytest.mark.parametrize("edges, generation", [("grow", 10**15), ("wrap", 1000)])
def test_only_an_unbounded_world_goes_faster_than_a_million_a_second(emberlife, edges, generation):
    report = emberlife.json("render", "blinker", "--size", 16, "--edges", edges, "--preset", "classic", "--dry-run",
                            "--resolution", "16x16", "--frames", 2, "--fps", 1000, "--set", "time.speed=1e18")
    assert report["generation"] == generation


def test_a_spaceship_is_followed_however_far(emberlife, tmp_path):
    for name, generations in ("near.png", 400), ("far.png", 4 * 10**18 + 400):
        emberlife.json("render", "glider", "--preset", "classic", "--resolution", "64x64", "--follow", "--frames", 1,
                       "--generations", generations, "-o", name)
    near, far = (Image.open(tmp_path / name).convert("RGB") for name in ("near.png", "far.png"))
    assert near.getbbox() and all(abs(a - b) <= 1 for a, b in zip(near.getbbox(), far.getbbox()))


def test_zooming_out_goes_from_single_cells_to_the_whole(emberlife, tmp_path):
    galaxy = PATTERNS / "HashLife/metapixel-galaxy.mc.gz"
    report = emberlife.json("render", galaxy, "--preset", "classic", "--zoom-out", "--resolution", "160x90", "--frames", 3,
                            "--fps", 1, "-o", "%d.png")
    first, _, last = (Image.open(path).convert("RGB") for path in sorted(tmp_path.glob("*.png")))
    assert first.getbbox() and sum(count for count, colour in first.getcolors() if any(colour)) > 100
    left, top, right, bottom = last.getbbox()
    assert top > 0 and bottom < 90 and bottom - top > 50 and abs(left + right - 160) < 6
    assert report["generation"] > 35_328  # One generation of the metapixels.


def test_the_window_runs_and_counts_a_world_with_no_edges(emberlife, open_window):
    window = open_window("gosper-gun", "--preset", "classic", "--generations", 3 * 10**9, "--set", "time.paused=true")
    window.press("n", "b", "f")
    assert window.paused_at() == 3 * 10**9
    saved = emberlife.json("run", window.save(".mc"))
    assert saved["population"] == 36 + 5 * 10**8
    window.press("i")
    assert "not settled" in window.control("census result").text
    window.quit()

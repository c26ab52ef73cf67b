"""Takes the branches that only a GPU gets, by having Mesa's software renderer give a GPU's name."""

import re

import pytest
from compare import cells
from golly_oracle import PATTERNS

GPUS = {"nvidia": "NVIDIA H100 80GB HBM3/PCIe/SSE2", "amd": "AMD Radeon RX 7900 XTX (radeonsi, navi31)",
        "intel": "Mesa Intel(R) UHD Graphics 620 (KBL GT2)"}
BREEDER = PATTERNS / "Life/Breeders/breeder.lif"


def run_as(emberlife, gpu, *arguments):
    """Returns the report, and the invocations, rows and tracking of each block shader that was compiled."""
    captures = emberlife.folder / gpu
    captures.mkdir()
    report = emberlife.json("run", *arguments, env={"force_gl_renderer": GPUS[gpu], "MESA_SHADER_CAPTURE_PATH": gpu})
    assert report["renderer"] == GPUS[gpu]
    sources = [path.read_text() for path in captures.iterdir()]
    assert not any("runPipeline" in source for source in sources)
    blocks = [re.search(r"INVOCATIONS (\d+)\n#define ROWS (\d+)\n#define TRACKS (\d)", source) for source in sources]
    return report, {tuple(map(int, block.groups())) for block in blocks if block}


def default_block(emberlife, gpu, side):
    shape = emberlife.json("bench", "--kernels", "packed", "--sizes", side, "--seconds", 0.001,
                           env={"force_gl_renderer": GPUS[gpu]})["shape"]
    invocations, rows, _ = map(int, shape.removeprefix("block-").split("x"))
    return invocations, rows, 0


# Each job is long enough to be given the default shape for its size. The breeder meets the edges of its grid.
JOBS = {1024: (BREEDER, "--size", "1600x900", "--generations", 7000), 4096: ("--size", 4096, "--generations", 600)}


@pytest.mark.parametrize("gpu, side, edges", [("amd", 1024, "dead"), ("nvidia", 4096, "wrap")])
def test_default_shapes_give_the_cells_of_packed(emberlife, gpu, side, edges):
    expected = emberlife.json("run", *JOBS[side], "--edges", edges, "--kernel", "packed")
    assert expected["population"] > 0
    report, blocks = run_as(emberlife, gpu, *JOBS[side], "--edges", edges)
    assert cells(report) == cells(expected)
    assert default_block(emberlife, gpu, side) in blocks


@pytest.mark.parametrize("gpu, edges", [("nvidia", "wrap"), ("intel", "dead")])
def test_the_breeder_on_a_tracked_grid(emberlife, gpu, edges):
    report, blocks = run_as(emberlife, gpu, BREEDER, "--size", 16384, "--edges", edges, "--generations", 500)
    assert any(tracks for _, _, tracks in blocks)
    assert cells(report) == cells(emberlife.json("run", BREEDER, "--generations", 500, "--kernel", "packed"))


def test_doctor(emberlife):
    report = emberlife.json("doctor", env={"force_gl_renderer": GPUS["nvidia"]})
    assert report["ok"] and not report["software"]
    assert all(entry["shape"].startswith("block") for entry in report["shapes"])


def test_a_render_times_its_passes_by_queries(emberlife):
    report = emberlife.json("render", "--dry-run", "--frames", 8, "--resolution", "64x36", "--warm-up", 0,
                            "--set", "view.quality=low", env={"force_gl_renderer": GPUS["amd"]})
    assert report["generation"] > 0 and "surface" in report["pass_milliseconds"]


# At these ranges a GPU keeps the counts in shared memory, and its strips are so low that they need a scan.
@pytest.mark.parametrize("rule, edges", [("R40,C3,S2000-3300,B2900-3250,NM", "wrap"), ("R47,C2,S1000-2260,B2000-2250,NN", "dead")])
def test_a_long_range(emberlife, rule, edges):
    job = ("--rule", rule, "--size", "256x150", "--edges", edges, "--generations", 2)
    expected = emberlife.json("run", *job)
    assert expected["population"] > 1000
    assert cells(run_as(emberlife, "amd", *job)[0]) == cells(expected)

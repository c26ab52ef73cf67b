"""Each stated limit from both sides, under a cap on memory and processor time."""

import resource

import pytest
from program import IS_SANITIZED, limit_memory

LAST = 2**63 - 1
CLASSIC = "render --preset classic --size 8 --frames 1"


def comments(size):
    return (b"#C " + b"x" * 1020 + b"\n") * (size >> 10) + b"o!"


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    limit_memory(2 << 30)


CASES = {
    "narrowest grid": (("run --size 1 --generations 3", b""), ("run --size 0x1", b""), "131072"),
    "widest grid": (("run --size 131072x64 --generations 3", b""), ("run --size 131073x1", b""), "131072"),
    "tallest grid": (("run --size 64x131072 --generations 3", b""), ("run --size 1x131073", b""), "131072"),
    "widest pattern": (("run - --edges dead", b"131072o!"), ("run - --edges dead", b"131073o!"), "131072"),
    "text without cells": (("run -", comments((16 << 20) - 1024)), ("run -", comments((16 << 20) + (128 << 10))), "16 MiB"),
    "picture": ((f"{CLASSIC} --resolution 8192x64", b""), (f"{CLASSIC} --resolution 64x8193", b""), "8192"),
    "supersampling": ((f"{CLASSIC} --resolution 32x4096 --supersample 2", b""),
                      (f"{CLASSIC} --resolution 4097x1 --supersample 2", b""), "8192"),
    "generations": (("run - --generations 2", b"#CXRLE Gen=%d\n3o!" % (LAST - 2)),
                    ("run - --generations 3", b"#CXRLE Gen=%d\n3o!" % (LAST - 2)), "2^63"),
    "states": (("run --size 40 --rule 3/2/256 --generations 300", b""), ("run --rule 3/2/257", b""), "256"),
    "world as PNG": (("run --size 16384x8192 --density 0 -o a.png", b""), ("run --size 16384x8193 -o a.png", b""), "134217728"),
}


@pytest.mark.parametrize("name", CASES)
def test_a_limit_from_both_sides(emberlife, name):
    (within, good), (beyond, bad), mention = CASES[name]
    assert emberlife.json(*within.split(), stdin=good, preexec_fn=capped)
    assert mention in emberlife.refusal(*beyond.split(), stdin=bad, preexec_fn=capped)


@pytest.mark.skipif(IS_SANITIZED, reason="a sanitizer's memory cannot be limited")
def test_a_grid_past_the_memory_is_an_error_and_no_crash(emberlife):
    assert "memory" in emberlife.refusal("run", "--size", 120000, status=1, preexec_fn=capped)


def test_the_last_generation_can_be_saved_and_drawn(emberlife):
    emberlife.json("run", "-", "-o", "last.toml", stdin=b"#CXRLE Gen=%d\n3o!" % LAST)
    assert emberlife.json("render", "last.toml", "--frames", 1, "--resolution", "8x8", "--set",
                          "view.shape=spacetime")["generation"] == LAST

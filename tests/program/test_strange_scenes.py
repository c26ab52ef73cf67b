"""A scene from a stranger is only data: it is opened or refused, within a little memory and time."""

import gzip
import resource
import struct
import subprocess
import zlib

import pytest
from PIL import Image
from program import IS_SANITIZED, limit_memory
from test_readers import FAULTS, encoded, png_chunk, warning

SIGNATURE = b"# An emberlife scene.\n"
MIB = 1 << 20


def tightly_capped():
    limit_memory(200 * MIB)
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def repeated(start, unit, size, end=b""):
    return lambda: start + unit * (size // len(unit)) + end


def numbered(form, count):
    return lambda: b"".join(form % number for number in range(count))


# Each has what its refusal must mention.
BOMBS = {
    "nested lists": (repeated(b"a = ", b"[", MIB), "nested"),
    "nested tables": (repeated(b"a = ", b"{a = ", MIB), "nested"),
    "dotted key": (repeated(b"", b"'a' . ", MIB, b"a = 1"), "dots"),
    "dotted header": (repeated(b"[", b"a.", MIB, b"a]"), "dots"),
    "dots behind a comment mark": (repeated(b"a = ['''\n#''', {", b"a.", MIB, b"a = 1}]"), "dots"),
    "list": (repeated(b"a = [", b"1,\n", 10 * MIB, b"]"), "list items"),
    "keys": (numbered(b"k%d = 1\n", 500_000), "keys"),
    "tables": (numbered(b"[t%d.a]\n", 500_000), "tables"),
    "keyframes": (numbered(b"[[keyframe]]\nsecond = %d\n", 200_000), "131072 keyframes"),
    "events": (numbered(b"[[event]]\nsecond = %d\n", 200_000), "131072 keyframes and events"),
    "full keyframes": (repeated(b"", b"[[keyframe]]\n" + b"a.b=1\n" * 100, 10 * MIB), "2000000 keys"),
    "long key": (repeated(b"", b"k", 4 * MIB, b" = 1"), "no key"),
    "long rule": (repeated(b"grid.rule = '", b"/", 7 * MIB, b"'"), "no rule has"),
    "string": (repeated(b"description = '''", b"a", 40 * MIB, b"'''"), "8 MiB"),
    "stamp": (repeated(b"[[event]]\nsecond = 1\nstamp = '", b"bo", 40 * MIB, b"!'"), "8 MiB"),
    "comment": (repeated(b"#", b"a", 40 * MIB), "8 MiB"),
    "comments": (repeated(b"", b"[[event]]\n#" + b"a" * MIB + b"\n", 40 * MIB), "32 MiB"),
    "blanks": (repeated(b"", b" ", 40 * MIB), "8 MiB"),
    "blank lines": (repeated(b"", b"\n", 40 * MIB), "8 MiB"),
    "dead cells": (repeated(b"grid.cells = '''x = 1, y = 1\n", b"b", 230 * MIB, b"'''"), "16 MiB"),
    "cells": (repeated(b"grid.cells = '''x = 1, y = 1\n", b"bo" * 9999 + b"$", 260 * MIB, b"'''"), "256 MiB"),
    "coordinates": (repeated(b"grid.cells = '''#Life 1.06\n9999 9999\n", b"1 1\n", 40 * MIB, b"'''"), "must be RLE"),
    "packed mesh": (repeated(b"mesh.data = '''packed 12000000 24000000 0\n", b"A", 97_000_000, b"'''"), "damaged"),
    "mesh": (repeated(b"mesh.data = '''3 3 0\n", b"0 ", 230 * MIB, b"'''"), "damaged"),
}


def in_png(scene, declared=None):
    file = encoded(Image.new("L", (1, 1)), "PNG")
    note = struct.pack(">I", declared or len(scene)) + zlib.compress(scene, 1)
    return file[:-12] + png_chunk(b"emBs", note) + file[-12:]


def in_gif(scene):
    blocks = (scene[at:at + 255] for at in range(0, len(scene), 255))
    comment = b"!\xfe" + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"
    return encoded(Image.new("L", (1, 1)), "GIF")[:-1] + comment + b";"


def in_mp4(scene, folder):
    """A video whose comment is the scene. ffmpeg writes a short one, which is then replaced."""
    subprocess.run("ffmpeg -v error -f lavfi -i color=s=16x16:d=0.1 -c:v mpeg4 -metadata comment=@ a.mp4".split(),
                   cwd=folder, check=True)
    file = bytearray((folder / "a.mp4").read_bytes())
    for box in b"moov", b"udta", b"meta", b"ilst", b"\xa9cmt", b"data":
        at = file.rindex(box) - 4
        struct.pack_into(">I", file, at, struct.unpack_from(">I", file, at)[0] + len(scene) - 1)
    at = file.rindex(b"@")
    return bytes(file[:at] + scene + file[at + 1:])


@pytest.mark.parametrize("name, mention", [("deep.png", "dots"), ("bomb.png", "list items")])
def test_the_samples_are_refused(emberlife, name, mention):
    assert mention in emberlife.refusal("run", FAULTS / name, preexec_fn=tightly_capped)


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused(emberlife, tmp_path, name):
    make, mention = BOMBS[name]
    (tmp_path / "a.toml").write_bytes(gzip.compress(make(), 1))
    assert mention in emberlife.refusal("run", "a.toml", preexec_fn=tightly_capped)


def test_a_bomb_is_refused_in_every_carrier(emberlife, tmp_path):
    scene = SIGNATURE + b"a = [" + b"1," * MIB + b"]"
    for file in scene, in_png(scene), in_gif(scene), in_mp4(scene, tmp_path):
        assert "list items" in emberlife.refusal("run", "-", stdin=file, preexec_fn=tightly_capped)


def test_a_carrier_cannot_hold_more_than_its_limit_or_lie_about_it(emberlife, tmp_path):
    scene = SIGNATURE + b"grid.size = 8\n"
    assert emberlife.json("run", "-", stdin=in_png(scene))["width"] == 8
    for declared, mention in (len(scene) - 1, "damaged"), (len(scene) + 1, "damaged"), (2**32 - 1, "256 MiB"):
        assert mention in emberlife.refusal("run", "-", stdin=in_png(scene, declared))
    assert "15 MiB" in emberlife.refusal("run", "-", stdin=in_gif(scene + bytes(16 * MIB)))
    assert "cannot read" in emberlife.refusal("run", "-", stdin=in_mp4(scene + b" " * (40 * MIB), tmp_path))


@pytest.mark.parametrize("quotes, name", [("'''", "plain"), ('"""', r"caf\u00E9 \"\\")])
def test_cells_far_past_the_limit_of_the_structure_open(emberlife, tmp_path, quotes, name):
    rows = 4400
    cells = ("bo" * 4096 + "$\n") * rows
    (tmp_path / "a.toml").write_text(f"[grid]\nedges = 'dead'\ncells = {quotes}\n#N {name}\n{cells}!\n{quotes}\n")
    report = emberlife.json("run", "a.toml")
    assert (report["population"], report["name"]) == (4096 * rows, "plain" if name == "plain" else 'café "\\')


def test_very_many_short_runs_are_exact_in_little_memory(emberlife, tmp_path):
    def scene(end):
        rows = "".join(f"{row % 5 + 1}.{'AB' * 4000}$\n" for row in range(6400))
        (tmp_path / "a.toml").write_text(f"[grid]\nedges = 'dead'\ncells = '''\nx = 0, y = 0, rule = /2/3\n{rows}{end}'''")
        return "a.toml"

    assert "unexpected '?'" in emberlife.refusal("run", scene("?"), preexec_fn=tightly_capped)
    emberlife.json("run", scene("!"), "-o", "a.rle")
    rows = (tmp_path / "a.rle").read_text().replace("\n", "").rstrip("!").split("$")
    assert bool(rows[1:] == [["", ".", "2.", "3.", "4."][row % 5] + "AB" * 4000 for row in range(1, 6400)])


def test_a_hundred_thousand_keyframes_and_events_are_read_and_saved_in_order(emberlife, tmp_path):
    keyframes = (f"[[keyframe]]\nsecond = {i * 7 % 90_000}\ncamera.yaw = 1\ncamera.pitch = 2\n" for i in range(90_000))
    events = (f"[[event]]\nsecond = {i}\nstamp = 'block'\n" for i in range(10_000))
    (tmp_path / "a.toml").write_text("grid.size = 8\n" + "".join(keyframes) + "".join(events))
    emberlife.json("run", "a.toml", "-o", "b.toml")
    lines = (tmp_path / "b.toml").read_text().splitlines()
    assert [line for line in lines if line.startswith("second =")] == [f"second = {i}" for i in (*range(90_000), *range(10_000))]


def test_crowded_events_are_announced(emberlife):
    def scene(seconds_apart):
        return "".join(f"[[event]]\nsecond = {3 + i * seconds_apart}\nreseed = {i}\n" for i in range(500)).encode()

    assert "from 3 s, so it may play slowly" in warning(emberlife, "-", "--size", 8, stdin=scene(0))
    assert warning(emberlife, "-", "--size", 8, stdin=scene(0.02)) == ""

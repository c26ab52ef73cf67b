"""The user's own model, as people's files really come."""

import gzip
import json
import math
import random
import resource
import struct

import models
import pytest
from compare import difference
from conftest import ROOT
from models import FACES, POINTS, SavedMesh
from PIL import Image
from program import IS_SANITIZED

FAULTS = ROOT / "tests/faults"
TWINS = [row for row in json.loads((FAULTS / "expected.json").read_text()) if row["file"].startswith("obj-")]
WRITERS = {"a.obj": models.obj, "text.stl": models.text_stl, "binary.STL": models.binary_stl, "text.ply": models.ply,
           "little.ply": lambda *model: models.ply(*model, encoding="binary_little_endian"),
           "big.PLY": lambda *model: models.ply(*model, encoding="binary_big_endian"),
           "a.gltf": models.gltf, "a.glb": models.glb}
SAVE = ["run", "--size", 8, "-o", "saved.toml"]
STILL = "--resolution 128x72 --frames 1 --warm-up 0 --set view.quality=low --set fire.model=none".split()


def within_seconds(seconds):
    return lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))


@pytest.fixture
def read(emberlife, tmp_path):
    def saved_mesh(name, content):
        (tmp_path / name).write_bytes(content)
        emberlife.json(*SAVE, "--mesh", name)
        return SavedMesh(tmp_path / "saved.toml")

    return saved_mesh


@pytest.fixture
def refusal(emberlife, tmp_path):
    def message(name, content):
        (tmp_path / name).write_bytes(content)
        return emberlife.refusal(*SAVE, "--mesh", name)

    return message


def picture(emberlife, *arguments, name="picture.png"):
    emberlife.json("render", *arguments, *STILL, "-o", name)
    with Image.open(emberlife.folder / name) as opened:
        return opened.convert("RGB")


@pytest.mark.parametrize("row", TWINS, ids=lambda row: row["file"])
def test_an_odd_obj_is_its_plain_twin(emberlife, read, row):
    mesh = read("odd.obj", (FAULTS / row["file"]).read_bytes())
    assert len(mesh.triangles) == row["triangles"]
    assert mesh.area() == pytest.approx(row["area"], abs=0.001)
    # Shading is worked out at the corners, so two ways to cut a face into triangles differ slightly.
    assert difference(*(picture(emberlife, "--mesh", FAULTS / row[key]) for key in ("file", "twin"))) < 0.2


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_mesh_whatever_its_name(read, name):
    expected = read("plain.obj", models.obj())
    # Right triangles of 4, 2 and 1, and by de Gua's theorem one of the root of 21, at a scale of 5 to 4.
    assert expected.area() == pytest.approx((7 + math.sqrt(21)) * 1.25**2)
    content = WRITERS[name]()
    assert read(name, content).shape() == expected.shape()
    assert read(name + ".gz", gzip.compress(content)).shape() == expected.shape()
    assert read("download", content).shape() == expected.shape()


@pytest.mark.parametrize("name", ["a.obj", "text.stl", "text.ply"])
def test_text_as_people_save_it(read, name):
    points = [(x + 0.5, y + 0.25, z) for x, y, z in POINTS]
    plain = WRITERS[name](points)
    expected = read("plain.obj", models.obj()).shape()
    for text in (b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n"), plain.replace(b"\n", b"\r"), plain.upper(),
                 plain.replace(b"\n", b" \n\n").replace(b" ", b"\t").rstrip(), plain.replace(b".", b",")):
        assert read(name, text).shape() == expected, text


@pytest.mark.parametrize("name", ["a.obj", "text.stl", "text.ply", "little.ply"])
def test_map_coordinates_lose_nothing(read, name):
    near = [tuple(x / 8 for x in point) for point in POINTS]
    far = [(x + 612345.0625, y - 9876543.0625, z + 5412345.0625) for x, y, z in near]
    stray = [(0, 0, 0)]
    content = WRITERS[name](stray + far, [[i + 1 for i in face] for face in FACES])
    assert read(name, content).shape() == read("plain.obj", models.obj()).shape()


@pytest.mark.parametrize("name", ["a.obj", "text.ply"])
def test_an_l_is_not_filled_in_from_any_corner(read, name):
    points = [(0, 0, 0), (2, 0, 0), (2, 1, 0), (1, 1, 0), (1, 2, 0), (0, 2, 0)]
    for start in range(6):
        face = [(start + i) % 6 for i in range(6)]
        assert read(name, WRITERS[name](points, [face])).area() == pytest.approx(3 * 1.5**2)


def test_uvs_are_used_only_if_they_can_show_cells(read):
    def mesh(uvs, face="1/1 2/2 3/3"):
        return read("a.obj", models.obj(faces=[]) + "".join(f"vt {uv}\n" for uv in uvs).encode() + f"f {face}".encode())

    good = ["0 0", "1 0", "0 0.25"]
    assert [corner[6:] for corner in mesh(good).triangles[0]] == [(-0.5, 0.5, 0, 0), (0.5, 0.5, 4, 0), (-0.5, 0.25, 0, 1)]
    assert mesh(good).has_uv
    assert mesh(["500 -700", "501 -700", "500 -699.75"]).shape() == mesh(good).shape()
    assert not mesh(["0 0", "0.5 0.5", "1 1"]).has_uv
    assert not mesh(good, "1/1 2/2 3").has_uv


def test_gltf_nodes_move_mirror_and_repeat_a_mesh(read):
    quarter_turn = [0, 0, math.sqrt(0.5), math.sqrt(0.5)]
    nodes = [{"children": [1, 2], "translation": [1000, 0, 0]}, {"mesh": 0, "scale": [-1, 2, 1]},
             {"children": [3], "rotation": quarter_turn}, {"mesh": 0, "translation": [1, 0, 0]}]
    points = [(-x, 2 * y, z) for x, y, z in POINTS] + [(-y, x + 1, z) for x, y, z in POINTS]
    faces = [face[::-1] for face in FACES] + [[i + 4 for i in face] for face in FACES]
    assert read("a.gltf", models.gltf(nodes=nodes)).shape() == read("a.obj", models.obj(points, faces)).shape()


def test_a_gltf_reads_only_its_own_buffers(read, refusal, tmp_path):
    (tmp_path / "model/parts").mkdir(parents=True)
    for name in ("model/parts/my part.bin", "model/secret.txt", "outside.bin"):
        (tmp_path / name).write_bytes(models.buffer())
    (tmp_path / "model/link.bin").symlink_to("../outside.bin")
    for uri in ("parts/my part.bin", "./parts/my%20part.bin"):
        assert len(read("model/a.gltf", models.gltf(uri=uri)).triangles) == 4
    for uri in ("../outside.bin", str(tmp_path / "outside.bin"), "link.bin", "secret.txt"):
        assert "its own folder" in refusal("model/a.gltf", models.gltf(uri=uri))
    assert "'gone.bin', which is missing" in refusal("model/a.gltf", models.gltf(uri="gone.bin"))


def test_false_counts_and_bombs_are_refused(refusal):
    stl = models.binary_stl()
    assert "cut short" in refusal("a.stl", stl[:80] + struct.pack("<I", 2**32 - 1) + stl[84:])
    assert "more than 12000000 vertices" in refusal("a.ply", models.ply().replace(b"vertex 4", b"vertex 2000000000"))
    assert "cut short" in refusal("a.ply", models.ply().replace(b"face 4", b"face 2000000000"))
    assert "more than 1000000 corners" in refusal("a.obj", models.obj() + b"f" + b" 1" * 1_000_001)
    doubling = [{"children": [i + 1, i + 1]} for i in range(40)] + [{"mesh": 0}]
    # A sanitizer's heap is reserved beforehand, so the limit on memory does not bind it, and the one on time does.
    assert ("too long" if IS_SANITIZED else "too much memory") in refusal("a.gltf", models.gltf(nodes=doubling))
    copies = [{"children": list(range(1, 2002))}] + [{"mesh": 0}] * 2001
    assert "more than 8000000 triangles" in refusal("a.gltf", models.gltf(faces=FACES * 1000, nodes=copies))
    assert "a.gltf" in refusal("a.gltf", b'{"asset":' + b"[" * 1_000_000)


@pytest.mark.parametrize("name", WRITERS)
def test_a_damaged_file_opens_or_is_refused_in_one_line(emberlife, tmp_path, name):
    chance = random.Random(name)
    for _ in range(8):
        content = bytearray(WRITERS[name]())
        at = chance.randrange(len(content))
        content[at:at + chance.choice([1, 4, len(content)])] = chance.choice([b"", b"\xff\xff\xff\x7f", b"99999", b"-"])
        (tmp_path / name).write_bytes(content)
        done = emberlife(*SAVE, "--mesh", name, preexec_fn=within_seconds(20))
        refused = done.returncode == 2 and len(done.stderr.splitlines()) == 1 and name.encode() in done.stderr
        assert done.returncode == 0 or refused, (content, done.stderr)


@pytest.mark.parametrize("inner", [1, 0.5], ids=["disc", "star"])
def test_a_face_of_very_many_corners(emberlife, tmp_path, inner):
    corners = 200_000
    points = [((inner if i % 2 else 1) * math.cos(math.tau * i / corners),
               (inner if i % 2 else 1) * math.sin(math.tau * i / corners), 0) for i in range(corners)]
    (tmp_path / "a.obj").write_bytes(models.obj(points, [range(corners)]))
    emberlife.json(*SAVE, "--mesh", "a.obj", preexec_fn=within_seconds(30))
    assert f" {3 * (corners - 2)} 0\n" in (tmp_path / "saved.toml").read_text()


def test_a_mesh_of_36_megabytes_fits_a_scene(emberlife, tmp_path):
    side = 780
    points = [(f"{x / side:.6f}", f"{math.sin(x / 30) * math.cos(z / 40) / 9:.6f}", f"{z / side:.6f}")
              for z in range(side) for x in range(side)]
    quads = [(i, i + side, i + side + 1, i + 1) for i in range(side * (side - 1)) if (i + 1) % side]
    (tmp_path / "a.obj").write_bytes(models.obj(points, [quad[:3] for quad in quads] + [(a, c, d) for a, _, c, d in quads]))
    assert (tmp_path / "a.obj").stat().st_size > 36e6
    emberlife.json(*SAVE, "--mesh", "a.obj")
    emberlife.json("run", "saved.toml", "-o", "again.toml")
    first, second = ((tmp_path / name).read_bytes().split(b"[mesh]")[1] for name in ("saved.toml", "again.toml"))
    assert f"{side**2} {6 * len(quads)} 0\n".encode() in first[:100] and len(first) < 20e6
    assert bool(first == second)


def test_a_z_up_model_is_turned_once(emberlife, tmp_path):
    (tmp_path / "y.obj").write_bytes(models.obj())
    (tmp_path / "z.stl").write_bytes(models.binary_stl([(x, -z, y) for x, y, z in POINTS]))
    upright = picture(emberlife, "--mesh", "y.obj")
    assert difference(upright, picture(emberlife, "--mesh", "z.stl", name="lying.png")) > 1
    turned = picture(emberlife, "lying.png", "--set", "view.up=z", "--generations", 0, name="turned.png")
    assert difference(upright, turned) < 0.1
    assert difference(upright, picture(emberlife, "turned.png", "--generations", 0)) < 0.1

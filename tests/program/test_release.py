"""What earlier releases offered and saved, from tests/released/. Add a folder for each release, and change none."""

import json
import shutil
import subprocess
import tomllib
import zlib

import pytest
from compare import difference
from conftest import ROOT
from PIL import Image

RELEASES = sorted((ROOT / "tests/released").iterdir())
SMALL = {"run": ["--size", 40], "render": ["blinker", "--resolution", "16x9", "--warm-up", 0, "--set", "view.quality=low"],
         "bench": ["--sizes", 64, "--kernels", "tiled", "--seconds", 0.01], "doctor": [], "list": ["rules"]}
# A good value for each flag that takes one. "?" is a bad one for all that are not files.
VALUES = {"--rule": "B36/S23", "--size": 30, "--edges": "dead", "--seed": 3, "--density": 0.2, "--generations": 2,
          "--kernel": "packed", "--preset": "fire", "--set": "fire.hue=9", "--device": 0, "--resolution": "8x8",
          "--frames": 2, "--seconds": 0.05, "--fps": 30, "--supersample": 2, "--motion-blur": 2, "--warm-up": 0.1,
          "--sizes": 32, "--kernels": "packed", "--shape": "block-64x2x1", "--tune-seconds": 0.1, "--mesh": "m.obj",
          "--ink": "dark", "--shader-dir": ROOT / "shaders", "--rules-dir": ROOT / "assets/rules", "--text": "a",
          "--cells-wide": 9, "--hold": 0.01, "--caption": "a", "--background": "ffffff", "--from-frame": 1, "--to-frame": 0,
          "--part": "2/2"}
# Those that take any text, or need another source.
TESTED_WITH_FILMS = {"--text", "--cells-wide", "--caption"}
FILES = {"--output": "out.png", "--stats": "out.csv", "--svg": "out.svg"}


def fields(value, prefix=""):
    if isinstance(value, list):
        return set().union(*(fields(item, prefix) for item in value))
    if not isinstance(value, dict) or prefix in ("limits.", "pass_milliseconds."):
        return set()
    return {prefix + key for key in value}.union(*(fields(item, f"{prefix}{key}.") for key, item in value.items()))


def interface(emberlife):
    """Every name that a script or a scene may rely on."""
    names = {f"flag {row['command']} {row['name']}" for row in emberlife.json("list", "flags")}
    for kind in "patterns", "rules", "presets", "settings":
        rows = emberlife.json("list", kind)
        names |= {f"{kind} {row['name']}" for row in rows} | {f"json list {kind} {field}" for field in fields(rows)}
        names |= {f"choice {row['name']}={choice}" for row in rows if row.get("values", "").startswith("one of ")
                  for choice in row["values"][7:].split(", ")}
    for command in "run", "render", "bench", "doctor":
        names |= {f"json {command} {field}" for field in fields(emberlife.json(command, *SMALL[command]))}
    return names


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_no_name_has_gone(emberlife, release):
    assert set((release / "interface.txt").read_text().splitlines()) - interface(emberlife) == set()


def scene_in(path):
    """Reads the scene that a file holds, without emberlife."""
    if path.suffix == ".png":
        chunk = path.read_bytes().split(b"emBs", 1)[1]
        return tomllib.loads(zlib.decompressobj().decompress(chunk[4:]).decode())
    if path.suffix == ".gif":
        # The comment follows the last frame, in blocks that each start with their length.
        data = path.read_bytes()
        at, text = data.rindex(b"# An emberlife scene.") - 1, b""
        while data[at]:
            text += data[at + 1:at + 1 + data[at]]
            at += 1 + data[at]
        return tomllib.loads(text.decode())
    if path.suffix in (".mp4", ".mov", ".webm"):
        tags = subprocess.check_output(["ffprobe", "-v", "quiet", "-show_entries", "format_tags", "-of", "json", path])
        return tomllib.loads({key.lower(): text for key, text in json.loads(tags)["format"]["tags"].items()}["comment"])
    return tomllib.loads(path.read_text())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_saved_files_open_whole(emberlife, tmp_path, release):
    for name, expected in json.loads((release / "expected.json").read_text()).items():
        report = emberlife.json("run", release / name, "--generations", 10, "-o", "again.toml")
        assert {key: report[key] for key in expected} == expected, name
        if name.endswith((".rle", ".mc")):
            continue
        saved, again = scene_in(release / name), scene_in(tmp_path / "again.toml")
        del saved["world"]["kernel"]  # It belongs to the machine, and no scene sets it.
        for group in saved.keys() - {"format", "description", "seconds", "cue", "grid", "mesh", "keyframe", "event"}:
            assert saved[group].items() <= again[group].items(), (name, group)
        for key in "seconds", "description", "keyframe", "event":
            assert saved.get(key) == again.get(key), (name, key)
        for key in "rule_file", "stencil":
            assert saved["grid"].get(key) == again["grid"].get(key), (name, key)


@pytest.mark.parametrize("film", sorted(ROOT.glob("tests/released/*/film.*")),
                         ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_saved_film_plays_to_the_same_end(emberlife, film):
    emberlife.json("render", film, "--resolution", "16x9", "--fps", 10, "--warm-up", 0, "-o", "end.png")
    assert json.loads(film.with_name("film-end.json").read_text()).items() <= emberlife.json("run", "end.png").items()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_saved_mesh_looks_like_the_file_that_it_came_from(emberlife, tmp_path, release):
    def picture(*arguments):
        emberlife.json("render", *arguments, "--resolution", "96x54", "--frames", 1, "--warm-up", 0, "-o", "a.png")
        return Image.open(tmp_path / "a.png").copy()

    original = picture(release / "mesh.toml", "--mesh", release / "mesh.obj")
    emberlife.json("run", release / "mesh.toml", "-o", "again.toml")
    for scene in release / "mesh.toml", release / "mesh.png", "again.toml":
        assert difference(picture(scene), original) < 0.5, scene
    assert difference(picture(release / "mesh.toml", "--set", "view.shape=sphere"), original) > 2


@pytest.mark.parametrize("tuning", sorted(ROOT.glob("tests/released/*/tuning.toml")), ids=lambda path: path.parent.name)
def test_a_saved_tuning_still_chooses_the_shapes(emberlife, tmp_path, tuning):
    shutil.copytree(tuning.parent, tmp_path / ".config/emberlife")
    [(device, shapes)] = tomllib.loads(tuning.read_text()).items()
    for side, shape in shapes.items():
        report = emberlife.json("bench", "--kernels", "packed", "--sizes", side, "--seconds", 0.001,
                                env={"force_gl_renderer": device})
        assert report["shape"] == shape


@pytest.mark.parametrize("command", ["run", "render", "bench", "doctor", "list"])
def test_every_flag_takes_a_good_value_and_refuses_a_bad_one(emberlife, tmp_path, command):
    (tmp_path / "m.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    for row in emberlife.json("list", "flags"):
        flag = row["name"]
        if row["command"] != command or not flag.startswith("--") or flag in TESTED_WITH_FILMS:
            continue
        start = [command, *SMALL[command], *["--frames", 2] * (command == "render" and flag != "--seconds"),
                 *["--tune-seconds", 0.1] * (flag == "--tune"), flag]
        done = emberlife(*start, *[{**VALUES, **FILES}[flag]] if row["value"] else [])
        assert done.returncode == 0, (flag, done.stderr)
        if flag in FILES:
            (tmp_path / FILES[flag]).unlink()
        elif row["value"]:
            assert "?" in emberlife.refusal(*start, "?"), flag


def test_the_windows_own_flags_and_version(emberlife, open_window, tmp_path):
    own = {row["name"] for row in emberlife.json("list", "flags") if not row["command"]} - VALUES.keys()
    assert own == {"SOURCE", "--help", "--version", "--restore", "--capture-dir"}
    assert emberlife("--version").stdout.decode().split() == ["emberlife", RELEASES[-1].name]
    (tmp_path / "shots").mkdir()
    window = open_window("--preset", "classic", "--size", 8, "--capture-dir", "shots")
    window.press("s")
    window.quit()
    assert len(list(tmp_path.glob("shots/*.raw"))) == 1


def test_install_and_completion(emberlife, tmp_path):
    subprocess.run(["cmake", "--install", emberlife.path.removesuffix("/emberlife"), "--prefix", tmp_path], check=True)
    assert r"\-\-until\-stable" in (tmp_path / "share/man/man1/emberlife.1").read_text()

    def completions(*words):
        script = 'source "$0"; COMP_WORDS=("$@"); _emberlife emberlife "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
        return subprocess.check_output(["bash", "-c", script, tmp_path / "share/bash-completion/completions/emberlife",
                                        "emberlife", *words], text=True).split()

    assert completions("ren") == ["render"]
    assert completions("render", "--tu") == ["--turntable"]
    assert completions("--preset", "spa") == ["spacetime"]

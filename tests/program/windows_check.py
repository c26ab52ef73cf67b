"""The zip's emberlife.exe under Wine, beside Linux's program. scripts/checks/windows runs this, and CTest does not."""

import os
import re
import shutil
import signal
import subprocess
import zipfile
from pathlib import Path

import pytest
from compare import cells, difference
from PIL import Image
from program import Program
from window import Window, virtual_display, wait_for

BUILD = Path(os.environ["WINDOWS_BUILD"])
FOLDER = "Жизнь test"
CLASSIC = ("--preset", "classic", "--size", 20, "--resolution", "20x20")


@pytest.fixture(scope="module")
def display():
    # Wine keeps to one display for as long as its server runs.
    with virtual_display() as name:
        yield name
        subprocess.run(["wineserver", "-k"])


@pytest.fixture
def exe(tmp_path):
    zipfile.ZipFile(next(BUILD.glob("emberlife-*-windows.zip"))).extractall(tmp_path / "Программы")
    return next(tmp_path.glob("Программы/*/emberlife.exe"))


@pytest.fixture
def windows(tmp_path, exe, display):
    (tmp_path / FOLDER).mkdir()
    program = Program(tmp_path)
    program.path = tmp_path / "start"
    program.path.write_text(f'#!/bin/sh\nexec wine "{exe}" "$@"\n')
    program.path.chmod(0o755)
    program.env["DISPLAY"] = display
    for folder in Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/*/emberlife"):
        shutil.rmtree(folder)
    return program


def test_it_is_one_file_with_an_icon_a_manifest_and_the_fast_gpu(exe):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", exe], text=True)
    assert {name.lower() for name in re.findall(r"DLL Name: (\S+)\.dll", headers)} <= {
        "kernel32", "user32", "gdi32", "shell32", "advapi32", "imm32", "msvcrt", "glu32"}
    assert "NvOptimusEnablement" in headers and "AmdPowerXpressRequestHighPerformance" in headers
    assert b"PerMonitorV2" in exe.read_bytes() and "GLFW_ICON".encode("utf-16-le") in exe.read_bytes()
    assert list(exe.parent.glob("notices/*")) and (exe.parent / "docs/usage.md").exists()


@pytest.mark.parametrize("job, kernel", [(("--size", "1000x700", "--generations", 300), "tiled"),
                                         (("breeder", "--generations", 10**9, "--kernel", "hashlife"), "hashlife")])
def test_the_cells_are_linuxs(emberlife, windows, job, kernel):
    report = windows.json("run", *job)
    assert cells(report) == cells(emberlife.json("run", *job)) and report["kernel"] == kernel


def test_scenes_and_pictures_go_both_ways_through_a_cyrillic_folder(emberlife, windows, tmp_path):
    (tmp_path / FOLDER / "стена.obj").write_text("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
    job = ("render", "--text", "Жизнь", "--mesh", f"{FOLDER}/стена.obj", "--resolution", "96x54", "--frames", 8, "--fps", 4,
           "--warm-up", 0, "--set", "view.quality=low")
    windows.json(*job, "-o", f"{FOLDER}\\окно.png")
    emberlife.json(*job, "-o", "linux.png")
    assert difference(Image.open(tmp_path / FOLDER / "окно.png"), Image.open(tmp_path / "linux.png")) < 0.5
    theirs = windows.json("run", "linux.png", "--generations", 30, "-o", f"{FOLDER}/a.toml")
    assert cells(theirs) == cells(emberlife.json("run", f"{FOLDER}/окно.png", "--generations", 30, "-o", "a.toml"))
    assert (tmp_path / FOLDER / "a.toml").read_bytes() == (tmp_path / "a.toml").read_bytes()


def test_streams_are_binary_and_files_are_replaced(emberlife, windows, tmp_path):
    picture = windows("render", *CLASSIC, "--frames", 1, "-o", "-").stdout
    assert cells(windows.json("run", "-", stdin=picture)) == cells(emberlife.json("run", "--size", 20))
    (tmp_path / FOLDER / "old.rle").write_text("old")
    windows.json("run", "glider", "-o", f"{FOLDER}/old.rle")
    windows.json("render", *CLASSIC, "--frames", 2, "-o", f"{FOLDER}\\%d.png")
    assert {path.name for path in (tmp_path / FOLDER).iterdir()} == {"old.rle", "0.png", "1.png"}
    assert (tmp_path / FOLDER / "old.rle").read_bytes().endswith(b"\nbo$2bo$3o!\n")
    assert "нет.rle" in windows.refusal("run", "нет.rle")


def test_a_read_only_file_is_refused_and_leaves_no_litter(windows, tmp_path):
    old = tmp_path / FOLDER / "old.rle"
    old.write_text("old")
    old.chmod(0o444)
    assert "Permission denied" in windows.refusal("run", "glider", "-o", f"{FOLDER}/old.rle", status=1)
    assert list(old.parent.iterdir()) == [old] and old.read_text() == "old"


def test_a_name_that_windows_forbids_is_refused_before_the_job(windows):
    for name in "a?b.rle", "a:b.rle", "con.rle":
        assert "cannot write" in windows.refusal("run", "glider", "-o", name, status=1)


def test_a_name_with_a_backslash_is_a_path(windows):
    assert f"{FOLDER}\\my gun" in windows.refusal("run", f"{FOLDER}\\my gun")


def test_a_name_may_hold_characters_of_any_length(windows, tmp_path):
    name = "aé火🔥.rle"
    windows.json("run", "glider", "-o", name)
    assert (tmp_path / name).exists() and windows.json("run", name)["population"] == 5


def test_ffmpeg_is_found_beside_it_or_on_the_path_and_gets_no_shell(windows, exe, tmp_path):
    name = f"{FOLDER}/a &b %PATH% ^'é.mkv"
    job = ("render", *CLASSIC, "--frames", 3, "-o", name)
    # One in the working folder may have come from anywhere.
    shutil.copy(BUILD / "ffmpeg.exe", tmp_path)
    assert "winget install ffmpeg" in windows.refusal(*job, status=1)
    windows.json(*job, env={"WINEPATH": f"Z:{BUILD}"})
    shutil.copy(BUILD / "ffmpeg.exe", exe.parent)
    windows.json(*job)
    arguments, inputs = (tmp_path / name).read_bytes().split(b"\n\n", 1)
    assert arguments.decode().replace("\\", "/").endswith("\nfile:" + name.replace(".mkv", ".partial.mkv"))
    assert inputs.index(b";FFMETADATA1\ncomment=\\# An emberlife scene.") == 3 * 20 * 20 * 4


def test_ctrl_c_finishes_the_file_and_its_name_is_claimed_meanwhile(windows, exe, tmp_path):
    shutil.copy(BUILD / "ffmpeg.exe", exe.parent)
    job = ("render", *CLASSIC, "--frames", 10**8)
    process = subprocess.Popen([windows.path, *map(str, job), "-o", "a.mkv"], cwd=tmp_path, env=windows.env, stdout=subprocess.PIPE)
    wait_for((tmp_path / "a.partial.mkv").exists)
    assert "another run" in windows.refusal(*job, "-o", "A.MKV", status=1)
    # Wine hands this signal to the program as Ctrl-C.
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0 and b"interrupted" in process.stdout.read()
    assert [path.name for path in tmp_path.glob("*.mkv")] == ["a.mkv"]


@pytest.mark.parametrize("length", [100, 3_000_000])
def test_ctrl_c_ends_an_ffprobe_that_never_answers(windows, exe, tmp_path, length):
    shutil.copy(BUILD / "ffmpeg.exe", exe.with_name("ffprobe.exe"))
    (tmp_path / "a.mp4").write_bytes(b"\0\0\0\x20ftypisom" + bytes(length))
    process = subprocess.Popen([windows.path, "run", "a.mp4"], cwd=tmp_path, env=windows.env, stderr=subprocess.PIPE)
    wait_for((tmp_path / "probing").exists)
    process.send_signal(signal.SIGINT)
    assert process.wait(60) != 0 and b"interrupted" in process.stderr.readline()


def test_the_window_draws_saves_and_quits(emberlife, windows, display, tmp_path):
    window = Window(windows, display, ["--preset", "classic", "--size", 64, "--density", 0, "--set", "time.paused=true",
                                       "--set", "flat.span=40", "--capture-dir", FOLDER])
    window.press("d")
    window.drag(window.cell(-2, 0, 40), window.cell(2, 0, 40))
    window.press("ctrl+s")
    window.type('"line.rle"')
    wait_for((tmp_path / FOLDER / "line.rle").exists)
    window.quit()
    assert emberlife.json("run", f"{FOLDER}/line.rle")["bbox"] == [-2, 0, 5, 1]
    kept = next(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/emberlife/last-world.toml"))
    assert emberlife.json("run", kept)["population"] == 5

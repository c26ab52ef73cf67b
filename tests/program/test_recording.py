"""Videos are decoded by ffmpeg itself, and compared with the PNGs of the same frames."""

import json
import os
import pty
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from program import IS_SANITIZED
from window import wait_for

# Large cells of red and green, in no symmetry.
SCENE = ("--preset", "classic", "--size", "9x5", "--seed", 4, "--set", "flat.span=5")
ENDLESS = ("render", "--preset", "classic", "--resolution", "160x90", "--frames", 10**8, "--set", "time.speed=60")


def probe(path):
    report = subprocess.check_output(["ffprobe", "-v", "quiet", "-count_frames", "-show_streams", "-of", "json",
                                      f"file:{path}"])
    return json.loads(report)["streams"][0]


def frames_in(path):
    return int(probe(path)["nb_read_frames"])


def start_endless(emberlife, name, **options):
    process = subprocess.Popen([emberlife.path, *map(str, ENDLESS), "-o", name], cwd=emberlife.folder,
                               env=emberlife.env, stderr=subprocess.PIPE, start_new_session=True, **options)
    partial = emberlife.folder / name.replace(".", ".partial.")
    wait_for(lambda: partial.exists() and partial.stat().st_size > 300_000)
    return process, partial


def encoder_of(process):
    return int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())


@pytest.mark.parametrize("extension, codec, size", [("mp4", "h264", (182, 102)), ("mkv", "h264", (182, 102)),
                                                    ("webm", "vp9", (181, 101)), ("gif", "gif", (181, 101))])
def test_a_video_holds_its_frames_and_its_scene(emberlife, tmp_path, extension, codec, size):
    options = ("render", *SCENE, "--resolution", "181x101", "--frames", 12, "--fps", 25, "--generations", 1)
    video = tmp_path / f"-a: 100%d é.{extension}"
    emberlife.json(*options, "-o", video.name)
    emberlife.json(*options, "-o", "frame-%02d.png")
    assert not list(tmp_path.glob("*partial*")) + list(tmp_path.glob("*joining*"))
    stream = probe(video)
    assert (stream["codec_name"], stream["width"], stream["height"]) == (codec, *size)
    assert (stream["nb_read_frames"], stream["r_frame_rate"]) == ("12", "25/1")
    if codec != "gif":
        assert [stream[key] for key in ("pix_fmt", "color_range", "color_space", "color_primaries")] == [
            "yuv420p", "tv", "bt709", "bt709"]
    raw = subprocess.check_output(["ffmpeg", "-v", "error", "-i", f"file:{video}", "-f", "rawvideo", "-pix_fmt",
                                   "rgb24", "-"])
    for number in 0, 5, 11:
        decoded = Image.frombytes("RGB", size, raw[number * size[0] * size[1] * 3:])
        expected = Image.open(tmp_path / f"frame-{number:02}.png")
        middles = [(10 + 20 * x, 10 + 20 * y) for x in range(9) for y in range(5)]
        assert len({expected.getpixel(at) for at in middles}) == 3
        assert max(abs(a - b) for at in middles for a, b in zip(decoded.getpixel(at), expected.getpixel(at))) < 8
    assert emberlife.json("run", "./" + video.name)["hash"] == emberlife.json("run", "frame-00.png")["hash"]
    assert str(tmp_path).encode() not in video.read_bytes()


def test_the_same_render_twice_and_a_still_reopened(emberlife, tmp_path):
    (tmp_path / "r.rle").write_text("b2o$2o$bo!")
    for source in (tmp_path / "r.rle",), ("--size", 100, "--seed", 5):
        options = ("render", *source, "--resolution", "96x54", "--frames", 9, "--generations", 40, "--supersample", 2,
                   "--motion-blur", 2, "--set", "fire.hue=40", "--set", "view.quality=low", "--set", "time.speed=15")
        emberlife.json(*options, "-o", "a.png")
        emberlife.json(*options, "-o", "b.png")
        assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
        reopened = emberlife.json("run", "a.png", "-o", "a.toml")
        assert reopened["hash"] == emberlife.json("run", *source, "--generations", 42)["hash"]
        assert "hue = 40" in (tmp_path / "a.toml").read_text() and str(tmp_path) not in (tmp_path / "a.toml").read_text()
    damaged = bytearray((tmp_path / "a.png").read_bytes())
    damaged[-40] ^= 1
    (tmp_path / "c.png").write_bytes(damaged)
    assert "damaged" in emberlife.refusal("run", "c.png")


def test_hdr_keeps_light_above_white(emberlife, tmp_path):
    emberlife.json("render", "block", "--preset", "fire", "--resolution", "7x7", "--frames", 1, "-o", "a.hdr", *(
        f"--set={setting}" for setting in ("fire.model=none", "flat.span=1", "flat.x=0.5", "flat.y=0.5", "bloom.strength=0",
                                           "cells.theme=custom", "cells.old=#ff0000", "cells.glow=12", "cells.gap=0",
                                           "cells.roundness=0")))
    red, green, _, exponent = (tmp_path / "a.hdr").read_bytes()[-4 * 25:][:4]
    assert (red * 2.0 ** (exponent - 136), green) == (pytest.approx(12, rel=0.01), 0)


def test_ctrl_c_finishes_the_video(emberlife, tmp_path):
    process, partial = start_endless(emberlife, "a.mp4")
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 0
    assert frames_in(tmp_path / "a.mp4") > 10 and not partial.exists()


@pytest.mark.parametrize("extension", ["mp4", "mkv", "webm", "gif"])
def test_a_hard_kill_leaves_the_frames_so_far(emberlife, tmp_path, extension):
    process, partial = start_endless(emberlife, f"a.{extension}")
    os.kill(process.pid, signal.SIGSTOP)
    os.kill(encoder_of(process), signal.SIGKILL)
    process.kill()
    process.wait()
    kept = frames_in(partial)
    emberlife.json("render", *SCENE, "--resolution", "16x16", "--frames", 2, "-o", f"a.{extension}")
    assert frames_in(partial) == kept > 10


def test_a_dying_encoder_is_reported_and_the_old_file_stays(emberlife, tmp_path):
    (tmp_path / "a.mkv").write_text("precious")
    process, partial = start_endless(emberlife, "a.mkv")
    os.kill(encoder_of(process), signal.SIGKILL)
    assert process.wait(60) == 1
    assert b"signal 9; the frames so far are in a.partial.mkv" in process.stderr.read()
    assert frames_in(partial) > 10 and (tmp_path / "a.mkv").read_text() == "precious"


def test_a_full_disk_a_missing_folder_and_no_ffmpeg(emberlife, tmp_path):
    def fills_at(size):
        return {"status": 1, "env": {"MESA_SHADER_CACHE_DISABLE": "true"},
                "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}

    assert "a.partial.mp4" in emberlife.refusal(*ENDLESS, "-o", "a.mp4", **fills_at(300_000))
    assert frames_in(tmp_path / "a.partial.mp4") > 10
    assert "cannot write f-" in emberlife.refusal(*ENDLESS, "-o", "f-%d.png", **fills_at(500))
    assert "cannot write" in emberlife.refusal(*ENDLESS, "-o", "missing/a.mp4", status=1)
    assert "name-%04d.png" in emberlife.refusal(*ENDLESS, "-o", "b.mp4", status=1, env={"PATH": str(tmp_path)})
    assert {path.name for path in tmp_path.iterdir()} == {"a.partial.mp4"}


def test_a_stray_line_from_ffmpeg_is_no_failure_and_a_percent_is_a_name(emberlife, tmp_path):
    wrapper = tmp_path / "ffmpeg"
    wrapper.write_text(f'#!/bin/sh\necho "no version information available" >&2\nexec {shutil.which("ffmpeg")} "$@"\n')
    wrapper.chmod(0o755)
    (tmp_path / "s.toml").write_text("[[event]]\nsecond = 0.5\nclear = true")
    for name in "a.mp4", "100%done.png":
        emberlife.json("render", "s.toml", *SCENE, "--resolution", "16x16", "--fps", 10, "-o", name, env={"PATH": str(tmp_path)})
    assert frames_in(tmp_path / "a.mp4") == 6
    assert emberlife.json("run", "100%done.png")["population"] == 0


def test_nohup_keeps_a_render_going(emberlife):
    process, partial = start_endless(emberlife, "a.mp4", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    process.send_signal(signal.SIGHUP)
    wait_for(lambda: partial.stat().st_size > 900_000)
    process.terminate()
    assert process.wait(60) == 0


def test_memory_stays_flat(emberlife):
    # AddressSanitizer would otherwise hold on to what is freed.
    emberlife.env["ASAN_OPTIONS"] = "detect_leaks=0:quarantine_size_mb=1"
    def peak(frames):
        process = subprocess.Popen([emberlife.path, "render", "--preset", "classic", "--size", "64", "--resolution",
                                    "256x144", "--frames", str(frames), "-o", "a.mp4"], cwd=emberlife.folder, env=emberlife.env)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        return usage.ru_maxrss

    # In kilobytes. Keeping the extra frames would take 265,000. The sanitizer's allocator grows a little by itself.
    assert peak(200) + (30_000 if IS_SANITIZED else 10_000) > peak(2000)


def test_progress_shows_only_on_a_terminal(emberlife):
    arguments = ("render", *SCENE, "--resolution", "16x16", "--frames", 3, "--dry-run")
    assert emberlife(*arguments).stderr == b"" and not list(emberlife.folder.iterdir())
    ours, theirs = pty.openpty()
    subprocess.run([emberlife.path, *map(str, arguments)], env=emberlife.env, stderr=theirs, check=True)
    assert b"1/3 frames" in os.read(ours, 1000)


def test_the_window_records_and_takes_pictures(emberlife, open_window, tmp_path):
    window = open_window(*SCENE, "--set", "time.paused=true", "--set", "capture.width=1600", "--set", "capture.height=900",
                         "--set", "capture.fps=10", "--set", "capture.video=mkv")
    window.xdotool("key", "p", "shift+p")
    wait_for((tmp_path / "emberlife-gen0-2.png").exists)
    plain, with_panel = Image.open(tmp_path / "emberlife-gen0.png"), Image.open(tmp_path / "emberlife-gen0-2.png")
    assert plain.size == with_panel.size == (1600, 900)
    assert len(plain.getcolors()) == 2 and with_panel.getpixel((3, 890)) == (24, 23, 26)

    window.press("v")
    wait_for(lambda: "recording, " in window.title() and "recording, 0 s" not in window.title())
    os.kill(encoder_of(window.process), signal.SIGKILL)
    wait_for(lambda: "ffmpeg failed" in window.log.read_text())
    window.press("v", "space")
    wait_for(lambda: "recording, " in window.title() and "recording, 0 s" not in window.title())
    window.quit(status=1)
    video = tmp_path / "emberlife-gen0.mkv"
    assert frames_in(video) >= 10 and (probe(video)["width"], probe(video)["r_frame_rate"]) == (1600, "10/1")
    # However slow the window was, each frame after the pause took exactly one and a half generations.
    assert 0 < emberlife.json("run", ".state/emberlife/last-world.toml")["generation"] <= 1.5 * frames_in(video)

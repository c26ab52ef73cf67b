"""Every long job shows its progress, and stops at Ctrl-C with what it has."""

import csv
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import ROOT
from terminal import Job
from window import virtual_display, wait_for

ENDLESS = 10**12
COUNTING = r"\[[#.]+\] (\d+)/\d+ generations"
SOUP = ("--size", 512, "--rule", "B34/S34")  # It never settles.


def assert_continues(emberlife, report, saved, *start):
    """The file goes on to the cells of a run that was never stopped, under another kernel."""
    assert report["interrupted"]
    unbroken = emberlife.json("run", *start, "--generations", report["generation"] + 7, "--kernel", "packed")
    continued = emberlife.json("run", saved, "--generations", 7)
    assert not unbroken["interrupted"] and unbroken["population"] > 0
    for field in "generation", "hash", "rule", "edges":
        assert continued[field] == unbroken[field], field


@pytest.mark.parametrize("start, flags, saved, which", [
    (SOUP, (), "out.rle", signal.SIGINT),
    (SOUP, ("--kernel", "classic"), "out.toml", signal.SIGTERM),
    (SOUP, ("--until-stable",), "out.rle.gz", signal.SIGHUP),
    (("gosper-gun",), ("--kernel", "packed"), "out.rle", signal.SIGTERM)])
def test_an_interrupted_run_reports_and_saves(emberlife, start, flags, saved, which):
    with Job(emberlife, "run", *start, *flags, "--generations", ENDLESS, "-o", saved, "--json") as job:
        shown = int(job.wait_until_shown(COUNTING)[1])
        report = job.stop(which)
    assert shown <= report["generation"] < ENDLESS and report["period"] is None
    assert_continues(emberlife, report, saved, *start)


def test_a_run_is_stopped_while_the_driver_compiles(emberlife):
    with Job(emberlife, "run", *SOUP, "--generations", ENDLESS, "-o", "out.rle", "--json",
             env={"MESA_SHADER_CACHE_DISABLE": "true"}) as job:
        job.wait_until_shown("Compiling")
        time.sleep(0.3)
        report = job.stop()
    assert_continues(emberlife, report, "out.rle", *SOUP)


def test_a_run_is_stopped_as_soon_as_it_starts_and_by_a_doubled_signal(emberlife):
    def catches_termination(process):
        caught = Path(f"/proc/{process.pid}/status").read_text().split("SigCgt:")[1].split()[0]
        return int(caught, 16) >> (signal.SIGTERM - 1) & 1

    with Job(emberlife, "run", *SOUP, "--generations", ENDLESS, "-o", "out.rle", "--json") as job:
        wait_for(lambda: catches_termination(job.process))
        job.process.send_signal(signal.SIGINT)
        report = job.stop(signal.SIGTERM)
    assert_continues(emberlife, report, "out.rle", *SOUP)


def test_the_statistics_end_where_the_saved_world_does(emberlife, tmp_path):
    with Job(emberlife, "run", *SOUP, "--generations", ENDLESS, "--stats", "s.csv", "-o", "out.rle", "--json") as job:
        job.wait_until_shown(COUNTING)
        report = job.stop()
    rows = list(csv.DictReader((tmp_path / "s.csv").open()))
    assert [int(row["generation"]) for row in rows] == list(range(report["generation"] + 1))
    assert int(rows[-1]["population"]) == emberlife.json("run", "out.rle")["population"]
    assert {path.name for path in tmp_path.iterdir()} == {"s.csv", "out.rle"}


def test_a_search_with_statistics_keeps_how_far_it_came(emberlife, tmp_path):
    with Job(emberlife, "run", *SOUP, "--until-stable", "--generations", ENDLESS, "--stats", "s.csv", "-o", "out.rle",
             "--json") as job:
        job.wait_until_shown(COUNTING)
        report = job.stop()
    assert [int(row["generation"]) for row in csv.DictReader((tmp_path / "s.csv").open())] == [0, report["generation"]]
    assert_continues(emberlife, report, "out.rle", *SOUP)


def test_a_large_soup_goes_on_without_repeating_its_steps(emberlife, tmp_path):
    start = ("--size", 4200, "--density", 0.05)
    with Job(emberlife, "run", *start, "--generations", ENDLESS, "-o", "out.toml", "--json") as job:
        job.wait_until_shown(COUNTING)
        report = job.stop()
    assert "\nsteps =" not in (tmp_path / "out.toml").read_text()
    assert emberlife.json("run", "out.toml")["hash"] == report["hash"]


def test_a_scene_is_not_replaced_by_its_own_past(emberlife, tmp_path):
    scene = f'[grid]\nrule = "B34/S34"\nsize = "512"\nsteps = {ENDLESS}\n'
    (tmp_path / "a.toml").write_text(scene)
    with Job(emberlife, "run", "a.toml", "--rule", "B3/S23", "-o", "a.toml", "--json") as job:
        job.wait_until_shown(COUNTING)
        job.stop()
        job.wait_until_shown("(?s)left as it is.*--rule.*not yet")
    assert (tmp_path / "a.toml").read_text() == scene


def test_a_second_ctrl_c_ends_the_run_and_leaves_no_temporary_file(emberlife, tmp_path):
    with Job(emberlife, "run", *SOUP, "--generations", ENDLESS, "--stats", "s.csv") as job:
        job.wait_until_shown(COUNTING)
        assert list(tmp_path.glob(".emberlife-*.tmp"))
        # With the terminal's output suspended, the job is stuck at its next update of the bar.
        os.write(job.terminal, b"\x13")
        time.sleep(0.5)
        job.process.send_signal(signal.SIGINT)
        time.sleep(0.7)
        job.stop(status=-signal.SIGINT)
    assert not list(tmp_path.glob(".emberlife-*.tmp"))


@pytest.mark.parametrize("length", [100, 3_000_000])
def test_ctrl_c_ends_an_ffprobe_that_never_answers(emberlife, tmp_path, length):
    (tmp_path / "ffprobe").write_text("#!/bin/sh\necho $$ >id; /bin/mv id probing; exec /bin/sleep 100\n")
    (tmp_path / "ffprobe").chmod(0o755)
    (tmp_path / "a.mp4").write_bytes(b"\0\0\0\x20ftypisom" + bytes(length))
    with Job(emberlife, "run", "a.mp4", env={"PATH": str(tmp_path)}) as job:
        wait_for((tmp_path / "probing").exists)
        job.process.send_signal(signal.SIGINT)
        assert job.process.wait(60) != 0
        job.wait_until_shown("interrupted")
    assert not Path("/proc", (tmp_path / "probing").read_text().strip()).exists()


def test_ctrl_c_ends_a_run_that_waits_for_its_input(emberlife):
    with Job(emberlife, "run", "-", stdin=subprocess.PIPE) as job:
        time.sleep(0.3)
        job.process.send_signal(signal.SIGINT)
        assert job.process.wait(60) == -signal.SIGINT


@pytest.mark.parametrize("flag", [(), ("--mesh",)])
def test_a_file_that_is_slow_to_come_is_named(emberlife, tmp_path, flag):
    os.mkfifo(tmp_path / "slow")
    with Job(emberlife, "run", *flag, "slow") as job:
        job.wait_until_shown("Reading 'slow'")
        job.stop(status=-signal.SIGINT)


def test_a_scenes_own_steps_are_announced_shown_and_stopped(emberlife, tmp_path):
    assert "grid.steps" in emberlife.refusal("run", ROOT / "tests/faults/steps.png")
    (tmp_path / "long.toml").write_text(f'[grid]\nrule = "B34/S34"\nsize = "512"\nsteps = {ENDLESS}\n')
    with Job(emberlife, "run", "long.toml", "-o", "out.rle", "--json") as job:
        job.wait_until_shown(f"warning: .* {ENDLESS} generations")
        job.wait_until_shown(COUNTING)
        assert_continues(emberlife, job.stop(), "out.rle", *SOUP)

    with Job(emberlife, "render", "long.toml", "-o", "out.png") as job:
        job.wait_until_shown(COUNTING)
        job.stop(status=1)
        job.wait_until_shown(r"stopped at generation \d+, before the first frame")


def test_the_search_for_a_loop_stops_at_the_first_ctrl_c(emberlife, tmp_path):
    with Job(emberlife, "render", "--size", 2048, "--rule", "B34/S34", "--kernel", "classic", "--loop",
             "-o", "a.gif") as job:
        job.wait_until_shown("/20000 generations")
        job.stop(status=1)
        job.wait_until_shown("before the first frame")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("start, generations", [(["--generations", 0], [0]), ([], range(135, 151))])
def test_a_long_warm_up_is_cut_short_and_the_frame_is_saved(emberlife, start, generations):
    with Job(emberlife, "render", *start, "--warm-up", 60, "--resolution", "640x360", "-o", "a.png", "--json") as job:
        job.wait_until_shown("lighting the fire")
        assert job.stop()["frames"] == 1
    assert emberlife.json("run", "a.png")["generation"] in generations


def test_a_scene_that_makes_a_very_long_film_says_so(emberlife, tmp_path):
    (tmp_path / "late.toml").write_text("[[event]]\nsecond = 5000\nclear = true\n")
    with Job(emberlife, "render", "late.toml", "--resolution", "16x9", "--dry-run") as job:
        job.wait_until_shown("warning: .* 300001 frames")


def test_a_scene_that_takes_gigabytes_says_so_first(emberlife, tmp_path):
    (tmp_path / "vast.toml").write_text('[grid]\nsize = "131072"\n')
    # No such device exists, so the world is never built.
    done = emberlife("run", "vast.toml", "--device", 63)
    assert b"warning: this world takes 4.0 GiB" in done.stderr
    assert b"warning" not in emberlife("run", "--size", 131072, "--device", 63).stderr


def test_an_interrupted_benchmark_reports_and_charts_what_it_has(emberlife, tmp_path):
    with Job(emberlife, "bench", "--kernels", "packed", "--sizes", "64,128,256,512,1024", "--seconds", 1,
             "--svg", "a.svg", "--json") as job:
        job.wait_until_shown(r"Timing packed at 128 \(2/5\)")
        report = job.stop(signal.SIGTERM)
    assert report["interrupted"] and 1 <= len(report["results"]) < 5
    assert (tmp_path / "a.svg").read_text().startswith("<svg")


def test_interrupted_tuning_reports_no_false_fault(emberlife):
    with Job(emberlife, "bench", "--tune", "--tune-seconds", 3000, "--json") as job:
        job.wait_until_shown("Tuning")
        report = job.stop()
    assert report["interrupted"] and not report["results"] and not any(trial["fault"] for trial in report["trials"])


def test_the_window_is_stopped_on_the_way_to_its_first_generation(emberlife):
    controls = emberlife.folder / ".controls"
    with virtual_display() as display, Job(emberlife, *SOUP, "--seed", 1, "--generations", ENDLESS,
                                           env={"DISPLAY": display, "EMBERLIFE_CONTROLS": str(controls)}) as job:
        wait_for(lambda: controls.exists() and "Running the world" in controls.read_text())
        job.stop()
    kept = ".state/emberlife/last-world.toml"
    assert_continues(emberlife, {**emberlife.json("run", kept), "interrupted": True}, kept, *SOUP)

"""scripts/gpu-report, on a build folder whose programs are small shell scripts."""

import re
import subprocess

import pytest
from conftest import ROOT

# The real program, with its jobs made small: of two values for a flag, it takes the last.
QUICK_EMBERLIFE = """
case $1 in
    bench) set -- "$@" --sizes 64,128 --seconds 0.01 --tune-seconds 0.1 ;;
    render) set -- "$@" --resolution 32x18 --frames 2 --warm-up 0 --set view.quality=low ;;
esac
exec "$EMBERLIFE" "$@"
"""
ECHOING_TESTS = 'echo "tests $1 on device $EMBERLIFE_TEST_DEVICE"'


@pytest.fixture
def gpu_report(emberlife, tmp_path):
    def run(*arguments, env=None, **programs):
        build = tmp_path / "build"
        build.mkdir(exist_ok=True)
        for name, script in programs.items():
            (build / name).write_text("#!/bin/sh\n" + script)
            (build / name).chmod(0o755)
        return subprocess.run([ROOT / "scripts/gpu-report", "--build", build, *map(str, arguments)], cwd=tmp_path,
                              env={**emberlife.env, **(env or {})}, capture_output=True, text=True, timeout=600)

    return run


def verdicts(report):
    return dict(re.findall(r"<tr><td>(.*?)</td><td>(.*?)</td>", report))


def test_one_file_holds_every_part(gpu_report, tmp_path):
    done = gpu_report(emberlife=QUICK_EMBERLIFE, gpu_tests=ECHOING_TESTS)
    assert done.returncode == 0, done.stderr
    # In particular, no tuning has been stored in .config.
    assert {path.name for path in tmp_path.iterdir()} == {"build", "gpu-report.html"}
    report = (tmp_path / "gpu-report.html").read_text()
    assert list(verdicts(report).values()) == ["passed"] * 9
    for expected in '"saxpy"', "The best of these shapes", "<polyline", '"pass_milliseconds"':
        assert expected in report
    first, rest = re.findall(r"tests --gtest_filter=(\S+) on device 0", report)
    assert "Skipping" in first and rest == "-" + first


def test_it_goes_on_after_a_failure_and_a_hang(gpu_report, tmp_path):
    failing = 'case "$*" in doctor*) exit 1 ;; *--tune*) sleep 1000 ;; esac'
    hanging = 'case $1 in *=-*) echo "[  FAILED  ] A.b" ;; esac; sleep 1000'
    assert gpu_report("--seconds", 12, emberlife=failing, gpu_tests=hanging).returncode == 1
    found = verdicts((tmp_path / "gpu-report.html").read_text())
    assert (found["Doctor"], found["Tuning"], found["Chart"]) == ("FAILED", "FAILED: out of time", "passed")
    assert found["Kernel and skipping tests"].startswith("cut short")
    assert found["Other GL tests"] == "FAILED"


def test_tests_that_are_not_built_are_named_and_no_failure(gpu_report, tmp_path):
    assert gpu_report(emberlife="").returncode == 0
    assert verdicts((tmp_path / "gpu-report.html").read_text())["Other GL tests"].startswith("not built")


def test_every_part_runs_on_one_device(gpu_report, tmp_path):
    hybrid = """echo '{"devices": ["A", "B"], "renderer": "B", "software": false}'"""
    gpu_report("-o", "window.html", emberlife=hybrid, gpu_tests=ECHOING_TESTS)
    gpu_report("-o", "chosen.html", "--device", 3)
    # The first run of `doctor` is what finds the window's device, so it is given none.
    assert re.findall(r"device (\d)", (tmp_path / "window.html").read_text()) == ["1"] * 8
    assert re.findall(r"device (\d)", (tmp_path / "chosen.html").read_text()) == ["3"] * 9


def test_the_user_stays_anonymous(gpu_report, tmp_path):
    user = {"HOME": "/home/secret-folder", "LOGNAME": "login7"}
    gpu_report(emberlife='echo "$HOME/.cache /tmp/runtime-$LOGNAME $0"', env=user)
    report = (tmp_path / "gpu-report.html").read_text()
    assert "~/.cache" in report
    for private in "secret-folder", "login7", str(tmp_path):
        assert private not in report


def test_no_file_is_overwritten(gpu_report, tmp_path):
    (tmp_path / "gpu-report.html").write_text("earlier")
    assert gpu_report(emberlife="").stdout == "Wrote gpu-report-2.html\n"
    assert gpu_report("--output", "gpu-report.html").returncode == 2
    assert (tmp_path / "gpu-report.html").read_text() == "earlier"


def test_help_and_bad_input(gpu_report, tmp_path):
    assert "--device" in gpu_report("--help").stdout
    assert "build it first" in gpu_report().stderr
    assert gpu_report("--seconds", 601, emberlife="").returncode == 2
    assert not list(tmp_path.glob("*.html"))

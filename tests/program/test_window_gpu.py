"""Which GPU `doctor` and `bench` take, and what they say of the window's."""

import json
import signal
import subprocess

import pytest
from window import display_server, virtual_display

QUICK_BENCH = ("bench", "--sizes", 64, "--kernels", "packed", "--seconds", 0.01)
# A library that makes Mesa report another renderer in child processes, where the window's GPU is looked up.
OTHER_GPU_IN_CHILDREN = """
#include <pthread.h>
#include <stdlib.h>
static void renameGpu() { setenv("force_gl_renderer", "Another GPU", 1); }
static const int registered = pthread_atfork(nullptr, nullptr, renameGpu);
"""


@pytest.fixture
def one_gpu():
    with virtual_display() as display:
        yield {"DISPLAY": display}


@pytest.fixture
def two_gpus(one_gpu, tmp_path):
    library = tmp_path / "other_gpu.so"
    subprocess.run(["c++", "-shared", "-fPIC", "-x", "c++", "-", "-o", library], input=OTHER_GPU_IN_CHILDREN, text=True,
                   check=True)
    return {**one_gpu, "LD_PRELOAD": str(library)}


@pytest.mark.parametrize("command", [("doctor",), QUICK_BENCH], ids=lambda command: command[0])
def test_a_window_on_another_gpu_is_named(emberlife, two_gpus, command):
    done = emberlife(*command, "--json", env=two_gpus)
    assert done.returncode == 0, done.stderr
    taken = json.loads(done.stdout)["renderer"]
    assert f"these results are for {taken}, but the window runs on Another GPU" in done.stderr.decode()


def test_the_same_gpu_or_a_chosen_one_needs_no_warning(emberlife, one_gpu, two_gpus):
    for done in emberlife(*QUICK_BENCH, env=one_gpu), emberlife(*QUICK_BENCH, "--device", 0, env=two_gpus):
        assert (done.returncode, done.stderr) == (0, b"")


def test_a_dead_display_is_as_good_as_none(emberlife):
    with display_server() as (display, server):
        server.send_signal(signal.SIGSTOP)
        try:
            silent = emberlife(*QUICK_BENCH, env={"DISPLAY": display})
        finally:
            server.send_signal(signal.SIGCONT)
    malformed = emberlife(*QUICK_BENCH, env={"DISPLAY": "nonsense"})
    for done in silent, malformed:
        assert (done.returncode, done.stderr) == (0, b"")


def test_the_status_bar_names_the_gpu(emberlife, open_window):
    for name, shown in ("llvmpipe one", "none: llvmpipe one"), ("Some %s GPU ##2", "Some %s GPU ##2"):
        emberlife.env["force_gl_renderer"] = name
        window = open_window("block", "--preset", "classic", "--kernel", "packed")
        assert window.control("status GPU").text == shown
        window.quit()

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from window import Window

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))


class Program:
    """Runs emberlife in a scratch folder, with no display and with GL debug messages as errors."""

    def __init__(self, folder):
        self.path = os.environ["EMBERLIFE"]
        self.folder = folder
        self.env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        self.env.update(EMBERLIFE_GL_DEBUG="1", XDG_CONFIG_HOME=str(folder / ".config"),
                        XDG_STATE_HOME=str(folder / ".state"))

    def __call__(self, *arguments, stdin=b"", env=None, **options):
        return subprocess.run([self.path, *map(str, arguments)], input=stdin, capture_output=True, cwd=self.folder,
                              env={**self.env, **(env or {})}, timeout=300, **options)

    def json(self, *arguments, **options):
        done = self(*arguments, "--json", **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def refusal(self, *arguments, status=2, **options):
        done = self(*arguments, **options)
        assert (done.returncode, done.stdout) == (status, b""), done.stderr
        lines = done.stderr.decode(errors="replace").splitlines()
        assert len(lines) == 1, lines
        return lines[0]


@pytest.fixture
def emberlife(tmp_path):
    return Program(tmp_path)


@pytest.fixture
def open_window(emberlife):
    readable, writable = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writable), "-screen", "0", "1280x720x24", "-noreset"],
                              pass_fds=[writable], stderr=subprocess.DEVNULL)
    os.close(writable)
    display = ":" + os.fdopen(readable).readline().strip()
    windows = []

    def start(*arguments):
        windows.append(Window(emberlife, display, arguments))
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
    server.terminate()
    server.wait()

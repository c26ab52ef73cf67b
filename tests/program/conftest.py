import sys
from pathlib import Path

import pytest
from program import Program
from window import Window, virtual_display

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))


@pytest.fixture
def emberlife(tmp_path):
    return Program(tmp_path)


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def open_window(emberlife, display):
    windows = []

    def start(*arguments, **options):
        windows.append(Window(emberlife, display, arguments, **options))
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()

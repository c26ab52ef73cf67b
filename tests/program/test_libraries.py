"""The build, with other versions of its libraries."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import ROOT


def test_fmt_is_included_as_version_11_and_later_need():
    sources = {path: path.read_text() for top in ("src", "tests") for path in (ROOT / top).rglob("*")
               if path.suffix in (".h", ".cpp")}
    joining = [path for path, text in sources.items() if "fmt::join" in text]
    assert joining and [path for path in joining if "<fmt/ranges.h>" not in sources[path]] == []
    # That header no longer declares fmt::format.
    assert [path for path, text in sources.items() if "<fmt/core.h>" in text] == []


def test_an_installed_glad_0_1_is_passed_over(tmp_path):
    old = tmp_path / "glad"
    old.write_text("#!/bin/sh\necho 'usage: glad [-h] [--profile {core,compatibility}] --out-path OUT [--api API]'\n")
    old.chmod(0o755)
    # Where no other glad is installed, this empty folder stands in for the download.
    (tmp_path / "fetched").mkdir()
    subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path / "build", f"-DFETCHCONTENT_SOURCE_DIR_GLAD={tmp_path}/fetched"],
                   env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}, capture_output=True, check=True)
    chosen = re.search(r"^GLAD:FILEPATH=(.*)", (tmp_path / "build/CMakeCache.txt").read_text(), re.MULTILINE)[1]
    assert chosen != str(old)


@pytest.mark.parametrize("manager, command", [("dnf", "dnf install python3-jinja2 mesa-libGLU-devel ffmpeg-free"),
                                              ("pacman", "pacman -S --needed python-jinja glu ffmpeg"),
                                              ("emerge", "headers: jinja2 glu ffmpeg")])
def test_another_system_is_told_exactly_what_it_lacks(tmp_path, manager, command):
    scripts = {"c++": "", "cmake": "", "make": "", manager: "", "python3": "exit 1", "pkg-config": '[ "$2" != glu ]'}
    for name, body in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    for name in "bash", "dirname":
        (tmp_path / name).symlink_to(shutil.which(name))
    done = subprocess.run([ROOT / "scripts/run"], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.endswith(command + "\n") and done.stderr.count("\n") == 1

"""Runs every command and opens every scene that the manual or --help shows. Long jobs are made small."""

import re
import shlex
import shutil

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SMALLER = {"run": ["--generations", 3], "doctor": [], "list": [],
           "render": ["--resolution", "32x18", "--fps", 0.5, "--warm-up", 0, "--set", "view.quality=low"],
           "bench": ["--sizes", 64, "--seconds", 0.01, "--tune-seconds", 0.1]}


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


def shown_commands():
    lines = [line.split("  #")[0].strip() for block in blocks("sh") for line in block.splitlines()]
    inline = [text for page in PAGES for text in re.findall(r"`((?:emberlife |scripts/|cmake |cpack )[^`]*)`", page.read_text())]
    # Those with brackets or bars show a form, not a command.
    return sorted({" ".join(line.split()) for line in lines + inline if line and not re.search(r"[\[|]", line)})


def test_every_shown_command_runs(emberlife, open_window, tmp_path):
    examples = [line.strip() for command in ([], *([name] for name in SMALLER))
                for line in emberlife(*command, "--help").stdout.decode().splitlines() if line.startswith("  emberlife")]
    for name in "gun.rle", "my-pattern.rle":
        shutil.copy(ROOT / "assets/patterns/gosper-gun.rle", tmp_path / name)
    emberlife.json("run", "acorn", "-o", "shot.png")
    shutil.copy(ROOT / "packaging/emberlife.png", tmp_path / "logo.png")
    (tmp_path / "move.toml").write_text(next(block for block in blocks("toml") if "fade" in block))
    (tmp_path / "shaders").symlink_to(ROOT / "shaders")
    for line in sorted({re.sub("^scripts/run", "emberlife", line) for line in shown_commands() + examples}):
        program, *arguments = shlex.split(line)
        if program.startswith("scripts/"):
            assert (ROOT / program).exists(), line
        elif program != "emberlife":
            assert line.removeprefix("sudo ") in (ROOT / "scripts/checks/package").read_text(), line
        elif arguments and arguments[0] in SMALLER:
            frames = ["--frames", 2] if arguments[0] == "render" and "--seconds" not in arguments else []
            first = ["--from-frame", 29] if "--from-frame" in arguments else []
            done = emberlife(*arguments, *SMALLER[arguments[0]], *frames, *first)
            assert done.returncode == 0, (line, done.stderr)
        else:
            open_window(*arguments).quit()


@pytest.mark.parametrize("scene", blocks("toml"), ids=lambda text: text.split()[0])
def test_every_shown_scene_opens(emberlife, tmp_path, scene):
    (tmp_path / "scene.toml").write_text(scene)
    assert emberlife.json("render", "scene.toml", *SMALLER["render"], "--seconds", 6)["frames"] > 0


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
                assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}, anchor


def test_the_opening_animation_is_small():
    assert (ROOT / "docs/gallery/opening.gif").stat().st_size < 3_000_000

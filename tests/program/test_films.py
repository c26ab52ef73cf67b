"""Titles, clips, layers, looks and parts. Pillow draws the letters and blends the layers that they are checked against."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from compare import difference
from conftest import ROOT
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, ImageSequence

QUICK = ("--resolution", "96x54", "--warm-up", 0, "--set", "view.quality=low")


def glyph(emberlife, font, character, em):
    path = re.search(rf"^{font}:\w+=(.*)", Path(emberlife.path).with_name("CMakeCache.txt").read_text(), re.M)[1]
    picture = Image.new("L", (3 * em, 3 * em))
    ImageDraw.Draw(picture).text((em, em), character, 255, ImageFont.truetype(path, em))
    return picture.crop(picture.getbbox())


def ink_of(path):
    return ImageOps.invert(Image.open(path).convert("L"))


def pieces_of(ink, gap):
    """Cuts a line of text wherever `gap` columns are blank."""
    columns = "".join("#" if ink.crop((x, 0, x + 1, ink.height)).getbbox() else " " for x in range(ink.width))
    pieces = [ink.crop((found.start(), 0, found.end(), ink.height))
              for found in re.finditer(rf"#+( {{1,{gap - 1}}}#+)*", columns)]
    return [piece.crop(piece.getbbox()) for piece in pieces]


def greatest_difference(a, b):
    return max(high for _, high in ImageChops.difference(a, b).getextrema())


def cells_in(emberlife, *arguments):
    emberlife.json("run", *arguments, "-o", "cells.cells")
    rows = [row for row in (emberlife.folder / "cells.cells").read_text().splitlines() if not row.startswith("!")]
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "O"}


def test_a_words_cells_are_its_glyphs_until_the_hold_is_over(emberlife, tmp_path):
    word = "HELLOж"
    report = emberlife.json("render", "--text", word, "--hold", 0.5, "--preset", "plain", "--resolution", "300x60",
                            "--set", "flat.span=60", "-o", "%d.png")
    assert (report["fps"], report["frames"]) == (8, 8 * (0.5 + 2.5 + 2))
    frames = [ink_of(tmp_path / f"{number}.png") for number in range(7)]
    assert frames[0] == frames[4] != frames[6]
    letters = pieces_of(frames[4], 2)
    assert len(letters) == len(word)
    for character, cells in zip(word, letters):
        outline = glyph(emberlife, "TITLE_FONT", character, 400)
        assert cells.size == pytest.approx((outline.width / 10, outline.height / 10), abs=1.5), character
        # Only the cells that the outline cuts may go either way.
        shares = outline.resize(cells.size, Image.BOX).getdata()
        wrong = sum(abs(share - cell) > 240 for share, cell in zip(shares, cells.getdata()))
        assert wrong <= 0.03 * len(shares), character


def test_a_title_carries_on_from_any_frame_and_run_keeps_to_the_rule(emberlife):
    emberlife.json("render", "--text", "Hi", "--preset", "plain", "--resolution", "32x18", "--hold", 0, "--frames", 26, "-o", "%d.png")
    end = emberlife.json("run", "25.png")
    assert end["generation"] == 25
    for frame in 0, 9:
        assert emberlife.json("run", f"{frame}.png", "--generations", 25 - frame)["hash"] == end["hash"]
    emberlife.json("run", "--text", "Hi", "-o", "hi.rle")
    plain = emberlife.json("run", "hi.rle", "--generations", 25)["hash"]
    assert emberlife.json("run", "--text", "Hi", "--generations", 25)["hash"] == plain != end["hash"]


def test_pictures_and_words_are_scaled(emberlife, tmp_path):
    logo = Image.new("RGB", (800, 400), "white")
    ImageDraw.Draw(logo).rectangle((200, 100, 599, 199), "black")
    logo.save(tmp_path / "logo.png")
    assert cells_in(emberlife, "logo.png", "--cells-wide", 40) == {(x, y) for x in range(20) for y in range(5)}
    assert emberlife.json("run", "logo.png")["population"] == 400 * 100
    emberlife.json("render", "logo.png", "--hold", 1, "--preset", "plain", "--resolution", "400x300", "--frames", 17, "-o", "%d.png")
    assert emberlife.json("run", "8.png")["population"] == 160 * 40 > emberlife.json("run", "16.png")["population"] > 160 * 20
    assert ink_of(tmp_path / "0.png").getbbox() == (120, 130, 280, 170)
    thin = Image.new("L", (1600, 1000), "white")
    ImageDraw.Draw(thin).rectangle((105, 108, 1503, 899), outline=0, width=2)
    thin.save(tmp_path / "thin.png")
    assert len(cells_in(emberlife, "thin.png", "--cells-wide", 160)) == pytest.approx(2 * (140 + 79), abs=6)
    for width in 30, 700:
        assert max(x for x, _ in cells_in(emberlife, "--text", "HE", "--cells-wide", width)) + 1 == width
    wrapped = cells_in(emberlife, "--text", "the quick brown fox jumps over the lazy dog")
    assert wrapped == cells_in(emberlife, "--text", " the quick brown fox\r\njumps over the lazy dog\n")


@pytest.mark.parametrize("arguments, complaint", [
    (("--text", " "), "no letters"), (("--text", "a" * 501), "at most 500"), (("--text", "火"), "U+706B"),
    (("--text", "I", "--cells-wide", 4000), "smaller --cells-wide"), (("glider", "--cells-wide", 9), "only --text"),
    (("--caption", "\x1b[1m"), "U+001B"), (("--alpha", "-o", "a.mp4"), ".webm and .mov"), (("--part", "4/3"), "1 to 3"),
    (("--preset", "missing.toml"), "missing.toml"), (("--preset", ROOT / "assets/patterns/glider.rle"), "no scene"),
    (("--frames", 9, "--from-frame", 9), "frames 0 to 8"), (("--frames", 2, "--part", "1/3"), "into 3 parts"),
    (("--from-frame", 5, "--to-frame", 4), "before the first"), (("--text", "W" * 400), "4096 a side"),
    (("--text", ".", "--size", 64, "--loop"), "burns only once"),
    (("--frames", 60, "--part", "2/6", "--from-frame", 20), "frames 10 to 19")])
def test_what_cannot_be_done_is_refused(emberlife, tmp_path, arguments, complaint):
    assert complaint in emberlife.refusal("render", "--size", 16, *arguments)
    assert not list(tmp_path.glob("*.*g"))


def steps_round(frames):
    return [difference(frame, after) for frame, after in zip(frames, frames[1:] + frames[:1])]


def test_the_guns_clip_is_small_exact_and_seamless(emberlife, tmp_path):
    report = emberlife.json("render", "gosper-gun", "--preset", "plain", "--loop", "--caption", "{generation}", "--output", "gun.gif")
    assert (tmp_path / "gun.gif").stat().st_size < 100_000
    frames = [frame.convert("L") for frame in ImageSequence.Iterator(Image.open(tmp_path / "gun.gif"))]
    *steps, seam = steps_round(frames)
    assert len(frames) == 30 and 0 < seam <= max(steps)

    # The gun is 36 cells wide, with two more on each side, and each has 15 pixels.
    assert report["width"] == 40 * 15 + 1
    grid = frames[-1].crop((0, 0, 600, 21 * 15))
    seen = {(x, y) for x in range(40) for y in range(21) if grid.getpixel((15 * x + 7, 15 * y + 7)) == 0}
    drawn = Image.new("L", grid.size, grid.getpixel((0, 0)))
    for x in range(40):
        for y in range(21):
            drawn.paste(0 if (x, y) in seen else 255, (15 * x + 1, 15 * y + 1, 15 * x + 15, 15 * y + 15))
    assert drawn.tobytes() == grid.tobytes() and 200 < grid.getpixel((0, 0)) < 230
    top = min(y for _, y in seen)
    cells = {(x + 2, y + top) for x, y in cells_in(emberlife, "gosper-gun", "--generations", report["generation"])}
    assert seen == {(x, y) for x, y in cells if y < 21}


@pytest.mark.parametrize("pattern, period", [("space-rake", 20), ("glider", 4), ("pulsar", 3)])
def test_a_loops_second_period_is_its_first(emberlife, tmp_path, pattern, period):
    clip = ("render", pattern, "--preset", "plain", "--loop", "--resolution", "180x320")
    assert emberlife.json(*clip, "--dry-run")["frames"] == period
    emberlife.json(*clip, "--frames", 2 * period, "-o", "%d.png")
    frames = [Image.open(tmp_path / f"{number}.png").tobytes() for number in range(2 * period)]
    assert frames[:period] == frames[period:] and len(set(frames)) == period
    assert all(frame.count(0) > 100 for frame in frames)


@pytest.mark.parametrize("scene", [("--preset", "smoke", "--generations", 40), ("acorn", "--preset", "plain", "--caption", "a"),
                                   ("--text", "A", "--hold", 0, "--preset", "fire", "--supersample", 2, "--caption", "a")])
def test_a_layer_over_its_background_is_the_opaque_picture(emberlife, tmp_path, scene):
    def picture(*options):
        emberlife.json("render", *scene, *QUICK, "--frames", 3, "--fps", 4, *options, "-o", "a.png")
        return Image.open(tmp_path / "a.png").copy()

    for colour in "000000", "f0e8a0":
        layer = picture("--background", colour, "--alpha")
        over = Image.alpha_composite(Image.new("RGBA", layer.size, "#" + colour), layer).convert("RGB")
        assert greatest_difference(over, picture("--background", colour)) <= 2
        assert layer.getchannel("A").getextrema() == (0, 255)


def test_a_dark_surface_is_opaque_and_flames_keep_their_hue_over_white(emberlife, tmp_path):
    emberlife.json("render", "--size", 8, "--density", 0, *QUICK, "--frames", 1, "--alpha", "-o", "pot.png")
    pot = Image.open(tmp_path / "pot.png")
    assert pot.getpixel((48, 35))[3] == 255 > 8 * max(pot.getpixel((48, 35))[:3]) and pot.getpixel((0, 0))[3] == 0
    emberlife.json("render", "pulsar", "--preset", "fire", *QUICK, "--set", "flat.span=30", "--frames", 8, "--fps", 8,
                   "--alpha", "-o", "fire.png")
    layer = Image.open(tmp_path / "fire.png")
    above_cells = Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).crop((0, 0, 96, 12)).getdata()
    flames = [(red, green, blue) for red, green, blue, _ in above_cells if blue < 200]
    assert len(flames) > 10 and all(red > 150 and red > green > blue for red, green, blue in flames)


@pytest.mark.parametrize("extension, decoder", [("webm", "libvpx-vp9"), ("mov", "prores")])
def test_a_video_keeps_its_alpha_and_a_large_scene(emberlife, tmp_path, extension, decoder):
    # The seed of a soup that has been drawn on is no use, so its scene takes far more than 64 KiB.
    emberlife.json("run", "--size", 600, "-o", "soup.rle")
    options = ("render", "soup.rle", "--preset", "classic", "--set", "flat.span=5", "--resolution", "91x51", "--frames", 2, "--alpha")
    emberlife.json(*options, "-o", f"a.{extension}")
    emberlife.json(*options, "-o", "%d.png")
    raw = subprocess.check_output(["ffmpeg", "-v", "error", "-c:v", decoder, "-i", tmp_path / f"a.{extension}", "-f", "rawvideo",
                                   "-pix_fmt", "rgba", "-"])
    decoded, expected = Image.frombytes("RGBA", (91, 51), raw), Image.open(tmp_path / "0.png")
    assert expected.getchannel("A").getextrema() == (0, 255)
    assert difference(decoded.getchannel("A"), expected.getchannel("A")) < 1
    # WebM blurs colour across the cells' edges, which must leave no dark fringe.
    over_grey = (Image.alpha_composite(Image.new("RGBA", picture.size, "grey"), picture) for picture in (decoded, expected))
    assert greatest_difference(*over_grey) < 40
    assert emberlife.json("run", f"a.{extension}")["hash"] == emberlife.json("run", "soup.rle")["hash"]


@pytest.mark.parametrize("scene", [("--preset", "embers", "--turntable", "--motion-blur", 2, "--caption", "{generation}"),
                                   ("gosper-gun", "--preset", "fire", "--loop", "--set", "cells.trail_length=0")])
def test_three_parts_are_the_whole_byte_for_byte(emberlife, tmp_path, scene):
    options = ("render", *scene, *QUICK, "--frames", 7, "--fps", 10)
    emberlife.json(*options, "-o", "whole-%d.png")
    reports = [emberlife.json(*options, *part, "-o", "part-%d.png")
               for part in (("--to-frame", 1), ("--part", "2/3"), ("--from-frame", 4))]
    assert [(report["first_frame"], report["frames"]) for report in reports] == [(0, 2), (2, 2), (4, 3)]
    whole, parts = ([(tmp_path / f"{name}-{number}.png").read_bytes() for number in range(7)] for name in ("whole", "part"))
    assert parts == whole and len({Image.open(path).tobytes() for path in tmp_path.glob("part-*")}) == 7


def test_a_part_resumes_and_no_part_destroys_a_file(emberlife, tmp_path):
    clip = ("--preset", "plain", "--resolution", "200x120")
    report = emberlife.json("render", "glider", *clip, "--frames", 60, "--part", "2/6", "--from-frame", 15, "-o", "a.mkv")
    assert (report["first_frame"], report["frames"]) == (15, 5)
    assert "another name" in emberlife.refusal("render", "glider", *clip, "--from-frame", 20, "-o", "a.mkv")
    emberlife.json("render", "gosper-gun", *clip, "--frames", 1, "-o", "in20.png")
    assert "replace the input" in emberlife.refusal("render", "in20.png", "--loop", "--part", "2/2", "-o", "in%d.png")


def test_events_place_a_title_and_a_film_waits_for_their_fades(emberlife, tmp_path):
    (tmp_path / "a.toml").write_text("view.shape = 'plain'\ntime.speed = 1\ngrid.cells = '2o$2o!'\n[[event]]\nsecond = 0\n"
                                     "text = 'I I'\nfade = 3\n[[event]]\nsecond = 0\nstamp = 'block'\nat = [0, 99]")
    assert emberlife.json("render", "a.toml", "--resolution", "16x9", "--fps", 1, "-o", "%d.png")["frames"] == 4
    letters = emberlife.json("run", "--text", "I I")["population"]
    assert emberlife.json("run", "0.png", "-o", "b.toml")["population"] == letters + 4
    assert emberlife.json("run", "1.png")["population"] > 0.9 * letters
    (tmp_path / "b.toml").write_text((tmp_path / "b.toml").read_text().replace("Gen=0", "Gen=5", 1))
    assert "later generation" in emberlife.refusal("run", "b.toml")


def test_the_manuals_lines_share_a_film_out_and_join_it(emberlife, tmp_path):
    lines = re.search(r"```bash\n(.*?)```", (ROOT / "docs/recording.md").read_text(), re.S)[1]
    (tmp_path / "emberlife").write_text(f'#!/bin/sh\nexec "{emberlife.path}" "$@" --preset plain --resolution 32x18 --fps 0.5\n')
    (tmp_path / "emberlife").chmod(0o755)
    subprocess.run(["bash", "-e", "-c", lines], cwd=tmp_path, check=True, stdin=subprocess.DEVNULL,
                   env={**emberlife.env, "HOME": str(tmp_path), "PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert len(list(tmp_path.glob("frames/*.png"))) == 30
    assert subprocess.check_output(["ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0",
                                    tmp_path / "film.mp4"]).split() == [b"30"]


def test_a_caption_comes_out_as_typed(emberlife, tmp_path):
    def caption(text):
        emberlife.json("render", "block", "--preset", "plain", "--set", "plain.lines=0", "--set", "flat.span=100",
                       "--resolution", "1800x200", "--generations", 7, "--frames", 1, "--caption", text, "-o", "a.png")
        return ink_of(tmp_path / "a.png").crop((0, 120, 1800, 200))

    def mismatch(seen, known):
        if max(abs(seen.width - known.width), abs(seen.height - known.height)) > 3:
            return 255
        return difference(*(picture.resize((24, 24)).filter(ImageFilter.BoxBlur(1)) for picture in (seen, known)))

    typed = "%sd{}\"'Жизнь\\$`"
    known = {character: glyph(emberlife, "PANEL_FONT", character, 50) for character in typed + "X3n()?#"}
    pieces = pieces_of(caption(" ".join(typed)), 12)
    assert "".join(min(known, key=lambda character: mismatch(piece, known[character])) for piece in pieces) == typed
    assert caption("{generation}: {{population}} {rule}") == caption("7: {4} B3/S23")
    # Neither printf nor fmt reads it: each of these characters shows.
    assert len(pieces_of(caption("%s%%{}{0}%n"), 2)) >= 10


def settings_of(emberlife, *arguments):
    emberlife.json("run", "--size", 8, *arguments, "-o", "saved.toml")
    return tomllib.loads((emberlife.folder / "saved.toml").read_text())


def test_a_scene_lends_its_look_and_keeps_its_world(emberlife, tmp_path):
    (tmp_path / "mine.toml").write_text("fire.hue = 50\ntime.speed = 3\nworld.seed = 9\ngrid.rule = 'B2/S'\ngrid.cells = 'o!'\n"
                                        "[[keyframe]]\nsecond = 2\ncamera.yaw = 400\nworld.density = 0\n"
                                        "[[event]]\nsecond = 1\nclear = true")
    scene = settings_of(emberlife, "glider", "--preset", "mine.toml")
    assert (scene["fire"]["hue"], scene["time"]["speed"], scene["world"]["seed"]) == (50, 3, 1)
    assert scene["keyframe"] == [{"second": 2, "ease": "spline", "camera": {"yaw": 400}}] and "event" not in scene
    assert emberlife.json("run", "saved.toml")["hash"] == emberlife.json("run", "glider", "--size", 8)["hash"]


def test_a_colour_wins_over_a_theme(emberlife, tmp_path):
    def colour_of_block(*arguments):
        emberlife.json("render", *arguments, *QUICK, "--frames", 1, "--set", "view.shape=flat", "--set", "flat.span=2",
                       "--set", "fire.model=none", "-o", "a.png")
        pixel = Image.open(tmp_path / "a.png").getpixel((40, 20))
        return "rgb"[pixel.index(max(pixel))]

    assert colour_of_block("block", "--preset", "chrome") == "b"
    (tmp_path / "saved.png").write_bytes((tmp_path / "a.png").read_bytes())
    assert colour_of_block("saved.png") == "b"
    assert colour_of_block("block", "--preset", "chrome", "--set", "cells.old=#00ff00") == "g"
    (tmp_path / "both.toml").write_text("[cells]\nold = '#00ff00'\ntheme = 'ice'")
    for arguments in ("both.toml",), ("--set", "cells.old=#00ff00", "--set", "cells.theme=ice"):
        cells = settings_of(emberlife, *arguments)["cells"]
        assert (cells["theme"], cells["old"], cells["young"]) == ("custom", "#00ff00", "#d8f4ff")


def test_the_window_burns_a_word_and_renders_a_clip(emberlife, open_window, tmp_path):
    window = open_window("gosper-gun", "--preset", "plain", "--set", "capture.video=gif", "--set", "time.paused=true")
    window.click("tab Record", "film loops")
    window.enter("caption", "{generation}")
    window.click("film")
    window.enter("title words", "Hi")
    window.click("capture.video", "choice PNG", "capture.alpha")
    window.click("film")
    window.quit()
    emberlife.json("render", "gosper-gun", "--preset", "plain", "--loop", "--caption", "{generation}", "-o", "gun.gif")
    ours, theirs = ([frame.convert("L").tobytes() for frame in ImageSequence.Iterator(Image.open(tmp_path / name))]
                    for name in ("emberlife-gen0.gif", "gun.gif"))
    assert ours == theirs
    frames = sorted(tmp_path.glob("*/frame-*.png"))
    assert len(frames) == 8 * (1 + 2.5 + 2) and Image.open(frames[0]).mode == "RGBA"
    assert emberlife.json("run", frames[8])["hash"] == emberlife.json("run", "--text", "Hi")["hash"]

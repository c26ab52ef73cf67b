"""Keys and clicks under other layouts, and on slow frames."""

import contextlib
import random
import signal
import subprocess
import tomllib

import pytest

PAUSED = ("--preset", "classic", "--kernel", "packed", "--size", 64, "--set", "time.paused=true")
# X11's key codes, by what a US keyboard has on the key. xdotool presses such a key whatever the layout is.
CODES = {label: first + i for first, row in ((24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./"))
         for i, label in enumerate(row)}
ALT_GR = 108


def choose_layout(window, *layout):
    subprocess.run(["setxkbmap", *layout], env=window.env, check=True)
    window.settle()


def keys_at(labels, modifier=""):
    return [f"{modifier}{CODES[label]}" for label in labels]


@contextlib.contextmanager
def one_slow_frame(window):
    """The program is stopped meanwhile, so it finds all the input at once."""
    window.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        window.process.send_signal(signal.SIGCONT)
    window.settle()


def test_alt_gr_types_symbols_and_fires_no_letter(open_window, tmp_path):
    window = open_window("glider", *PAUSED)
    choose_layout(window, "de")
    # AltGr with Q, S and N, and with the 9, which is a closing bracket. xdotool types the @ by another key than AltGr.
    window.xdotool("keydown", ALT_GR, "key", *keys_at("qsn"), 18, "keyup", ALT_GR, "key", "at")
    window.press("Caps_Lock", CODES["n"], "Caps_Lock")
    assert window.paused_at() == 1 and not list(tmp_path.glob("*.raw"))
    assert tomllib.loads(window.save(".toml").read_text())["edit"]["brush"] == 2


# With the US labels of the keys that stand for these letters there.
@pytest.mark.parametrize("layout, a, c, v, x, z, s, n, q", [
    (["fr"], *"qcvxwsna"), (["us", "dvorak"], *"ai.b/;lx"), (["ru"], *"acvxzsnq"), (["gr"], *"acvxzsnq")],
    ids=["azerty", "dvorak", "russian", "greek"])
def test_shortcuts_and_fields_follow_the_layout(open_window, tmp_path, layout, a, c, v, x, z, s, n, q):
    window = open_window("glider", *PAUSED)
    choose_layout(window, *layout)
    window.press(CODES[n])
    assert window.paused_at() == 1
    # The field starts with scene.toml. That is cut, pasted twice, and all of it copied. It is then pasted after itself,
    # which is undone, and pasted again.
    for key in (*keys_at(s + a + x + v + v + a + c, "ctrl+"), "End", *keys_at(v + z + v, "ctrl+"), "Return"):
        window.press(key)
    assert [path.name for path in tmp_path.glob("*.toml")] == ["scene.toml" * 4]
    window.xdotool("key", CODES[q])
    assert window.process.wait(60) == 0


@pytest.mark.parametrize("layout, labels, name", [("ru", "gkfyth", "планер"), ("gr", "zv;h", "ζωή")])
def test_a_name_is_typed_in_its_own_alphabet(open_window, tmp_path, layout, labels, name):
    window = open_window("glider", *PAUSED)
    choose_layout(window, layout)
    window.press(CODES["]"], *keys_at("s", "ctrl+"))
    window.press(*keys_at(labels), "Return")
    assert tomllib.loads((tmp_path / f"{name}.toml").read_text())["edit"]["brush"] == 2


def test_keypad_enter_places_a_pattern(open_window):
    window = open_window("glider", *PAUSED)
    window.press("ctrl+x")
    assert window.world()["population"] == 0
    window.press("ctrl+v", "KP_Enter")
    assert window.world()["population"] == 5


def test_a_path_typed_right_after_ctrl_o_is_no_string_of_shortcuts(emberlife, open_window, tmp_path):
    emberlife.json("run", "acorn", "-o", "rss q.rle")
    window = open_window("glider", *PAUSED)
    with one_slow_frame(window):
        window.xdotool("key", "ctrl+o", *"rss", "space", "q", "period", *"rle", "Return")
    assert window.world()["population"] == 7
    # With the panel hidden, Ctrl+R and G must first show it. The keys after each Enter are commands again.
    with one_slow_frame(window):
        window.xdotool("key", "h", "ctrl+r", *"b36", "slash", *"s23", "Return", *"hg0", "Return", *"nnn")
    assert window.paused_at() == 3 and "B36/S23" in window.title()
    assert not list(tmp_path.glob("*.raw"))


def after_editing(keys):
    """What an empty field holds after these keys."""
    text, cursor = "", 0
    for key in keys:
        if key == "Left":
            cursor = max(cursor - 1, 0)
        elif key == "Right":
            cursor = min(cursor + 1, len(text))
        elif key == "Delete":
            text = text[:cursor] + text[cursor + 1:]
        elif key == "BackSpace":
            start = max(cursor - 1, 0)
            text, cursor = text[:start] + text[cursor:], start
        else:
            text, cursor = text[:cursor] + key + text[cursor:], cursor + 1
    return text


def test_editing_within_one_frame_gives_what_a_plain_editor_gives(open_window, tmp_path):
    window = open_window("glider", *PAUSED)
    dice = random.Random(1)
    expected = set()
    for last in "abcd":
        keys = dice.choices(["BackSpace", "BackSpace", "Delete", "Left", "Right", *"qrsvn"], k=50)
        expected.add(after_editing(keys) + last + ".toml")
        with one_slow_frame(window):
            window.xdotool("key", "--delay", 1, "ctrl+s", "Delete", *keys, "End", last, "Return")
    assert {path.name for path in tmp_path.glob("*.toml")} == expected


def test_quick_clicks_all_count_each_at_its_own_place(open_window):
    window = open_window("block", *PAUSED, "--set", "flat.span=36")
    with one_slow_frame(window):
        window.xdotool("mousemove", *window.place("step"), "click", "--repeat", 3, "--delay", 1, 1, "key", "d")
        window.xdotool("mousemove", *window.cell(10, 0, span=36), "click", 1, "mousemove", *window.place("play"))
    world = window.world()
    assert (world["generation"], world["population"]) == (3, 5)

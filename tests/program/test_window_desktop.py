"""The window among other programs: its scale, its name, full screen, and names from users' files."""

import configparser
import subprocess

import pytest
from conftest import ROOT
from test_window_gpu import QUICK_BENCH, one_gpu, two_gpus  # noqa: F401 (fixtures)
from window import wait_for

PAUSED = ("--preset", "classic", "--kernel", "packed", "--size", 64, "--set", "time.paused=true")


def set_dpi(env, dpi):
    subprocess.run(["xrdb", "-nocpp", "-merge"], input=f"Xft.dpi: {dpi}\n", text=True, env=env, check=True)


def property_of(window, name):
    return subprocess.check_output(["xprop", "-id", window.id, name], env=window.env, text=True)


@pytest.mark.parametrize("dpi, width", [(94, 1253), (10, 640), (120, 1600), ("unset", 1280)])
def test_the_window_starts_at_any_dpi(emberlife, display, open_window, dpi, width):
    set_dpi({**emberlife.env, "DISPLAY": display}, dpi)
    window = open_window("glider", *PAUSED)
    assert f"Geometry: {width}x" in window.xdotool("getwindowgeometry", window.id)
    window.press("n")
    assert window.paused_at() == 1
    window.quit()


def test_the_windows_gpu_is_found_below_96_dpi(emberlife, two_gpus):  # noqa: F811
    set_dpi({**emberlife.env, "DISPLAY": two_gpus["DISPLAY"]}, 94)
    assert b"the window runs on Another GPU" in emberlife(*QUICK_BENCH, env=two_gpus).stderr


def test_the_class_is_the_launchers_and_full_screen_outlasts_the_focus(emberlife, display, open_window):
    launcher = configparser.ConfigParser(interpolation=None)
    launcher.read(ROOT / "packaging/emberlife.desktop")
    name = launcher["Desktop Entry"]["StartupWMClass"]
    env = {**emberlife.env, "DISPLAY": display, "XDG_CACHE_HOME": str(emberlife.folder)}
    manager = subprocess.Popen(["openbox"], env=env)
    try:
        # Openbox announces itself before it is ready, and can overlook a window that opens in between. So this waits
        # until it has obeyed a request.
        request = ["xdotool", "set_num_desktops", "7", "get_num_desktops"]
        wait_for(lambda: subprocess.run(request, env=env, capture_output=True).stdout == b"7\n")
        window = open_window("glider", *PAUSED)
        assert f'"{name}", "{name}"' in property_of(window, "WM_CLASS")
        window.press("F11")
        wait_for(lambda: "FULLSCREEN" in property_of(window, "_NET_WM_STATE"))
        other = subprocess.Popen(["xmessage", "another program"], env=env, stderr=subprocess.DEVNULL)
        try:
            window.xdotool("search", "--sync", "--onlyvisible", "--name", "xmessage", "windowactivate", "--sync")
            # A minimised window would draw no more frames.
            before = window.frame()
            wait_for(lambda: window.frame() > before + 10 or "Iconic" in property_of(window, "WM_STATE"))
            assert "Normal" in property_of(window, "WM_STATE")
        finally:
            other.kill()
    finally:
        manager.kill()


def test_names_show_in_latin_greek_and_cyrillic(open_window, tmp_path):
    window = open_window(ROOT / "tests/faults/name-glyphs-a.rle", *PAUSED)
    assert "Планер Łódź – “ok”" in window.title()
    # Each missing glyph would be drawn as a question mark, so the menu bar would look as it does for a real one.
    letters = "?Łệλж–€?"
    bars = []
    for letter in letters:
        (tmp_path / "a.rle").write_text(f"#N {letter}\nbo$2bo$3o!", encoding="utf-8")
        window.xdotool("key", "--delay", 1, "ctrl+o", "a", "period", *"rle", "Return")
        wait_for(lambda: f" - {letter} - " in window.title())
        bars.append(window.screen().crop(window.control("name").box).tobytes())
    assert bars[0] == bars[-1] and len(set(bars)) == len(set(letters))


def test_a_tilde_is_the_home_folder_in_save_and_open(emberlife, open_window, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    emberlife.env["HOME"] = str(home)
    emberlife.json("run", "acorn", "-o", home / "acorn.rle")
    window = open_window("glider", *PAUSED)
    for key, name in ("ctrl+o", "~/acorn.rle"), ("ctrl+s", "~/mine"), ("ctrl+s", "~draft.rle"):
        window.press(key)
        window.type(name)
    assert emberlife.json("run", home / "mine.toml")["population"] == 7
    assert (tmp_path / "~draft.rle").exists()
    # Replacing a file takes a second Enter.
    window.press("Delete", "ctrl+s")
    window.xdotool("type", "~/mine")
    window.press("Return")
    assert emberlife.json("run", home / "mine.toml")["population"] == 7
    window.press("Return")
    assert emberlife.json("run", home / "mine.toml")["population"] == 0

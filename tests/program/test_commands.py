import resource
import signal

import pytest
from PIL import Image

GLIDER = b"x = 3, y = 3\nbo$2bo$3o!\n"


def test_run_reports_a_glider(emberlife):
    report = emberlife.json("run", "-", "--generations", 4, "--size", "40x30", stdin=GLIDER)
    expected = {"rule": "B3/S23", "width": 40, "height": 30, "edges": "wrap", "kernel": "tiled", "generation": 4,
                "population": 5, "bbox": [0, 0, 3, 3]}
    assert {key: report[key] for key in expected} == expected
    assert report["cell_updates_per_second"] == pytest.approx(40 * 30 * 4 / report["seconds"])
    assert report["renderer"] and len(report["hash"]) == 16


def test_an_empty_world_has_no_box(emberlife):
    assert emberlife.json("run", "--density", 0)["bbox"] is None


def test_kernels_give_one_hash_and_seeds_do_not(emberlife):
    def hash_of(kernel, seed):
        return emberlife.json("run", "--size", "300x200", "--generations", 50, "--kernel", kernel, "--seed", seed)["hash"]

    assert hash_of("classic", 5) == hash_of("packed", 5) == hash_of("tiled", 5) != hash_of("tiled", 6)


def test_raw_and_png_hold_the_same_colours(emberlife, tmp_path):
    blinker = b"#CXRLE Pos=-2,-1\n3o!"
    colours = {".": bytes(3), "r": b"\xff\0\0", "g": b"\0\xff\0"}
    for generations, drawing in ((0, ".... rrr. .... ...."), (1, ".g.. .r.. .g.. ....")):
        for name in ("a.raw", "a.png"):
            emberlife.json("run", "-", "--size", 4, "--edges", "dead", "--generations", generations, "-o", name, stdin=blinker)
        expected = b"".join(colours[cell] for cell in drawing.replace(" ", ""))
        assert (tmp_path / "a.raw").read_bytes() == expected == Image.open(tmp_path / "a.png").tobytes()


def test_rle_keeps_position_generation_and_grid(emberlife, tmp_path):
    emberlife.json("run", "-", "--size", "9x8", "--edges", "dead", "--generations", 4, "-o", "a.rle", stdin=GLIDER)
    assert (tmp_path / "a.rle").read_text() == "#CXRLE Pos=0,0 Gen=4\nx = 3, y = 3, rule = B3/S23:P9,8\nbo$2bo$3o!\n"


def test_render_writes_the_last_frame_or_each(emberlife, tmp_path):
    options = ("--resolution", "161x91", "--frames", 3, "--size", 256)
    emberlife.json("render", *options, "-o", "last 100%.png")
    emberlife.json("render", *options, "-o", "each-%04d.png")
    assert sorted(path.name for path in tmp_path.glob("each*")) == [f"each-000{n}.png" for n in range(3)]
    last = Image.open(tmp_path / "last 100%.png")
    assert last.size == (161, 91)
    assert last.tobytes() == Image.open(tmp_path / "each-0002.png").tobytes()


def test_classic_preset_has_three_colours(emberlife, tmp_path):
    emberlife.json("render", "--preset", "classic", "--frames", 10)
    colours = {colour for _, colour in Image.open(tmp_path / "emberlife.png").getcolors()}
    assert colours == {(0, 0, 0), (255, 0, 0), (0, 255, 0)}


def test_bench_times_each_kernel(emberlife):
    report = emberlife.json("bench", "--sizes", "64,100", "--seconds", 0.01)
    assert [(r["kernel"], r["size"]) for r in report["results"]] == [
        (kernel, size) for kernel in ("classic", "packed", "tiled") for size in (64, 100)]
    for result in report["results"]:
        assert result["cell_updates_per_second"] == pytest.approx(result["generations_per_second"] * result["size"] ** 2)


def test_lists_have_names(emberlife):
    assert {"classic", "fire", "teapot"} <= {item["name"] for item in emberlife.json("list", "presets")}
    assert "mapping.scale" in {item["name"] for item in emberlife.json("list", "settings")}


@pytest.mark.parametrize("command", ["", "run", "render", "bench", "list"])
def test_help_has_examples(emberlife, command):
    done = emberlife(*command.split(), "--help")
    assert done.returncode == 0 and f"Examples:\n  emberlife {command}".strip().encode() in done.stdout


@pytest.mark.parametrize("arguments, cause", [
    ("run --rule B9/S", "rule 'B9/S'"),
    ("run --size 131073", "131072"),
    ("run --size 0x5", "from 1 to"),
    ("run --size 12by4", "bad size"),
    ("run --generations -1", "--generations"),
    ("run --generations 9223372036854775808", "--generations"),
    ("run --density 2", "density"),
    ("run --edges round", "wrap, dead"),
    ("run --set nonsense=1", "no setting"),
    ("run --set fire.rise", "key=value"),
    ("run --preset nonsense", "no preset"),
    ("run --device 63", "no device 63"),
    ("run missing.rle", "missing.rle"),
    ("run .", "directory"),
    ("run -o world.bmp", ".rle"),
    ("run --size 20000 -o world.png", "at most"),
    ("run --size 100000x2 --kernel classic", "classic kernel"),
    ("run --frobnicate", "--frobnicate"),
    ("render --resolution 8193x10", "8192"),
    ("render --frames 0", "--frames"),
    ("bench --kernels quick", "quick"),
    ("list everything", "presets"),
])
def test_bad_input_is_one_line(emberlife, tmp_path, arguments, cause):
    assert cause in emberlife.refusal(*arguments.split())
    assert list(tmp_path.iterdir()) == []


def test_no_opengl_43_is_one_line(emberlife):
    assert "OpenGL 4.3" in emberlife.refusal("run", status=1, env={"__EGL_VENDOR_LIBRARY_FILENAMES": "none"})


def test_no_display_is_one_line(emberlife, tmp_path):
    # Wayland's library looks for a desktop in this folder, and prints a line of its own if there is no such variable.
    assert "cannot open a window" in emberlife.refusal(status=1, env={"XDG_RUNTIME_DIR": str(tmp_path)})


def test_a_failed_write_keeps_the_old_file(emberlife, tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2 << 20, 2 << 20))

    (tmp_path / "world.raw").write_text("precious")
    done = emberlife("run", "-o", "world.raw", preexec_fn=limit_file_size)
    assert done.returncode == 1 and b"cannot write" in done.stderr and b"population" in done.stdout
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
    assert "cannot write" in emberlife.refusal("run", "-o", "nowhere/world.rle", status=1)

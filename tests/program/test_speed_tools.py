from xml.etree import ElementTree


def test_doctor(emberlife):
    report = emberlife.json("doctor")
    assert report["ok"] and not report["tuned"]
    assert {"saxpy", "tiled kernel", "smoke pass"} <= {check["name"] for check in report["checks"]}
    assert report["renderer"] in report["devices"]
    assert report["limits"]["texture_size"] >= 16384
    assert all(side["largest_error"] < 1e-5 and side["gigaflops"] > 0 for side in report["saxpy"].values())


def test_doctor_prints_why_a_check_failed(emberlife):
    # Mesa then takes every shader for this version of GLSL, which has no compute shaders. With its cache on, it would
    # report a shader that it has seen before as compiled, and could crash while linking it.
    done = emberlife("doctor", env={"force_glsl_version": "130", "MESA_SHADER_CACHE_DISABLE": "true"})
    assert done.returncode == 1
    assert b"FAILED      saxpy: saxpy.comp does not compile" in done.stdout


def test_doctor_on_a_second_driver(emberlife):
    # Zink and lavapipe leak memory of their own.
    report = emberlife.json("doctor", env={"GALLIUM_DRIVER": "zink", "LIBGL_ALWAYS_SOFTWARE": "1", "ASAN_OPTIONS": "detect_leaks=0"})
    assert report["ok"] and report["renderer"].startswith("zink")


def test_chart_has_a_line_per_kernel(emberlife, tmp_path):
    emberlife.json("bench", "--sizes", "64,128,256", "--seconds", 0.01, "--svg", "chart.svg")
    lines = ElementTree.parse(tmp_path / "chart.svg").findall("{*}polyline")
    assert [len(line.get("points").split()) for line in lines] == [3, 3, 3]


def test_a_world_past_the_texture_limit_is_stepped_drawn_and_saved(emberlife, tmp_path):
    corner = b"#CXRLE Pos=32760,8995\nbo$2bo$3o!"
    world = ("-", "--size", "65536x18000", "--generations", 40)
    assert emberlife.json("run", *world, "-o", "a.rle", stdin=corner)["bbox"] == [-32766, -8995, 3, 3]
    assert (tmp_path / "a.rle").read_text().endswith("bo$2bo$3o!\n")
    emberlife.json("render", *world, "--preset", "fire", "--frames", 1, "--set", "flat.span=100000", stdin=corner)


def test_a_grid_too_large_for_the_device_is_a_message(emberlife):
    assert "grid needs" in emberlife.refusal("run", "--size", 131072, "--rule", "/2/256", status=1)

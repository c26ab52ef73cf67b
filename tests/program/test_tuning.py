import tomllib

import pytest

QUICK = ("--kernels", "tiled", "--seconds", 0.01)
RADEON = "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 15.0.7, DRM 3.49, 6.1.0-13-amd64)"
RADEON_UPDATED = "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7, DRM 3.61, 6.12.9-200.fc41.x86_64)"


@pytest.fixture
def stored(tmp_path):
    (tmp_path / ".config/emberlife").mkdir(parents=True)
    return tmp_path / ".config/emberlife/tuning.toml"


def chosen_shape(emberlife, side, **options):
    # `packed` is the quickest to time. The report names the tiled kernel's shape all the same.
    return emberlife.json("bench", "--kernels", "packed", "--sizes", side, "--seconds", 0.001, **options)["shape"]


def test_winners_are_stored_by_class_of_size_and_nothing_is_lost(emberlife, stored):
    gpu = {"force_gl_renderer": "llvmpipe (LLVM 15.0.6, 256 bits)"}
    stored.write_text("'Another driver, 4.6' = 'block-64x4x9'\n['llvmpipe (256 bits)']\n512 = 'strip-1x2x1'\nmine = 1\n")
    report = emberlife.json("bench", "--tune", "--tune-seconds", 0.1, "--sizes", 64, *QUICK, env=gpu)
    earlier, default, *others = report["trials"]
    assert [(trial["size"], trial["fault"]) for trial in (earlier, default, others[0])] == [(512, ""), (512, ""), (1024, "")]
    assert earlier["shape"] == "strip-1x2x1"
    tunings = tomllib.loads(stored.read_text())
    assert tunings.pop("Another driver, 4.6") == "block-64x4x9"
    shapes = tunings.pop("llvmpipe (256 bits)")
    assert shapes["mine"] == 1 and not tunings
    assert shapes["512"] == report["results"][0]["shape"] in (earlier["shape"], default["shape"])
    assert all(shapes[str(trial["size"])] == trial["shape"] for trial in others)


def test_each_size_takes_its_stored_shape_as_people_type_it(emberlife, stored):
    default = chosen_shape(emberlife, 2048, env={"force_gl_renderer": RADEON})
    stored.write_text(f"\ufeff# Mine\r\n['{RADEON.upper()}']\r\n\r\n512 = ' STRIP-1X2X3 '\r\n1024 = 'block-64x4x9'\r\n")
    results = emberlife.json("bench", "--sizes", "64,1000,2048", *QUICK, env={"force_gl_renderer": RADEON})["results"]
    assert [result["shape"] for result in results] == ["strip-1x2x3", "block-64x4x9", default]


@pytest.mark.parametrize("entry, cause", [("512 = 'strip-1x3x9'", "even number of rows"), ("512 = 7", "in quotes"),
                                          ("521 = 'strip-1x2x3'", "not one of the sizes"), ("512 = strip-1x2x3", "pars")])
def test_a_mistake_is_named_with_its_line_and_ignored(emberlife, stored, entry, cause):
    gpu = {"force_gl_renderer": "Card"}
    default = chosen_shape(emberlife, 64, env=gpu)
    stored.write_text(f"[Card]\n{entry}\n")
    done = emberlife("bench", "--sizes", 64, *QUICK, env=gpu)
    assert done.returncode == 0 and default in done.stdout.decode()
    assert "tuning.toml:2:" in done.stderr.decode() and cause in done.stderr.decode()


def test_a_damaged_file_is_not_tuned_over(emberlife, stored):
    stored.write_text("['Other card']\n512 = 'block-64x4x9'\nnot [ TOML")
    assert "tuning.toml:3:" in emberlife.refusal("bench", "--tune")
    assert stored.read_text().endswith("not [ TOML")


def test_an_endless_name_is_no_device(emberlife, stored):
    default = chosen_shape(emberlife, 6000)
    stored.write_text(f"'{'1.1' * 100_000}' = 'strip-1x2x3'")
    assert chosen_shape(emberlife, 6000) == default


def test_a_tuning_outlasts_updates_to_the_system(emberlife, stored):
    stored.write_text("['AMD Radeon RX 7900 XTX (radeonsi, navi31)']\n512 = 'block-64x4x9'\n")
    for renderer in RADEON, RADEON_UPDATED:
        assert chosen_shape(emberlife, 64, env={"force_gl_renderer": renderer}) == "block-64x4x9"
    assert chosen_shape(emberlife, 64, env={"force_gl_renderer": RADEON.replace("XTX", "XT")}) != "block-64x4x9"


def test_a_tuning_of_the_first_release_serves_the_sizes_that_it_was_made_on(emberlife, stored):
    driver = emberlife.json("doctor")
    stored.write_text(f"'{driver['renderer']}, {driver['version']}' = 'strip-1x2x7'\n"
                      f"'{RADEON}, 4.6 (Core Profile) Mesa 22.3.6' = 'block-512x16x23'\n"
                      "'Quadro P620 Max-Q, 4.6.0 NVIDIA 535.54' = 'block-64x4x9'\n")
    report = emberlife.json("doctor")
    assert report["ok"] and report["tuned"]
    assert [entry["shape"] == "strip-1x2x7" for entry in report["shapes"]] == [False, False, False, True, True]
    radeon = {"force_gl_renderer": RADEON_UPDATED}
    assert [chosen_shape(emberlife, side, env=radeon) == "block-512x16x23" for side in (64, 6000)] == [False, True]
    assert chosen_shape(emberlife, 6000, env={"force_gl_renderer": "Quadro P620"}) != "block-64x4x9"


def test_tuning_runs_without_a_place_to_store_it(emberlife):
    done = emberlife("bench", "--tune", "--tune-seconds", 0.1, "--sizes", 64, *QUICK, env={"XDG_CONFIG_HOME": "/dev/null/x"})
    assert done.returncode == 0 and b"could not be stored" in done.stderr

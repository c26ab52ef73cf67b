import tomllib

import pytest

QUICK = ("--kernels", "tiled", "--seconds", 0.01)
SIDES = [512, 1024, 2048, 4096, 16384]
RADEON = "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 15.0.7, DRM 3.49, 6.1.0-13-amd64)"
RADEON_UPDATED = "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7, DRM 3.61, 6.12.9-200.fc41.x86_64)"


@pytest.fixture
def stored(tmp_path):
    (tmp_path / ".config/emberlife").mkdir(parents=True)
    return tmp_path / ".config/emberlife/tuning.toml"


def chosen_shape(emberlife, side, **options):
    # `packed` is the quickest to time. The report names the tiled kernel's shape all the same.
    return emberlife.json("bench", "--kernels", "packed", "--sizes", side, "--seconds", 0.001, **options)["shape"]


def test_a_winner_is_stored_for_each_class_of_size_and_used(emberlife, stored):
    stored.write_text("'Another driver, 4.6' = 'block-64x4x9'\n")
    report = emberlife.json("bench", "--tune", "--tune-seconds", 0.5, "--sizes", 64, *QUICK)
    assert {trial["size"] for trial in report["trials"]} == set(SIDES[:-1])
    assert all(trial["fault"] == "" and trial["cell_updates_per_second"] > 0 for trial in report["trials"])
    tunings = tomllib.loads(stored.read_text())
    assert tunings.pop("Another driver, 4.6") == "block-64x4x9"
    (device, shapes), = tunings.items()
    assert device.startswith("llvmpipe") and sorted(map(int, shapes)) == SIDES

    stored.write_text(f"['{device}']\n512 = 'strip-1x2x3'\n1024 = 'block-64x4x9'\n")
    default = report["trials"][0]["shape"]
    results = emberlife.json("bench", "--sizes", "64,1000,2048", *QUICK)["results"]
    assert [result["shape"] for result in results] == ["strip-1x2x3", "block-64x4x9", default]
    for useless in (stored.read_text().replace("1x2x3", "1x3x99"), f"['{device}']\n512 = 7", f"'{device}' = 7",
                    "['Another driver']\n512 = 'strip-1x2x3'", f"'{'1.1' * 100_000}' = 'strip-1x2x3'", "not [ TOML"):
        stored.write_text(useless)
        assert chosen_shape(emberlife, 64) == default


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

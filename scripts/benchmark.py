#!/usr/bin/env python3
"""Measures the figures of docs/performance.md: emberlife beside bgolly and a native CPU program, in one run.

Every job runs once per round, in turn, so that a machine whose speed drifts treats them all alike.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from golly_oracle import bgolly

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = ROOT / "build/emberlife"
RANDOM_MAP = "MAPSnVH+jCFxCZh5xt4jQ0mW3rLk8uPzYb1fGdA7eTqN2oXcR9sKiM6wHyE4vUlB5aJ/tDgZ0pOn8xI3hVbC1rFmQ"
RULES = ["B3678/S34678", "B0258/S1467", "B135/S246H", "/2/3", "B2-a/S12", "B3/S2-i34q", RANDOM_MAP]
RANGES = {"square, 50": "R50,C0,M1,S2900..4900,B2900..3800,NM", "square, 500": "R500,C0,M1,S290000..490000,B290000..380000,NM",
          "circle, 5": "R5,C0,M1,S27..46,B27..36,NC", "circle, 50": "R50,C0,M1,S2200..3800,B2200..3000,NC"}

Job = Callable[[], float]  # Returns cell updates per second.


def output_of(*command: str | int | Path) -> str:
    return subprocess.run([str(part) for part in command], capture_output=True, text=True, check=True).stdout


def bench(size: int, kernel: str = "tiled", *options: str) -> Job:
    arguments = ("bench", "--json", "--seconds", "1", "--sizes", size, "--kernels", kernel, *options)
    return lambda: json.loads(output_of(PROGRAM, *arguments))["results"][0]["cell_updates_per_second"]


def run(*arguments: str | int | Path) -> Job:
    return lambda: json.loads(output_of(PROGRAM, "run", "--json", *arguments))["cell_updates_per_second"]


def native(source: Path, scratch: Path) -> Job:
    binary = scratch / source.stem
    output_of("g++", "-std=c++20", "-O3", "-march=native", "-fopenmp", source, "-o", binary)
    return lambda: float(output_of(binary, 4096, 4000).split()[0])


def golly(algorithm: str, soup: Path, steps: int) -> Job:
    """For a 2048^2 soup. The time for reading it is left out."""
    def seconds(generations: int) -> float:
        start = time.perf_counter()
        bgolly(algorithm, "-q", "-q", "-m", str(generations), soup)
        return time.perf_counter() - start

    return lambda: 2048**2 * steps / (seconds(steps) - seconds(0))


def groups_of_jobs(scratch: Path, yardsticks: list[Path]) -> dict[str, dict[str, Job]]:
    """The first job of each group is the one that the others are compared with."""
    soup = scratch / "soup.rle"
    output_of(PROGRAM, "run", "--size", 2048, "--edges", "grow", "--output", soup)
    bugs = scratch / "bugs.rle"
    output_of(PROGRAM, "run", "--size", 2048, "--rule", "bosco", "--output", bugs)
    long_soup = ("--size", 8192, "--generations", 1000)
    return {
        "kernels": {"tiled": bench(4096), "tiled as blocks": bench(4096, "tiled", "--shape", "block-256x12x17"),
                    "packed": bench(4096, "packed"), "classic": bench(4096, "classic"),
                    **{source.name: native(source, scratch) for source in yardsticks}},
        "sizes": {str(size): bench(size) for size in (4096, 512, 1000, 16384)},
        "golly": {"bgolly QuickLife": golly("QuickLife", soup, 1000), "tiled": bench(2048),
                  "run, a short job": run("--size", 2048, "--generations", 1000)},
        "rules": {rule[:12]: bench(4096, "tiled", "--rule", rule) for rule in ["B3/S23", *RULES]},
        "ranges": {"Bosco": run(bugs, "--generations", 300), "bgolly": golly("Larger than Life", bugs, 300),
                   **{name: run("--size", 2048, "--rule", rule, "--generations", 100) for name, rule in RANGES.items()}},
        "tables": {name: run("--size", 2048, "--rule", name, "--generations", steps)
                   for name, steps in (("Life", 4000), ("WireWorld", 200), ("Langtons-Loops", 10))},
        "edges": {edges: run("--size", 4096, "--edges", edges, "--generations", 4000)
                  for edges in ("wrap", "klein", "klein-sideways", "wrap+5", "cross", "sphere")},
        "tracking": {"soup, no tracking": run(*long_soup, "--set", "world.skip_quiet=false"), "soup": run(*long_soup)},
        "skipping": {"soup": run("--size", 16384, "--generations", 5206),
                     "acorn": run("acorn", "--size", 16384, "--generations", 5206)},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--yardstick", type=Path, action="append", default=[], help="another C++ program like cpu_life.cpp")
    parser.add_argument("groups", nargs="*", help="kernels, sizes, golly, rules, ranges, tables, edges, tracking or skipping (default: all)")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        groups = groups_of_jobs(Path(scratch), [ROOT / "scripts/cpu_life.cpp", *arguments.yardstick])
        for group in arguments.groups or groups:
            rounds = [[job() for job in groups[group].values()] for _ in range(arguments.rounds)]
            print(f"{group:20} G cell updates/s   against the first (medians, and the range)")
            for column, name in enumerate(groups[group]):
                rate = statistics.median(rates[column] for rates in rounds)
                ratios = [rates[column] / rates[0] for rates in rounds]
                print(f"  {name:20} {rate / 1e9:14.2f} {statistics.median(ratios):12.4f}"
                      f"   {min(ratios):.3g} to {max(ratios):.3g}", flush=True)


if __name__ == "__main__":
    main()

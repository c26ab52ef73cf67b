#!/usr/bin/env python3
"""Times emberlife, with no flag for the kernel, beside bgolly: whole process against whole process.

Every job runs once per round, in turn. bgolly's figures are those of its faster algorithm.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from golly_oracle import PATTERNS, RULES

ROOT = Path(__file__).resolve().parents[1]
OURS = ROOT / "assets/patterns"
BOTH = ["HashLife", "QuickLife"]
# QuickLife is left out where it would take hours.
JOBS = {
    "Acorn, 20,000": (OURS / "acorn.rle", 20_000, BOTH),
    "Gosper gun, 30,000": (OURS / "gosper-gun.rle", 30_000, BOTH),
    "Turing machine, 100,000": (PATTERNS / "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 100_000, BOTH),
    "Breeder, 2^30": (OURS / "breeder.rle", 2**30, ["HashLife"]),
    "metapixel-galaxy, 2^20": (PATTERNS / "HashLife/metapixel-galaxy.mc.gz", 2**20, ["HashLife"]),
    "WireWorld primes, 2^20": (PATTERNS / "WireWorld/primes.mc", 2**20, ["RuleLoader"]),
    "ark1, 2^24": (PATTERNS / "Life/Methuselahs/ark1.rle", 2**24, ["HashLife"]),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command: str | int | Path) -> tuple[Cost, str]:
    """The cost of a command, and what it prints."""
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", peak.name, *map(str, command)],
                              capture_output=True, text=True, errors="replace", check=True)
        return Cost(time.perf_counter() - start, int(peak.read()) * 1024 / 1e6), done.stdout


def median(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs)))


def beside_golly(program: Path, rounds: int) -> None:
    for name, (pattern, generations, algorithms) in JOBS.items():
        ours: list[Cost] = []
        theirs: dict[str, list[Cost]] = {algorithm: [] for algorithm in algorithms}
        for _ in range(rounds):
            cost, report = measure(program, "run", pattern, "--generations", generations, "--json")
            ours.append(cost)
            for algorithm, costs in theirs.items():
                cost, lines = measure("bgolly", "-a", algorithm, "-s", f"{RULES}/", "-m", generations, "-i", generations, pattern)
                if int(lines.split(":")[-1].replace(",", "")) != json.loads(report)["population"]:
                    raise SystemExit(f"{name}: the populations differ")
                costs.append(cost)
        golly, algorithm = min((median(costs), algorithm) for algorithm, costs in theirs.items())
        cost = median(ours)
        print(f"{name:24} {cost.seconds:6.3f} s {cost.megabytes:4.0f} MB   "
              f"bgolly {golly.seconds:6.3f} s {golly.megabytes:4.0f} MB ({algorithm})", flush=True)


def beside_tiled(program: Path, rounds: int) -> None:
    soup = (program, "run", "--size", 4096, "--edges", "grow", "--generations", 2000)
    # The first round fills the driver's cache of shaders.
    ratios = [measure(*soup)[0].seconds / measure(*soup, "--kernel", "tiled")[0].seconds for _ in range(rounds + 1)][1:]
    print(f"An unbounded 4096^2 soup, 2,000: {statistics.median(ratios):.2f} times the time of --kernel tiled "
          f"({min(ratios):.2f} to {max(ratios):.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/emberlife")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    beside_golly(arguments.program, arguments.rounds)
    beside_tiled(arguments.program, arguments.rounds)


if __name__ == "__main__":
    main()

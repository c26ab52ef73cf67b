#!/usr/bin/env python3
"""Runs Golly's whole pattern collection through emberlife and bgolly, and compares them cell for cell.

Fails if any file differs, crashes, or is refused for a cause that is not a documented limit.
"""

import argparse
import collections
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from golly_oracle import PATTERNS, Run, algorithm_for, evolve, has_same_future, runs_of

CAUSES = {
    "MCell's own families": "MCell's family",
    "von Neumann's automata": "29-state",
    "zip archive": "zip archive",
}


def live_only(runs: list[Run]) -> list[Run]:
    """LifeHistory's odd states are Life's live cells."""
    cells = [(x + i, y) for x, y, length, state in runs if state % 2 for i in range(length)]
    left = min((x for x, _ in cells), default=0)
    return [(x - left, y - cells[0][1], 1, 1) for x, y in cells]


def verdict_on(program: Path, pattern: Path, steps: int, scratch: Path) -> str:
    ours = scratch / ("ours.mc" if ".mc" in pattern.suffixes else "ours.rle")
    done = subprocess.run([program, "run", pattern, "--generations", str(steps), "--json", "--output", ours],
                          capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        causes = [cause for cause, words in CAUSES.items() if re.search(words, done.stderr)]
        if pattern.suffix == ".lua" and done.returncode == 2:
            causes = ["script"]
        return f"refused: {causes[0]}" if causes else f"FAILED: {done.stderr.strip()}"

    report = json.loads(done.stdout)
    algorithm = algorithm_for(report["rule"])
    if ours.suffix == ".mc":
        same = has_same_future(pattern, report["generation"], ours, scratch, algorithm.replace("Quick", "Hash"))
        return "match" if same else "FAILED: the cells differ"
    runs = runs_of(ours.read_text(errors="replace"))
    if b"LifeHistory" in re.sub(rb"(?m)^#[CDNO].*", b"", pattern.read_bytes()).split(b"!")[0]:
        same = live_only(runs) == live_only(evolve(pattern, report["generation"], scratch, "RuleLoader"))
    else:
        same = runs == evolve(pattern, report["generation"], scratch, algorithm)
    return "match" if same else "FAILED: the cells differ"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).resolve().parents[1] / "build/emberlife")
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("files", nargs="*", type=Path, help=f"default: everything under {PATTERNS}")
    arguments = parser.parse_args()

    counts: collections.Counter[str] = collections.Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for pattern in arguments.files or sorted(path for path in PATTERNS.rglob("*") if path.is_file()):
            verdict = verdict_on(arguments.program, pattern, arguments.generations, Path(scratch))
            print(f"{pattern.name}: {verdict}", flush=True)
            counts["FAILED" if verdict.startswith("FAILED") else verdict] += 1
    print(*(f"{count:4} {verdict}" for verdict, count in sorted(counts.items())), sep="\n")
    return 1 if "FAILED" in counts or not counts else 0


if __name__ == "__main__":
    sys.exit(main())

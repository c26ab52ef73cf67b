"""Asks bgolly, the command-line Golly, what a pattern becomes, and reads RLE with no help from emberlife."""

import re
import subprocess
from pathlib import Path

PATTERNS = Path("/usr/share/golly/Patterns")
RULES = Path("/usr/share/golly/Rules")

Run = tuple[int, int, int, int]  # x, y, length, state


def runs_of(rle: str) -> list[Run]:
    """The live runs of RLE text as Golly and emberlife write it, counted from the corner of their box."""
    body = "".join(line for line in rle.splitlines() if not line.startswith(("#", "x ")))
    runs: list[Run] = []
    x = y = 0
    for digits, symbol in re.findall(r"(\d*)([p-y][A-X]|[^\d])", body.split("!")[0]):
        count = int(digits or 1)
        if symbol == "$":
            x, y = 0, y + count
            continue
        if symbol not in "b.":
            prefix = ord(symbol[0]) - ord("o") if len(symbol) == 2 else 0
            state = 1 if symbol == "o" else 24 * prefix + ord(symbol[-1]) - ord("A") + 1
            # A very long run may be written in parts.
            goes_on = bool(runs) and (runs[-1][0] + runs[-1][2], runs[-1][1], runs[-1][3]) == (x, y, state)
            earlier = runs.pop()[2] if goes_on else 0
            runs.append((x - earlier, y, earlier + count, state))
        x += count
    left = min((run[0] for run in runs), default=0)
    top = min((run[1] for run in runs), default=0)
    return [(x - left, y - top, length, state) for x, y, length, state in runs]


def squares_of(macrocells: str, numbers: dict[tuple[int | str, ...], int]) -> int:
    """A number for the cells of a macrocell file. Files that are read with one `numbers` get the same number only
    if they have the same cells in the same places."""
    parts_of: dict[int, tuple[int, ...]] = {0: (0, 0, 0, 0)}

    def node(*parts: int) -> int:
        number = numbers.setdefault(parts, len(numbers) + 1) if any(parts) else 0
        parts_of[number] = parts
        return number

    squares, level = [0], 3
    for line in macrocells.splitlines():
        if line.startswith("1 "):  # The states of 2 by 2 cells.
            squares.append(numbers.setdefault(("states", *line.split()), len(numbers) + 1))
        elif line[:1].isdigit():
            level, *parts = map(int, line.split())
            squares.append(node(*(squares[part] for part in parts)))
        elif line[:1] in (".", "*", "$"):
            rows = "$".join(row.rstrip(".") for row in line.split("$")).rstrip("$")
            squares.append(numbers.setdefault((rows,), len(numbers) + 1) if rows else 0)
    # Roots are made alike by an empty border.
    root = squares[-1]
    for _ in range(level, 64):
        nw, ne, sw, se = parts_of[root]
        root = node(node(0, 0, 0, nw), node(0, 0, ne, 0), node(0, sw, 0, 0), node(se, 0, 0, 0))
    return root


def algorithm_for(rule: str) -> str:
    """Which of bgolly's algorithms takes a rule, as emberlife reports it."""
    if re.match(r"R\d+,", rule):
        return "Larger than Life"
    if re.match(r"(B[^/]*/S|MAP|W\d+(:|$))", rule) and not re.match(r"MAP.{6,}/\d{1,3}(:|$)", rule):
        return "QuickLife"
    return "Generations" if "/" in rule else "RuleLoader"


def bgolly(algorithm: str, *arguments: str | Path) -> str:
    """The pattern is the last argument. If there are .rule files beside it, they take the place of Golly's own."""
    folder = Path(arguments[-1]).parent
    command = ["bgolly", "-a", algorithm, "-s", f"{folder if any(folder.glob('*.rule')) else RULES}/", *arguments]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stdout


def evolve(pattern: Path, generation: int, scratch: Path, algorithm: str = "QuickLife") -> list[Run]:
    """The pattern's runs at an absolute generation."""
    output = scratch / "golly.rle"
    output.unlink(missing_ok=True)
    bgolly(algorithm, "-q", "-q", "-m", str(generation), "-o", output, pattern)
    return runs_of(output.read_text(errors="replace"))


def has_same_future(pattern: Path, generation: int, macrocells: Path, scratch: Path, algorithm: str = "HashLife") -> bool:
    """Whether a macrocell file holds the pattern's cells at an absolute generation, however many they are."""
    output = scratch / "golly.mc"
    output.unlink(missing_ok=True)
    bgolly(algorithm, "-q", "-q", "-m", str(generation), "-o", output, pattern)
    numbers: dict[tuple[int | str, ...], int] = {}
    return squares_of(output.read_text(errors="replace"), numbers) == squares_of(macrocells.read_text(errors="replace"), numbers)


def corner_after(pattern: Path, steps: int, scratch: Path, algorithm: str = "QuickLife") -> list[int]:
    """Where the top left corner of the pattern's box lies after so many steps."""
    commands = scratch / "commands.txt"
    commands.write_text("step 1\n" * steps + "edges\n")
    box = re.findall(r"Bounding box ([-\d,]+) ([-\d,]+)", bgolly(algorithm, "--exec", commands, pattern))[-1]
    return [int(number.replace(",", "")) for number in box]

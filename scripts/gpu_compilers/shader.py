"""What a compiler made of one shader."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Compiled:
    name: str  # The file in shaders/.
    source: str  # The GLSL as the driver got it.
    registers: int
    spilled_bytes: int  # For each invocation.
    instructions: int  # Those of the integer vector unit, in the whole shader.
    loop_instructions: int  # The same, in a block's loop over generations.

    def defined(self, macro: str) -> int:
        return int(re.search(rf"^#define {macro} (\d+)", self.source, re.M)[1])

    def per_word(self) -> float:
        """A block's instructions for one generation of 32 cells."""
        return self.loop_instructions / (4 * self.defined("ROWS"))


def count_instructions(lines: list[tuple[str, str, str]], counts: Callable[[str], bool]) -> tuple[int, int]:
    """Counts in the whole listing and in the loop that uses shared memory. A line is (label, instruction, target of a jump)."""
    places = {label: index for index, (label, _, _) in enumerate(lines) if label}
    loops = [lines[places[target]:index + 1] for index, (_, _, target) in enumerate(lines)
             if places.get(target, index) < index]
    shares = [loop for loop in loops if any(name.startswith(("LDS", "ds_")) for _, name, _ in loop)]
    longest = max(shares, key=len, default=[])
    return sum(counts(name) for _, name, _ in lines), sum(counts(name) for _, name, _ in longest)

"""Prints what GPU compilers make of emberlife's shaders. scripts/checks/gpu-compilers fetches them and runs this.

It fails on a compiler's error, on a spill in a stepping or a drawing shader, and on an inner loop that is longer
than in counts.json.
"""

import argparse
import json
import os
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import amd
import model
import nvidia
from shader import Compiled

SHADERS = Path(__file__).resolve().parents[2] / "shaders"
ACCEPTED_COUNTS = Path(__file__).with_name("counts.json")
TARGETS = [*nvidia.TARGETS, *amd.TARGETS]
# Life, a short and a long Hensel rule, a rule whose background flips, and Generations rules of 2, 6 and 9 planes.
RULES = ["B3/S23", "B3/S2-i34q", "B3-jknr4ity5ijk6i8/S23-a4city6c7c", "B017/S1", "/2/3", "345/24/33", "345/24/256"]
# Larger than Life at the ends of its ranges and states, and rule tables. Each with edges and a size of grid.
OTHER_FAMILIES = ["bosco wrap 2048", "bosco dead 16384", "R15,C256,S9-99,200-900,B5,7-9,NM wrap 2048", "R17,C256,S9-99,B5,NC dead 2048",
                  "R500,C256,S9-99,200-900000,B5,7-9,300000-600000,NM dead 2048", "R500,C256,S9-99,B5,NC wrap 2048",
                  "R20,C3,S9-99,B5,NN sphere 2048", "WireWorld klein+1 2048", "Langtons-Ant cross 2048",
                  "Langtons-Ant wrap+7 2048"]
FOLDERS_OF_OTHER_FAMILIES = ("sim/range/", "sim/table/", "sim/edges/")
SIDES = [512, 1024, 2048, 4096, 16384]  # One from each class of size.
BLOCK = "sim/tiled_block.comp"
LABEL_WIDTH = 60

Table = dict[str, dict[str, Compiled]]  # By row and then by target.


def run_on(tools: argparse.Namespace, target: str, arguments: str) -> amd.Run:
    """NVIDIA's shaders are taken from the pretend AMD device too, under another name."""
    driver, renderer = (target, "") if target in amd.TARGETS else ("RDNA3 ACO", "NVIDIA GeForce")
    done = amd.run(tools.program, tools.mesa, driver, arguments.split(), renderer)
    # The device computes nothing, so doctor finds wrong results. It must find nothing else.
    only_wrong_results = arguments == "doctor" and done.status == 1 and not re.search("not compile|not link|GL error", done.output)
    if done.status != 0 and not only_wrong_results:
        raise RuntimeError(f"`emberlife {arguments}` failed for {target}:\n{done.output}{done.last_error}")
    return done


def stepping_shaders(tools: argparse.Namespace, rule: str, target: str) -> tuple[dict[str, Compiled], list[str]]:
    """Every default shape of the rule by its row's name, and the shape for each of SIDES."""
    sides = ",".join(map(str, SIDES))
    runs = [run_on(tools, target, f"bench --rule {rule} --kernels tiled,packed --sizes {sides} --seconds 0.001 --json")]
    # The largest grid is tracked. Each run compiles the smallest grid's shape too.
    for side, edges in [(SIDES[-1], "wrap"), *((side, "dead") for side in SIDES[1:])]:
        runs.append(run_on(tools, target, f"run --rule {rule} --size {side} --edges {edges} --generations 10000"))
    rows = {row_name(rule, shader): shader for run in runs for shader in run.shaders
            if shader.name in (BLOCK, "sim/packed.comp")}
    if target in nvidia.TARGETS:
        rows = {row: nvidia.compile_shader(tools.cuda, target, shader.name, shader.source) for row, shader in rows.items()}
    return rows, [result["shape"] for result in json.loads(runs[0].output)["results"] if result["shape"]]


def shaders_of_family(tools: argparse.Namespace, world: str, target: str) -> dict[str, Compiled]:
    """The shaders that one of OTHER_FAMILIES needs, by their rows' names."""
    rule, edges, side = world.split()
    job = f"run --rule {rule} --edges {edges} --size {side} --generations 2"
    rows = {f"{rule[:16]} {edges} {side} {shader.name}": shader for shader in run_on(tools, target, job).shaders
            if shader.name.startswith(FOLDERS_OF_OTHER_FAMILIES)}
    if target not in nvidia.TARGETS:
        return rows
    return {row: nvidia.compile_shader(tools.cuda, target, shader.name, shader.source) for row, shader in rows.items()
            if shader.name.endswith(".comp") and not shader.name.startswith("sim/edges/")}


def row_name(rule: str, shader: Compiled) -> str:
    start = f"{rule} {'wrap' if shader.defined('WRAPS') else 'dead'}"
    if shader.name != BLOCK:
        return f"{start} packed"
    return f"{start} {shader.defined('INVOCATIONS')}x{shader.defined('ROWS')}{' tracked' * shader.defined('TRACKS')}"


def other_shaders(tools: argparse.Namespace, target: str) -> dict[str, Compiled]:
    """For each file, the variant that spills most, or else takes the most registers."""
    jobs = ["doctor", "run", "run --rule WireWorld --kernel classic --generations 1",
            "render --dry-run --frames 1 --warm-up 0 --resolution 64x36",
            *(f"render --dry-run --frames 2 --warm-up 0 --resolution 64x36 --preset {name}" for name in ("chrome", "glass")),
            *(f"render --dry-run --frames 2 --warm-up 0 --resolution 64x36 --rule WireWorld --preset {name}"
              for name in ("classic", "teapot", "spacetime")),
            "bench --kernels tiled --shape strip-1x2x3 --sizes 128 --seconds 0.001"]
    shaders = [shader for job in jobs for shader in run_on(tools, target, job).shaders]
    return {shader.name: shader for shader in sorted(shaders, key=lambda s: (s.spilled_bytes, s.registers))}


def print_table(title: str, table: Table, with_loops: bool) -> None:
    def cell(shader: Compiled) -> str:
        spill = f" spills {shader.spilled_bytes} B" if shader.spilled_bytes else ""
        loop = f" / {shader.per_word():.1f}" if with_loops and shader.name == BLOCK else ""
        return f"{shader.registers}{loop}{spill}"

    print(f"\n{title}\n{'':{LABEL_WIDTH}}" + "".join(f"{target:>14}" for target in TARGETS))
    for row, shaders in sorted(table.items()):
        print(f"{row:{LABEL_WIDTH}}" + "".join(f" {cell(shaders[target]) if target in shaders else '':>13}" for target in TARGETS))


def print_ceilings(table: Table, shapes: dict[tuple[str, str], list[str]]) -> None:
    print(f"\nEstimated, not measured: the ceiling on a torus, in G cell updates a second\n{'':{LABEL_WIDTH}}"
          + "".join(f"{side:>9}" for side in [*SIDES, 65536]))
    for (rule, target), texts in shapes.items():
        gpu = model.GPUS[target.split()[0]]
        rates = []
        for side, text in zip([*SIDES, 65536], [*texts, texts[-1]]):
            invocations, rows, generations = map(int, text.removeprefix("block-").split("x"))
            shader = table[f"{rule} wrap {invocations}x{rows}"][target]
            rates.append(model.ceiling(gpu, side, (invocations, rows, generations), shader.defined("PLANES"),
                                       shader.instructions, shader.loop_instructions))
        print(f"{f'{rule} {gpu.name}, {target}':{LABEL_WIDTH}}" + "".join(f"{rate:9.0f}" for rate in rates))


def faults_in(stepping: Table, others: Table, accepted: dict[str, dict[str, int]]) -> list[str]:
    files = {str(path.relative_to(SHADERS)) for kind in ("comp", "frag") for path in SHADERS.rglob(f"*.{kind}")}
    faults = [f"{file} was not compiled for {target}" for file in sorted(files) for target in amd.TARGETS
              if target not in others.get(file, {})]
    faults += [f"{file} spills on {target}" for file, shaders in others.items() for target, shader in shaders.items()
               if file.startswith(("render/", *FOLDERS_OF_OTHER_FAMILIES)) and shader.spilled_bytes]
    faults += [f"{row} was not compiled for {target}" for row, counts in accepted.items() for target in counts
               if target not in stepping.get(row, {})]
    for row, shaders in stepping.items():
        for target, shader in shaders.items():
            most = accepted.get(row, {}).get(target)
            if shader.spilled_bytes:
                faults.append(f"{row} spills on {target}")
            if shader.name == BLOCK and not 0 < shader.loop_instructions <= (most or 0):
                faults.append(f"{row} has a loop of {shader.loop_instructions} on {target}; counts.json has {most}")
    return faults


def accept_counts(stepping: Table) -> None:
    lines = [f' "{row}": {json.dumps({target: shader.loop_instructions for target, shader in shaders.items()})}'
             for row, shaders in sorted(stepping.items()) if all(shader.name == BLOCK for shader in shaders.values())]
    ACCEPTED_COUNTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/checks/gpu-compilers", usage="%(prog)s [--accept]", description=__doc__)
    for tool in "program", "mesa", "cuda":
        parser.add_argument(tool, type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--accept", action="store_true", help="write this run's counts to counts.json")
    tools = parser.parse_args()

    stepping: Table = {}
    others: Table = {}
    shapes = {}
    jobs = [(rule, target) for rule in RULES for target in TARGETS]
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for (rule, target), (rows, texts) in zip(jobs, pool.map(partial(stepping_shaders, tools), *zip(*jobs))):
            shapes[rule, target] = texts
            for row, shader in rows.items():
                stepping.setdefault(row, {})[target] = shader
        jobs = [(world, target) for world in OTHER_FAMILIES for target in TARGETS]
        for (_, target), rows in zip(jobs, pool.map(partial(shaders_of_family, tools), *zip(*jobs))):
            for row, shader in rows.items():
                stepping.setdefault(row, {})[target] = shader
        for target, files in zip(amd.TARGETS, pool.map(partial(other_shaders, tools), amd.TARGETS)):
            for file, shader in files.items():
                others.setdefault(file, {})[target] = shader

    print_table("Compiled: the most registers of any variant of each shader", others, with_loops=False)
    print_table("Compiled: registers / instructions in the inner loop for 32 cells", stepping, with_loops=True)
    print_ceilings(stepping, shapes)
    if tools.accept:
        accept_counts(stepping)
    sys.exit("\n".join(faults_in(stepping, others, json.loads(ACCEPTED_COUNTS.read_text()))) or 0)


if __name__ == "__main__":
    main()

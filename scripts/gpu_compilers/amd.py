"""Runs emberlife on radeonsi, AMD's GL driver, with a pretend device that compiles everything and executes nothing."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from shader import Compiled, count_instructions

TARGETS = {"RDNA2 LLVM": ("navi21", ""), "RDNA2 ACO": ("navi21", "useaco"),
           "RDNA3 LLVM": ("navi31", ""), "RDNA3 ACO": ("navi31", "useaco")}


@dataclass
class Run:
    output: str
    last_error: str
    status: int
    shaders: list[Compiled]


def run(program: Path, mesa: Path, target: str, arguments: list[str], renderer: str = "") -> Run:
    """With `renderer`, the driver gives that as its name, and emberlife writes its shaders for that GPU."""
    gpu, compiler = TARGETS[target]
    headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    with tempfile.TemporaryDirectory() as folder:
        driver = {"LD_LIBRARY_PATH": str(mesa), "LD_PRELOAD": str(mesa / "libamdgpu_noop_drm_shim.so"),
                  "AMDGPU_GPU_ID": gpu, "AMD_DEBUG": f"cs,vs,ps,nir,asm,stats,nooptvariant,{compiler}",
                  "MESA_SHADER_CACHE_DISABLE": "true", "MESA_SHADER_CAPTURE_PATH": folder, "XDG_CONFIG_HOME": folder}
        if renderer:
            driver["force_gl_renderer"] = renderer
        done = subprocess.run([program, *arguments], env=headless | driver, capture_output=True, text=True)
        shaders = read_log(done.stderr, Path(folder))
    # A shader that links can still fail in the back end, which only the log tells.
    if complaint := re.search(r"^.*(LLVM triggered|LLVM failed|ACO ERROR|[Ff]ailed to (compile|build)).*", done.stderr, re.M):
        raise RuntimeError(f"{target}, {arguments}: {complaint[0]}")
    if not shaders:
        raise RuntimeError(f"radeonsi compiled nothing for {arguments}: {done.stderr[-500:]}")
    return Run(done.stdout, done.stderr.splitlines()[-1], done.returncode, shaders)


def source_of(captures: Path, number: str, label: str) -> str:
    """GL gives a deleted program's number out again, so the file's name in its opening comment must match too."""
    texts = (path.read_text() for path in sorted(captures.glob(f"{number}[.-]*")))
    return next(text for text in texts if f"{Path(label).name}:" in text)


def read_log(log: str, captures: Path) -> list[Compiled]:
    """The log names each shader with its hash first. The machine code comes later, under that hash."""
    named = re.findall(r"^source_blake3: (.*)\nname: GLSL(\d+)\nlabel: (.*)", log, re.M)
    programs = {digest: (number, label) for digest, number, label in named}
    shaders = []
    for digest, listing in re.findall(r"^SHADER KEY\n  source_blake3 = ([^\n]*)(.*?)^\*{20}$", log, re.M | re.S):
        if digest not in programs:
            continue  # One of the driver's own.
        number, label = programs[digest]
        stats = dict(re.findall(r"^([A-Z][\w ]+): (\d+)", listing, re.M))
        lines = re.findall(r"^(BB\w+):|^\t(\w+)(?: (?:\.L)?(BB\w+))?", listing, re.M)
        spilled = 4 * int(stats["Spilled VGPRs"]) or int(stats["Scratch"]) // 64
        shaders.append(Compiled(label, source_of(captures, number, label), int(stats["VGPRS"]), spilled,
                                *count_instructions(lines, lambda name: name.startswith("v_"))))
    return shaders

"""Compiles a stepping shader with NVIDIA's CUDA compiler. Its GL driver is not to be had without a GPU."""

import ctypes
import re
import subprocess
import tempfile
from pathlib import Path

from shader import Compiled, count_instructions

TARGETS = {"Ampere": "sm_86", "Hopper": "sm_90"}
# The instructions that take the integer unit's time. Multiplications, IMAD.MOV among them, run beside it.
INTEGER_UNIT = {"LOP3", "PLOP3", "SHF", "PRMT", "LEA", "SEL", "IADD3", "VIADD", "ISETP", "MOV", "IMNMX", "VIMNMX", "SGXT",
                "IABS"}

# The GLSL that glsl.cuh cannot imitate, with the C++ that replaces it.
REWRITES = [
    (r"\A[\s\S]*?\[compute shader\]|^#(version|line).*|//.*|^layout\(local_size.*", ""),
    (r"^layout\(std430.* buffer \w+ \{ uint (\w+)\[\]; \};", r"__constant__ uint* \1;"),
    (r"^layout\(std430.* buffer", "__device__ struct"),
    (r"^(layout.*)?uniform", "__constant__"),
    (r"^shared", "__shared__"),
    (r"\.(xy|zw|yzw)\b", r".\1()"),
    (r"\b(atomicAdd|atomicMax)\(", r"\1(&"),
    (r"\binout Counts", "Counts&"),
    (r"\binout |\bout (?=\w+ \w+\[)", ""),
    (r"^const int (\w+)\[\] = int\[\]\((.*)\);", r"__device__ const int \1[] = {\2};"),
    (r"(\w+)\.length\(\)", r"(sizeof(\1) / sizeof(int))"),
    (r"\bout uint", "uint&"),
    (r"Triple\[4\]\(([^;]*)\);", r"{\1};"),
    (r"Triple(?:\[4\] (\w+)| (\w+)\[4\])", r"Triples \1\2"),
    (r"^(struct Triple \{[^}]*\};)", r"\1 typedef Four<Triple> Triples;"),
    (r"^void main\(\)", 'extern "C" __global__ __launch_bounds__(GROUP_SIZE) void step()'),
    (r"^(?=\w+ \w+\(.*\) \{)", "__device__ __forceinline__ "),
]


def as_cuda(glsl: str) -> str:
    group_size = " * ".join(re.findall(r"local_size_\w = (\w+)", glsl))
    for pattern, replacement in REWRITES:
        glsl = re.sub(pattern, replacement, glsl, flags=re.M)
    return f"#define GROUP_SIZE ({group_size})\n{Path(__file__).with_name('glsl.cuh').read_text()}{glsl}"


def compile_cuda(cuda: Path, source: str, architecture: str) -> tuple[bytes, str]:
    """Returns the machine code and the compiler's log."""
    nvrtc = ctypes.CDLL(str(cuda / "lib/libnvrtc.so.13"))
    program = ctypes.c_void_p()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"shader.cu", 0, None, None)
    # Its cache would answer with no log.
    options = [f"-arch={architecture}".encode(), b"-std=c++20", b"-w", b"--ptxas-options=-v", b"--no-cache"]
    status = nvrtc.nvrtcCompileProgram(program, len(options), (ctypes.c_char_p * len(options))(*options))

    def result(kind: str) -> bytes:
        size = ctypes.c_size_t()
        getattr(nvrtc, f"nvrtcGet{kind}Size")(program, ctypes.byref(size))
        data = ctypes.create_string_buffer(size.value)
        getattr(nvrtc, f"nvrtcGet{kind}")(program, data)
        return data.raw

    log = result("ProgramLog").decode()
    if status != 0:
        raise RuntimeError(log[:2000])
    return result("CUBIN"), log


def compile_shader(cuda: Path, target: str, name: str, source: str) -> Compiled:
    code, log = compile_cuda(cuda, as_cuda(source), TARGETS[target])
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(code)
        listing = subprocess.check_output([cuda / "bin/nvdisasm", "-c", file.name], text=True)
    lines = re.findall(r"^(\.L_x_\d+):|\*/\s+(?:@\S+ )?([A-Z]\w+)(?:.*`\((\.L_x_\d+)\))?", listing, re.M)
    return Compiled(name, source, int(re.search(r"Used (\d+) registers", log)[1]),
                    int(re.search(r"(\d+) bytes stack frame", log)[1]),
                    *count_instructions(lines, INTEGER_UNIT.__contains__))

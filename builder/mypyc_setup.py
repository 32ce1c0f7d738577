"""Compiles the modules named as arguments into `result/`. Run in a process of its own."""

import os
import sys
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

# One library for all modules, so that calls between them are direct and can be inlined.
LIBRARY = "magnate_engine"
MYPY_FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
# A fused multiply-add rounds differently, and a seed must give the same game everywhere.
EXACT_FLOATS = [] if os.name == "nt" else ["-ffp-contract=off"]
# Link-time optimisation lets GCC spread the one large C file over all cores.
GCC_FLAGS = ["-flto=auto", "-fno-plt"]

PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
ONLY_GCC = "#if !defined(__GNUC__) || defined(__clang__)\n#error not GCC\n#endif\n"


def main(modules: list[str]) -> None:
    gcc = has_gcc()
    if not gcc:
        # Finds out that there is no compiler at all, before the slow work of generating the C.
        probe(PROBE, [])
    library, *shims = mypycify(
        [*MYPY_FLAGS, *modules], opt_level="3", debug_level="0", group_name=LIBRARY
    )
    # A new compiler's new warning is no reason to run interpreted.
    flags = [flag for flag in library.extra_compile_args if flag != "-Werror"]
    for shim in shims:
        shim.extra_compile_args = flags
    library.extra_compile_args = flags + EXACT_FLOATS
    if gcc:
        library.extra_compile_args += GCC_FLAGS
        library.extra_link_args += GCC_FLAGS
    build([library, *shims], into="result")


def has_gcc() -> bool:
    try:
        with redirect_stderr(StringIO()):
            probe(ONLY_GCC + PROBE, GCC_FLAGS)
    except SystemExit:
        return False
    return True


def probe(code: str, flags: list[str]) -> None:
    Path("probe.c").write_text(code, encoding="ascii")
    extension = Extension("probe", ["probe.c"], extra_compile_args=flags, extra_link_args=flags)
    build([extension], into="probe")


def build(extensions: list[Extension], into: str) -> None:
    cores = str(os.cpu_count() or 1)
    setup(
        name="magnate",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", "--build-lib", into, "--parallel", cores],
    )


if __name__ == "__main__":
    main(sys.argv[1:])

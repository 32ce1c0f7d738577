"""Compiles the modules named as arguments into `result/`. Run in a process of its own."""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# One library for all modules, so that calls between them are direct and can be inlined.
LIBRARY = "magnate_engine"
MYPY_FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
# A fused multiply-add rounds differently, and a seed must give the same game everywhere.
EXACT_FLOATS = "-ffp-contract=off"


def main(modules: list[str]) -> None:
    # Finding out that there is no compiler takes a moment; generating the C takes much longer.
    Path("probe.c").write_text(
        "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n",
        encoding="ascii",
    )
    build([Extension("probe", ["probe.c"])], into="probe")
    extensions = mypycify(
        [*MYPY_FLAGS, *modules], opt_level="2", debug_level="0", group_name=LIBRARY
    )
    build(extensions, into="result")


def build(extensions: list[Extension], into: str) -> None:
    cores = str(os.cpu_count() or 1)
    setup(
        name="magnate",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": TunedBuild},
        script_args=["--quiet", "build_ext", "--build-lib", into, "--parallel", cores],
    )


class TunedBuild(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        # A new compiler's new warning is no reason to run interpreted.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if self.compiler.compiler_type == "unix":
            flags.append(EXACT_FLOATS)
        extension.extra_compile_args = flags
        super().build_extension(extension)


if __name__ == "__main__":
    main(sys.argv[1:])

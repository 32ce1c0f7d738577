"""How long `magnate --help` takes, beside Python's own start. The target is 0.3 s."""

import argparse
import statistics
import subprocess
import sys
import time

COMMANDS = {
    "python": ["-c", "pass"],
    "import magnate": ["-c", "import magnate"],
    "import typer": ["-c", "import typer"],
    "magnate --help": ["-m", "magnate", "--help"],
}


def seconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    for name, arguments in COMMANDS.items():
        seconds(arguments)  # The first run writes the bytecode.
        times = [seconds(arguments) for _ in range(runs)]
        print(f"{name:16} median {statistics.median(times):.3f} s, slowest {max(times):.3f} s")


if __name__ == "__main__":
    main()

"""`python -m builder [engine|page]`: build in place, and show why when that fails."""

import argparse
import sys

from builder.engine import build_engine
from builder.page import build_page
from builder.project import ROOT, BuildFailed, report

HALVES = {"page": build_page, "engine": build_engine}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m builder", description=__doc__)
    parser.add_argument("half", nargs="?", choices=HALVES, help="build only this half")
    half = parser.parse_args().half
    try:
        for name in [half] if half else HALVES:
            report(f"The {name} is in {HALVES[name](ROOT).relative_to(ROOT)}.")
    except BuildFailed as problem:
        report(str(problem))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

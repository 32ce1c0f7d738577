"""`magnate scenario`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from magnate.cli.errors import as_bad_input
from magnate.cli.output import say, say_json, warn
from magnate.cli.parameters import JsonFlag, matching_files

if TYPE_CHECKING:
    from magnate.records.running import Result


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenario files.")],
    as_json: JsonFlag = False,
) -> None:
    """Play scenarios and say which fail: exit 1 for a failure, 2 for an impossible position."""
    from magnate.editions import InputError
    from magnate.records.running import run_scenario
    from magnate.records.scenario import read_scenarios

    results: list[tuple[Path, Result]] = []
    for file in matching_files(files):
        with as_bad_input(InputError, about=file):
            results += [(file, run_scenario(scenario)) for scenario in read_scenarios(file)]

    failed = [(file, result) for file, result in results if not result.ok]
    for file, result in failed:
        is_impossible = result.state is None
        if is_impossible or not as_json:
            (warn if is_impossible else say)(_report(file, result))
    if as_json:
        say_json([result.as_json() for _, result in results])
    else:
        say(f"{len(results) - len(failed)} of {len(results)} scenarios hold.")
    if failed:
        raise typer.Exit(2 if any(result.state is None for _, result in failed) else 1)


def _report(file: Path, result: "Result") -> str:
    if result.reason is None:
        details = result.unmet
    elif result.step is None:
        details = result.reason.split("\n")
    else:
        details = [f"step {result.step}: {result.reason}"]
    verdict = "IMPOSSIBLE" if result.state is None else "FAILED"
    return "\n  ".join([f"{verdict} {file}: {result.name}", *details])

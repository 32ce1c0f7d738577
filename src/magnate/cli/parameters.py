"""The parameters that several commands share."""

import glob
import os
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from magnate.cli.errors import BadInput

EditionFlag = Annotated[
    str, typer.Option("--edition", metavar="EDITION", help="A built-in name, or a file's path.")
]
OptionFlags = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="Set an option. Can be repeated."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def parse_options(settings: Iterable[str] | None) -> dict[str, Any]:
    """Read `--option KEY=VALUE` flags. The rules decide which keys and values are allowed."""
    options: dict[str, Any] = {}
    for setting in settings or ():
        key, _, value = (part.strip() for part in setting.partition("="))
        if not key or not value:
            raise BadInput(f"--option takes KEY=VALUE, not {setting!r}.")
        options[key.lower().replace("-", "_")] = parse_value(value)
    return options


def parse_value(text: str) -> Any:
    """Read a value as a scenario file would (`3`, `true`, `[1, 5]`); a word needs no quotes."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    try:
        # `2.000` is two thousand, so it stays text until the option's kind is known.
        document = tomllib.loads(f"value = {text}", parse_float=str)
    except (ValueError, RecursionError):
        return text
    return document["value"] if len(document) == 1 else text


def matching_files(patterns: Iterable[Path]) -> list[Path]:
    """Windows' shells pass `logs/*.toml` on as it is. What matches nothing stays, to be refused."""
    files = []
    for pattern in patterns:
        # Path.glob takes no absolute pattern.
        found = [] if os.path.lexists(pattern) else glob.glob(str(pattern))  # noqa: PTH207
        files += sorted(map(Path, found)) or [pattern]
    return files


def parse_names(text: str) -> list[str]:
    """Read a list such as `--bots normal,hard`."""
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise BadInput(f"Expected names with commas between them, not {text!r}.")
    return names

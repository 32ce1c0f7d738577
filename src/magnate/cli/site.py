"""`magnate site`."""

from pathlib import Path
from typing import Annotated

import typer

from magnate.cli.errors import as_bad_input
from magnate.cli.output import say


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder or an older site.")],
) -> None:
    """Write the app that needs no server, as static files for any web host."""
    from magnate.site.writing import CannotWrite, write_site

    with as_bad_input(CannotWrite):
        size = write_site(folder)
    say(f"Wrote {size / 1e6:.1f} MB to {folder}.")
    say("Publish that folder over HTTPS, and phones can install it and play with no signal.")

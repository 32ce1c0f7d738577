"""The optional parts of an installation, and what to say when one is missing."""

from importlib.util import find_spec
from typing import Final

# The module that shows each extra in pyproject.toml to be installed.
EXTRAS: Final = {
    "lab": "matplotlib",
    "dask": "distributed",
    "pettingzoo": "pettingzoo",
    "postgres": "psycopg",
}


def require_extra(extra: str, purpose: str, error: type[Exception]) -> None:
    """Raise `error`, saying what to install, when `purpose` needs an extra that is missing."""
    if find_spec(EXTRAS[extra]) is None:
        raise error(
            f"{purpose} needs {EXTRAS[extra]}, from Magnate's `{extra}` extra. In "
            f'Magnate\'s folder, run `uv sync --extra {extra}` or `pip install ".[{extra}]"`.'
        )

"""How a command refuses: one clear message, exit status 2, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

# The modules that show each extra in pyproject.toml to be installed.
EXTRAS = {
    "lab": ("numpy", "matplotlib"),
    "dask": ("distributed",),
    "pettingzoo": ("pettingzoo",),
    "postgres": ("psycopg",),
}


class BadInput(Exception):
    """The command cannot do what was asked. The message says why."""


@contextmanager
def as_bad_input(*kinds: type[Exception], about: object = None) -> Iterator[None]:
    """Report these exceptions as bad input, after the name of what they are `about`."""
    try:
        yield
    except kinds as problem:
        raise BadInput(str(problem) if about is None else f"{about}: {problem}") from problem


def require_extra(extra: str, purpose: str) -> None:
    """Refuse, saying what to install, when `purpose` needs an extra that is missing."""
    missing = [module for module in EXTRAS[extra] if find_spec(module) is None]
    if missing:
        raise BadInput(
            f"{purpose} needs {' and '.join(missing)}, from Magnate's `{extra}` extra. In "
            f'Magnate\'s folder, run `uv sync --extra {extra}` or `pip install ".[{extra}]"`.'
        )

"""How a command refuses: one clear message, exit status 2, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

EXIT_BAD_INPUT = 2
# What a shell reports for a program that was ended by Ctrl-C, or by a closed pipe.
EXIT_INTERRUPTED = 130
EXIT_PIPE_CLOSED = 141


class BadInput(Exception):
    """The command cannot do what was asked. The message says why."""


@contextmanager
def as_bad_input(*kinds: type[Exception], about: object = None) -> Iterator[None]:
    """Report these exceptions as bad input, after the name of what they are `about`."""
    try:
        yield
    except kinds as problem:
        raise BadInput(str(problem) if about is None else f"{about}: {problem}") from problem

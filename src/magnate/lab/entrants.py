"""The bots of an experiment: built-in names, and users' classes by themselves or by name."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

from magnate.bots.base import Strategy
from magnate.bots.registry import UnknownBot, make_bot
from magnate.editions import Box
from magnate.lab.errors import LabError
from magnate.lab.user_bot import Bot, Seated

Entrant = str | type[Bot]


def entrant_name(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else f"{entrant.__module__}:{entrant.__qualname__}"


def is_built_in(entrant: Entrant) -> bool:
    return isinstance(entrant, str) and ":" not in entrant


def make_strategy(entrant: Entrant, box: Box) -> Strategy:
    if is_built_in(entrant):
        try:
            return make_bot(str(entrant).lower())
        except UnknownBot as problem:
            raise LabError(f"{problem} Or name your own, as module:Class.") from problem
    kind: object = _load(entrant) if isinstance(entrant, str) else entrant
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise LabError(f"{entrant!r} is not a subclass of magnate.Bot.")
    return Seated(kind, box)


def _load(name: str) -> object:
    """`module:Class`, where the module may be in the current folder, or be a file's path."""
    where, _, class_name = name.rpartition(":")
    folder, module_name = Path.cwd(), where
    if where.lower().endswith(".py"):
        folder, module_name = Path(where).resolve().parent, Path(where).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as problem:
        cause = f"{type(problem).__name__}: {problem}"
        raise LabError(f"The bot {name} cannot be loaded. {cause}") from problem
    if not hasattr(module, class_name):
        found = getattr(module, "__file__", None) or module_name
        raise LabError(f"The bot {name} cannot be loaded: {found} has no {class_name!r}.")
    return getattr(module, class_name)

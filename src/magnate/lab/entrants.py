"""The bots of an experiment."""

from magnate.bots.base import Strategy
from magnate.bots.registry import UnknownBot, make_bot
from magnate.lab.errors import LabError

Entrant = str


def entrant_name(entrant: Entrant) -> str:
    return entrant


def make_strategy(entrant: Entrant) -> Strategy:
    try:
        return make_bot(entrant)
    except UnknownBot as problem:
        raise LabError(str(problem)) from problem

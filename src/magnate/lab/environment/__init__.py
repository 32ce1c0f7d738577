"""The game as a PettingZoo AEC environment. Needs the `pettingzoo` extra."""

from importlib.util import find_spec
from typing import Any

if find_spec("pettingzoo") is None:
    raise ImportError(
        "The environment needs Magnate's `pettingzoo` extra. In Magnate's folder, run "
        '`uv sync --extra pettingzoo` or `pip install ".[pettingzoo]"`.'
    )

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from magnate.lab.environment.aec import MagnateEnv

__all__ = ["env", "raw_env"]

raw_env = MagnateEnv


def env(*arguments: Any, **keywords: Any) -> Any:
    """A `raw_env` with these arguments, which refuses to be used before its first `reset`."""
    return OrderEnforcingWrapper(MagnateEnv(*arguments, **keywords))

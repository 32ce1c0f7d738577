"""The game as a PettingZoo AEC environment. Needs the `pettingzoo` extra."""

from typing import Any

from magnate.extras import require_extra

require_extra("pettingzoo", "The environment", ImportError)

from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: E402

from magnate.lab.environment.aec import MagnateEnv  # noqa: E402

__all__ = ["env", "raw_env"]

raw_env = MagnateEnv


def env(*arguments: Any, **keywords: Any) -> Any:
    """A `raw_env` with these arguments, which refuses to be used before its first `reset`."""
    return OrderEnforcingWrapper(MagnateEnv(*arguments, **keywords))

"""Runs a table's thinking, in whatever process the host likes."""

import logging
from collections.abc import Callable
from importlib import import_module
from typing import Any, Final

from magnate.tables.change import Job, TableError, say
from magnate.tables.protocol import Answer

_log = logging.getLogger(__name__)

# Each task is the function of that name in one of these modules.
_MODULES: Final = {
    "bot_move": "thinking",
    "advice": "coaching",
    "trade_chances": "coaching",
    "coach_review": "coaching",
    "review": "reviewing",
    "frames": "reviewing",
}


def run_job(job: Job) -> Any:
    """JSON in, JSON out: an `Answer` for a question's job, else something for `Table.finish`."""
    try:
        module = import_module(f"magnate.tables.game.{_MODULES[job['task']]}")
        task: Callable[[dict[str, Any]], Any] = getattr(module, job["task"])
        result, error = task(job["input"]), None
    except TableError as refusal:
        result, error = None, refusal.message
    except Exception:
        _log.exception("The task %s failed", job["task"])
        result, error = None, say("job_failed")
    if "question" not in job["input"]:
        return result
    answer: Answer = {"id": job["input"]["question"], "error": error, "result": result}
    return answer

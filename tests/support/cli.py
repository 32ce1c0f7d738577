"""Runs the command line as a user would."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

import pytest

from magnate.cli.main import main

MAGNATE = [sys.executable, "-m", "magnate"]


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    def json(self):
        return json.loads(self.stdout)


def run_magnate(*arguments, stdin=""):
    """Run a command in this process, which is quick."""
    stdout, stderr = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.StringIO(stdin)),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
        pytest.raises(SystemExit) as ended,
    ):
        main([str(argument) for argument in arguments])
    return Outcome(ended.value.code, stdout.getvalue(), stderr.getvalue())


def run_magnate_process(*arguments, stdin="", env=None):
    """Run a command in a process of its own, with `env` added to the environment."""
    finished = subprocess.run(
        [*MAGNATE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
    )
    return Outcome(finished.returncode, finished.stdout, finished.stderr)

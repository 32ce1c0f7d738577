import subprocess
import sys
from types import SimpleNamespace

import pytest
import typer

from magnate.cli.errors import BadInput, as_bad_input
from magnate.cli.main import COMMANDS
from magnate.cli.output import say
from magnate.version import __version__
from tests.support.cli import run_magnate

# Runs the real `main` in a process, with the function `command` standing in for `magnate play`.
WITH_COMMAND = """
import sys, types
from magnate.cli.main import main
from magnate.cli.output import say
{}
sys.modules["magnate.cli.play"] = types.SimpleNamespace(command=command)
main(["play"])
"""


@pytest.fixture
def stand_in(monkeypatch):
    def replace(name, command):
        monkeypatch.setitem(sys.modules, f"magnate.cli.{name}", SimpleNamespace(command=command))

    return replace


def test_help_lists_every_command():
    outcome = run_magnate("--help")
    assert outcome.status == 0
    for name, summary in COMMANDS.items():
        assert f"  {name} " in outcome.stdout and summary in outcome.stdout


def test_help_loads_no_command_and_no_engine():
    script = "import atexit, runpy, sys; atexit.register(lambda: print(*sys.modules))\n"
    script += "runpy.run_module('magnate', run_name='__main__')"
    loaded = set(subprocess.check_output([sys.executable, "-c", script, "--help"]).split())
    assert b"magnate.cli.main" in loaded
    assert not loaded & {b"magnate.cli.serve", b"magnate.rules", b"rich", b"fastapi"}


def test_version():
    assert run_magnate("--version").stdout == f"magnate {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "port"), [([], 0), (["--port", 81], 81), (["serve", "--port", 82], 82)]
)
def test_without_a_command_it_serves(stand_in, arguments, port):
    def serve(port: int = 0):
        say(port)

    stand_in("serve", serve)
    assert run_magnate(*arguments).stdout == f"{port}\n"


def test_a_command_may_have_commands_of_its_own(stand_in):
    group = typer.Typer()
    group.command("check")(lambda: say("checked"))
    group.command("export")(lambda: say("exported"))
    stand_in("edition", group)
    assert run_magnate("edition", "export").stdout == "exported\n"


def test_a_mistyped_command_gets_a_suggestion():
    outcome = run_magnate("simulat")
    assert (outcome.status, outcome.stdout) == (2, "")
    assert "Did you mean 'simulate'?" in outcome.stderr


def test_a_bad_flag_is_named(stand_in):
    def play(seed: int = 0): ...

    stand_in("play", play)
    outcome = run_magnate("play", "--seed", "seven")
    assert outcome.status == 2
    assert "--seed" in outcome.stderr and "magnate play --help" in outcome.stderr


@pytest.mark.parametrize(
    ("problem", "status", "message"),
    [
        (BadInput("no [red]Ana\x1b[2J"), 2, "Error: no [red]Ana\\x1b[2J\n"),
        (FileNotFoundError(2, "No such file", "a.toml"), 2, "Error: a.toml: No such file\n"),
        (ValueError("line 3"), 2, "Error: mine.toml: line 3\n"),
        (typer.Exit(1), 1, ""),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_command_ends_with_one_message(stand_in, problem, status, message):
    def play():
        with as_bad_input(ValueError, about="mine.toml"):
            raise problem

    stand_in("play", play)
    outcome = run_magnate("play")
    assert (outcome.status, outcome.stdout, outcome.stderr) == (status, "", message)


def test_pipes_carry_utf8_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    script = WITH_COMMAND.format("def command(): say(input().upper())")
    typed = "\ufeffjoão 🎩\n".encode()
    said = subprocess.check_output([sys.executable, "-c", script], input=typed)
    assert said.decode().strip() == "JOÃO 🎩"


def test_a_closed_pipe_ends_quietly():
    script = WITH_COMMAND.format("def command():\n while True: say('more')")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)

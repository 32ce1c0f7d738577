"""What the first release promised (docs/promises.md). Never write these files anew."""

import json
from pathlib import Path

from magnate import Game
from tests.support.cli import run_magnate
from tests.support.random_play import play_randomly
from tests.support.server import ServerProcess
from tests.support.surface import surface

FILES = Path(__file__).parent


def test_nothing_public_has_disappeared(tmp_path):
    with ServerProcess(tmp_path) as server:
        openapi = json.loads(server.get("/openapi.json")[1])
    promised = json.loads((FILES / "surface.json").read_text(encoding="utf-8"))
    assert set(promised) - surface(openapi) == set()


def test_a_saved_game_opens_in_the_middle_of_its_auction():
    game = Game.load((FILES / "saved_game.json").read_bytes())
    assert game.view() | json.loads((FILES / "saved_game_view.json").read_bytes()) == game.view()
    assert play_randomly(game, seed=1, actions=100)["event.turn"]


def test_the_terminal_goes_on_with_it():
    outcome = run_magnate(
        "play", "--language", "en", "--load", FILES / "saved_game.json", stdin="1"
    )
    assert (outcome.status, outcome.stderr) == (0, "")
    assert " bids " in outcome.stdout


def test_an_edition_opens_with_its_figures():
    game = Game(FILES / "edition.toml", named_dice=True)
    for line in "A roll 6 6", "B roll 1 2", "A roll 2 3", "A buy", "A end", "B roll 2 3":
        game.apply(line)
    assert game.state()["cash"] == {"A": 2338000, "B": 2538000}

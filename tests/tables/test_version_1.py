"""Every release must open what the first one wrote. Never write these files anew."""

import json
from pathlib import Path

from tests.support.cli import run_magnate
from tests.support.tables import Host, play_plainly

FILES = Path(__file__).parent / "version_1"


def test_an_exported_game_is_verified():
    report = run_magnate("replay", str(FILES / "exported_game.json"), "--json").json()
    assert (report["ok"], report["winner"]) == (True, "B")


def test_a_saved_table_goes_on_to_a_game_that_can_be_verified():
    host = Host.resuming(**json.loads((FILES / "saved_table.json").read_text("utf-8")))
    assert [player["cash"] for player in host.game["players"]] == [70, 58, 70]
    assert host.first.update()["chat"][0]["text"] == "olá"
    host.first.send("propose", motion="take_back")
    play_plainly(host, host.first)
    assert Host.opening(host.first.ask("export")["text"]).game == host.game

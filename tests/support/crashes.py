"""Kill a server at random moments under play, and count the acknowledged actions that it lost."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from websockets.exceptions import ConnectionClosed

from magnate.store.archive import Archive
from magnate.store.database import Database
from tests.support.devices import Device, ordinary_move
from tests.support.server import PATIENCE


class Player:
    """Plays as fast as it can, and after a crash sends again what had no reply."""

    def __init__(self, server):
        self.device = Device.host(server)
        self.acknowledged = {}
        self.unanswered = None

    def play_until_cut_off(self, under_way):
        device = self.device.connect()
        try:
            while True:
                self.unanswered = self.unanswered or device.request(self._next_command())
                reply = device.send(self.unanswered)
                assert reply["error"] is None, reply
                self.unanswered = None
                entry = next(e for e in device.entries[::-1] if e["version"] == reply["version"])
                self.acknowledged[entry["version"]] = entry
                device.frames.clear()
                under_way.set()
        except (ConnectionClosed, OSError):
            device.close()

    def _next_command(self):
        stage = self.device.view["stage"]
        if stage == "playing":
            return {"type": "act", "action": ordinary_move(self.device.update)}
        return {"type": "rematch" if stage == "over" else "start"}

    def lost(self, archive):
        entries = archive.entries(self.device.table, 0, self.device.version)
        kept = {row["version"]: (row["time"], row["events"]) for row in map(json.loads, entries)}
        return sum(
            kept.get(version) != (entry["time"], entry["events"])
            for version, entry in self.acknowledged.items()
        )


def play_through_kills(server, kills, tables, random):
    """How many actions were acknowledged, and how many of those are not in the database."""
    players = [Player(server) for _ in range(tables)]
    with ThreadPoolExecutor(tables) as threads:
        for _ in range(kills):
            under_way = [threading.Event() for _ in players]
            playing = list(map(threads.submit, [p.play_until_cut_off for p in players], under_way))
            all_played = all(event.wait(PATIENCE) for event in under_way)
            time.sleep(random.uniform(0, 0.2))
            server.kill()
            for player in playing:
                player.result()
            assert all_played
            server.start()
    database = Database(server.db)
    try:
        lost = sum(player.lost(Archive(database, "checker")) for player in players)
    finally:
        database.close()
    return sum(len(player.acknowledged) for player in players), lost

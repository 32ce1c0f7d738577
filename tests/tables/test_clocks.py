from tests.support.tables import Host, give, load_dice, roll, seated


def test_the_turn_clock_has_a_bot_finish_that_turn_only():
    host, ana, bo = seated("Ana", "Bo", settings={"turn_seconds": 30})
    assert host.match["clock"] == {"total": 30, "left": 30, "ends": host.now + 30}
    load_dice(host, 4, 6)
    host.wait(29)
    assert host.game["turn"] == "A"
    host.wait(2)
    assert (host.game["turn"], host.match["standing_in"]) == ("B", [])
    assert host.events("table.too_slow") == [{"seat": "A"}]
    roll(bo, "B", 4, 6)
    host.wait(20)
    ana.act("A roll")


def test_side_actions_do_not_wind_the_turn_clock_up():
    host, ana, _ = seated("Ana", "Bo", settings={"turn_seconds": 30})
    give(host, "A", 1)
    host.wait(25)
    ana.act("A mortgage 1", "A redeem 1")
    assert host.match["clock"]["left"] == 5


def test_the_auction_clock_restarts_with_each_bid_and_then_passes_for_the_rest():
    host, ana, bo, _ = seated("Ana", "Bo", "Cy", settings={"auction_seconds": 10})
    roll(ana, "A", 1, 2)
    ana.act("A decline")
    host.wait(8)
    bo.act("B bid 5")
    host.wait(9)
    assert host.game["waiting"] == ["A", "C"]
    host.wait(2)
    assert [(deed["square"], deed["owner"]) for deed in host.game["deeds"]] == [(3, "B")]


def test_a_bot_stands_in_for_an_absent_player_and_hands_back():
    host, ana, bo = seated("Ana", "Bo")
    bo.disconnect()
    host.wait(500)
    roll(ana, "A", 4, 6)
    host.wait(59)
    assert (host.game["turn"], host.match["standing_in"]) == ("B", [])
    load_dice(host, 4, 6)
    host.wait(2)
    assert (host.game["turn"], host.match["standing_in"]) == ("A", ["B"])
    bo.connect()
    assert host.match["standing_in"] == []
    roll(ana, "A", 4, 6)
    host.wait(500)
    assert host.game["waiting"] == ["B"]


def test_a_stand_in_neither_makes_nor_answers_offers():
    host, ana, bo = seated("Ana", "Bo")
    give(host, "A", 37, 1)
    give(host, "B", 39, 3)
    bo.disconnect()
    ana.act("A offer B give 37 $1000 get 3")
    roll(ana, "A", 4, 6)
    load_dice(host, 4, 6)
    host.wait(61)
    assert host.game["turn"] == "A"
    assert [offer["sender"] for offer in host.game["offers"]] == ["A"]
    assert len(host.events("event.offered")) == 1


def test_nobody_stands_in_for_the_sake_of_a_tv_or_when_switched_off():
    host, ana = seated("Ana", "normal")
    host.join()
    ana.disconnect()
    host.wait(3600)
    assert host.match["standing_in"] == []
    host, ana, _ = seated("Ana", "Bo", settings={"stand_in_seconds": 0})
    ana.disconnect()
    host.wait(3600)
    assert host.match["standing_in"] == []


def test_the_game_clock_ends_the_game_by_score_once_the_square_is_settled():
    host, ana, _ = seated("Ana", "Bo", edition="banco", options={"minutes": 30})
    give(host, "B", 1)
    roll(ana, "A", 1, 2)
    assert host.game["phase"] == "buy"
    host.wait(1801)
    assert host.match["finishing"]
    ana.act("A buy")
    assert (host.game["ending"], host.game["winner"]) == ("finish", "B")
    assert (host.view["game_clock"], host.table.deadline()) == (None, None)


def test_the_game_clock_survives_a_pause_and_a_restart():
    host, ana, _ = seated("Ana", "Bo", edition="banco", options={"minutes": 30})
    host.wait(600)
    ana.send("pause", paused=True)
    assert ana.refusal("act", action="A roll") == "table.is_paused"
    host.wait(5000)
    assert host.view["game_clock"] == {"total": 1800, "left": 1200, "ends": None}
    ana.send("pause", paused=False)
    host.wait(200)
    ana.send("chat", text="still here")
    host.restart(down_for=86_400)
    ana.connect()
    assert host.view["game_clock"] == {"total": 1800, "left": 1000, "ends": host.now + 1000}


def test_clocks_and_bots_rest_when_everybody_has_gone():
    host = Host.create(seats=[{"bot": "normal"}] * 3, options={"minutes": 10}, start=True)
    host.first.disconnect()
    host.wait(31)
    assert host.table.deadline() is None
    assert host.table.reopen(host.now) is None
    host.wait(9999)
    host.first.connect()
    assert host.view["game_clock"]["left"] == 570
    assert host.table.deadline() is not None


def test_a_rest_counts_from_when_it_was_due_even_if_nobody_ticked():
    host, ana, bo = seated("Ana", "Bo", options={"minutes": 10})
    ana.disconnect()
    bo.disconnect()
    host.now += 9999
    ana.connect()
    assert host.view["game_clock"]["left"] == 570


def test_a_wall_clock_that_is_set_back_neither_gives_time_back_nor_stops_the_game_clock():
    host, ana, _ = seated("Ana", "Bo", options={"minutes": 10})
    host.wait(100)
    ana.send("chat", text="one")
    host.now -= 3600
    ana.send("chat", text="two")
    assert host.view["game_clock"] == {"total": 600, "left": 500, "ends": host.now + 500}


def test_nothing_is_done_before_its_time():
    host, _, _ = seated("Ana", "Bo", settings={"turn_seconds": 30})
    assert host.table.tick(host.now + 29.9) is None

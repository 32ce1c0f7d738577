import pytest

from tests.support.positions import at_position


def choice(desk, action):
    return next(c for c in desk.choices(action[0]) if c["action"] == action)


def actions(plan):
    return [step["action"] for step in plan["steps"]]


@pytest.mark.parametrize(
    ("keys", "working"),
    [
        ({"owns": {"B": [6]}}, "€6: rent for Nicoles Nagelsalon (no buildings)"),
        ({"owns": {"B": [6, 8, 9]}}, "(double rent, 2 × €6: owns the whole group)"),
        (
            {"owns": {"B": [6, 8, 9]}, "level": {"6": 1}},
            "€30: rent for Nicoles Nagelsalon (with a shop)",
        ),
        ({"owns": {"B": [12]}, "at": {"A": 6}}, "(a throw of 6 × €4)"),
        (
            {"owns": {"B": [5, 15]}, "at": {"A": 1}, "top": ["email-next-station"]},
            "(2 × €50 by the card: owns 2 of this kind)",
        ),
        (
            {"edition": "banco", "owns": {"B": [3, 14, 22, 23, 29, 36]}, "at": {"A": 8}},
            "(a throw of 6 × $50,000, doubled: owns all the companies)",
        ),
    ],
)
def test_a_rent_shows_its_working(keys, working):
    assert working in str(at_position(**keys).apply("A roll 2 4")[-1])


def test_a_button_that_is_off_has_its_price_and_its_reason():
    game = at_position(cash={"A": 80}, steps=["A roll 2 3"])
    buy = choice(game, "A buy")
    assert (buy["square"], buy["amount"], buy["refusal"]["figures"]["short"]) == (5, 200, 120)
    assert game.legal_actions() == ["A decline"]


def test_a_bid_is_shown_as_its_range():
    game = at_position(steps=["A roll 2 3", "A decline", "A bid 30"])
    assert choice(game, "B bid 31")["most"] == 1500
    assert choice(game, "B offer A")["refusal"]["key"] == "refusal.waiting_auction"


def test_the_standings_put_the_winner_first_and_the_first_to_fall_last():
    steps = ["B resign", "D resign", "table finish", "A roll 1 2", "C roll 5 6"]
    players = at_position(players=5, cash={"E": 9}, steps=steps).view()["players"]
    assert [player["rank"] for player in players] == [2, 5, 1, 4, 3]


def test_a_trade_is_previewed_with_groups_and_fees_for_both_sides():
    game = at_position(owns={"A": [37], "B": [39]}, mortgaged=[39])
    preview = game.preview("A offer B give $300 get 39")
    buyer, seller = preview["sides"]
    assert (preview["refusal"], buyer["fees"], buyer["cash_after"]) == (None, 20, 1180)
    assert buyer["groups"] == [{"group": "dark-blue", "size": 2, "before": 1, "after": 2}]
    assert (seller["cash_after"], seller["groups"][0]["after"]) == (1800, 0)
    game.apply("A offer B give $300 get 39")
    assert game.preview("B accept A") == preview


def test_a_building_plan_is_even_and_stops_where_the_cash_does():
    game = at_position(cash={"A": 220}, owns={"A": [6, 8, 9]}, level={"8": 1})
    before = game.snapshot()
    plan = game.plan_building("A", 6, 2)
    assert actions(plan) == ["A build 9", "A build 6", "A build 9", "A build 8"]
    assert (plan["total"], plan["cash_after"], plan["refusal"]["figures"]["short"]) == (
        -200,
        20,
        30,
    )
    assert game.snapshot() == before


def test_a_raising_plan_spares_whole_groups_and_takes_the_smallest_deed_that_will_do():
    game = at_position(owns={"A": [1, 3, 5, 6, 39]}, level={"1": 1})
    assert actions(game.plan_raising("A", 90)) == ["A mortgage 5"]
    plan = game.plan_raising("A", 1000)
    assert actions(plan)[3:] == ["A sell 1", "A mortgage 1", "A mortgage 3"]
    assert plan["refusal"]["figures"] == {"short": 1000 - plan["total"]}


def test_a_raising_plan_follows_bancos_order():
    keys = {"cash": {"A": 0}, "at": {"A": 10}, "owns": {"A": [19, 21]}, "level": {"19": 1}}
    game = at_position("banco", ["A roll 2 4"], **keys)
    verbs = [step["verb"] for step in game.plan_raising("A", 200000)["steps"]]
    assert verbs == ["sell", "mortgage", "mortgage", "surrender", "surrender"]

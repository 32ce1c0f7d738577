import pytest

import magnate
from tests.support.cli import run_magnate
from tests.support.lab import timeless


def compare(*flags):
    return run_magnate("compare", "--games", 8, *flags, "--json").json()["variants"]


def test_a_sweep_plays_the_games_that_simulate_would():
    first, second = compare("--sweep", "max_rounds=2,5")
    assert (first["name"], first["differences"]) == ("max_rounds=2", None)
    assert timeless(second["summary"]) == timeless(
        magnate.simulate(games=8, options={"max_rounds": 5})
    )
    assert second["differences"]["turns"] == {"value": 12, "low": 12, "high": 12}
    for bot, change in enumerate(second["differences"]["win_shares"]):
        wins = second["summary"]["wins"][bot] - first["summary"]["wins"][bot]
        assert change["value"] == pytest.approx(wins / 8)


def test_seeds_are_paired_so_a_rule_that_does_nothing_shows_no_noise():
    _, variant = compare("--variant", "early_bail=true")
    assert variant["summary"]["length"]["turns"]["high"] > variant["summary"]["turns"] / 8
    assert variant["differences"]["turns"] == {"value": 0, "low": 0, "high": 0}


def test_editions_and_sets_of_options_combine():
    flags = ["--edition", "boutique", "--edition", "banco", "--option", "max_rounds=2"]
    variants = compare(*flags, "--variant", "opening_auction=[1, 5], deal=1")
    assert [variant["summary"]["edition"]["id"] for variant in variants] == [
        *["boutique"] * 2,
        *["banco"] * 2,
    ]
    assert variants[3]["summary"]["options"] == {
        "max_rounds": 2,
        "opening_auction": [1, 5],
        "deal": 1,
    }


def test_the_table_and_the_report_show_changes_with_intervals(tmp_path):
    flags = ["--sweep", "max_rounds=2,5", "--games", 4, "--report", tmp_path / "r.html"]
    assert "+3.0 ± 0.0" in run_magnate("compare", *flags).stdout
    assert "+3.0 ± 0.0" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "said"),
    [([], "something to compare"), (["--sweep", "deal"], "KEY=A,B"), (["--variant", "x=1"], "x")],
)
def test_bad_comparisons_are_refused(flags, said):
    outcome = run_magnate("compare", *flags)
    assert outcome.status == 2
    assert said in outcome.stderr


def test_a_tournament_seats_everybody_equally_and_rates_random_last():
    flags = ["--bots", "random,sensible,fixed-a,fixed-c", "--players", 3, "--games", 36]
    standings = run_magnate("tournament", *flags, "--option", "max_rounds=30", "--json").json()
    ratings = standings["ratings"]
    assert [each["games"] for each in ratings] == [27] * 4
    assert sum(each["wins"] for each in ratings) + standings["unfinished"] == 36
    assert ratings[-1]["bot"] == "random"
    assert (
        ratings[-1]["rating"]["low"] < ratings[-1]["rating"]["high"] < ratings[0]["rating"]["high"]
    )
    assert "Ratings" in run_magnate("tournament", "--bots", "random,sensible", "--games", 2).stdout
    assert run_magnate("tournament", "--bots", "random,sensible", "--players", 3).status == 2

import pytest

from tests.support.cli import run_magnate


@pytest.fixture
def run(tmp_path):
    def run(*scenarios, flags=("--json",), head='edition = "boutique"', encoding="utf-8"):
        file = tmp_path / "scenarios.toml"
        text = head + "".join(f"\n[[scenario]]\n{scenario}\n" for scenario in scenarios)
        file.write_bytes(text.encode(encoding))
        return run_magnate("scenario", file, *flags)

    return run


def test_the_json_holds_the_whole_state(run):
    outcome = run(
        'name = "tax"\ncash = { A = 10 }\nowns = { A = [3, 1] }\nlevel = { 3 = 1 }\n'
        'steps = ["A roll 1 3"]'
    )
    assert outcome.status == 0
    state = {
        "phase": "debt",
        "turn": "A",
        "winner": None,
        "waiting": ["A"],
        "out": [],
        "cash": {"A": 10, "B": 1500},
        "at": {"A": 4, "B": 0},
        "owns": {"A": [1, 3], "B": []},
        "holds": {"A": [], "B": []},
        "level": {"3": 1},
        "jailed": {},
        "mortgaged": [],
        "stock": {"houses": 31, "hotels": 12},
        "debt": {"from": "A", "to": "bank", "amount": 200},
        "score": {"A": 180, "B": 1500},
    }
    assert outcome.json() == [{"name": "tax", "ok": True, "error": None, "state": state}]


def test_a_scenario_stops_just_after_the_first_wrong_step(run):
    outcome = run(
        'cash = { A = 80 }\nsteps = ["A roll 2 3", "A buy", "A decline"]',
        'steps = ["! A roll 4 6", "A end"]',
        'steps = ["A roll 4 6"]\nexpect = { cash = { A = 1 } }',
    )
    refused, accepted, unmet = outcome.json()
    assert outcome.status == 1
    assert refused["error"] == {"step": 1, "reason": '"A buy" was refused: You need €120 more.'}
    assert (accepted["error"]["step"], accepted["state"]["phase"]) == (0, "end")
    assert (unmet["ok"], unmet["error"]) == (False, None)


@pytest.mark.parametrize(
    ("expect", "report"),
    [
        ("cash = { B = 1 }", "cash.B is 1500, not 1"),
        ("level = {}", 'level is {"1": 1}, not {}'),
        ("owns = { A = [1] }", "owns.A is [1, 3], not [1]"),
        ('winner = "A"', 'winner is null, not "A"'),
        ("stock = { pieces = 79 }", "stock.pieces is null, not 79"),
    ],
)
def test_what_is_not_met_is_printed(run, expect, report):
    outcome = run(
        f"owns = {{ A = [1, 3] }}\nlevel = {{ 1 = 1 }}\nexpect = {{ {expect} }}", flags=()
    )
    assert outcome.status == 1
    assert report in outcome.stdout


FOUR_GROUPS = "owns = { A = [1, 3, 6, 8, 9, 11, 13, 14, 37, 39] }\n"
FULLY_BUILT = "1 = 4, 3 = 4, 6 = 4, 8 = 4, 9 = 4, 11 = 4, 13 = 4, 14 = 4"
IMPOSSIBLE = {
    "csh = { A = 1 }": "Did you mean “cash”?",
    "expect = { phas = 1 }": "Did you mean “phase”?",
    "expect = { cash = { C = 1 } }": "not a seat",
    "options = { speed = 1 }": "no option “speed”",
    "options = { hotel_after = 2 }": "cannot be “2”",
    "options = { max_rounds = -1 }": "whole number from 0",
    "options = { deal = 15 }": "too few to deal",
    "options = { opening_auction = [4] }": "squares that can be owned",
    "options = { early_bail = 1 }": "true or false",
    "players = 9": "2 to 8 players",
    "players = 1": "2 to 8 players",
    'edition = "banco"\nplayers = 7': "2 to 6 players",
    'edition = "nowhere"': "no such edition",
    'turn = "C"': "not a seat",
    "at = { A = 40 }": "no square “40”",
    "level = { -1 = 1 }": "no square “-1”",
    "owns = { A = [4] }": "cannot be owned",
    'top = ["sms-jail-fre"]': "Did you mean “sms-jail-free”?",
    "cash = { A = -1 }": "too small or too large",
    "cash = { A = 1.5 }": "not a whole number",
    "steps = [1]": "not a list of actions",
    'players = 3\nout = ["C"]\noptions = { end_after_bankruptcies = 1 }': "already have ended",
    "setup = true\ndealt = { A = [1] }": "needs the option deal",
    "options = { deal = 1 }\ndealt = { A = [1] }\nowns = { B = [1] }": "two places",
    "setup = true\noptions = { deal = 14 }\nowns = { B = [1] }": "too few to deal",
    "jailed = { A = 0 }\nat = { A = 3 }": "on square 10",
    "jailed = { A = 3 }": "from 0 to 2",
    "owns = { A = [1], B = [1] }": "two places",
    'holds = { A = ["sms-jail-free"] }\ntop = ["sms-jail-free"]': "two places",
    'holds = { A = ["sms-get-10"] }': "nobody holds it",
    'out = ["B"]': "Fewer than two",
    'players = 3\nout = ["A"]': "A is out",
    'players = 3\nout = ["C"]\ncash = { C = 1 }': "C is out",
    'players = 3\nout = ["C"]\nowns = { C = [1] }': "C is out",
    'players = 3\nout = ["C"]\njailed = { C = 0 }': "C is out",
    "mortgaged = [1]": "Nobody owns square 1",
    'edition = "banco"\nlevel = { 1 = 1 }': "Nobody owns square 1",
    "owns = { A = [5] }\nlevel = { 5 = 1 }": "Nothing can be built",
    FOUR_GROUPS + "level = { 1 = 1 }\nmortgaged = [3]": "cannot be mortgaged",
    FOUR_GROUPS + "level = { 1 = 4, 3 = 3 }\noptions = { hotel_after = 3 }": "hotel comes first",
    FOUR_GROUPS + "level = { 1 = 2 }": "unevenly",
    FOUR_GROUPS + "level = { 37 = 1, " + FULLY_BUILT + " }": "is one building more",
    "owns = { A = [1], B = [3] }\nlevel = { 1 = 1 }": "not one owner",
}


@pytest.mark.parametrize(("scenario", "reason"), IMPOSSIBLE.items())
def test_an_impossible_position_gives_its_reason_and_the_others_still_run(run, scenario, reason):
    outcome = run(scenario, 'steps = ["A roll 4 6"]')
    impossible, other = outcome.json()
    assert outcome.status == 2
    assert (impossible["ok"], impossible["state"], impossible["error"]["step"]) == (
        False,
        None,
        None,
    )
    assert reason in impossible["error"]["reason"]
    assert other["ok"]


def test_all_problems_come_at_once_each_with_its_place(run):
    [result] = run("cash = { Z = 1 }\nat = { A = 99 }\noptions = { a = 1, b = 2 }").json()
    places = [line.partition(":")[0] for line in result["error"]["reason"].splitlines()]
    assert places == ["options.a", "options.b", "cash.Z", "at.A"]


def test_bancos_groups_may_be_uneven_split_and_partly_mortgaged(run):
    scenario = "owns = { A = [1, 2], B = [4] }\nlevel = { 1 = 5, 4 = 1 }\nmortgaged = [2]"
    assert run(scenario, head='edition = "banco"').status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(run, encoding):
    clean = 'name = "até"\ncash = { A = 200000 }\ntop = ["get-80"]\nsteps = ["A roll 2 4"]'
    typed = 'Name = "até"\r\nCASH = { a = 200.000 }\r\ntop = ["Get-80"]\r\nsteps = [" a  Roll 2 4"]'
    expected = run(clean, head='edition = "banco"').json()
    assert run(typed, head='Edition = "Banco"\r', encoding=encoding).json() == expected


def test_an_edition_file_is_found_beside_the_scenario(run, tmp_path):
    (tmp_path / "ours.toml").write_text('extends = "boutique"\nsettings.salary = 7', "utf-8")
    scenario = 'at = { A = 35 }\nsteps = ["A roll 2 3"]\nexpect = { cash = { A = 1507 } }'
    assert run(scenario, head='edition = "ours.toml"').status == 0


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("format = 1", "no list of scenarios"),
        ("edition = ", "Line 1"),
        ("format = 2", "Update Magnate"),
    ],
)
def test_a_file_that_cannot_be_used_prints_no_json(run, head, cause):
    outcome = run(head=head)
    assert (outcome.status, outcome.stdout) == (2, "")
    assert cause in outcome.stderr


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("x = [", "Edition “ours.toml”: Line 1: "),
        ('extends = "banco"\nsettings.salary = -1', "Edition “ours.toml”: settings.salary: "),
        ("", "Edition “ours.toml”: It is empty."),
    ],
)
def test_a_fault_in_the_edition_file_is_not_taken_for_the_scenarios(run, tmp_path, text, report):
    (tmp_path / "ours.toml").write_text(text, "utf-8")
    [result] = run("", head='edition = "ours.toml"').json()
    assert result["error"]["reason"].startswith(report)


def test_a_pattern_that_the_shell_left_alone_finds_its_files(tmp_path):
    for name in "b", "a", "[a]":
        text = f'edition = "banco"\n[[scenario]]\nname = "{name}"'
        (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")

    def names(pattern):
        outcome = run_magnate("scenario", tmp_path / pattern, "--json")
        return [result["name"] for result in outcome.json()]

    assert names("?.toml") == ["a", "b"]
    assert names("[a].toml") == ["[a]"]
    assert run_magnate("scenario", tmp_path / "*.json").status == 2

import sys
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.project import ROOT
from magnate.cli.errors import BadInput
from magnate.cli.output import console, printable, say_json
from magnate.cli.parameters import parse_names, parse_options
from magnate.extras import EXTRAS, require_extra


@pytest.mark.parametrize(
    ("setting", "options"),
    [
        ("deal=3", {"deal": 3}),
        ("claims=true", {"claims": True}),
        (" Hotel-After = 3 ", {"hotel_after": 3}),
        ("claims=False", {"claims": False}),
        ("ending=first_bankruptcy", {"ending": "first_bankruptcy"}),
        ("opening_auction=[1, 5]", {"opening_auction": [1, 5]}),
        ("note=a=b", {"note": "a=b"}),
        ("deal=1\nclaims=true", {"deal": "1\nclaims=true"}),
    ],
)
def test_an_option_is_read(setting, options):
    assert parse_options([setting]) == options


def test_the_last_value_of_an_option_wins():
    assert parse_options(["deal=2", "claims=true", "deal=3"]) == {"deal": 3, "claims": True}
    assert parse_options(None) == {}


@pytest.mark.parametrize("setting", ["deal", "deal=", "=3", ""])
def test_half_an_option_is_refused(setting):
    with pytest.raises(BadInput, match="KEY=VALUE"):
        parse_options([setting])


@pytest.mark.parametrize("value", ["[" * 5000, "9" * 5000], ids=["deep", "long"])
def test_an_enormous_value_is_left_for_the_rules_to_refuse(value):
    assert parse_options([f"deal={value}"]) == {"deal": value}


def test_names():
    assert parse_names("normal, mine:Bot") == ["normal", "mine:Bot"]
    with pytest.raises(BadInput, match="normal,,hard"):
        parse_names("normal,,hard")


def test_control_codes_are_spelled_out():
    assert (
        printable("Zoë\x1b]0;x\x07\r\x9b\u202e\t🎩\n") == "Zoë\\x1b]0;x\\x07\\r\\x9b\\u202e\t🎩\n"
    )


@given(st.text(st.characters(max_codepoint=0x9F)))
def test_no_control_code_gets_through(text):
    assert printable(text).replace("\n", "").replace("\t", "").isprintable()


def test_the_console_reads_no_markup(capsys):
    console().print("[bold]Ana[/x] :dog:")
    assert capsys.readouterr().out == "[bold]Ana[/x] :dog:\n"


def test_json_is_ascii(capsys):
    say_json({"name": "João\x9b"})
    assert capsys.readouterr().out == '{"name": "Jo\\u00e3o\\u009b"}\n'


def test_a_missing_extra_says_what_to_install(monkeypatch):
    require_extra("lab", "A report", BadInput)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(BadInput, match=r"A report needs matplotlib.*--extra lab.*\.\[lab\]"):
        require_extra("lab", "A report", BadInput)


def test_the_extras_are_those_of_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(EXTRAS) == set(project["optional-dependencies"])

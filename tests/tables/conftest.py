import pytest

from tests.support.tables import Host, play_plainly


@pytest.fixture(scope="package")
def finished():
    """A whole game with every kind of chance in it. Tests leave it as it is."""
    host = Host.create(
        seats=[{"name": "Zoë"}, {"bot": "normal"}, {"bot": "normal"}],
        options={"deal": 2, "opening_auction": 2, "max_rounds": 12},
        start=True,
    )
    play_plainly(host, host.first)
    return host


@pytest.fixture(scope="package")
def exported(finished):
    return finished.first.ask("export")["text"]

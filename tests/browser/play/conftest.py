import pytest

from tests.browser.support.tables import use_settings
from tests.support.server import ServerProcess


@pytest.fixture(scope="package")
def server(built_page, tmp_path_factory):
    """One server for all these tests, with the same dice at every table."""
    with ServerProcess(tmp_path_factory.mktemp("play"), seed=1) as running:
        yield running


@pytest.fixture
def page(page):
    use_settings(page)
    return page


@pytest.fixture
def phone(new_page):
    page = new_page(phone=True, viewport={"width": 360, "height": 640})
    use_settings(page)
    return page

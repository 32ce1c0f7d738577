import pytest

from tests.browser.support.tables import use_settings
from tests.support.server import ServerProcess


@pytest.fixture(scope="package")
def shared_server(built_page, tmp_path_factory):
    """For tests that leave the server as it is. Each device sees only its own tables."""
    with ServerProcess(tmp_path_factory.mktemp("server"), seed=1) as running:
        yield running


@pytest.fixture
def device(new_page):
    """As `new_page`, without animation, sound or hints."""

    def open_device(**options):
        page = new_page(**options)
        use_settings(page)
        return page

    return open_device

import pytest

from tests.support.databases import database_url, postgres  # noqa: F401
from tests.support.devices import Device, api
from tests.support.server import ServerProcess


@pytest.fixture(scope="session")
def page_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files") / "page"


@pytest.fixture(scope="session")
def server(tmp_path_factory, page_folder):
    """Shared by the tests that neither stop it nor use up its limits."""
    with ServerProcess(page_folder.parent, seed=1, page=page_folder) as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture
def client(server):
    with api(server) as client:
        yield client


@pytest.fixture(autouse=True)
def close_devices(monkeypatch):
    connected, connect = [], Device.connect

    def remember(device, *arguments, **options):
        connected.append(device)
        return connect(device, *arguments, **options)

    monkeypatch.setattr(Device, "connect", remember)
    yield
    for device in connected:
        device.close()

import pytest

from tests.server.client import Api
from tests.server.process import ServerProcess

GENEROUS = {f"{name}_per_minute": 10**6 for name in ("requests", "tables", "bot_moves")}


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """One server for all the tests that neither stop it nor configure it."""
    server = ServerProcess(tmp_path_factory.mktemp("server"), limits=GENEROUS)
    with server, Api(server) as api:
        yield api
    assert "Traceback" not in server.output
    assert "ERROR" not in server.output


@pytest.fixture
def own(tmp_path):
    """A server to kill and restart."""
    with ServerProcess(tmp_path, limits=GENEROUS) as server, Api(server) as api:
        yield api
    assert "Traceback" not in server.output

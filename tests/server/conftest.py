from contextlib import closing

import pytest

from pragt.server.storage import Database
from tests.server.client import Api
from tests.server.process import ServerProcess

GENEROUS = {f"{name}_per_minute": 10**6 for name in ("requests", "tables", "bot_moves", "players")}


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


@pytest.fixture
def database(tmp_path, postgres):
    """An open database with no server."""
    place = postgres.database_for(tmp_path) if postgres else tmp_path / "games.sqlite3"
    with closing(Database(place)) as database:
        yield database


@pytest.fixture(autouse=True)
def _drop_database(tmp_path, postgres):
    yield
    if postgres:
        postgres.drop(tmp_path)

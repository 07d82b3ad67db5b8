import compileall
import os

import pytest
from hypothesis import HealthCheck, settings

from pragt.bots.warmup import fill_cache
from tests.helpers import ROOT
from tests.scheduling import schedule
from tests.server.postgres import PostgresProcess
from tests.server.process import ServerProcess

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "pragt",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("pragt")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="servers store in PostgreSQL")


def pytest_configure(config):
    config.addinivalue_line("markers", "postgres_only: run only with --postgres")
    config.addinivalue_line("markers", "sqlite_only: left out with --postgres")


def pytest_sessionstart():
    """Tests start hundreds of Pythons. Under PYTHONDONTWRITEBYTECODE, each would compile Pragt."""
    compileall.compile_dir(ROOT / "src", quiet=2)


def pytest_collection_modifyitems(config, items):
    other = "sqlite_only" if config.getoption("--postgres") else "postgres_only"
    config.hook.pytest_deselected(items=[one for one in items if one.get_closest_marker(other)])
    items[:] = [one for one in items if not one.get_closest_marker(other)]
    schedule(items)


@pytest.fixture(scope="session", autouse=True)
def postgres(request):
    """With --postgres, a running PostgreSQL, where each data folder stands for one database."""
    if not request.config.getoption("--postgres"):
        yield None
        return
    with PostgresProcess() as running, pytest.MonkeyPatch.context() as patch:
        patch.setattr(ServerProcess, "postgres", running)
        yield running


@pytest.fixture(scope="session")
def compiled_engine():
    """So that no test's patience with a server is spent on the compiler."""
    fill_cache()


@pytest.fixture(autouse=True)
def _plain_english_terminal(monkeypatch):
    """Whatever the developer's own terminal is set to, and whatever an earlier test chose."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONUTF8", "1")
    yield
    os.environ.pop("PRAGT_LANGUAGE", None)

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Visitor, launch
from tests.helpers import ROOT
from tests.server.process import ServerProcess


def seeded_server(folder, *options):
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
    module = "tests.browser.seeded_server"
    return ServerProcess(folder, *options, module=module, env={"PYTHONPATH": path})


# Not for the whole session: Playwright keeps an event loop running, which other tests cannot share.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory, compiled_engine):
    """Shared. A test that stops its server takes `start_server`."""
    with seeded_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a server that the test may stop. Several in turn share their data."""
    started = []

    def start(*options, port=0):
        started.append(seeded_server(tmp_path, *options))
        return started[-1].start(port)

    yield start
    for running in started:
        running.kill()


# It names `start_server` so as to end first: a page that outlived its server would log errors.
@pytest.fixture
def visit(browser, server, start_server):
    """Makes visitors, and fails the test if any of them met a console error.

    Their pages show no drawings or shadows, unless `art=True` asks for them.
    """
    visitors = []

    def make(screen="laptop", server=server, art=False, **options):
        visitors.append(Visitor(browser, server, screen, art=art, **options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(scope="module")
def _shared_visitors(browser):
    visitors = {}
    yield visitors
    for visitor in visitors.values():
        visitor.context.close()


@pytest.fixture
def shared_visit(browser, server, _shared_visitors):
    """As `visit`, but a module's tests share the page. For those that only sit down at tables."""

    def get(screen="laptop", locale="en-GB"):
        if (screen, locale) not in _shared_visitors:
            _shared_visitors[screen, locale] = Visitor(browser, server, screen, locale, art=False)
        _shared_visitors[screen, locale].resize(screen)
        return _shared_visitors[screen, locale]

    yield get
    errors = [error for visitor in _shared_visitors.values() for error in visitor.errors]
    for visitor in _shared_visitors.values():
        visitor.errors.clear()
    assert errors == []

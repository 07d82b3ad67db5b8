"""Every screen size, and every page and dialog under axe-core."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults, faults_on_every_screen
from tests.browser.driver import LONG_NAMES, OPEN, anchor_of, person, record_of

CLOCK = {"seconds": 3600, "increment": 5}
BOXES = """() => [...document.querySelectorAll(".board :not(svg *)")]
  .map((element) => element.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize(
    "case",
    [
        "opening, pragt, 2 players",
        "opening, classic, 3 players",
        "opening, pragt, 4 players",
        "three to return",
        "return after reserving",
        "choice of nobles",
        "only a pass",
    ],
)
def test_the_whole_table_fits_every_screen(shared_visit, case):
    visitor = shared_visit("phone", locale="da")
    visitor.open_case(case, LONG_NAMES)
    assert faults_on_every_screen(visitor) == {}


def test_a_crowded_table_with_clocks_and_the_fullest_tray_fits_every_screen(shared_visit):
    visitor = shared_visit("phone", locale="da")
    visitor.open_table(record=record_of("two players past 15", LONG_NAMES), ply=160, clock=CLOCK)
    assert faults_on_every_screen(visitor) == {}
    visitor.open_case("several ways to pay", LONG_NAMES)
    table = visitor.table()
    card = next(card for card, price in table["prices"].items() if len(price["payments"]) > 4)
    visitor.piece(anchor_of(f"buy {card}", table["view"])).tap()
    assert faults_on_every_screen(visitor) == {}


def test_the_drawings_move_nothing_and_cover_nothing(visit):
    """So that the other tests may leave them out."""
    boxes = []
    for art in (False, True):
        visitor = visit("phone", art=art)
        visitor.open_case("choice of nobles", LONG_NAMES)
        assert (visitor.page.locator(".art-sprite path").count() > 0) == art
        boxes.append(visitor.page.evaluate(BOXES))
    assert boxes[0] == boxes[1]
    assert accessibility_faults(visitor) == []
    assert faults_on_every_screen(visitor) == {}


def check_dialog(visitor):
    expect(visitor.dialog).to_be_visible()
    assert accessibility_faults(visitor) == []
    assert visitor.dialog.locator(".dialog-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    visitor.page.keyboard.press("Escape")
    expect(visitor.dialog).to_have_count(0)


def test_axe_passes_the_start_page_and_the_lobby(visit):
    visitor = visit("small phone")
    page = visitor.page
    visitor.open_case("shared win", LONG_NAMES)
    visitor.open_table(seats=[person(LONG_NAMES[1]), OPEN, OPEN], clock=CLOCK)
    assert accessibility_faults(visitor) == []
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")
    visitor.button("Seat a bot").first.click()
    check_dialog(visitor)

    guest = visit("laptop", art=True)
    guest.go(f"/t/{visitor.id}")
    guest.button("Sit down").wait_for()
    assert accessibility_faults(guest) == []

    visitor.go("/")
    expect(page.locator(".game")).to_have_count(2)
    assert accessibility_faults(visitor) == []
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")
    for opener in ("Set up a game", "Invite friends", "Settings"):
        page.get_by_role("button", name=opener).click()
        check_dialog(visitor)
    visitor.resize("laptop")
    assert accessibility_faults(visitor) == []


@pytest.mark.parametrize("screen", ["small phone", "laptop"])
def test_axe_passes_the_table_in_each_state(shared_visit, screen):
    visitor = shared_visit(screen, locale="da")
    visitor.open_table(record=record_of("two players past 15", LONG_NAMES), ply=160, clock=CLOCK)
    visitor.piece("bank-blue").click()
    assert accessibility_faults(visitor) == []
    for case in ("return after reserving", "choice of nobles"):
        visitor.open_case(case)
        assert accessibility_faults(visitor) == []
    visitor.open_case("tie on points, fewest cards wins", LONG_NAMES)
    check_dialog(visitor)


def test_axe_passes_the_dialogs_of_the_table(shared_visit):
    visitor = shared_visit("small phone")
    visitor.open_case("choice of nobles", LONG_NAMES)
    for opener in ("journal", "rules", "menu"):
        visitor.command(opener).click()
        check_dialog(visitor)
    for entry in ("Keyboard shortcuts", "Move to another device", "Resign"):
        visitor.choose_from_menu(entry)
        check_dialog(visitor)
    visitor.piece("seat-1").click()
    check_dialog(visitor)

    visitor.open_case("several ways to pay")
    visitor.piece("slot-1-1").click()
    visitor.command("pay").click()
    check_dialog(visitor)


def test_a_first_visit_with_a_game_loads_under_300_kb_and_only_from_the_server(visit, server):
    visitor = visit("phone", art=True, service_workers="allow")
    finished = []
    visitor.context.on("requestfinished", lambda request: finished.append(request))
    visitor.go("/")
    visitor.button("Play against a bot").tap()
    visitor.adopt_table()
    visitor.page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(server.url) for request in finished)
    sizes = [request.sizes() for request in finished]
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{sent} bytes in {len(sizes)} answers")
    assert 50_000 < sent < 300_000

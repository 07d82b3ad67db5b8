"""A whole tournament, and a rated game from the lobby to the ladder."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults, layout_faults
from tests.browser.driver import FOLLOW_LINK, LONG_NAMES
from tests.server.client import Api, Guest, accepted
from tests.server.competing import Organiser
from tests.server.players import Member

OVERFLOWS = """(selector) => [...document.querySelectorAll(selector)]
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1).length"""


@pytest.fixture
def api(server):
    with Api(server) as api:
        yield api


def become(visitor, name, label="Your name", confirm="Create player"):
    visitor.button(confirm).wait_for()  # the page behind a dialog may have a field of that name
    visitor.page.get_by_label(label).last.fill(name)
    visitor.button(confirm).click()


def fits_its_width(visitor):
    return visitor.page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")


def test_a_tournament_from_its_link_to_its_winner(visit, api):
    mia, ida = visit("laptop"), visit("small phone", locale="da")
    mia.go("/tournaments")
    mia.page.get_by_label("The tournament's name").fill("<b>Thursday</b>")
    mia.page.get_by_label("Rounds").select_option("2")
    mia.page.get_by_label("Time for a round").select_option("30")
    mia.page.get_by_label("The tournament's name").press("Enter")
    become(mia, "Mia")
    expect(mia.page.get_by_role("heading", level=1)).to_have_text("<b>Thursday</b>")
    page = "/tournaments/" + mia.page.url.rpartition("/")[2]

    ida.go(page)
    become(ida, "Ida", "Dit navn", "Opret spiller")
    expect(ida.page.locator(".entry")).to_contain_text("Du er med")
    others = {one.id: one for one in (Member(api, name) for name in LONG_NAMES[1:])}
    for other in others.values():
        accepted(api.post(f"/api{page}/join", {}, token=other.key))

    def play_round(number):
        """Ida's rival resigns, and the organiser enters the other table's result."""
        mia.button(f"Start round {number}").click()
        expect(mia.page.locator(".tournament-progress")).to_contain_text(f"Round {number} of 2")
        tables = accepted(api.get(f"/api{page}"))["rounds"][-1]["tables"]
        hers, other = sorted(tables, key=lambda table: set(table["players"]) <= set(others))
        ida.page.wait_for_url(f"**/t/{hers['id']}")
        expect(ida.page.locator(".round-time")).to_have_text(re.compile(r"\d\d:\d\d"))
        assert layout_faults(ida) == []
        (rival,) = set(hers["players"]) & set(others)
        accepted(Guest(api, hers["id"], others[rival].key).act("resign"))
        expect(ida.dialog).to_contain_text("Du vinder")
        if number == 1:
            mia.page.get_by_role("link", name=f"Watch: Table {other['number']}").click()
            mia.page.locator(".round-time").wait_for()
            mia.page.go_back()
            expect(mia.page.locator(".organiser")).to_be_visible()
            assert other["id"] not in [kept["id"] for kept in mia.memory()["tables"]]
        mia.button(f"Enter result: Table {other['number']}").click()
        for seat, place in enumerate(("2", "1")):
            mia.dialog.get_by_label("Place").nth(seat).select_option(place)
        mia.button("Save the result").click()

    ida.go("/rules")  # a page that knows nothing of the tournament, loaded afresh
    play_round(1)
    play_round(2)  # Ida is fetched from her last table

    expect(mia.page.locator(".tournament-progress")).to_contain_text("Ida wins the tournament")
    with mia.page.expect_download() as download:
        mia.button("Download as CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("1,Ida,2,")
    assert accessibility_faults(mia) == []
    ida.dialog.get_by_role("link", name="Stilling").click()
    expect(ida.page.locator(".ranking .you")).to_contain_text("Ida")
    assert fits_its_width(ida)

    mia.page.evaluate(FOLLOW_LINK, f"{page}/screen")
    expect(mia.page.locator(".screen .ranking tbody tr")).to_have_count(4)
    assert mia.page.evaluate(OVERFLOWS, "html, .screen > section") == 0
    assert accessibility_faults(mia) == []


def test_a_shared_tablet_calls_its_player_to_a_game_that_time_decides(visit, api):
    organiser = Organiser(api, "Alma", "Bo", rounds=1, round_seconds=3)
    alma = organiser.players[0]
    tablet = visit("small phone")
    tablet.go(f"/player#key={alma.key}")
    tablet.page.get_by_role("link", name="Playing as Alma").wait_for()
    tablet.page.evaluate(FOLLOW_LINK, f"/tournaments/{organiser.id}")
    expect(tablet.page.locator(".entry")).to_contain_text("You are in")
    tablet.page.evaluate(FOLLOW_LINK, "/player")
    tablet.button("Play as a guest").click()

    (table,) = organiser.seat_round()
    first, second = organiser.guests(table)
    first.play()
    expect(tablet.dialog).to_contain_text("Round 1 has begun")
    tablet.dialog.get_by_role("link", name="To your table").click()
    second.play()
    expect(tablet.dialog.locator("h3")).to_have_text(re.compile("share"))
    expect(tablet.dialog.locator("tr.won")).to_have_count(2)
    expect(tablet.page.locator(".event").last).to_have_text("The round's time ran out.")
    tablet.go_home()
    expect(tablet.page.locator(".game-state")).to_contain_text("won")


def test_a_rated_game_from_the_lobby_to_the_ladder(visit, api):
    bo = Member(api, "Bo of the lobby")
    host = api.create(bo.name, "open", key=bo.key, rated=True, listed=True)
    ida = visit("small phone")
    ida.go("/ladder")
    ida.page.get_by_role("link", name=f"To the table: {bo.name}").click()
    ida.button("Sit down").click()
    become(ida, "Ida of the ladder")
    ida.button("What this game counts for").wait_for()
    assert ida.command("undo").count() == 0
    ida.choose_from_menu("Leave for good")
    expect(ida.dialog).to_contain_text("leaving it counts as a loss")
    ida.button("Cancel").click()
    accepted(host.act("resign"))
    expect(ida.dialog.locator(".seat-ratings .rose")).to_have_text(re.compile(r"\+\d+"))

    ida.page.evaluate(FOLLOW_LINK, "/ladder")
    expect(ida.page.locator(".own-rating")).to_contain_text("Provisional · 1 game")
    expect(ida.page.locator(".ranking .you")).to_contain_text("Ida of the ladder")
    assert fits_its_width(ida)
    assert accessibility_faults(ida) == []
    ida.button("Play a rated game").click()
    ida.button("What this game counts for").click()
    expect(ida.dialog.locator(".seat-ratings")).to_contain_text("Apprentice")

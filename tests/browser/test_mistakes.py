"""Learning from your mistakes: from a review to a second try, and back again later."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from pragt import Game, View
from pragt.coach.findings import Review
from tests.browser.checks import accessibility_faults, faults_on_every_screen
from tests.browser.driver import HTTP, LONG_NAMES
from tests.browser.reviews import all_good, store
from tests.helpers import ROOT

# Card 71 wins on the spot for Ida, who closes the round. Bo is as close, so nothing else does.
BEFORE_A_WIN = View.from_text(
    "pragt-position/1 rules=classic turn=1 table=34,11,7,26/69,60,66,68/71,87,72,85 nobles=1,2,3 "
    "player bonuses=3,3,3,3,3 points=14 tokens=0,0,0,0,0,3 "
    "player bonuses=0,3,3,3,3 points=12 tokens=0,0,0,2,0,0"
)
MISSED = "take white blue green"
DAY_MS = 86_400_000


def kept(visitor):
    return json.loads(visitor.page.evaluate("localStorage['pragt.mistakes']"))["mistakes"]


def reviewed_game(server):
    game = Game.from_view(BEFORE_A_WIN, seed=1, names=["Bo", "Ida"])
    game.play(MISSED)
    game.resign(1)
    table = HTTP.post(f"{server.url}/api/snapshots", json={"record": game.to_record()}).json()
    blunder = replace(
        all_good(game)[0], best="reserve 71", loss=0.9, line=("reserve 71", "take white blue black")
    )
    store(server, table["id"], game, Review(game, (blunder,), (1, 0)))
    return f"/t/{table['id']}/review"


def test_a_missed_mistake_comes_back_later_and_any_good_move_solves_it(visit, server):
    visitor = visit("phone")
    page, task = visitor.page, visitor.page.locator(".task")
    visitor.go(reviewed_game(server))
    visitor.command("journal").click()
    visitor.button("Learn from the mistakes of Ida").click()
    expect(task).to_contain_text("That cost 90 percentage points. Find a better move.")
    assert (page.locator(".lit").count(), accessibility_faults(visitor)) == (0, [])
    assert faults_on_every_screen(visitor) == {}
    visitor.resize("phone")

    visitor.play([MISSED], BEFORE_A_WIN.to_dict())
    expect(task).to_contain_text("There is a better move.")
    visitor.button("Solution").click()
    expect(visitor.piece("slot-3-0")).to_contain_class("lit")
    page.get_by_role("link", name="Your mistakes").last.click()
    expect(page.locator(".mistakes")).to_contain_text("None is waiting now.")
    assert accessibility_faults(visitor) == []

    later = kept(visitor)[0]["due"] + 1000
    page.evaluate("(later) => { Date.now = () => later }", later)
    visitor.go_home()
    page.get_by_role("link", name="1 mistake to try again").click()
    page.get_by_role("link", name="Try 1 position again").click()
    task.wait_for()
    visitor.play(["buy 71"], BEFORE_A_WIN.to_dict())
    expect(task).to_contain_text("Yes, that is the best move.")
    assert [(one["streak"], one["due"]) for one in kept(visitor)] == [(1, later + DAY_MS)]


def test_a_mistake_fits_every_screen_with_four_players_and_an_expansion(visit):
    game = Game(LONG_NAMES, "classic", seed=1, options={"expansion": "trading_posts"})
    position = game.view(0).to_text()
    game.play("reserve deck 3")
    played = {**game.account(0).to_dict(), "ply": 0}
    mistake = {"id": "1", "position": position, "names": LONG_NAMES, "played": played, "loss": 0.1}
    memory = json.dumps({"version": 1, "mistakes": [mistake | {"due": 1, "streak": None}]})
    visitor = visit("phone", locale="da-DK")
    visitor.context.add_init_script(f"localStorage['pragt.mistakes'] ??= {json.dumps(memory)}")
    visitor.go("/mistakes?id=1")
    visitor.page.locator(".task").wait_for()
    assert faults_on_every_screen(visitor) == {}


def test_the_best_line_of_a_review_is_laid_out_beside_the_game(visit, server):
    visitor = visit("laptop")
    visitor.go(reviewed_game(server) + "#move=1")
    visitor.page.get_by_role("link", name="Step through the best line").click()
    expect(visitor.page.locator(".move-tree ol [aria-current]")).to_contain_text("Ida reserved")
    visitor.page.keyboard.press("ArrowRight")
    visitor.wait_for_ply(2)


def test_mistakes_stored_by_version_1_open(visit):
    memory = json.dumps((ROOT / "tests/fixtures/mistakes-v1.json").read_text())
    visitor = visit("phone", locale="da-DK")
    visitor.context.add_init_script(f"localStorage['pragt.mistakes'] ??= {memory}")
    visitor.go("/mistakes")
    visitor.page.locator(".mistakes li a").click()
    expect(visitor.page.locator(".task")).to_contain_text("Find et bedre træk.")

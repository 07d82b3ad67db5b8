"""The review page, and hints at the table."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pragt import Game
from pragt.coach.engine import FIRST_ENGINE
from pragt.coach.findings import Review
from pragt.rules import CARDS
from tests.browser.checks import accessibility_faults, announced, layout_faults, toast
from tests.browser.driver import HTTP, LONG_NAMES, OPEN, REFUSE_STORAGE, bot, person
from tests.browser.reviews import all_good, store, wait_for_review
from tests.helpers import case, random_game

MOVES = 8
MISTAKE = 4  # the ply of Ida's third reserve


@pytest.fixture(scope="module")
def record():
    """A short game that Bo resigns. Ida's reserves turn up cards, so luck has a part in it."""
    game = Game(["Ida", "Bo"], "pragt", seed=2)
    for _ in range(MOVES // 2):
        dear = [card for card in game.view(0).face_up if CARDS[card].level == 3]
        reserves = len(game.view(0).players[0].reserved) < 3
        game.play(f"reserve {dear[0]}" if reserves else game.legal_moves()[0])
        game.play(next((m for m in game.legal_moves() if "buy" in str(m)), game.legal_moves()[0]))
    game.resign(1)
    return game.to_record()


@pytest.fixture(scope="module")
def reviewed(server, record):
    """The path of that game's review, and the moves in it."""
    table = HTTP.post(f"{server.url}/api/tables", json={"record": record}).json()
    game = Game.from_record(record)
    good = all_good(game)
    better = next(move for move in game.view(0, MISTAKE).legal_moves if "take" in str(move))
    mistake = replace(good[MISTAKE], best=str(better), loss=0.2)
    review = Review(game, (*good[:MISTAKE], mistake, *good[MISTAKE + 1 :]), (1, 0))
    store(server, table["id"], game, review)
    told = HTTP.get(f"{server.url}/api/tables/{table['id']}/review").json()
    return f"/t/{table['id']}/review", told["moves"]


def test_one_tap_leads_from_the_result_to_a_review_that_fills_in(visit, record):
    visitor = visit("phone", locale="da-DK")
    page = visitor.page
    visitor.open_table(record=record)
    held = []
    page.route("**/review?since=*", lambda route: held.append(route), times=1)
    with page.expect_request("**/review?since=*"):
        visitor.press(visitor.button("Gennemgå"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    wait_for_review(visitor)
    expect(page.locator(".verdict h2")).to_have_text("Ida vinder")
    assert layout_faults(visitor) + accessibility_faults(visitor) == []

    visitor.press(visitor.button("Overblik"))
    points = visitor.dialog.get_by_role("list", name="Vendepunkter").get_by_role("button")
    review = HTTP.get(f"{visitor.server.url}/api/tables/{visitor.id}/review").json()
    expect(points).to_have_count(len(review["turning_points"]))
    number = int(re.search(r"\d+", points.first.inner_text())[0])
    points.first.tap()
    visitor.wait_for_ply(number - 1)
    visitor.press(page.get_by_role("slider"))
    visitor.wait_for_ply(MOVES // 2)
    visitor.press(visitor.button("Næste træk"))
    visitor.wait_for_ply(MOVES // 2 + 1)
    assert layout_faults(visitor) + accessibility_faults(visitor) == []

    visitor.press(visitor.button("Overblik"))
    assert accessibility_faults(visitor) == []
    visitor.dialog.locator(".move-list button").nth(1).tap()
    visitor.wait_for_ply(1)


def test_a_shared_review_is_walked_by_keyboard_and_shows_the_better_move(visit, reviewed):
    path, moves = reviewed
    visitor = visit()
    page = visitor.page
    visitor.go(f"{path}#move=3")
    visitor.wait_for_ply(2)
    for key, ply in [("ArrowRight", 3), ("ArrowLeft", 2), ("End", MOVES), ("Home", 0)]:
        page.keyboard.press(key)
        visitor.wait_for_ply(ply)
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile(r"Ida \d+%"))

    marked = moves[MISTAKE]
    page.keyboard.press("PageDown")
    visitor.wait_for_ply(MISTAKE)
    expect(page.locator(".verdict .better")).to_contain_text(marked["best_text"])
    expect(page.locator(".lit").first).to_be_visible()
    assert marked["reasons"][-1] in announced(visitor)[-1]
    assert accessibility_faults(visitor) == []

    visitor.button("Share the review").click()
    expect(visitor.dialog.get_by_role("textbox")).to_have_value(
        re.compile(f"{path}#move={MISTAKE + 1}")
    )


def test_trying_again_starts_a_new_game_and_leaves_the_old_one(visit, reviewed, record):
    path, _ = reviewed
    visitor = visit()
    visitor.go(f"{path}#move=4")
    visitor.button("Try again").click()
    visitor.dialog.get_by_label("Opponent").select_option("greedy")
    assert accessibility_faults(visitor) == []
    visitor.button("Play on").click()
    visitor.page.wait_for_url(lambda url: "/review" not in url)
    visitor.adopt_table()
    table = visitor.table()
    assert [entry["move"] for entry in table["log"]] == record["moves"][:3]
    assert (table["yours"], table["seats"][0]["bot"]) == ([1], "greedy")
    original = path.replace("/t/", "/api/tables/").replace("review", "record")
    assert HTTP.get(visitor.server.url + original).json()["moves"] == record["moves"]


def test_trying_again_offers_ones_own_seat_also_at_a_bots_move(visit, record):
    game, visitor = Game.from_record(record), visit()
    visitor.open_table(record=record, seats=[person("Ida"), bot()])
    store(visitor.server, visitor.id, game, Review(game, all_good(game), (1, 0)))
    visitor.go(f"/t/{visitor.id}/review#move=4")
    visitor.button("Try again").click()
    expect(visitor.dialog.get_by_label("You take the place of")).to_have_value("0")


def test_the_story_opens_a_review_and_an_older_coachs_is_made_anew(visit, record):
    game, visitor = Game.from_record(record), visit("small phone")
    visitor.open_table(record=record)
    old = [replace(move, engine=FIRST_ENGINE) for move in all_good(game)]
    store(visitor.server, visitor.id, game, Review(game, tuple(old), (1, 0)))
    visitor.go(f"/t/{visitor.id}/review")
    card = visitor.page.locator(".verdict")
    expect(card).to_contain_text("Bo resigned before move 9, with a chance of 50%.")
    visitor.press(visitor.button("Read all that the coach says"))
    assert accessibility_faults(visitor) == []
    visitor.dialog.get_by_role("button", name="Review anew").tap()
    expect(card).not_to_contain_text("An older coach")
    wait_for_review(visitor)
    visitor.page.keyboard.press("Escape")
    expect(card).not_to_contain_text("An older coach")

    card.evaluate("card => card.scrollTo(0, 1000)")
    assert card.evaluate("card => card.scrollTop") > 0
    visitor.press(visitor.button("Previous marked move"))
    expect(card).to_contain_text("Better:")
    assert card.evaluate("card => card.scrollTop") == 0
    assert layout_faults(visitor) == []
    visitor.press(visitor.button("Overview"))
    expect(visitor.dialog.locator(".costliest").first.locator("li")).to_have_count(3)


def test_whoever_ran_out_of_time_is_not_crowned_in_the_review(visit):
    whole, visitor = case("whole game, classic, 2 players"), visit()
    [winner] = whole.winners
    event = {"ply": 4, "seat": winner, "kind": "replaced", "reason": "time"}
    game = Game.from_record(whole.to_record() | {"events": [event]})
    visitor.open_table(record=game.to_record())
    store(visitor.server, visitor.id, game, Review(game, all_good(game), (0.5, 0.5)))
    visitor.go(f"/t/{visitor.id}/review")
    expect(visitor.page.locator(".verdict h2")).to_have_text(f"{game.names[1 - winner]} wins")
    expect(visitor.page.locator(".verdict")).to_contain_text(f"played for {game.names[winner]}")


def test_an_unfinished_record_of_four_is_reviewed_from_the_start_page(visit):
    record = random_game(1, players=4, moves=2).to_record() | {"players": LONG_NAMES}
    visitor = visit("phone")
    page = visitor.page
    visitor.go("/")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved game").click()
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}
    chooser.value.set_files(file)
    visitor.button("Review the game").click()
    wait_for_review(visitor)
    expect(page.locator(".verdict h2")).to_have_text("The game is not over")
    expect(page.locator(".graph polygon")).to_have_count(4)
    assert layout_faults(visitor) + accessibility_faults(visitor) == []
    visitor.button("Share the review").click()
    expect(visitor.dialog).to_contain_text("only once the game is over")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_review_fits_a_small_phone(visit, players):
    game, visitor = case(f"whole game, classic, {players} players"), visit("small phone")
    visitor.open_table(record=game.to_record())
    store(visitor.server, visitor.id, game, Review(game, all_good(game), (1 / players,) * players))
    visitor.go(f"/t/{visitor.id}/review#move={len(game.moves)}")
    wait_for_review(visitor)
    assert layout_faults(visitor) == []


def test_a_hint_is_shown_on_the_table(visit):
    visitor = visit("phone")
    visitor.open_table(seats=[person("Ida"), bot()])
    visitor.press(visitor.button("Hint"))
    hints = visitor.dialog.locator("li button")
    expect(hints).to_have_count(3)
    expect(hints.first).to_contain_text(re.compile(r"\d+%"))
    assert accessibility_faults(visitor) == []
    hints.first.tap()
    expect(visitor.page.locator(".lit").first).to_be_visible()


def test_a_running_game_between_devices_offers_no_help(visit):
    visitor = visit()
    visitor.open_table(seats=[person("Ida"), OPEN])
    HTTP.post(f"{visitor.server.url}/api/tables/{visitor.id}/join", json={"name": "Bo"})
    visitor.wait_for_ply(0)
    expect(visitor.button("Hint")).to_have_count(0)
    visitor.go(f"/t/{visitor.id}/review")
    expect(visitor.page.get_by_role("alert")).to_contain_text("over")
    visitor.excuse("403")


def test_where_storage_is_refused_a_review_survives_a_reload(visit):
    game = random_game(1, players=2, moves=2)
    visitor = visit()
    page = visitor.page
    visitor.context.add_init_script(REFUSE_STORAGE)
    visitor.open_table(record=game.to_record())
    store(visitor.server, visitor.id, game, Review(game, all_good(game), (0.5, 0.5)))
    visitor.choose_from_menu("Review the game")
    wait_for_review(visitor)
    page.reload()
    wait_for_review(visitor)
    page.keyboard.press("ArrowLeft")
    visitor.wait_for_ply(1)
    page.reload()
    visitor.wait_for_ply(1)


def test_the_link_to_share_leaves_out_a_token_in_the_address(visit, server, record):
    table = HTTP.post(f"{server.url}/api/tables", json={"record": record}).json()
    game = Game.from_record(record)
    store(server, table["id"], game, Review(game, all_good(game), (1, 0)))
    visitor = visit()
    visitor.context.add_init_script(REFUSE_STORAGE)
    path = f"/t/{table['id']}/review#move=3"
    visitor.go(f"{path}&token={table['token']}")
    visitor.button("Share the review").click()
    assert table["token"] in visitor.page.url
    assert visitor.dialog.get_by_role("textbox").input_value() == server.url + path


def test_a_position_that_does_not_come_leaves_the_review_where_it_was(visit, reviewed):
    path, _ = reviewed
    visitor = visit()
    page = visitor.page
    visitor.go(f"{path}#move=3")
    visitor.wait_for_ply(2)
    verdict = page.locator(".verdict").inner_text()
    page.route("**/positions", lambda route: route.abort(), times=1)
    with toast(visitor):
        visitor.button("Next move").click()
    assert page.locator(".verdict").inner_text() == verdict
    visitor.button("Next move").click()
    visitor.wait_for_ply(3)
    visitor.excuse("ERR_FAILED")

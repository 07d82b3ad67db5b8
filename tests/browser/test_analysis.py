"""The analysis board, its editor, and following a game."""

import json

import pytest
from playwright.sync_api import expect

from pragt import Game, View
from pragt.rules import CARDS
from tests.browser.checks import accessibility_faults, faults_on_every_screen, layout_faults
from tests.browser.driver import FOLLOW_LINK, LONG_NAMES, OPEN, SCREENS, person, record_of
from tests.helpers import GAMES, ROOT

TABLE = [[34, 11, 7, 26], [69, 60, 66, 68], [71, 87, 72, 85]]
POSITION = (
    "pragt-position/1 rules=classic table=34,11,7,26/69,60,66,68/71,87,72,85 nobles=4,11,12 "
    "player tokens=0,0,2,1,0,0 bonuses=0,1,0,2,0 points=3 player tokens=1,1,1,0,0,1"
)
CROWDED = (
    "pragt-position/1 rules=classic table=34,11,7,26/69,60,66,68/71,87,72,85 nobles=1,2,3,11,12 "
    "player tokens=2,2,2,2,1,1 reserved=1,deck2,80" + " player tokens=1,1,1,1,1,1" * 3
)
TAPS_FOR_A_MID_GAME = 49


def link_to(text):
    return f"/analysis#position={text.replace(' ', '+')}"


def shown(visitor):
    """The position that the address names."""
    text = visitor.page.evaluate("new URLSearchParams(location.hash.slice(1)).get('position')")
    return View.from_text(text)


def play(visitor, move):
    visitor.play([move], shown(visitor).to_dict())


def pick(visitor, piece):
    visitor.dialog.locator(f'[data-id="{piece}"]').click()


def wait_for_lines(visitor):
    visitor.page.locator(".board .line:not([aria-disabled])").first.wait_for()


def without_search(visitor):
    memory = json.dumps(json.dumps({"version": 1, "searching": False}))
    visitor.context.add_init_script(f"localStorage['pragt.analysis'] ??= {memory}")
    return visitor


def test_lines_deepen_and_moves_branch_by_keyboard_and_outlast_a_reload(visit):
    visitor = visit("laptop")
    page, keys = visitor.page, visitor.page.keyboard
    depths = []
    page.on(
        "request", lambda r: r.url.endswith("/lines") and depths.append(r.post_data_json["depth"])
    )
    visitor.go(link_to(POSITION))
    expect(page.locator(".search-controls")).to_contain_text("40,000 simulations")
    assert depths == [0, 1, 2]
    assert page.locator(".commons .lit").count() > 0
    assert (layout_faults(visitor), accessibility_faults(visitor)) == ([], [])
    start = shown(visitor)

    for key in "125t":
        keys.press(key)
    visitor.wait_for_ply(1)
    taken = shown(visitor)
    keys.press("Home")
    visitor.wait_for_ply(0)
    assert shown(visitor) == start
    play(visitor, "reserve 71")
    visitor.wait_for_ply(1)
    wait_for_lines(visitor)
    page.locator(".line").first.press("Enter")
    visitor.wait_for_ply(2)
    expect(page.locator(".move-tree ol button")).to_have_count(2)

    deepest = shown(visitor)
    page.reload()
    visitor.wait_for_ply(2)
    assert shown(visitor) == deepest
    keys.press("ArrowDown")
    visitor.wait_for_ply(1)
    assert shown(visitor) == taken
    visitor.choose_from_menu("Delete this move")
    expect(page.locator(".move-tree button")).to_have_count(3)
    keys.press("End")
    visitor.wait_for_ply(2)
    assert "tables" not in visitor.memory()

    visitor.choose_from_menu("Play on from here")
    visitor.dialog.get_by_role("combobox").last.select_option("greedy")
    visitor.button("Play on").click()
    visitor.adopt_table()
    table = visitor.table()
    assert [seat["bot"] for seat in table["seats"]] == [None, "greedy"]
    assert table["view"] == deepest.to_dict() | {"ply": 2}


def test_the_board_fits_every_screen_with_four_players(visit):
    visitor = visit("phone", locale="da-DK")
    visitor.go(link_to(CROWDED))
    expect(visitor.page.locator(".search-controls")).to_contain_text("40.000")
    assert accessibility_faults(visitor) == []
    for screen in SCREENS:
        visitor.resize(screen)
        assert (screen, layout_faults(visitor)) == (screen, [])
    visitor.resize("small phone less its browser's bars")
    play(visitor, "take white blue green")
    visitor.page.locator(".tray.urgent").wait_for()
    visitor.press(visitor.command("undo"))
    visitor.wait_for_ply(0)
    visitor.resize("phone")
    for opener in ("De bedste træk, og hvorfor", "Del stillingen", "Træk", "Menu"):
        visitor.button(opener).click()
        assert (opener, accessibility_faults(visitor)) == (opener, [])
        visitor.page.keyboard.press("Escape")


def test_a_mid_game_position_is_set_up_in_few_taps_and_its_faults_are_named(visit):
    visitor = without_search(visit("phone"))
    page = visitor.page
    visitor.context.add_init_script(
        "addEventListener('pointerdown', () => sessionStorage.taps = -~sessionStorage.taps)"
    )
    visitor.go("/analysis/editor")
    page.get_by_label("Classic").check()
    page.locator(".editor-cards button").first.click()
    for piece in [*TABLE[2], *TABLE[1], *TABLE[0], 4, 11, 12]:
        pick(visitor, piece)
    page.reload()
    ida, bo = (page.locator(f'.seat[data-seat="{seat}"]') for seat in (0, 1))
    for panel, numbers in ((ida, "213015102101"), (bo, "022314021120")):
        panel.locator(".counts button").first.click()
        for digit in numbers:
            visitor.button(digit).click()
    ida.locator(".editor-hand button").first.click()
    visitor.dialog.get_by_label("Level 3", exact=True).check()
    pick(visitor, 80)
    bo.locator(".editor-hand button").first.click()
    visitor.button("Unknown card").click()
    status = page.locator(".editor-foot p")
    expect(status).to_contain_text("15 bought cards are assumed")
    assert int(page.evaluate("sessionStorage.taps")) + 1 == TAPS_FOR_A_MID_GAME  # and Analyse
    assert accessibility_faults(visitor) == []

    ida.locator(".editor-visitors button").first.click()
    expect(status).to_contain_text("Player 1 has the noble that demands 4 green cards and 4 red")
    visitor.excuse("422")
    ida.locator(".editor-visitors button").first.click()
    visitor.button("Analyse").click()
    visitor.wait_for_ply(0)
    view = shown(visitor)
    assert (view.table, view.nobles) == (tuple(map(tuple, TABLE)), (4, 11, 12))
    assert [(one.bonuses, one.points, one.tokens, one.hand) for one in view.players] == [
        ((2, 1, 3, 0, 1), 5, (1, 0, 2, 1, 0, 1), (80,)),
        ((0, 2, 2, 3, 1), 4, (0, 2, 1, 1, 2, 0), ()),
    ]
    visitor.piece("seat-1").click()
    expect(visitor.dialog.get_by_text("assumed")).to_have_count(8)


def test_a_game_with_cities_is_set_up_and_one_with_posts_is_followed(visit):
    visitor = without_search(visit("phone"))
    page = visitor.page
    visitor.go(link_to(POSITION))
    visitor.choose_from_menu("Edit this position")
    page.get_by_text("House rules and expansions").click()
    page.get_by_label("Head start for Player 1").select_option("2")
    page.get_by_label("Expansion").select_option("cities")
    page.locator(".editor-nobles button").first.click()
    pick(visitor, 1)
    expect(visitor.dialog.locator('[data-id="2"]')).to_be_disabled()  # the same tile's other side
    for city in (6, 13):
        pick(visitor, city)
    assert page.evaluate("document.documentElement.scrollWidth") == SCREENS["phone"][0]
    visitor.button("Analyse").click()
    visitor.wait_for_ply(0)
    view = shown(visitor)
    assert (view.cities, view.nobles, view.players[0].points) == ((1, 6, 13), (), 5)

    with_post = POSITION.replace("bonuses=0,1,0,2,0", "bonuses=1,0,0,3,0")
    page.evaluate(FOLLOW_LINK, link_to(f"{with_post} expansion=trading_posts"))
    visitor.piece("post-1").or_(page.locator(".all-posts")).first.wait_for(state="attached")
    visitor.choose_from_menu("Choose the cards that turn up")
    play(visitor, "buy 34")
    visitor.wait_for_ply(1)
    play(visitor, "gem blue")
    pick(visitor, 35)
    visitor.wait_for_ply(2)
    assert shown(visitor).table[0][0] == 35
    assert faults_on_every_screen(visitor) == {}


def test_the_editors_dialogs_work_by_keyboard(visit):
    visitor = visit("laptop", locale="da-DK")
    page, keys = visitor.page, visitor.page.keyboard
    visitor.go("/analysis/editor")
    page.locator(".editor-cards button").first.press("Enter")
    assert accessibility_faults(visitor) == []
    visitor.dialog.locator(".piece").first.focus()
    for key in ("ArrowDown", "Enter", "ArrowDown", "Enter", "Escape"):
        keys.press(key)
    page.locator(".counts button").first.press("Enter")
    assert accessibility_faults(visitor) == []
    for key in ("3", "Backspace", "2", "1", "Escape"):
        keys.press(key)
    draft = json.loads(page.evaluate("localStorage['pragt.analysis']"))["draft"]
    assert [CARDS[card].bonus for card in draft["table"][2] if card] == [1, 2]
    assert draft["players"][0]["bonuses"] == {"white": 2, "blue": 1}


def test_a_followed_game_keeps_its_cards_through_a_reload_and_gives_a_record(visit):
    visitor = without_search(visit("phone"))
    page = visitor.page
    visitor.go(link_to(POSITION))
    visitor.choose_from_menu("Choose the cards that turn up")
    play(visitor, "buy 34")
    visitor.button("Close").click()
    visitor.press(visitor.command("buy"))
    expect(visitor.dialog.locator('[data-id="11"]')).to_have_attribute("aria-disabled", "true")
    pick(visitor, 39)
    visitor.wait_for_ply(1)
    visitor.choose_from_menu("Change the card that was drawn")
    pick(visitor, 40)
    expect(visitor.piece("slot-1-0").locator('[data-key="40"]')).to_be_visible()
    play(visitor, "reserve deck 1")
    visitor.button("Unknown card").click()
    visitor.wait_for_ply(2)
    play(visitor, "take white blue black")
    visitor.wait_for_ply(3)

    page.evaluate(FOLLOW_LINK, link_to(CROWDED))
    visitor.wait_for_ply(0)
    page.reload()
    visitor.choose_from_menu("Earlier boards")
    visitor.dialog.get_by_role("button", name="Following a game 3 moves").click()
    visitor.wait_for_ply(3)
    cheap = next(card.id for card in CARDS.values() if card.cost == (0, 0, 3, 0, 0))
    visitor.piece("held-1-0").click()
    pick(visitor, cheap)
    visitor.command("buy").click()
    visitor.wait_for_ply(4)

    with page.expect_download() as saving:
        visitor.choose_from_menu("Save as a file")
    game = Game.from_record(json.loads(saving.value.path().read_text()))
    moves = ["buy 34", "reserve deck 1", "take white blue black", f"buy {cheap}"]
    assert ([str(move) for move in game.moves], game.view(0).table[0][0]) == (moves, 40)
    visitor.choose_from_menu("Review the game")
    page.locator(".graph-plot:not(.growing)").wait_for()


def test_a_position_is_shared_and_pasted_and_a_broken_one_says_why(visit):
    visitor = without_search(visit("laptop"))
    visitor.go(link_to(POSITION))
    visitor.button("Share the position").click()
    link, text = (field.input_value() for field in visitor.dialog.get_by_role("textbox").all())
    assert (link, View.from_text(text)) == (visitor.page.url, shown(visitor))
    assert "&assumed=" in link
    visitor.page.keyboard.press("Escape")
    visitor.choose_from_menu("Paste a position")
    field = visitor.dialog.get_by_role("textbox")
    field.fill(text.replace("points=3", "points=4"))
    field.press("Enter")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("is 3 by their pieces, not 4")
    visitor.excuse("422")
    field.fill(f" http://elsewhere.example{link_to(CROWDED)} ")
    field.press("Enter")
    visitor.page.locator('.board[data-players="4"]').wait_for()


@pytest.mark.parametrize("version", [1, 2])
def test_boards_stored_by_version_1_open_and_a_later_version_is_left_alone(visit, version):
    stored = json.loads((ROOT / "tests/fixtures/analysis-boards-v1.json").read_text())
    memory = json.dumps(stored | {"version": version})
    visitor = visit("laptop")
    visitor.context.add_init_script(f"localStorage['pragt.analysis'] ??= {json.dumps(memory)}")
    visitor.go("/analysis")
    visitor.wait_for_ply(4 if version == 1 else 0)
    assert (visitor.page.evaluate("localStorage['pragt.analysis']") == memory) == (version == 2)


def test_a_review_leads_to_the_board_and_a_running_game_between_people_does_not(visit):
    visitor = without_search(visit("laptop"))
    page = visitor.page
    game = Game.from_record(record_of(GAMES[0]["name"], LONG_NAMES))
    while len(game.moves) > 3:
        game.undo()
    game.resign(0)
    visitor.open_table(record=game.to_record())
    page.evaluate(FOLLOW_LINK, f"/t/{visitor.id}/review#move=3")
    page.get_by_role("link", name="Analyse", exact=True).click()
    expect(page.locator(".move-tree button")).to_have_count(4)
    assert shown(visitor).to_text() == game.view(game.mover(2), 2).to_text()
    assert layout_faults(visitor) == []

    visitor.open_table(seats=[person("Ida"), OPEN])
    visitor.seat_guest("Bo")
    visitor.command("menu").click()
    expect(page.locator("a[href*=analysis]")).to_have_count(0)
    expect(visitor.button("Review the game")).to_have_count(0)
    page.evaluate(FOLLOW_LINK, f"/analysis#table={visitor.id}")
    expect(page.get_by_role("alert")).to_be_visible()
    visitor.excuse("403")

"""Whole games against a bot, by finger, mouse and keyboard, and the guided one."""

from playwright.sync_api import expect

import pragt
from tests.browser.checks import accessibility_faults, announced, layout_faults
from tests.browser.driver import anchor_of, bot, next_moves, person

FOCUSED = "document.activeElement.dataset.anchor"
COLOUR_KEYS = {"white": "1", "blue": "2", "green": "3", "red": "4", "black": "5", "gold": "6"}


def play_to_the_end(visitor, make):
    """Let `make` carry out what a greedy player would do, and check that it is what got played."""
    while True:
        visitor.page.locator(".tray.active, dialog.result").first.wait_for()
        table = visitor.table()
        view = table["view"]
        if table["status"] == "over":
            return table
        visitor.wait_for_ply(view["ply"])
        moves = next_moves(table)
        make(moves, view)
        visitor.page.wait_for_function(
            "(ply) => document.querySelector('.board').dataset.ply >= ply",
            arg=view["ply"] + len(moves),
        )
        log = visitor.table()["log"][view["ply"] :]
        assert [entry["move"] for entry in log[: len(moves)]] == moves


def expect_result(visitor, table):
    best = table["result"]["standings"][0]
    first_row = visitor.dialog.locator("tbody tr").first
    expect(first_row).to_contain_text(table["seats"][best["seat"]]["name"])
    expect(first_row.locator(".score")).to_have_text(str(best["points"]))


def test_by_touch_on_a_phone_from_the_start_page(visit):
    visitor = visit("phone")
    visitor.go("/")
    # A searching bot's moves would depend on when its search had been compiled.
    visitor.page.get_by_label("Opponent").select_option("greedy")
    visitor.button("Play against a bot").tap()
    visitor.adopt_table()

    def tap(moves, view):
        assert layout_faults(visitor) == []
        visitor.play(moves, view)

    expect_result(visitor, play_to_the_end(visitor, tap))

    visitor.button("Rematch").tap()
    visitor.adopt_table()
    assert [seat["kind"] for seat in visitor.table()["seats"]] == ["bot", "human"]
    expect(visitor.page.locator(".tray.active")).to_be_visible()


def walk_to(visitor, anchor):
    """Bring the focus to a piece with a shortcut and the arrows."""
    keys = visitor.page.keyboard
    kind, *place = anchor.split("-")
    if kind in ("slot", "deck"):
        keys.press("c")
        lowest = visitor.page.evaluate(FOCUSED).split("-")[1]
        for _ in range(int(place[0]) - int(lowest)):
            keys.press("ArrowUp")
    step = {"held": "h", "noble": "n", "deck": "ArrowLeft", "slot": "ArrowRight"}[kind]
    for _ in range(5):
        if visitor.page.evaluate(FOCUSED) == anchor:
            break
        keys.press(step)
    expect(visitor.piece(anchor)).to_be_focused()
    expect(visitor.piece(anchor)).to_have_css("outline-style", "solid")


def test_by_keyboard_alone_on_a_laptop(visit):
    visitor = visit("laptop")
    deal = pragt.Game(players=3, rules="classic", seed=5).to_record()
    visitor.open_table(record=deal, seats=[person("Ida"), bot(), bot("random")])
    keys = visitor.page.keyboard
    heard = set()

    def type_move(moves, view):
        heard.update(announced(visitor))  # only the latest lines stay in the page
        verb, *words = moves[0].split()
        if verb in ("take", "return"):
            for colour in [word for move in moves for word in move.split()[1:]]:
                keys.press(COLOUR_KEYS[colour])
        elif words:
            walk_to(visitor, anchor_of(moves[0], view))
            keys.press("Enter")
        keys.press("r" if verb == "reserve" else "Enter")

    table = play_to_the_end(visitor, type_move)
    expect_result(visitor, table)
    assert any(line.startswith("You bought a ") for line in heard)
    assert any(line.startswith("Random ") for line in heard)


def test_the_guided_game_needs_only_what_it_points_at(visit):
    visitor = visit("small phone less its browser's bars", locale="da", art=True)
    page = visitor.page
    visitor.go("/learn")
    for step in range(13):
        lesson = page.locator(f'.lesson[data-step="{step}"]')
        lesson.wait_for()
        assert layout_faults(visitor) == []
        if step == 2:
            visitor.press(visitor.piece("bank-red"))
            expect(page.locator(".tray .refusal")).to_be_visible()
            assert accessibility_faults(visitor) == []
        if visitor.button("Videre").count():
            visitor.press(visitor.button("Videre"))
            continue
        pointed = page.locator(".piece.lit").all() or [page.locator(".token-button").last]
        for piece in pointed * (2 if step == 3 else 1):
            visitor.press(piece)
        visitor.press(page.locator(".tray .primary"))

    expect(page.locator(".near .seat.winner")).to_be_visible()
    expect(page.locator(".near .visitors")).to_have_text("1")
    visitor.button("Spil et spil").click()
    visitor.adopt_table()
    assert visitor.table()["view"]["rules"] == "classic"


def test_the_guided_game_goes_on_after_a_request_that_failed(visit):
    visitor = visit()
    page = visitor.page
    visitor.go("/learn")
    for step in (1, 2):
        visitor.button("Next").click()
        page.locator(f'.lesson[data-step="{step}"]').wait_for()
    asked = []

    def lose_the_next_lesson(route):
        """The first two positions are after the learner's move and the teacher's."""
        asked.append(route)
        route.abort() if len(asked) == 3 else route.continue_()

    page.route("**/positions", lose_the_next_lesson)
    visitor.play(["take white blue green"], None)
    page.locator(".refusal, .toast").wait_for()
    assert visitor.command("take").count() == 1
    visitor.command("take").click()
    page.locator('.lesson[data-step="3"]').wait_for()
    visitor.excuse("ERR_FAILED")


def test_a_lesson_can_go_back_and_survives_a_reload(visit):
    visitor = visit("phone")
    page = visitor.page
    lesson = page.locator(".lesson")
    visitor.go("/learn#step=3")
    visitor.play(["take white blue green"], None)
    expect(lesson).to_contain_text("Or two alike")
    page.reload()
    expect(lesson).to_contain_text("Or two alike")
    visitor.button("Previous step").tap()
    visitor.wait_for_ply(0)
    expect(lesson).to_contain_text("Take three gems")
    expect(page.locator(".bank .lit")).to_have_count(3)

    visitor.leave()
    visitor.go("/learn#step=99")
    expect(lesson).to_contain_text("1 of 14")
    expect(visitor.button("Previous step")).to_have_count(0)

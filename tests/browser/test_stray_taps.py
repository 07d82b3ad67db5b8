"""A double tap, or a drag that overshoots, does no more than was meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import anchor_of
from tests.browser.test_online import seat_two
from tests.browser.test_puzzles import has_room
from tests.coach.positions import puzzle

# A request is known here at once, and to the server only later.
NOTE_REQUESTS = """() => {
  window.asked = [];
  const send = fetch;
  window.fetch = (address, options) => asked.push(address) && send(address, options);
}"""


def double_click(visitor, first, second):
    """Where `second` comes to lie over `first`. Returns what the page then asks of the server."""
    page = visitor.page
    boxes = [first.bounding_box()]
    first.click()
    boxes.append(second.bounding_box())
    point = []
    for edge, size in [("x", "width"), ("y", "height")]:
        start = max(box[edge] for box in boxes)
        end = min(box[edge] + box[size] for box in boxes)
        assert start < end
        point.append((start + end) / 2)
    page.evaluate(NOTE_REQUESTS)
    page.mouse.move(*point)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    return page.evaluate("asked")


def test_a_double_tap_on_show_my_card_does_not_buy_it(regular):
    visitor = regular()
    visitor.open_case("gold ran out, reserving still allowed")
    view = visitor.table()["view"]
    hand = [held["card"] for held in view["players"][0]["reserved"]]
    visitor.piece(f"held-0-{hand.index(36)}").click()
    assert double_click(visitor, visitor.command("show"), visitor.command("buy")) == []
    visitor.command("buy").click()
    visitor.wait_for_ply(view["ply"] + 1)


def test_a_double_tap_on_resign_does_not_answer_its_question(visit):
    host, _ = seat_two(visit)
    host.command("menu").click()
    resign = host.button("Resign")
    assert double_click(host, resign, resign) == []
    resign.click()
    expect(host.dialog).to_contain_text("Ida resigned.")


@pytest.mark.parametrize("state", ["solved", "failed"])
def test_a_double_tap_on_a_puzzles_last_move_leaves_its_outcome_on_show(regular, state):
    one = puzzle("stop", 1, lambda one: has_room(one) and one.solutions[0].startswith("reserve"))
    view = one.game().view(one.seat).to_dict()
    wrong = (m for m in view["legal_moves"] if m.startswith("reserve") and m not in one.solutions)
    move = one.solutions[0] if state == "solved" else next(wrong)
    visitor = regular()
    page = visitor.page
    visitor.go(f"/puzzles?id={one.id}")
    visitor.piece(anchor_of(move, view)).click()
    way_on = page.locator(f".board:has(.task.{state}) .tray .primary")
    double_click(visitor, visitor.command("reserve"), way_on)
    assert page.url.endswith(one.id)
    assert way_on.count() == 1
    way_on.click()
    expect(page.locator(".task.on")).to_be_visible()


def test_selecting_text_past_the_edge_of_a_dialog_leaves_it_open(visit):
    visitor = visit()
    mouse = visitor.page.mouse
    visitor.go("/")
    visitor.page.get_by_role("button", name="Set up a game").click()
    name = visitor.dialog.get_by_label("Name in seat 1")
    name.fill("Ida")
    name.hover()
    mouse.down()
    mouse.move(10, 300)
    mouse.up()
    assert visitor.dialog.count() == 1
    mouse.click(10, 300)
    expect(visitor.dialog).to_have_count(0)

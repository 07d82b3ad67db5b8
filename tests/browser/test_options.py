"""House rules and expansions, from the set-up to the result."""

from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults, faults_on_every_screen, layout_faults
from tests.browser.driver import LONG_NAMES
from tests.helpers import option_record


def test_house_rules_are_set_in_a_fold_and_shown_at_the_table(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.go("/")
    page.get_by_role("button", name="Set up a game").tap()
    expect(page.get_by_label("Play to")).to_be_hidden()
    page.locator("summary").tap()
    page.get_by_label("Play to").select_option("21")
    page.locator(".seat-fields input").last.fill("Bo")
    page.get_by_label("Head start for Bo").select_option("3")
    page.get_by_label("Who starts").select_option("1")
    assert accessibility_faults(visitor) == []
    visitor.dialog.locator(".primary").tap()
    visitor.adopt_table()

    table = visitor.table()
    assert table["seats"][0]["name"] == "Bo"
    assert table["view"]["options"] == {"target": 21, "head_start": [3, 0]}
    expect(visitor.piece("points-0")).to_have_text("3/21")
    expect(visitor.tray).to_contain_text("The goal is 21 points")
    assert layout_faults(visitor) == []
    visitor.command("rules").tap()
    expect(visitor.dialog).to_contain_text(
        "a goal of 21 points and a head start of 3 points for Bo"
    )


def test_a_fold_stays_open_through_a_redraw_that_comes_at_once(visit):
    visitor = visit("phone")
    visitor.go("/")
    visitor.button("Set up a game").tap()
    visitor.page.locator(".options-fold").evaluate(
        """fold => {
          fold.querySelector("summary").click();
          fold.querySelector("select").dispatchEvent(new Event("change"));
        }"""
    )
    expect(visitor.page.get_by_label("Play to")).to_be_visible()


def test_a_city_is_chosen_by_keyboard_and_wins_the_game(visit):
    visitor = visit("laptop", locale="da")
    page = visitor.page
    record = option_record("two city holders") | {"players": LONG_NAMES}
    visitor.open_table(record=record, ply=114)
    expect(visitor.dialog).to_contain_text("Point alene afslutter ikke spillet")
    visitor.button("Til spillet").click()
    expect(visitor.tray).to_have_text("Du opfylder flere byers krav. Vælg én.")
    assert faults_on_every_screen(visitor) == {}
    visitor.piece("city-7").press("Enter")
    page.keyboard.press("t")
    visitor.wait_for_ply(115)
    expect(visitor.tray).to_contain_text("vandt byen Sevilla")

    page.keyboard.press("n")
    page.keyboard.press("Enter")
    assert faults_on_every_screen(visitor) == {}
    visitor.command("progress").click()
    expect(visitor.dialog.get_by_text("Har den")).to_have_count(1)
    assert accessibility_faults(visitor) == []

    visitor.open_table(record=record, ply=115)
    visitor.wait_for_ply(115)
    expect(visitor.dialog).to_have_count(0)
    for move in record["moves"][115:]:
        visitor.move_elsewhere(move)
    expect(visitor.dialog).to_contain_text("Blandt dem vinder den med flest point")
    expect(visitor.dialog.locator(".standings")).to_contain_text("Sevilla")
    expect(visitor.dialog.locator('[data-key="review"]')).to_have_count(1)


def test_the_extra_gem_is_asked_for_and_a_crowded_table_of_posts_fits(visit):
    visitor = visit("phone", locale="da")
    record = option_record("a gem after a purchase")
    visitor.open_table(record=record, ply=74)
    visitor.button("Til spillet").tap()
    visitor.play(record["moves"][74:75], visitor.table()["view"])
    expect(visitor.tray).to_contain_text("giver en ekstra ædelsten")
    expect(visitor.page.locator(".market .card.vacant")).to_have_count(1)
    assert faults_on_every_screen(visitor) == {}
    visitor.resize("phone")
    visitor.piece("bank-gold").tap()
    expect(visitor.tray).to_have_text("Den ekstra ædelsten kan ikke være guld.")
    visitor.play(["gem green"], None)
    visitor.wait_for_ply(76)
    expect(visitor.page.locator(".market .card.vacant")).to_have_count(0)

    record = option_record("doubled gold saves a gem") | {"players": LONG_NAMES}
    visitor.open_table(record=record, ply=128)
    visitor.piece("post-2").tap()
    assert accessibility_faults(visitor) == []
    assert faults_on_every_screen(visitor) == {}
    visitor.resize("small phone")
    visitor.piece("all-posts").tap()
    held = sum(len(player["posts"]) for player in visitor.table()["view"]["players"])
    expect(visitor.dialog.get_by_text("Har den")).to_have_count(held)

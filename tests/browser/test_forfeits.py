"""Leaving, being voted out, and what is then shown to everyone."""

import re

from playwright.sync_api import expect

from pragt import Game
from pragt.coach.findings import Review
from tests.browser.checks import accessibility_faults, layout_faults, toast
from tests.browser.driver import OPEN, person, record_of, seat_two
from tests.browser.reviews import all_good, store

NAMES = ["Ida", "Bo", "Cai", "Dea"]


def test_who_forfeited_is_ranked_last_and_crowned_nowhere(visit):
    record = record_of("tie on points, fewest cards wins", NAMES)
    game = Game.from_record(record | {"moves": record["moves"][:-1]})
    game.mark_replaced(NAMES.index("Dea"), "time")
    game.play(record["moves"][-1])
    assert game.winners == (NAMES.index("Dea"),)
    visitor = visit()
    page = visitor.page
    visitor.open_table(record=game.to_record())
    expect(visitor.dialog.locator("h3")).to_have_text("Cai wins")
    expect(visitor.dialog).to_contain_text("Dea forfeited, and ranks below all who stayed.")
    expect(visitor.dialog.locator("tr.won")).to_contain_text("Cai")
    expect(visitor.dialog.locator("tbody tr").last).to_contain_text("Dearan out of time")
    expect(page.locator(".seat.winner")).to_contain_text("Cai")
    expect(page.locator(".aside .event")).to_have_text("Dea ran out of time, and a bot took over.")
    store(visitor.server, visitor.id, game, Review(game, all_good(game), (0, 0, 0, 1)))
    visitor.button("Review").click()
    expect(page.locator(".verdict h2")).to_have_text("Cai wins")
    visitor.go_home()
    expect(page.locator(".game-state")).to_have_text("Cai won")


def test_the_last_person_may_play_on_and_claim_the_win_later(visit):
    host, guest = seat_two(visit)
    guest.choose_from_menu("Leave for good")
    with toast(host) as shown:
        guest.button("Leave for good").tap()
    assert shown == ["Bo has left. A bot plays on."]
    expect(host.banner).to_contain_text("You are the only person left")
    assert accessibility_faults(host) == []
    host.button("Play on").click()
    host.play(["take red red"], None)
    host.wait_for_ply(2)
    expect(host.page.locator(".ballot")).to_have_count(0)

    host.choose_from_menu("Claim the win")
    host.button("Claim the win").click()
    expect(host.dialog).to_contain_text("You win!")
    expect(guest.dialog).to_contain_text("The other people had forfeited, so the win goes to Ida.")

    # The one who left is asked too, and has their own seat in the rematch.
    host.button("Rematch").click()
    guest.button("Agree").tap()
    guest.adopt_table()
    expect(guest.page).to_have_title("● Your turn · Pragt")
    guest.go_home()
    expect(guest.page.locator('[data-key="finished"]')).to_contain_text("Bo forfeited")


def test_a_replaced_player_is_told_for_good_and_can_take_the_seat_back(visit):
    host, guest = seat_two(visit, patience=1)
    rival = host.piece("seat-1")
    expect(rival).to_have_accessible_name(re.compile(r"Bo \(connected\)"))
    guest.leave()
    expect(rival).to_have_accessible_name(re.compile(r"Bo \(not connected\)"))
    host.play(["take red red"], None)
    host.button("Let a bot take over").click()
    host.button("Let a bot take over").click()
    host.wait_for_ply(2)

    guest.go("/")
    guest.page.get_by_role("link", name="A bot has your seat").tap()
    why = "You stayed away, so a bot has your seat."
    expect(guest.page.locator(".tray")).to_contain_text(why)
    expect(guest.page.locator(".near")).to_contain_text("Bo")
    assert layout_faults(guest) + accessibility_faults(guest) == []
    guest.piece("bank-red").tap()
    expect(guest.tray).to_have_text(why)

    guest.button("Take the seat back").tap()
    expect(host.banner).to_contain_text("Bo asks to take the seat back")
    with toast(guest) as shown:
        host.button("Agree").click()
    assert shown == ["Bo took the seat back."]
    host.play(["reserve deck 1"], None)
    expect(guest.page).to_have_title("● Your turn · Pragt")
    expect(host.page.locator(".ballot")).to_have_count(0)


def test_a_connected_player_is_warned_even_in_a_dialog_and_keeps_the_seat_by_moving(visit):
    host, guest = seat_two(visit, patience=1)
    host.play(["take red red"], None)
    guest.wait_for_ply(1)
    host.button("Let a bot take over").click()
    # The warning is short at so little patience, so all is made ready before it.
    for anchor in ("bank-blue", "bank-blue", "seat-0"):
        guest.piece(anchor).tap()
    host.button("Let a bot take over").click()
    warning = re.compile(r"Ida wants a bot to take your seat. Move within 0:\d\d to keep it.")
    expect(guest.dialog).to_contain_text(warning)
    expect(guest.page).to_have_title("● Move now to keep your seat · Pragt")
    expect(host.page.locator(".tray")).to_contain_text("Bo has been warned")
    guest.page.keyboard.press("Escape")
    with toast(host) as shown:
        guest.press(guest.command("take"))
    assert shown == ["Bo is here, and keeps the seat."]
    expect(guest.page.locator(".ballot")).to_have_count(0)


def test_three_players_can_agree_to_end_the_game(visit):
    host, guest = seat_two(visit, [OPEN])
    cai = host.seat_guest("Cai")
    host.wait_for_ply(0)
    for token, colour in [(host.token, "red"), (guest.token, "blue"), (cai, "green")]:
        host.move_elsewhere(f"take {colour} {colour}", token)
    guest.choose_from_menu("Call the game off")
    guest.button("Call the game off").tap()
    expect(host.banner).to_contain_text("Bo proposes to call the game off, with no winner.")
    host.button("Agree").click()
    expect(guest.dialog.locator("h3")).to_have_text("Called off")
    expect(guest.dialog.locator("tbody td:first-child")).to_have_text(["–"] * 3)
    assert guest.page.locator(".won, .winner").count() == 0
    guest.go_home()
    expect(guest.page.locator(".game-state")).to_have_text("Called off")


def test_a_table_where_someone_never_starts_is_called_off_from_the_tray(shared_visit):
    visitor = shared_visit("small phone")
    visitor.open_table(seats=[OPEN, person("Ida")], patience=1)
    visitor.seat_guest("Bo")
    call_off = visitor.page.get_by_role("button", name="Call the game off")
    call_off.wait_for()
    assert layout_faults(visitor) == []
    call_off.tap()
    visitor.button("Call the game off").tap()
    expect(visitor.dialog).to_contain_text("The game was called off, and nobody wins.")

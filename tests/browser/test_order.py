"""Muting, removing, and getting a lost seat back."""

from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults, layout_faults
from tests.browser.driver import OPEN, person


def test_a_guest_gets_a_lost_seat_back_mutes_a_bore_and_the_host_removes_him(visit):
    ida, bo = visit("laptop"), visit("small phone", locale="da-DK")
    ida.open_table(seats=[person("Ida"), OPEN, OPEN])
    _, cys_token = ida.seat_guest("Bo"), ida.seat_guest("Cy")
    ida.move_elsewhere("take white blue green")

    bo.go(f"/t/{ida.id}")
    bo.button("Mistet din plads?").wait_for()
    assert layout_faults(bo) == []
    bo.button("Mistet din plads?").tap()
    bo.button("Jeg er Bo").tap()
    expect(bo.button("Træk tilbage")).to_be_visible()
    expect(ida.banner).to_contain_text("Someone says that they are Bo")
    ida.banner.locator(".primary").click()
    expect(bo.page.locator(".pending-vote")).to_contain_text("Venter på Cy.")
    ida.act("agree", cys_token, vote=ida.table()["vote"]["id"])
    expect(bo.page).to_have_title("● Din tur · Pragt")

    ida.act("chat", cys_token, text="Hurry up")
    expect(bo.command("journal")).to_have_attribute("data-unread", "1")
    bo.choose_from_menu("Personer ved bordet")
    bo.button("Skjul chat: Cy").tap()
    expect(bo.button("Fjern: Cy")).to_have_count(0)
    bo.button("Luk").tap()
    ida.act("chat", cys_token, text="Slowcoach")
    ida.act("chat", text="Take your time")
    bo.command("journal").tap()
    expect(bo.dialog.locator(".chat li")).to_have_text(["Ida Take your time"])

    ida.choose_from_menu("People at the table")
    ida.button("Delete “Slowcoach” by Cy").wait_for()
    ida.button("Delete “Slowcoach” by Cy").click()
    expect(ida.dialog.locator("ol li")).to_have_text(["Ida Take your time", "Cy Hurry up"])
    assert accessibility_faults(ida) == []
    ida.button("Remove: Cy").click()
    ida.button("Remove").click()
    expect(ida.dialog.locator("ol li")).to_have_count(1)
    bo.button("Træk").tap()
    expect(bo.dialog).to_contain_text("Værten fjernede Cy, og en bot tog over.")

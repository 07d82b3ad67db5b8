"""The keyboard keeps its place when what had the focus goes away."""

from playwright.sync_api import expect

from tests.browser.driver import HTTP, OPEN, person


def test_the_focus_stays_in_the_page_from_the_lobby_on_and_in_another_language(visit):
    visitor = visit()
    page = visitor.page
    main = page.locator("main")
    visitor.open_table(seats=[person("Ida"), OPEN])
    visitor.button("Copy the link").focus()
    HTTP.post(f"{visitor.server.url}/api/tables/{visitor.id}/join", json={"name": "Bo"})
    visitor.wait_for_ply(0)
    expect(main).to_be_focused()

    visitor.choose_from_menu("Settings")
    page.get_by_role("radio", name="Dansk").press("Space")
    expect(page).to_have_title("● Din tur · Pragt")
    expect(main).to_be_focused()


def test_unfolding_the_games_leads_to_the_first_new_one(visit):
    visitor = visit()
    for _ in range(5):
        visitor.open_table(seats=[person("Ida"), OPEN])
    visitor.page.get_by_role("link", name="Pragt: start page").click()
    visitor.page.get_by_role("button", name="Show all 5").press("Enter")
    expect(visitor.page.locator("a.game").nth(4)).to_be_focused()

"""Pragt as an app: its manifest, its offline page, and the owner's switch for the home network."""

from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults
from tests.browser.driver import HTTP


def test_the_app_says_when_its_server_is_away_and_keeps_no_client(visit, start_server):
    server = start_server()
    visitor = visit("phone", server=server, locale="da-DK", service_workers="allow")
    page = visitor.page
    visitor.go("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    parsed = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (parsed["errors"], parsed["manifest"]["display"]) == ([], "kStandalone")
    for icon in HTTP.get(parsed["url"]).json()["icons"]:
        side = int.from_bytes(HTTP.get(server.url + icon["src"]).content[16:20])  # a PNG's width
        assert icon["sizes"] == f"{side}x{side}"

    page.locator(".start").wait_for()
    server.kill()
    visitor.go("/rules")
    expect(page.get_by_role("heading")).to_have_text("Pragt kan ikke nås")
    expect(page.locator("[data-cause]:visible")).to_contain_text("kører ikke på denne computer")
    assert accessibility_faults(visitor) == []
    server.start()
    page.locator(".site-header nav").wait_for()
    assert page.url == f"{server.url}/rules"
    kept = page.evaluate(
        "caches.open('offline').then((c) => c.keys()).then((k) => k.map(r => r.url))"
    )
    assert sorted(kept) == [f"{server.url}/static/app/offline.{x}" for x in ("css", "html", "js")]
    assert page.evaluate("caches.keys()") == ["offline"]
    visitor.excuse("ERR_CONNECTION_REFUSED")


def test_the_owner_opens_the_server_for_a_friend_and_closes_it(visit, server):
    owner, friend = visit("laptop"), visit("phone")
    owner.page.goto(server.owner_url)
    owner.page.get_by_role("button", name="Invite friends").click()
    owner.button("Get the link").click()
    owner.adopt_table()
    owner.button("Open to my home network").wait_for()
    owner.button("Open to my home network").click()
    expect(owner.page.get_by_role("img", name="QR code")).to_be_visible()
    link = owner.page.get_by_role("textbox", name="Link").input_value()
    assert link == f"http://127.0.0.2:{server.port}/t/{owner.id}"
    friend.join(owner, "Bo", link)

    owner.choose_from_menu("Settings")
    owner.button("Home network").click()
    expect(owner.dialog.get_by_role("img", name="QR code")).to_be_visible()
    assert accessibility_faults(owner) == []
    for _ in ("ask", "confirm"):
        owner.button("Close again").click()
    expect(owner.button("Open to my home network")).to_be_focused()
    expect(friend.page.locator(".line-lost")).to_be_visible()
    friend.leave()
    friend.excuse("WebSocket connection")

"""Pragt as an app: its notices, its offline page, and the owner's switch for the home network."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults
from tests.browser.driver import HTTP, OPEN, person
from tests.server.push_service import PushService

# So that no real push service is asked. Nor can a headless browser ask for permission.
STAND_IN = """(made) => {
  const own = { ...made, toJSON: () => made, unsubscribe: async () => true };
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => own;
  Object.defineProperty(Notification, "permission", { get: () => sessionStorage.may ?? "default" });
  Notification.requestPermission = async () => (sessionStorage.may = "granted");
}"""
POCKET = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
AWAIT_NOTICE = """() => {
  self.shown = new Promise((resolve) => {
    registration.showNotification = async (title, { body, data }) => resolve([title, body, data]);
  });
}"""
KEPT = "caches.open('offline').then((kept) => kept.keys()).then((all) => all.map(({url}) => url))"


def turn_notices_on_and_get_one(ida, device):
    page = ida.page
    page.add_init_script(f"({STAND_IN})({json.dumps(device.subscription)})")
    ida.open_table(seats=[person("Ida"), OPEN])
    ida.button("Tell me when it is my turn").tap()
    ida.button("Turn on").tap()
    expect(ida.dialog).to_contain_text("Notices are on")
    assert accessibility_faults(ida) == []
    ida.button("Close").tap()

    def renews_in_danish(answer):
        return (
            answer.url.endswith("/subscribe") and answer.request.headers["accept-language"] == "da"
        )

    with page.expect_response(renews_in_danish):
        ida.button("Dansk").tap()
    page.locator(".lobby").wait_for()
    page.evaluate(POCKET)
    ida.seat_guest("Bo")
    [notice] = device.wait_for(1)
    return notice


def shown_by_the_worker(visitor, notice):
    [worker] = visitor.context.service_workers
    worker.evaluate(AWAIT_NOTICE)
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("ServiceWorker.enable")
    pushed = {"origin": visitor.server.url, "registrationId": "0", "data": json.dumps(notice)}
    session.send("ServiceWorker.deliverPushMessage", pushed)
    return worker.evaluate("shown")


def test_the_app_tells_a_pocket_of_its_turn_and_says_when_its_server_is_away(visit, start_server):
    with PushService() as service:
        server = start_server("--push-service", service.url)
        ida = visit("phone", server=server, service_workers="allow")
        notice = turn_notices_on_and_get_one(ida, service.device())
    page = ida.page
    assert shown_by_the_worker(ida, notice) == ["Din tur, Ida", "Runde 1 mod Bo.", f"/t/{ida.id}"]
    ida.choose_from_menu("Notifikationer")
    with page.expect_response("**/push/unsubscribe"):
        ida.button("Slå fra").tap()

    parsed = ida.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (parsed["errors"], parsed["manifest"]["display"]) == ([], "kStandalone")
    for icon in HTTP.get(parsed["url"]).json()["icons"]:
        side = int.from_bytes(HTTP.get(server.url + icon["src"]).content[16:20])  # a PNG's width
        assert icon["sizes"] == f"{side}x{side}"

    server.kill()
    ida.go("/rules")
    expect(page.get_by_role("heading")).to_have_text("Pragt kan ikke nås")
    expect(page.locator("[data-cause]:visible")).to_contain_text("kører ikke på denne computer")
    assert accessibility_faults(ida) == []
    server.start()
    page.locator(".site-header nav").wait_for()
    assert page.url == f"{server.url}/rules"
    assert page.evaluate("caches.keys()") == ["offline"]
    offline_files = [f"{server.url}/static/app/offline.{kind}" for kind in ("css", "html", "js")]
    assert sorted(page.evaluate(KEPT)) == offline_files
    ida.excuse("ERR_CONNECTION_REFUSED", "WebSocket connection")


def test_the_owner_opens_the_server_for_a_friend_and_closes_it(visit, server):
    """The seeded server takes 127.0.0.2 for its home network."""
    owner = visit("laptop")
    owner.page.goto(server.owner_url)
    owner.page.locator(".start").wait_for()
    owner.open_table(seats=[person("Ida"), OPEN])
    owner.button("Open to my home network").click()
    expect(owner.page.get_by_role("img", name="QR code")).to_be_visible()
    link = owner.page.get_by_role("textbox", name="Link").input_value()
    assert link == f"http://127.0.0.2:{server.port}/t/{owner.id}"
    assert HTTP.get(link).is_success

    owner.button("Settings").click()
    owner.button("Home network").click()
    expect(owner.dialog.get_by_role("img", name="QR code")).to_be_visible()
    assert accessibility_faults(owner) == []
    for _ in ("ask", "confirm"):
        owner.button("Close again").click()
    expect(owner.button("Open to my home network")).to_be_focused()
    with pytest.raises(httpx.ConnectError):
        HTTP.get(link)

"""A player's journey through the club's pages, and the owner's."""

import json
import re
import time
from zipfile import ZipFile

from playwright.sync_api import expect

from pragt.server.storage import schema
from tests.browser.checks import accessibility_faults
from tests.browser.driver import FOLLOW_LINK, bot, person
from tests.server.client import Api, accepted
from tests.server.players import Member, game_between

FITS = "() => document.documentElement.scrollWidth <= innerWidth"


def follow(visitor, link, heading):
    visitor.page.evaluate(FOLLOW_LINK, link)
    expect(visitor.page.get_by_role("heading", name=heading, exact=True).first).to_be_visible()


def stored(visitor, key):
    return json.loads(visitor.page.evaluate("(key) => localStorage[key] ?? '{}'", key))


def test_a_guest_becomes_a_player_whose_games_follow_them_to_a_shared_phone(visit):
    laptop, phone = visit(), visit("small phone")
    page = laptop.page
    for rival in ("random", "greedy"):
        laptop.open_table(seats=[person("Ida"), bot(rival)])
    solved = {"version": 1, "results": {"some-puzzle": "solved"}}
    page.evaluate("(text) => { localStorage['pragt.puzzles'] = text }", json.dumps(solved))
    laptop.go_home()
    expect(page.locator(".start > :first-child .game")).to_have_count(2)
    page.get_by_role("button", name=re.compile("More for the game of Ida and Random")).click()
    laptop.button("Remove from the list").click()
    expect(page.locator(".game")).to_have_count(1)

    page.get_by_role("link", name="Club").click()
    page.get_by_label("Your name").fill("Ida <b>")
    page.keyboard.press("Enter")
    laptop.button("Pick out yours").click()
    laptop.button("Attach").click()
    expect(page.get_by_text("1 game is now yours.")).to_be_visible()
    assert accessibility_faults(laptop) == []
    laptop.button("Show the link and QR code").click()
    link = laptop.dialog.get_by_role("textbox").input_value()

    page = phone.page
    page.goto(link)
    expect(page.get_by_role("heading", name="Ida <b>")).to_be_visible()
    assert "#" not in page.url and page.evaluate(FITS)
    page.evaluate("localStorage.clear()")  # as Safari does after a week
    phone.go("/")
    page.get_by_role("link", name="Your turn").click()
    phone.wait_for_ply(0)
    phone.play(["take red red"], None)
    phone.wait_for_ply(2)
    ida = phone.memory()["player"]
    follow(phone, "/puzzles", "Puzzles")
    assert stored(phone, f"pragt.puzzles.{ida}")["results"] == solved["results"]

    follow(phone, "/player", "On this device")
    phone.button("Add a player").click()
    phone.dialog.get_by_label("Your name").fill("Bo")
    phone.button("Create player").click()
    page.get_by_role("link", name="Playing as Bo").wait_for()
    phone.go_home()
    expect(page.locator(".game")).to_have_count(0)
    page.evaluate(FOLLOW_LINK, f"/t/{laptop.id}")
    phone.button("Play as Ida <b>").click()
    expect(page).to_have_title(re.compile("Your turn"))

    with Api(phone.server) as api:
        host = api.create("Cy", "open")
        page.evaluate(FOLLOW_LINK, f"/t/{host.id}")
        phone.button("Sit down").click()
        phone.wait_for_ply(0)
        accepted(host.act("resign"))
        accepted(host.act("rematch"))
        phone.button("Agree").click()
        rematch = host.at(host.when(lambda table: table["next"])["next"])
        assert rematch.table()["seats"][0]["player"] == ida
    assert phone.memory()["tables"] == []  # a token would open the seat for Bo too

    follow(phone, "/player", "On this device")
    phone.button("Erase the player").click()
    phone.button("Erase the player").click()
    expect(page.get_by_role("heading", name="Become a player")).to_be_visible()
    assert [player["name"] for player in phone.memory()["players"]] == ["Bo"]
    assert stored(phone, f"pragt.puzzles.{ida}") == {}
    assert laptop.table()["seats"][0]["name"] == "Erased player"


def test_history_progress_and_the_owners_page_in_danish(visit, server):
    with Api(server) as api:
        ida, åse = Member(api, "Ida"), Member(api, "Åse Unik")
        game_between(åse, ida)
        for _ in range(20):
            ida.create("greedy")
        reviewed = ida.create("greedy")
        reviewed.play("reserve deck 3")
        accepted(reviewed.act("resign"))
    theme = {"id": "idle_reserve", "count": 1, "loss": 0.2, "worst": [[0, 0.2]]}
    found = {"pending": False, "error_rate": 0.031, "themes": [theme], "ended": time.time()}
    with server.connection() as connection:
        this = schema.assessments.c.table_id == reviewed.id
        connection.execute(schema.assessments.update().where(this).values(found))

    visitor = visit("phone", locale="da-DK")
    page = visitor.page
    visitor.go("/progress")
    visitor.button("Indsæt et privat link").click()
    visitor.dialog.get_by_role("textbox").fill(f" https://elsewhere.test/player#key={ida.key} ")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Spiller som Ida").wait_for()
    page.get_by_role("link", name="Spil", exact=True).click()
    rows = page.locator(".history > li")
    expect(rows).to_have_count(20)
    visitor.button("Næste").click()
    expect(rows).to_have_count(2)
    page.get_by_label("Modstander").press_sequentially("åse u")
    expect(rows).to_have_text([re.compile("Ida vandt")])
    assert accessibility_faults(visitor) == [] and page.evaluate(FITS)
    with page.expect_download() as download:
        visitor.button("Hent alle").click()
    with ZipFile(download.value.path()) as archive:
        assert len(archive.namelist()) == 1
    page.get_by_label("Modstander").fill("")
    page.get_by_text("Resultat, regler og dato").click()
    page.get_by_label("Resultat").select_option("running")
    expect(rows).to_have_count(20)
    visitor.button("Slet alle").click()
    visitor.button("Slet alle").click()
    expect(page.get_by_text("20 spil blev slettet.")).to_be_visible()

    page.get_by_role("link", name="Udvikling").click()
    plot = page.get_by_role("slider", name="Fejlrate")
    expect(plot).to_have_attribute("aria-valuetext", re.compile(r"3,1\s%"))
    expect(page.get_by_role("img", name="1 foran, 0 lige, 0 bagud")).to_be_visible()
    assert accessibility_faults(visitor) == [] and page.evaluate(FITS)
    page.get_by_role("button", name="Øv 1 stilling").click()
    visitor.wait_for_ply(0)
    with Api(server) as ida.api:
        [drill] = accepted(ida.post("/drills", {}))["drills"]
    assert drill["played"]["move"] == "reserve deck 3"

    follow(visitor, f"/owner#owner={server.data.owner_key()}", "Spillere")
    page.get_by_label("Søg på navn").fill("åse unik")
    visitor.button("Menu: Åse Unik").click()
    visitor.button("Udeluk").click()
    visitor.button("Udeluk").click()
    expect(page.get_by_role("listitem").filter(has_text="Åse Unik")).to_contain_text("Udelukket")

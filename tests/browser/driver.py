"""A person at a browser, for tests: opens tables, and plays moves by finger, mouse or keys."""

import json
import os
import shutil
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

import pragt.bots
from pragt.rules import View
from tests.helpers import GAMES, POSITIONS

PATIENCE_MS = 60_000
SCREENS = {
    "phone": (390, 844),
    "small phone": (360, 640),
    "small phone less its browser's bars": (360, 560),
    "phone on its side": (844, 390),
    "small phone on its side": (640, 360),
    "tablet": (820, 1180),
    "tablet on its side": (1024, 768),
    "laptop": (1366, 768),
    "desktop": (1920, 1080),
}
LONG_NAMES = [
    "Maximiliane Wolfeschlegelsteinhausen III",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Søren Ærø-Østergaard af Gyldenløve d. Æ.",
    "<img src=x onerror=alert(1)> & <b>Bo</b>",
]
# A name that only the browser knows for our own server. Unlike loopback, it is no secure context.
LAN_HOST = "pragt.test"

HTTP = httpx.Client(timeout=PATIENCE_MS / 1000, headers={"Connection": "close"}, trust_env=False)

# Within the page, as its own links do: loading it afresh costs more than most tests.
FOLLOW_LINK = """(link) => {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""

# A test taps faster than any person, and more or less so with the machine's load. So every tap is
# dated a second after the last, or `window.tapGap` ms. As on iOS, each counts as a first one.
PACE_TAPS = """{
  let time = 0;
  addEventListener("click", (event) => Object.defineProperties(event, {
    timeStamp: { value: (time += window.tapGap ?? 1000) },
    detail: { value: Math.min(event.detail, 1) },
  }), true);
}"""

# Without a graphics card, drawings, patterns and shadows are much of a page's cost. Each drawing
# is still made, and then parsed as an empty one. It is clipped to its box, so nothing moves.
LEAVE_OUT_ART = """{
  const { parseFromString } = DOMParser.prototype;
  DOMParser.prototype.parseFromString = function (source, type) {
    return parseFromString.call(this, type === "image/svg+xml" ? "<svg/>" : source, type);
  };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after { box-shadow: none !important }
    :root {
      --table-surface: linear-gradient(var(--table), var(--table));
      --wood-surface: linear-gradient(var(--wood), var(--wood));
    }`);
  document.adoptedStyleSheets = [sheet];
}"""

UPPERMOST = "dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))"

REFUSE_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
)

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    """$PRAGT_BROWSER, or the system's Chromium (its lighter shell first), or Playwright's own."""
    system = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("PRAGT_BROWSER") or system
    quiet = ["background-networking", "component-update", "sync", "quic"]
    arguments = [f"--disable-{feature}" for feature in quiet]
    arguments += [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
    arguments += ["--js-flags=--no-maglev --no-turbofan"]  # no page lives long enough to repay them
    return playwright.chromium.launch(executable_path=path, args=arguments)


def record_of(name, names=None):
    """The record of a conformance position or game."""
    record = next(case["record"] for case in [*POSITIONS, *GAMES] if case["name"] == name)
    return record | {"players": names[: len(record["players"])]} if names else record


def person(name):
    return {"kind": "human", "name": name}


def bot(name="greedy"):
    return {"kind": "bot", "bot": name}


OPEN = {"kind": "open"}


class Visitor:
    """One browser profile with one page. Whatever it writes to the console's errors is kept."""

    def __init__(
        self, browser, server, screen="laptop", locale="en-GB", pace="instant", art=True, **options
    ):
        self.server = server
        self.touch = "phone" in screen or "tablet" in screen
        width, height = SCREENS[screen]
        options.setdefault("reduced_motion", "reduce" if pace == "instant" else "no-preference")
        options.setdefault("service_workers", "block")  # each new profile would install it anew
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            is_mobile=self.touch,
            locale=locale,
            **options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        memory = json.dumps(json.dumps({"version": 1, "pace": pace}))
        self.context.add_init_script(f"try {{ localStorage.pragt ??= {memory} }} catch {{}}")
        self.context.add_init_script(PACE_TAPS)
        if not art:
            self.context.add_init_script(LEAVE_OUT_ART)
        self.errors = []
        self.context.on("console", lambda line: line.type == "error" and self._note(line.text))
        self.context.on("weberror", lambda event: self._note(event.error))
        self.page = self.context.new_page()
        self.id = self.token = None

    def _note(self, error):
        self.errors.append(str(error))

    def excuse(self, *phrases):
        """Drop the browser's own reports of requests that the test made fail."""
        self.errors[:] = [line for line in self.errors if not any(p in line for p in phrases)]

    def resize(self, screen):
        width, height = SCREENS[screen]
        self.page.set_viewport_size({"width": width, "height": height})

    def go(self, path):
        self.page.goto(self.server.url + path)

    def open_table(self, **request):
        """Create a table over HTTP, and sit down at it by its private link."""
        table = HTTP.post(f"{self.server.url}/api/tables", json=request).raise_for_status().json()
        self.id, self.token = table["id"], table["token"]
        link = f"/t/{self.id}#token={self.token}"
        if self.page.url.startswith(self.server.url):
            self.page.evaluate(FOLLOW_LINK, link)
        else:
            self.go(link)
        self.page.locator(".board, .lobby").wait_for()

    def open_case(self, name, names=None, ply=None):
        """A conformance position or game, with all its seats around this screen."""
        self.open_table(record=record_of(name, names), **({} if ply is None else {"ply": ply}))

    def adopt_table(self):
        """Learn the id and the token of a table that the page has gone to by itself."""
        self.page.wait_for_url(lambda url: "/t/" in url and not url.endswith(f"/t/{self.id}"))
        self.id = self.page.url.rpartition("/")[2]
        self.page.locator(".board, .lobby").wait_for()
        self.token = self.memory()["tables"][0]["token"]

    def memory(self):
        return json.loads(self.page.evaluate("localStorage.pragt"))

    def table(self):
        """What the server says of this visitor's table."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"{self.server.url}/api/tables/{self.id}"
        return HTTP.get(address, headers=headers).raise_for_status().json()

    def post(self, route, body, token=None):
        """From another device, while this visitor's page looks on."""
        address = f"{self.server.url}/api/tables/{self.id}/{route}"
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return HTTP.post(address, json=body, headers=headers).raise_for_status().json()

    def seat_guest(self, name):
        """Someone who sits down, and has no page open. Returns their token."""
        return self.post("join", {"name": name})["token"]

    def act(self, action, token=None, **details):
        revision = self.table()["revision"]
        return self.post("actions", {"action": action, "revision": revision, **details}, token)

    def move_elsewhere(self, move, token=None):
        table = self.post("moves", {"revision": self.table()["revision"], "move": move}, token)
        self.wait_for_ply(table["view"]["ply"])

    def go_home(self):
        self.page.evaluate(FOLLOW_LINK, "/")
        self.page.locator(".start").wait_for()

    def join(self, host, name, link=None):
        self.page.goto(link or f"{host.server.url}/t/{host.id}")
        self.page.get_by_label("Your name").fill(name)
        self.button("Sit down").click()
        self.page.wait_for_function("() => JSON.parse(localStorage.pragt).tables?.length")
        self.adopt_table()

    def leave(self):
        """Go away with the browser still open, and what it has stored."""
        self.page.goto("about:blank")

    def come_back(self):
        self.go(f"/t/{self.id}")
        self.page.locator(".board, .lobby").wait_for()

    def wait_for_ply(self, ply):
        self.page.locator(f'.board[data-ply="{ply}"]').wait_for()

    def piece(self, anchor):
        return self.page.locator(f'[data-anchor="{anchor}"]')

    def command(self, name):
        return self.page.locator(f'[data-command="{name}"]')

    def button(self, name):
        """By its accessible name, in the uppermost dialog if one is open."""
        within = self.page.locator(UPPERMOST)
        return within.get_by_role("button", name=name, exact=True)

    @property
    def tray(self):
        return self.page.locator(".tray-words")

    @property
    def banner(self):
        return self.page.locator(".banner:visible")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def press(self, target):
        """Tap or click the middle of something, as it lies: nothing is scrolled into view."""
        self.press_at(*middle_of(target))

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    @contextmanager
    def hurrying(self):
        """Taps made meanwhile come as soon after the last as the halves of a double tap."""
        self.page.evaluate("window.tapGap = 200")
        yield
        self.page.evaluate("window.tapGap = null")

    def choose_from_menu(self, name):
        self.command("menu").click()
        self.button(name).click()

    def play(self, moves, view):
        """Make a move, or a turn's returns, by pointer."""
        verb = moves[0].split()[0]
        for anchor in anchors_to_tap(moves, view):
            self.press(self.piece(anchor))
        if verb == "buy" and self.command("show").count():
            self.press(self.command("show"))
        self.press(self.command(verb))


def seat_two(visit, extra_seats=(), **request):
    """Ida at a laptop, who is the host and begins, and Bo on a phone."""
    host, guest = visit("laptop"), visit("phone")
    host.open_table(seats=[person("Ida"), OPEN, *extra_seats], **request)
    guest.join(host, "Bo")
    return host, guest


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def anchors_to_tap(moves, view):
    verb, *words = moves[0].split()
    if verb in ("take", "gem"):
        return [f"bank-{colour}" for colour in words]
    if verb == "return":
        return [f"return-{move.split()[1]}" for move in moves]
    return [anchor_of(moves[0], view)] if words else []


def anchor_of(move, view):
    """Where the card, deck or noble of a move lies."""
    verb, first, *rest = move.split()
    if verb == "noble":
        return f"noble-{first}"
    if first == "deck":
        return f"deck-{rest[0]}"
    for level, row in enumerate(view["table"], 1):
        if int(first) in row:
            return f"slot-{level}-{row.index(int(first))}"
    hand = [held["card"] for held in view["players"][view["turn"]]["reserved"]]
    return f"held-{view['turn']}-{hand.index(int(first))}"


def next_moves(table):
    """What a greedy player would do: a move, or all of a turn's returns."""
    view = table["view"]
    if view["phase"] != "return":
        return [str(pragt.bots.create("greedy", seed=1).choose(View.from_dict(view)))]
    held = view["players"][view["turn"]]["tokens"]
    tokens = [colour for colour, count in held.items() for _ in range(count)]
    return [f"return {colour}" for colour in tokens[table["token_limit"] :]]

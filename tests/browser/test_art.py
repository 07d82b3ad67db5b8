"""The drawings and the sounds, as a browser makes them."""

from pragt.rules import ALL_NOBLES, CARDS, COLOURS

SOUNDS = ["take", "buy", "reserve", "noble", "turn", "refusal", "chat", "win"]

DRAW_EVERYTHING = """async () => {
  const art = await import("/static/art/index.js");
  const { ICON_NAMES } = await import("/static/art/icons.js");
  const { cityView } = await import("/static/art/cities.js");
  const { postSeal, postView } = await import("/static/art/posts.js");
  const info = await (await fetch("/api/info")).json();
  const upTo = (count) => [...Array(count).keys()];
  const sets = {
    cards: Object.values(info.cards).map((card) => art.cardScene(card.level, card.bonus, card.id)),
    nobles: Object.values(info.nobles).map(({ id }) => art.noblePortrait(id)),
    cities: upTo(7).map((index) => cityView(index + 1)),
    posts: Object.values(info.posts).flatMap(({ id }) => [postView(id), postSeal(id)]),
    gems: info.colours.flatMap((colour) => [art.gem(colour), art.token(colour)]),
    stacks: info.colours.flatMap((colour) => upTo(8).map((n) => art.tokenStack(colour, n))),
    decks: [1, 2, 3].map(art.deckBack),
    emblems: [...upTo(4).map(art.seatEmblem), ...[...info.levels, "random"].map(art.botEmblem)],
    icons: ICON_NAMES.map(art.icon),
  };
  const markup = (svg) => document.querySelector(svg.firstChild.getAttribute("href")).innerHTML;
  const sprite = document.querySelector(".art-sprite").innerHTML;
  const addresses = [...sprite.matchAll(/(?:url\\(|href=")#([\\w-]+)/g)].map((match) => match[1]);
  return {
    drawings: Object.entries(sets).map(([name, svgs]) => [name, svgs.map(markup)]),
    faults: sprite.match(/NaN|undefined|parsererror|style=/g) ?? [],
    dangling: addresses.filter((id) => !document.getElementById(id)),
  };
}"""

# The largest share of their area that two gems have in common, at the size of a digit.
GEM_OVERLAP = """async (colours) => {
  const { gemOutline } = await import("/static/art/gems.js");
  const canvas = document.createElement("canvas").getContext("2d");
  const centre = (index) => (index + 0.5) * (100 / 12) - 50;
  const masks = colours.map((colour) => {
    const outline = new Path2D(gemOutline(colour));
    const inside = (_, i) => canvas.isPointInPath(outline, centre(i % 12), centre((i / 12) | 0));
    return Array.from({ length: 144 }, inside);
  });
  const overlap = (a, b) =>
    a.filter((on, i) => on && b[i]).length / a.filter((on, i) => on || b[i]).length;
  return Math.max(...masks.flatMap((a, i) => masks.slice(i + 1).map((b) => overlap(a, b))));
}"""

# Stands in for the loudspeaker: what is played can be rendered and measured.
RECORDER = """() => {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 3 * 22050, 22050); window.recorder = this; }
    get state() { return "running"; }
  };
}"""
# The query makes a new copy of the module, as a new visit would, with a recorder of its own.
LOAD_SOUND = """async (copy) => {
  window.recorder = null;
  window.sound = await import(`/static/sound.js?${copy}`);
}"""
PEAK = """async (name) => {
  sound.playSound(name);
  if (!window.recorder) return 0;
  const samples = (await recorder.startRendering()).getChannelData(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""


def blank_page(visit):
    """An empty page of the server's origin, from which its modules can be imported."""
    visitor = visit(art=True)
    visitor.page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    visitor.go("/blank")
    return visitor.page


def peak_of(name, page, copy):
    page.evaluate(LOAD_SOUND, copy)
    page.mouse.click(1, 1)
    return page.evaluate(PEAK, name)


def test_every_piece_has_a_whole_drawing_of_its_own(visit):
    found = blank_page(visit).evaluate(DRAW_EVERYTHING)
    drawings = dict(found["drawings"])
    assert (found["faults"], found["dangling"]) == ([], [])
    assert (len(drawings["cards"]), len(drawings["nobles"])) == (len(CARDS), len(ALL_NOBLES))
    assert [name for name, each in drawings.items() if len(set(each)) < len(each)] == []


def test_gems_differ_in_silhouette_at_twelve_pixels(visit):
    assert blank_page(visit).evaluate(GEM_OVERLAP, list(COLOURS)) < 0.8


def test_every_sound_is_audible_and_quiet(visit):
    page = blank_page(visit)
    page.evaluate(RECORDER)
    peaks = {name: peak_of(name, page, copy=name) for name in SOUNDS}
    assert {name: peak for name, peak in peaks.items() if not 0.02 < peak < 0.5} == {}


def test_sound_stays_off_until_it_is_turned_on_again(visit):
    page = blank_page(visit)
    page.evaluate(LOAD_SOUND, "first")
    page.evaluate("sound.setSoundOn(false)")
    page.reload()
    page.evaluate(RECORDER)
    assert peak_of("win", page, copy="second") == 0
    page.evaluate("sound.setSoundOn(true)")
    assert peak_of("win", page, copy="second") > 0

"""Draws the nobles, cities and trading posts: what they demand, and who has them."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from pragt.locale.system import say
from pragt.rules import ALL_NOBLES, CITIES, POSTS, Player, View, lacking_for_city, lacking_for_post
from pragt.rules.display.symbols import chips, short_name
from pragt.rules.tokens import Gems
from pragt.rules.words import name_city

_Row = tuple[str, Text, Text]  # a tile, its demands, and what the mover lacks


def draw_tiles(view: View, names: Sequence[str]) -> Iterator[RenderableType]:
    mover = None if view.turn is None else view.mover
    lacks = "" if view.turn is None else say("terminal.lacks", name=short_name(names[view.turn]))
    if view.variant.noble_count:
        yield _nobles(view)
    if view.cities:
        yield _table(say("terminal.column.city"), lacks, (_city(c, mover) for c in view.cities))
    if posts := view.variant.posts:
        yield _table(say("terminal.column.post"), lacks, (_post(post, mover) for post in posts))


def draw_holders(view: View, names: Sequence[str]) -> Iterator[Text]:
    for name, player in zip(map(short_name, names), view.players, strict=True):
        if player.city:
            yield Text(say("terminal.has_city", name=name, city=name_city(player.city)))
        if posts := [f"#{post}" for post in player.posts]:
            yield Text(say("terminal.has_posts", name=name, posts=posts, count=len(posts)))


def _nobles(view: View) -> Text:
    tiles = [Text.assemble(f"#{noble} ", chips(ALL_NOBLES[noble].demands)) for noble in view.nobles]
    return Text.assemble(say("terminal.nobles"), " ", Text(" | ").join(tiles) if tiles else "-")


def _table(kind: str, lacks: str, rows: Iterable[_Row]) -> Table:
    table = Table(box=None, pad_edge=False)
    for header in (kind, say("terminal.column.demands"), lacks):
        table.add_column(Text(header), overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _city(city: int, mover: Player | None) -> _Row:
    face = CITIES[city]
    colour = "terminal.other_colour" if any(face.demands) else "terminal.one_colour"

    def needs(points: int, cards: Gems, alike: int) -> Text:
        return _needs(points, cards, say(colour, count=alike) if alike else "")

    lack = needs(*lacking_for_city(mover, city)) if mover else Text()
    title = say("terminal.city", id=city, city=name_city(city))
    return title, needs(face.points, face.demands, face.any), lack


def _post(post: int, mover: Player | None) -> _Row:
    def needs(cards: Gems, nobles: int) -> Text:
        return _needs(0, cards, say("terminal.a_noble") if nobles else "")

    if mover and post in mover.posts:
        lack = Text(say("terminal.held"), style="bold")
    else:
        lack = needs(*lacking_for_post(mover, post)) if mover else Text()
    face = POSTS[post]
    return f"#{post} {say(f'terminal.post.{post}')}", needs(face.demands, face.nobles), lack


def _needs(points: int, cards: Gems, more: str) -> Text:
    """As in "14p 4G + 4 of another colour"."""
    counts = Text(" ").join(filter(None, [Text(f"{points}p" if points else ""), chips(cards)]))
    return Text(" + ").join(filter(None, [counts, Text(more)])) or Text(say("terminal.nothing"))

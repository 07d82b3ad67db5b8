"""What a page needs before any game: components, text, and QR codes."""

import io
from functools import cache
from importlib.metadata import version
from typing import cast

from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from pragt import rules
from pragt.bots import live
from pragt.locale import LANGUAGES, catalogue
from pragt.rules.options import EXPANSIONS, HEAD_STARTS, TARGETS, Expansion
from pragt.server.config import ServerConfig
from pragt.server.errors import Refusal
from pragt.server.http.assets import Asset
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import dependencies_of, off_loop
from pragt.server.http.described import described
from pragt.server.network import Addresses
from pragt.server.tables import wire

router = APIRouter()

_COLOURS = cast(list[wire.Colour], list(rules.COLOURS))


class QrRequest(Body):
    text: str = Field(min_length=1, max_length=500)


class Card(TypedDict):
    id: int
    level: int
    bonus: wire.Colour
    points: int
    cost: wire.Counts


class Noble(TypedDict):
    id: int
    points: int
    demands: wire.Counts


class City(TypedDict):
    id: int
    tile: int
    demands: wire.Demands


class Post(TypedDict):
    id: int
    demands: wire.Demands


class RuleSet(TypedDict):
    """`banks` and `nobles` go by the number of players."""

    banks: dict[int, wire.Counts]
    nobles: dict[int, int]
    target: int


class OptionChoices(TypedDict):
    """The values that the options may have."""

    targets: list[int]
    head_starts: list[int]
    expansions: list[Expansion]


class InputLimits(TypedDict):
    name: int
    chat: int
    record: int


class Info(TypedDict):
    version: str
    languages: list[str]
    colours: list[wire.Colour]
    cards: dict[int, Card]
    nobles: dict[int, Noble]
    cities: dict[int, City]
    posts: dict[int, Post]
    rule_sets: dict[str, RuleSet]
    default_rules: str
    options: OptionChoices
    bots: list[str]
    levels: list[str]
    default_bot: str
    limits: InputLimits
    push: bool
    loopback_only: bool
    share_url: str | None


class Plural(TypedDict):
    """A message that is chosen by its `count`."""

    one: str
    other: str


@router.get("/api/info", **described(Info))
async def get_info(request: Request) -> Response:
    dependencies, opponents = dependencies_of(request), _opponents(request)
    return _info(dependencies.config, dependencies.addresses, opponents).response(request)


@router.get("/api/messages/{language}", **described(dict[str, str | Plural]))
async def get_messages(request: Request, language: str) -> Response:
    if language not in LANGUAGES:
        raise Refusal(404, "server.no_language", languages=LANGUAGES)
    return _messages(language, _opponents(request)).response(request)


@router.post("/api/qr", **described("image/svg+xml", QrRequest))
async def draw_qr(request: Request) -> Response:
    body = await read_body(request, QrRequest)
    return Response(await off_loop(request, lambda: _qr(body.text)), media_type="image/svg+xml")


def _qr(text: str) -> bytes:
    import segno  # when first needed, as it would add a tenth to the start-up

    image = io.BytesIO()
    segno.make_qr(text).save(image, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return image.getvalue()


def _opponents(request: Request) -> tuple[str, ...]:
    return tuple(dependencies_of(request).registry.bots.opponents)


@cache
def _messages(language: str, opponents: tuple[str, ...]) -> Asset:
    """The host's opponents are introduced like the built-in bots."""
    messages = dict(catalogue(language))
    for name in opponents:
        messages |= {f"bot.{name}.name": name, f"bot.{name}.about": messages["hosted.about"]}
    return Asset.of(to_json(messages), "application/json")


@cache
def _info(config: ServerConfig, addresses: Addresses, opponents: tuple[str, ...]) -> Asset:
    limits = config.limits
    info: Info = {
        "version": version("pragt"),
        "languages": list(LANGUAGES),
        "colours": _COLOURS,
        "cards": {card.id: _card(card) for card in rules.CARDS.values()},
        "nobles": {
            noble.id: {
                "id": noble.id,
                "points": noble.points,
                "demands": wire.counts(noble.demands),
            }
            for noble in rules.ALL_NOBLES.values()
        },
        "cities": {city.id: _city(city) for city in rules.CITIES.values()},
        "posts": {post.id: _post(post) for post in rules.POSTS.values()},
        "rule_sets": {name: _rule_set(one) for name, one in rules.RULE_SETS.items()},
        "default_rules": rules.DEFAULT_RULES,
        "options": {
            "targets": list(TARGETS),
            "head_starts": list(HEAD_STARTS),
            "expansions": list(EXPANSIONS),
        },
        "bots": [*live.OFFERED, *opponents],
        "levels": list(live.LEVELS),
        "default_bot": live.DEFAULT,
        "limits": {
            "name": limits.name_characters,
            "chat": limits.chat_characters,
            "record": rules.MAX_RECORD_BYTES,
        },
        "push": config.push,
        "loopback_only": addresses.loopback_only,
        "share_url": addresses.shared[0] if addresses.shared else None,
    }
    return Asset.of(to_json(info), "application/json")


def _card(card: rules.Card) -> Card:
    return {
        "id": card.id,
        "level": card.level,
        "bonus": _COLOURS[card.bonus],
        "points": card.points,
        "cost": wire.counts(card.cost),
    }


def _city(city: rules.City) -> City:
    demands = wire.demands(city.demands, points=city.points, alike=city.any)
    return {"id": city.id, "tile": city.tile, "demands": demands}


def _post(post: rules.Post) -> Post:
    return {"id": post.id, "demands": wire.demands(post.demands, nobles=post.nobles)}


def _rule_set(rule_set: rules.RuleSet) -> RuleSet:
    variants = {count: rules.variant(rule_set.name, count) for count in rules.PLAYER_COUNTS}
    return {
        "banks": {count: wire.counts(one.bank) for count, one in variants.items()},
        "nobles": {count: one.noble_count for count, one in variants.items()},
        "target": variants[rules.PLAYER_COUNTS[0]].options.target,
    }

"""A record: a game's deal and moves as JSON data. This checks its form; `Game` checks the play."""

import copy
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from pragt.locale import Message, PragtError
from pragt.locale.stored import StoredMessage
from pragt.rules.base_game import Variant
from pragt.rules.board import Board
from pragt.rules.components import ALL_NOBLES, CARDS, CITIES, LEVELS
from pragt.rules.deal import Deal
from pragt.rules.errors import quote
from pragt.rules.events import FORFEIT, VERSION_1_KINDS, Event, EventKind
from pragt.rules.rule_sets import PLAYER_COUNTS, ROW_LENGTH, RULE_SETS
from pragt.rules.setup import Setup
from pragt.rules.shapes import Field
from pragt.rules.variants import variant
from pragt.rules.view import board_to_dict

FORMAT = "pragt-game"
VERSION = 2
DEEPEST_NESTING = 32

_VERSION_1_KEYS = {"format", "version", "rules", "players", "decks", "nobles", "moves", "events"}
_VERSION_2_KEYS = {"options", "cities", "start"}  # version 1 keeps them, without a meaning
_NOT_IN_START = ("rules", "options", "nobles", "cities", "ply")  # the record's own keys apply
_EVENT_KEYS = {"ply", "seat", "kind"}


@dataclass(frozen=True, slots=True)
class Record:
    variant: Variant
    names: tuple[str, ...]
    deal: Deal
    moves: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    extra: Mapping[str, object] = field(default_factory=dict)  # unknown keys, which are kept

    @property
    def version(self) -> int:
        """The oldest that can hold the game, so that as many programs as possible open it."""
        new_events = any(event.kind not in VERSION_1_KINDS for event in self.events)
        new_deal = self.deal.start or self.deal.has_unseen
        return 2 if self.variant.options or new_deal or new_events else 1

    def to_dict(self) -> dict[str, Any]:
        version = self.version
        parts = {
            "format": FORMAT,
            "version": version,
            "rules": self.variant.rule_set.name,
            "options": dict(self.variant.options) or None,
            "players": list(self.names),
            "start": self.deal.start and _start_to_dict(self.deal.start),
            "decks": [list(deck) for deck in self.deal.decks],
            "nobles": list(self.deal.nobles),
            "cities": list(self.deal.cities) if self.variant.city_count else None,
            "moves": list(self.moves),
            "events": [_event_to_dict(event) for event in self.events] or None,
        }
        data = {key: value for key, value in parts.items() if value is not None}
        for key, value in self.extra.items():
            has_gained_a_meaning = key in _VERSION_2_KEYS and version > 1
            data[f"version_1_{key}" if has_gained_a_meaning else key] = copy.deepcopy(value)
        return data

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        record = Field(data)
        version = _read_header(record)
        check_storable(record)
        known = _VERSION_1_KEYS if version == 1 else _VERSION_1_KEYS | _VERSION_2_KEYS
        extra = _unknown(record, known)
        record = Field({key: value for key, value in record.mapping().items() if key in known})
        rules = record["rules"].choice(RULE_SETS)
        names = tuple(name.text() for name in record["players"].items())
        if len(names) not in PLAYER_COUNTS:
            raise record["players"].wrong(Message("rules.player_count", given=len(names)))
        played = variant(rules, len(names), record.get_or("options", {}).mapping())
        deal = _read_deal(record, version, played)
        moves = tuple(move.text() for move in record["moves"].items())
        listed = record.get_or("events", [])
        events = [_read_event(event, version, len(moves), len(names)) for event in listed.items()]
        events = [_with_fault(event, extra.get("forfeits")) for event in events]
        events.sort(key=lambda event: event.ply)
        return cls(played, names, deal, moves, tuple(events), extra)


def check_storable(data: Field, depth: int = 0) -> None:
    """Refuse what could not be written as JSON in UTF-8 again, so that saving never fails."""
    if depth > DEEPEST_NESTING:
        raise Field(None).wrong(Message("record.too_deep", limit=DEEPEST_NESTING))
    parts: Sequence[object] = ()
    match data.value:
        case list() | tuple():
            parts = data.value
        case Mapping() if all(isinstance(key, str) for key in data.value):
            for key, value in data.value.items():
                place = data.path or quote(key)
                check_storable(Field(key, place), depth)
                check_storable(Field(value, place), depth + 1)
        case value if not _is_storable_scalar(value):
            raise data.wrong(Message("record.unstorable", value=quote(value)))
    for part in parts:
        check_storable(Field(part, data.path), depth + 1)


def _is_storable_scalar(value: object) -> bool:
    if isinstance(value, str):
        return value.isascii() or not any("\ud800" <= letter <= "\udfff" for letter in value)
    if isinstance(value, float):
        return math.isfinite(value)
    return value is None or isinstance(value, int)


def _read_header(record: Field) -> int:
    name = record.value.get("format") if isinstance(record.value, Mapping) else None
    if not isinstance(name, str) or name.strip().lower() != FORMAT:
        raise record.wrong(Message("record.not_a_record"))
    version = record["version"]
    if version.whole() > VERSION:
        raise version.wrong(Message("record.newer", version=quote(version.value), known=VERSION))
    return version.number(1, VERSION)


def _read_deal(record: Field, version: int, played: Variant) -> Deal:
    decks = record["decks"].items(len(LEVELS))
    if record.get("start"):
        start = _read_start(record, played)
        deal = Deal((), start.nobles, start.cities, start)
    else:
        nobles = _read_nobles(record["nobles"], played.noble_count)
        deal = Deal((), nobles, _read_cities(record.get_or("cities", []), played.city_count))
    levels = zip(LEVELS, decks, strict=True)
    return replace(
        deal, decks=tuple(_read_deck(deck, version, level, deal) for level, deck in levels)
    )


def _read_start(record: Field, played: Variant) -> Board:
    start = record["start"]
    start["players"].items(played.players)
    data = {**start.mapping(), **{key: record.mapping().get(key) for key in _NOT_IN_START}}
    try:
        return Setup.from_dict(data).board
    except PragtError as error:
        raise start.wrong(error.message) from None


def _start_to_dict(start: Board) -> dict[str, Any]:
    return {key: value for key, value in board_to_dict(start).items() if key not in _NOT_IN_START}


def _read_deck(deck: Field, version: int, level: int, deal: Deal) -> tuple[int | None, ...]:
    cards: list[int | None] = []
    pool = deal.pool(level)
    for entry in deck.items():
        card = None if entry.value is None and version > 1 else entry.whole()
        if card is None:
            if deal.start is None and len(cards) < ROW_LENGTH:
                raise entry.wrong(Message("record.unseen_face_up", level=level))
        elif card not in CARDS:
            raise entry.wrong(Message("refusal.unknown_card", card=quote(card)))
        elif CARDS[card].level != level:
            raise entry.wrong(
                Message("record.wrong_deck", card=card, level=CARDS[card].level, deck=level)
            )
        elif card in cards or card not in pool:
            raise entry.wrong(Message("record.repeated_card", card=card))
        if len(cards) == deal.size(level):
            raise deck.wrong(Message("record.deck_too_long", count=deal.size(level)))
        cards.append(card)
    return tuple(cards)


def _read_nobles(listed: Field, count: int) -> tuple[int, ...]:
    nobles: list[int] = []
    for entry in listed.items():
        noble = entry.whole()
        if noble not in ALL_NOBLES:
            raise entry.wrong(Message("record.unknown_noble", noble=quote(noble)))
        if noble in nobles:
            raise entry.wrong(Message("record.repeated_noble", noble=noble))
        nobles.append(noble)
    if nobles and not count:
        raise listed.wrong(Message("record.nobles_with_cities"))
    if len(nobles) != count:
        raise listed.wrong(Message("record.noble_count", count=count, found=len(nobles)))
    return tuple(nobles)


def _read_cities(listed: Field, count: int) -> tuple[int, ...]:
    cities = tuple(entry.number(1, len(CITIES)) for entry in listed.items())
    if cities and not count:
        raise listed.wrong(Message("record.cities_without_option"))
    if not count == len(cities) == len({CITIES[city].tile for city in cities}):
        raise listed.wrong(Message("record.city_count", count=count))
    return cities


def _read_event(event: Field, version: int, moves: int, players: int) -> Event:
    ply = event["ply"].number(0, moves)
    kind = event["kind"].choice(VERSION_1_KINDS if version == 1 else get_args(EventKind))
    by_nobody = kind == "called_off" and not event.get("seat")
    extra = _unknown(event, _EVENT_KEYS)
    # Any other "reason" is an unknown key, as it was before a replacement had one.
    has_reason = kind == "replaced" and isinstance(extra.get("reason"), str)
    reason = str(extra.pop("reason")) if has_reason else None
    return Event(ply, 0 if by_nobody else event["seat"].number(0, players - 1), kind, extra, reason)


def _with_fault(event: Event, forfeits: object) -> Event:
    """The arena writes a forfeit as a resignation, and lists its seat and cause in `forfeits`."""
    for entry in forfeits if event.kind == "resigned" and isinstance(forfeits, list) else ():
        if isinstance(entry, Mapping) and entry.get("seat") == event.seat:
            return replace(event, reason=FORFEIT, fault=StoredMessage(entry))
    return event


def _event_to_dict(event: Event) -> dict[str, object]:
    has_reason = event.kind == "replaced" and event.reason is not None
    reason = {"reason": event.reason} if has_reason else {}
    return {
        "ply": event.ply,
        "seat": event.seat,
        "kind": event.kind,
        **reason,
        **copy.deepcopy(dict(event.extra)),
    }


def _unknown(data: Field, known: set[str]) -> dict[str, object]:
    return copy.deepcopy({key: value for key, value in data.mapping().items() if key not in known})

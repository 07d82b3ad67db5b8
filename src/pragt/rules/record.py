"""A record: a game's deal and moves as JSON data. This checks its form; `Game` checks the play."""

import copy
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from pragt.locale import Message
from pragt.rules.components import CARDS, LEVELS, NOBLES
from pragt.rules.deal import Deal
from pragt.rules.errors import quote
from pragt.rules.rule_sets import PLAYER_COUNTS, RULE_SETS, RuleSet
from pragt.rules.shapes import Field

FORMAT = "pragt-game"
VERSION = 1
DEEPEST_NESTING = 32

_KEYS = {"format", "version", "rules", "players", "decks", "nobles", "moves", "events"}
_EVENT_KEYS = {"ply", "seat", "kind"}

EventKind = Literal["resigned", "replaced"]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened to a seat when `ply` moves had been made."""

    ply: int
    seat: int
    kind: EventKind
    extra: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Record:
    rules: RuleSet
    names: tuple[str, ...]
    deal: Deal
    moves: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    extra: Mapping[str, object] = field(default_factory=dict)  # unknown keys, which are kept

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.rules.name,
            "players": list(self.names),
            "decks": [list(deck) for deck in self.deal.decks],
            "nobles": list(self.deal.nobles),
            "moves": list(self.moves),
        }
        if self.events:
            data["events"] = [
                {"ply": event.ply, "seat": event.seat, "kind": event.kind, **event.extra}
                for event in self.events
            ]
        return copy.deepcopy({**data, **self.extra})

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        record = Field(data)
        _check_header(record)
        check_storable(record)
        rules = RULE_SETS[record["rules"].choice(RULE_SETS)]
        names = tuple(name.text() for name in record["players"].items())
        if len(names) not in PLAYER_COUNTS:
            raise record["players"].wrong(Message("rules.player_count", given=len(names)))
        decks = zip(record["decks"].items(len(LEVELS)), LEVELS, strict=True)
        deal = Deal(
            decks=tuple(_read_deck(deck, level) for deck, level in decks),
            nobles=_read_nobles(record["nobles"], rules.noble_count(len(names))),
        )
        moves = tuple(move.text() for move in record["moves"].items())
        listed = [] if record.mapping().get("events") is None else record["events"].items()
        events = [_read_event(event, len(moves), len(names)) for event in listed]
        events.sort(key=lambda event: event.ply)
        return cls(rules, names, deal, moves, tuple(events), _unknown(record, _KEYS))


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


def _check_header(record: Field) -> None:
    name = record.value.get("format") if isinstance(record.value, Mapping) else None
    if not isinstance(name, str) or name.strip().lower() != FORMAT:
        raise record.wrong(Message("record.not_a_record"))
    version = record["version"]
    if version.whole() > VERSION:
        raise version.wrong(Message("record.newer", version=quote(version.value), known=VERSION))
    version.number(1, VERSION)


def _read_deck(deck: Field, level: int) -> tuple[int, ...]:
    cards: list[int] = []
    for entry in deck.items():
        card = entry.whole()
        if card not in CARDS:
            raise entry.wrong(Message("refusal.unknown_card", card=quote(card)))
        if CARDS[card].level != level:
            raise entry.wrong(
                Message("record.wrong_deck", card=card, level=CARDS[card].level, deck=level)
            )
        if card in cards:
            raise entry.wrong(Message("record.repeated_card", card=card))
        cards.append(card)
    return tuple(cards)


def _read_nobles(listed: Field, count: int) -> tuple[int, ...]:
    nobles: list[int] = []
    for entry in listed.items():
        noble = entry.whole()
        if noble not in NOBLES:
            raise entry.wrong(Message("record.unknown_noble", noble=quote(noble)))
        if noble in nobles:
            raise entry.wrong(Message("record.repeated_noble", noble=noble))
        nobles.append(noble)
    if len(nobles) != count:
        raise listed.wrong(Message("record.noble_count", count=count, found=len(nobles)))
    return tuple(nobles)


def _read_event(event: Field, moves: int, players: int) -> Event:
    return Event(
        ply=event["ply"].number(0, moves),
        seat=event["seat"].number(0, players - 1),
        kind=event["kind"].choice(get_args(EventKind)),
        extra=_unknown(event, _EVENT_KEYS),
    )


def _unknown(data: Field, known: set[str]) -> dict[str, object]:
    return copy.deepcopy({key: value for key, value in data.mapping().items() if key not in known})

"""House rules and expansions, which lie on top of a rule set. All are off by default."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from pragt.locale import Message, PragtError
from pragt.rules.errors import quote
from pragt.rules.rule_sets import WINNING_POINTS, check_player_count
from pragt.rules.shapes import Field

Expansion = Literal["cities", "trading_posts"]

EXPANSIONS: tuple[Expansion, ...] = get_args(Expansion)
TARGETS = range(10, 26)
HEAD_STARTS = range(10)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Options(Mapping[str, Any]):
    """As a mapping it equals a record's `options`: those at their default are left out.

    `read_options` makes one from unchecked input.
    """

    target: int = WINNING_POINTS
    head_start: tuple[int, ...] = ()  # by seat, and empty when nobody has one
    extra_nobles: bool = False
    expansion: Expansion | None = None

    def reseated(self, order: Iterable[int]) -> "Options":
        """The options when seat `i` is taken by the player who had seat `order[i]`."""
        if not self.head_start:
            return self
        return replace(self, head_start=tuple(self.head_start[seat] for seat in order))

    def to_words(self) -> list[str]:
        """As in `["target=12", "head_start=3,0"]`, which `parse_options` reads."""
        return [
            f"{name}={re.sub(r'[][ ]', '', str(value)).lower()}" for name, value in self.items()
        ]

    def __getitem__(self, name: str) -> Any:
        if name not in _DEFAULTS or (value := getattr(self, name)) == _DEFAULTS[name]:
            raise KeyError(name)
        return list(value) if isinstance(value, tuple) else value

    def __iter__(self) -> Iterator[str]:
        return (name for name, default in _DEFAULTS.items() if getattr(self, name) != default)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __hash__(self) -> int:
        return hash((self.target, self.head_start, self.extra_nobles, self.expansion))

    def __repr__(self) -> str:
        return f"Options({', '.join(f'{name}={getattr(self, name)!r}' for name in self)})"


_DEFAULTS = {option.name: option.default for option in fields(Options)}
OPTION_NAMES = tuple(_DEFAULTS)
NO_OPTIONS = Options()


def read_options(given: object, players: int) -> Options:
    """Check a mapping of options, or None, for a game of that many players."""
    check_player_count(players)
    if given is None or given is NO_OPTIONS:
        return NO_OPTIONS
    listed = Field(given, "options")
    for name in listed.mapping():
        if name not in OPTION_NAMES:
            raise PragtError(Message("options.unknown", name=quote(name), known=OPTION_NAMES))
    chosen: dict[str, Any] = {}
    if target := listed.get("target"):
        chosen["target"] = target.number(TARGETS[0], TARGETS[-1])
    if head_start := listed.get("head_start"):
        chosen["head_start"] = _read_head_start(head_start, players)
    if extra_nobles := listed.get("extra_nobles"):
        chosen["extra_nobles"] = extra_nobles.flag()
    if expansion := listed.get("expansion"):
        chosen["expansion"] = expansion.choice(EXPANSIONS)
    options = Options(**chosen)
    if options.expansion == "cities":
        for name in ("target", "extra_nobles"):
            if name in options:
                raise PragtError(Message(f"options.cities_and_{name}"))
    return options or NO_OPTIONS


def parse_options(words: Iterable[str], players: int) -> Options:
    """Read options as they are typed: `target=12`, `head_start=3,0`, `extra_nobles=true`."""
    return read_options(typed_options(words), players)


def typed_options(words: Iterable[str]) -> dict[str, object]:
    """The mapping that the words spell, which has not been checked."""
    given: dict[str, object] = {}
    for word in Field(words, "options").items():
        name, equals, value = (part.strip() for part in word.text().lower().partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise PragtError(Message("options.usage", text=quote(word.value)))
        if name in given:
            raise PragtError(Message("options.repeated", name=quote(name)))
        if name == "head_start":
            given[name] = [_typed(part) for part in re.findall(r"[^][,\s]+", value)]
        else:
            given[name] = _typed(value)
    return given


def _typed(value: str) -> object:
    if re.fullmatch(r"-?\d{1,9}", value):
        return int(value)
    return {"true": True, "false": False, "none": None}.get(value, re.sub(r"[- ]", "_", value))


def _read_head_start(listed: Field, players: int) -> tuple[int, ...]:
    seats = listed.items()
    if seats and len(seats) != players:
        raise PragtError(Message("options.head_start_seats", count=players, found=len(seats)))
    points = tuple(seat.number(HEAD_STARTS[0], HEAD_STARTS[-1]) for seat in seats)
    return points if any(points) else ()

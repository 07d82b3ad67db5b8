"""The shapes in which a table is sent. docs/http.md explains each key.

They are plain dictionaries, which cost nothing to build. mypy checks how they are filled in, and
a test holds real answers to the schema that pydantic makes of them.
"""

import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from pragt import rules
from pragt.rules.accounts import MoveKind, Source
from pragt.rules.board import Ending, Phase
from pragt.rules.events import EventKind
from pragt.rules.options import Expansion
from pragt.rules.tokens import by_colour
from pragt.server.tables.seating import Absence, SeatKind

Colour = Literal["white", "blue", "green", "red", "black", "gold"]
Status = Literal["waiting", "playing", "over"]
Proposal = Literal["takeback", "replace", "rematch", "call_off", "take_seat_back", "recover_seat"]
Outcome = Literal["agreed", "declined", "withdrawn", "lapsed", "returned"]


class Counts(TypedDict, total=False):
    """Tokens or cards by colour."""

    white: int
    blue: int
    green: int
    red: int
    black: int
    gold: int


class Reserved(TypedDict):
    card: int | None
    level: int
    blind: bool


class Player(TypedDict):
    tokens: Counts
    cards: list[int]
    reserved: list[Reserved]
    nobles: list[int]
    points: int
    city: int | None
    posts: list[int]


class Options(TypedDict, total=False):
    target: int
    head_start: list[int]
    extra_nobles: bool
    expansion: Expansion


class View(TypedDict):
    """The game as one seat, or a spectator, may know it."""

    rules: str
    seat: int | None
    ply: int
    round: int
    turn: int | None
    phase: Phase
    passes: int
    bank: Counts
    table: list[list[int | None]]
    decks: list[int]
    nobles: list[int]
    players: list[Player]
    winners: list[int]
    ending: Ending | None
    legal_moves: list[str]
    options: Options
    cities: list[int]
    barred_gem: NotRequired[Colour]


class CardName(TypedDict):
    """The parts of a name that fits one card in sight. A blind card has only a place."""

    level: int
    bonus: NotRequired[Colour]
    points: NotRequired[int]
    cost: NotRequired[Counts]
    hand_place: NotRequired[int]


class Effects(TypedDict, total=False):
    gained: Counts
    paid: Counts
    card: int
    name: CardName
    level: int
    source: Source
    slot: int
    brings_gem: bool
    to_return: int
    noble: int
    city: int
    drawn: int
    posts: list[int]
    points: int


class Account(Effects):
    """What a move does. It has no `move` where that would give a blind card away."""

    seat: int
    kind: MoveKind
    move: NotRequired[str]


class Choice(Effects):
    """The account of a legal move."""

    seat: int
    kind: MoveKind
    move: str


class Entry(Choice):
    """The account of a move that was played."""

    ply: int
    round: int
    starts_turn: bool


class Demands(TypedDict):
    """What a city or a trading post asks for, or what a player lacks of that."""

    points: int
    cards: Counts
    any: int
    nobles: int


class Holdings(TypedDict):
    bonuses: Counts
    tokens: int
    overflow: list[int]
    nobles: dict[str, Counts]
    cities: dict[str, Demands]
    posts: dict[str, Demands]
    gold_worth: int


class Payment(TypedDict):
    move: str
    tokens: Counts


class Price(TypedDict):
    price: Counts
    affordable: bool
    missing: Counts
    covered: int
    short: int
    payment: Counts | None
    payments: list[Payment]


class Standing(TypedDict):
    seat: int
    rank: int
    points: int
    cards: int
    forfeited: bool


class Result(TypedDict):
    """Those who forfeited rank below all who stayed, and never win."""

    winners: list[int]
    standings: list[Standing]
    tie_break: Literal["cards", "shared"] | None


class DerivedView(TypedDict):
    view: View
    choices: list[Choice]
    players: list[Holdings]
    token_limit: int
    reserve_limit: int
    target: int | None
    prices: dict[str, Price]
    last_round: bool


class ListedSeat(TypedDict):
    kind: SeatKind
    name: str | None
    bot: str | None
    replaced: Absence | None
    player: str | None


class Seat(ListedSeat):
    connected: bool


class Event(TypedDict):
    ply: int
    seat: int
    kind: EventKind
    reason: str | None


class TimeControl(TypedDict):
    seconds: float
    increment: float


class Clock(TimeControl):
    remaining: list[float | None]
    running: int | None
    started: list[bool]
    pauses: bool
    paused: bool


class Vote(TypedDict):
    id: int
    kind: Proposal
    by: int
    agreed: list[int]
    waiting: list[int]
    seat: int | None
    ply: int | None
    ends_in: float | None


class ClosedVote(TypedDict):
    id: int
    kind: Proposal
    by: int
    seat: int | None
    outcome: Outcome
    closed_by: int | None


class ChatLine(TypedDict):
    id: int
    seat: int
    name: str
    text: str


class Can(TypedDict):
    """What the caller may do now."""

    move: bool
    join: bool
    record: bool
    review: bool
    hints: bool
    undo: bool
    takeback: bool
    resign: bool
    leave: bool
    replace: bool
    rematch: bool
    agree: bool
    decline: bool
    seat_bot: bool
    free_seat: bool
    claim: bool
    call_off: bool
    take_seat_back: bool
    chat: bool


class Terms(TypedDict):
    """What the game is played for. Seconds are as this was sent."""

    tournament: str | None
    round: int | None
    turn_limit: float | None
    forfeit_in: float | None
    ends_in: float | None
    stopped_by_time: bool


class Table(DerivedView):
    """A table as one caller may see it: an answer, and a frame of its socket."""

    type: Literal["table"]
    id: str | None
    status: Status
    revision: int
    serial: int
    seats: list[Seat]
    yours: list[int]
    replaced_seats: list[int]
    host: bool
    removed: bool
    removable: list[int]
    recoverable: list[int]
    online: bool
    snapshot: bool
    rated: bool
    listed: bool
    terms: Terms | None
    spectators: int
    log: Sequence[Entry]
    events: list[Event]
    result: Result | None
    clock: Clock | None
    vote: Vote | None
    last_vote: ClosedVote | None
    chat: list[ChatLine]
    next: str | None
    can: Can


@lru_cache(maxsize=16_384)
def counts(pile: tuple[int, ...]) -> Counts:
    """The same few piles come up at every table, so they are shared: never change one."""
    return cast(Counts, by_colour(pile))


def demands(cards: tuple[int, ...], *, points: int = 0, alike: int = 0, nobles: int = 0) -> Demands:
    return {"points": points, "cards": counts(cards), "any": alike, "nobles": nobles}


def view(seen: rules.View) -> View:
    return cast(View, seen.to_dict())


def account(told: rules.Account) -> Account:
    """With shared parts, as a log keeps one for every move."""
    parts = cast(Account, told.to_dict())
    if "move" in parts:
        parts["move"] = sys.intern(parts["move"])
    if "gained" in parts:
        parts["gained"] = counts(told.gained)
    if "paid" in parts:
        parts["paid"] = counts(told.paid)
    if told.name:
        parts["name"] = _card_name(told.name)
    return parts


@cache
def _card_name(name: rules.CardName) -> CardName:
    return cast(CardName, name.to_dict())

"""What can happen in a game besides its moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from pragt.locale import Message
from pragt.rules.board import Ending
from pragt.rules.position import Position

EventKind = Literal["resigned", "replaced", "returned", "claimed", "called_off"]

VERSION_1_KINDS: tuple[EventKind, ...] = ("resigned", "replaced")
REPLACEMENT_REASONS = ("left", "time", "absent", "removed")  # those that have a wording
FORFEIT = "forfeit"  # the reason of a `resigned` event that stands for a bot's forfeit in the arena


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened to a seat when `ply` moves had been made."""

    ply: int
    seat: int  # for `called_off`, the seat that asked for it
    kind: EventKind
    extra: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)
    reason: str | None = None  # why a seat was `replaced`, or FORFEIT
    fault: Message | None = field(default=None, compare=False)  # what a bot did to forfeit


def ended_by(event: Event, position: Position) -> Position | None:
    """The finished game if the event ends it, and otherwise None."""
    match event.kind:
        case "resigned" if len(position.players) == 2:
            return _over(position, event.kind, winners=(1 - event.seat,))
        case "claimed":
            return _over(position, event.kind, winners=(event.seat,))
        case "called_off":
            return _over(position, event.kind, winners=())
        case "resigned" | "replaced" | "returned":
            return None
        case _:
            assert_never(event.kind)


def known_reason(event: Event) -> str | None:
    """The event's reason if it has a wording. A record from elsewhere may give any text."""
    known = event.reason in REPLACEMENT_REASONS if event.kind == "replaced" else event.fault
    return event.reason if known else None


def forfeits(events: Iterable[Event], players: int) -> dict[int, Event]:
    """For each seat whose person dropped out of a game that went on, the event that says so."""
    out: dict[int, Event] = {}
    for event in events:
        if event.kind == "replaced" or (event.kind == "resigned" and players > 2):
            out[event.seat] = event
        elif event.kind == "returned":
            out.pop(event.seat, None)
    return out


def _over(position: Position, ending: Ending, winners: tuple[int, ...]) -> Position:
    return replace(
        position, turn=None, phase="over", ending=ending, winners=winners, barred_gem=None
    )

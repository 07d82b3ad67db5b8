"""Who sits where. A *holder* is the hash of a token, and stands for one person or one screen."""

from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from pragt.server.errors import Refusal
from pragt.server.tables.names import distinct
from pragt.server.tokens import OwnerKey, digest

Absence = Literal["left", "time", "absent", "removed"]
SeatKind = Literal["human", "bot", "open"]

_DEPARTED_KEPT = _SPARES_KEPT = 8
_REMOVED_KEPT = 32


@dataclass(frozen=True)
class Seat:
    """Open with neither a holder nor a bot. With both, the bot has replaced the person."""

    name: str | None = None
    holder: str | None = None
    bot: str | None = None
    replaced: Absence | None = None
    player: str | None = None  # the id of the player whose key holds it too

    @property
    def kind(self) -> SeatKind:
        return "bot" if self.bot else "human" if self.holder else "open"


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    host: str
    online: bool  # whether a seat has ever been open
    owners: tuple[str, ...] = ()  # the holders that the owner key stands in for
    departed: tuple[str, ...] = ()  # holders that gave their seats back, and may still watch
    host_player: str | None = None  # whose key stands in for the host, seated or not
    removed: tuple[str, ...] = ()  # the holders, and players, that the host has sent away
    spares: tuple[tuple[str, str], ...] = ()  # a hash given for a lost token, and its holder

    def identify(self, token: str | None, owner_key: OwnerKey) -> str | None:
        """The holder of a token, or None for a spectator, who brings none."""
        if token is None:
            return None
        hashed = digest(token)
        for spare, holder in self.spares:
            if spare == hashed:
                return holder
        if hashed in (self.host, *self.departed, *(seat.holder for seat in self.seats)):
            return hashed
        for holder in self.owners:
            if digest(owner_key.spare_token(holder)) == hashed:
                return holder
        raise Refusal(401, "server.token_unknown")

    def seat_of(self, player: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def holder_for(self, player: str) -> str | None:
        """The holder that a player's key stands in for, or None where they only watch."""
        if (number := self.seat_of(player)) is not None:
            return self.seats[number].holder
        return self.host if player == self.host_player else None

    def numbers(self, kind: SeatKind) -> list[int]:
        """The seats of a kind."""
        return [number for number, seat in enumerate(self.seats) if seat.kind == kind]

    @cached_property
    def has_open_seat(self) -> bool:
        return not all(seat.holder or seat.bot for seat in self.seats)

    def played_by(self, holder: str | None) -> list[int]:
        return self._played.get(holder, [])[:]

    @cached_property
    def _played(self) -> dict[str | None, list[int]]:
        """Kept, as every frame asks many times what its reader may do."""
        played: dict[str | None, list[int]] = {}
        for number in self.numbers("human"):
            played.setdefault(self.seats[number].holder, []).append(number)
        return played

    @cached_property
    def verdicts(self) -> dict[object, Any]:
        """Where `permissions` keeps what it has found for as long as the seats stay the same."""
        return {}

    def taken_by(self, holder: str | None) -> list[int]:
        """The holder's seats, also those where a bot has taken over."""
        return [n for n, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def lost_by(self, holder: str | None) -> list[int]:
        """The holder's seats where a bot has taken over."""
        return [n for n, seat in enumerate(self.seats) if seat.replaced and seat.holder == holder]

    def present(self, numbers: Iterable[int], connected: Set[str]) -> list[int]:
        """Those of the seats whose holders are among the connected."""
        return [number for number in numbers if self.seats[number].holder in connected]

    @cached_property
    def between_devices(self) -> bool:
        """Whether people play, or may come to play, at a distance. A replacement doesn't end it."""
        holders = {seat.holder for seat in self.seats if seat.holder}
        return len(holders) > 1 or self.has_open_seat

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_newcomer(self, number: int, seat: Seat, longest_name: int) -> "Seating":
        """Seat someone under a name that nobody here can be taken for."""
        taken = [other.name for other in self.seats if other.name]
        name = seat.name and distinct(seat.name, taken, longest_name)
        return self.with_seat(number, replace(seat, name=name))

    def with_distinct_names(self, longest_name: int) -> "Seating":
        """As if each had sat down in turn, for a table that was stored with a name twice."""
        seating = replace(self, seats=(Seat(),) * len(self.seats))
        for number, seat in enumerate(self.seats):
            seating = seating.with_newcomer(number, seat, longest_name)
        return seating

    def with_onlooker(self, holder: str) -> "Seating":
        return replace(self, departed=(*self.departed, holder)[-_DEPARTED_KEPT:])

    def with_spare(self, hashed: str, holder: str) -> "Seating":
        """The lost token goes on working, so nobody is ever locked out by a mistaken yes."""
        return replace(self, spares=(*self.spares, (hashed, holder))[-_SPARES_KEPT:])

    @cached_property
    def barred(self) -> frozenset[str | None]:
        """The removed, with the holder that one of them has got by replacing their key."""
        holders = (seat.holder for seat in self.seats if seat.player in self.removed)
        return frozenset((*self.removed, *holders))

    def barring(self, numbers: Iterable[int]) -> "Seating":
        """With the people in these seats among the removed."""
        seats = [self.seats[number] for number in numbers]
        barred = dict.fromkeys(who for seat in seats for who in (seat.holder, seat.player) if who)
        return replace(self, removed=(*self.removed, *barred)[-_REMOVED_KEPT:])

    def opened(self, numbers: Collection[int]) -> "Seating":
        """With these seats open again. Those who had them may still watch."""
        seats = tuple(Seat() if n in numbers else seat for n, seat in enumerate(self.seats))
        staying = {seat.holder for seat in seats}
        gone = [seat.holder for seat in self.seats if seat.holder and seat.holder not in staying]
        return replace(
            self,
            seats=seats,
            owners=tuple(owner for owner in self.owners if owner not in gone or owner == self.host),
            departed=(*self.departed, *dict.fromkeys(gone))[-_DEPARTED_KEPT:],
        )

"""A game together with its seats, clocks, vote and chat, and the changes that it can undergo.

Who may ask for which change is decided in `permissions`.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

from pragt.bots import live
from pragt.rules import Game, Move, ReserveDeck
from pragt.server.config import Limits
from pragt.server.tables import deals
from pragt.server.tables.log import entry_of, log_of
from pragt.server.tables.seating import Absence, Seat, Seating
from pragt.server.tables.terms import Terms
from pragt.server.tables.timing import Timing
from pragt.server.tables.wire import ClosedVote, Entry, Outcome, Proposal, Status
from pragt.server.tokens import new_table_id

_CHAT_LINES_KEPT = 50


@dataclass(frozen=True)
class Vote:
    id: int
    kind: Proposal
    by: int
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]
    seat: int | None = None  # the one to replace, or to give back
    ply: int | None = None  # the one to go back to
    deadline: float | None = None  # of a warning, or of the wait for those who have gone
    away: bool = False  # whether the one to replace has been disconnected during the vote
    warned: bool = False  # whether they were connected when it was proposed
    since: float = 0.0
    asker: str | None = None  # the hash of the token that is to hold a lost seat


@dataclass(frozen=True)
class ChatLine:
    id: int
    seat: int
    name: str
    text: str


@dataclass
class Table:
    id: str
    game: Game
    log: tuple[Entry, ...]
    seating: Seating
    timing: Timing
    revision: int = 0
    serial: int = 0
    vote: Vote | None = None
    last_vote: ClosedVote | None = None
    chat: tuple[ChatLine, ...] = ()
    next: str | None = None  # the rematch
    finished: str | None = None  # the snapshot of the latest ending that was undone
    inherited: int = 0  # how many of the moves came with a record, and were not made here
    snapshot: bool = False  # a game to look at, where nobody ever moves
    terms: Terms = field(default_factory=Terms)

    @classmethod
    def new(cls, game: Game, seating: Seating, timing: Timing) -> "Table":
        table = cls(new_table_id(), game, log_of(game), seating, timing)
        table.inherited = len(table.log)
        if table.pauses:  # nobody has it open yet
            table.timing = timing.paused(timing.since)
        return table

    def draft(self) -> "Table":
        """A copy to change, which takes this table's place once it is on disk."""
        return replace(self, game=self.game.copy(), serial=self.serial + 1)

    def game_to_save(self) -> Game:
        """A copy whose record names the bots that have seats of their own."""
        game = self.game.copy()
        bots = [None if seat.replaced else seat.bot for seat in self.seating.seats]
        if tuple(bots) != game.bots:
            game.bots = bots
        return game

    @property
    def status(self) -> Status:
        return "over" if self.game.over else "waiting" if self.seating.has_open_seat else "playing"

    @property
    def has_outcome(self) -> bool:
        """Whether the game has ended with places that count."""
        return self.terms.stopped_by_time or self.game.view(None).ending not in (None, "called_off")

    @property
    def winners(self) -> tuple[int, ...]:
        """Among those who stayed. The record of a game that was stopped by time names none."""
        if not self.terms.stopped_by_time:
            return self.game.winners_who_stayed()
        return tuple(row.seat for row in self.game.standings() if row.place == 1)

    @property
    def mover(self) -> int | None:
        return None if self.seating.has_open_seat or self.snapshot else self.game.turn

    @property
    def seats_fixed(self) -> bool:
        """Whether it is too late to open a seat again."""
        begun = bool(self.log or self.game.events)
        return begun or not self.seating.online or self.terms.tournament is not None

    @property
    def bot_to_move(self) -> str | None:
        mover = self.mover
        return None if mover is None else self.seating.seats[mover].bot

    @property
    def person_to_move(self) -> int | None:
        mover = self.mover
        return None if mover is None or self.seating.seats[mover].bot else mover

    def has_started(self, seat: int) -> bool:
        """Whether a seat has finished its first turn, which is never on the clock."""
        movers = chain((entry["seat"] for entry in self.log), [self.game.turn])
        return any(mover == seat != following for mover, following in pairwise(movers))

    @property
    def on_the_clock(self) -> int | None:
        """The seat whose turn is being timed, also during a pause."""
        seat = self.person_to_move if self.timing.clock else None
        return seat if seat is not None and self.has_started(seat) else None

    @property
    def pauses(self) -> bool:
        """Whether the clock stops while no player has the table open."""
        return self.timing.clock is not None and not self.seating.between_devices

    @property
    def deadline(self) -> float | None:
        """When the mover's clock runs out."""
        timing, seat = self.timing, self.on_the_clock
        if timing.clock is None or seat is None or timing.paused_at is not None:
            return None
        return timing.since + timing.clock.remaining[seat]

    @property
    def forfeit_at(self) -> float:
        """When the mover has kept a rated game or a tournament waiting for too long."""
        if not self.terms.binding or (seat := self.person_to_move) is None:
            return math.inf
        return self.terms.forfeit_at(self.timing.since, first_turn=not self.has_started(seat))

    @property
    def stops_at(self) -> float:
        """When a round's time limit ends the game, which it does only with all on equal turns."""
        if self.terms.end_by is None or self.mover != 0 or (self.log and self.log[-1]["seat"] == 0):
            return math.inf
        return self.terms.end_by

    def out_of_time(self, now: float) -> bool:
        deadline = self.deadline
        return deadline is not None and now >= deadline

    def play(self, move: Move | str, now: float) -> None:
        mover, charged, by_bot = self.mover, self.on_the_clock, self.bot_to_move
        ply = len(self.log)
        self.game.play(move)
        self.log = (*self.log, entry_of(self.game, ply))
        if self.mover != mover:
            self.timing = self.timing.next_turn(now, charged, ply)
        self.revision += 1
        if not (vote := self.vote):
            return
        # Bots move before anyone can answer, and play goes on for one who wants a seat.
        goes_on = by_bot or vote.kind in ("take_seat_back", "recover_seat")
        if not by_bot and vote.kind in ("replace", "recover_seat") and vote.seat == mover:
            self.close_vote("returned")
        elif self.game.over or not goes_on:
            self.close_vote("lapsed")

    def go_back(self, ply: int, now: float) -> None:
        """Nobody may know a card that is yet to come from having seen it in secret."""
        seen = {move.level for move in self.game.moves[ply:] if isinstance(move, ReserveDeck)}
        self.game = deals.cut(self.game, ply)
        if self.seating.online:
            self.game.reshuffle()
        else:
            for level in seen:
                self.game.reshuffle(level)
        self.timing = self.timing.rewound(now, ply)
        self.log, self.next = self.log[:ply], None
        self.inherited = min(self.inherited, ply)
        self._changed()

    def resign(self, seat: int, now: float) -> None:
        self._end(self.game.resign, seat, now)

    def claim(self, seat: int, now: float) -> None:
        self._end(self.game.claim, seat, now)

    def call_off(self, seat: int, now: float) -> None:
        self._end(self.game.call_off, seat, now)

    def stop_by_time(self, now: float) -> None:
        self.terms = replace(self.terms, stopped_by_time=True)
        self.call_off(0, now)

    def hand_to_bot(self, seat: int, why: Absence, now: float) -> None:
        self.hand_to_bots([seat], why, now)

    def hand_to_bots(self, seats: Iterable[int], why: Absence, now: float) -> None:
        """A game that counts for something ends as soon as the forfeits have decided it."""
        for seat in seats:
            if seat == self.mover:
                self.timing = self.timing.stopped(now, self.on_the_clock)
            taken_over = replace(self.seating.seats[seat], bot=live.DEFAULT, replaced=why)
            self.seating = self.seating.with_seat(seat, taken_over)
            self.game.mark_replaced(seat, why)
        self._changed()
        stayed = [n for n, seat in enumerate(self.seating.seats) if not seat.replaced]
        if self.terms.binding and not stayed:
            self.call_off(0, now)
        elif self.terms.binding and len(stayed) == 1:
            self.claim(stayed[0], now)

    def hand_back(self, seat: int, now: float) -> None:
        if seat == self.mover:
            self.timing = self.timing.stopped(now, None)
        self.timing = self.timing.with_time_to_play(seat)
        returned = replace(self.seating.seats[seat], bot=None, replaced=None)
        self.seating = self.seating.with_seat(seat, returned)
        self.game.mark_returned(seat)
        self._changed()

    def reseat(self, seating: Seating, now: float) -> None:
        """Change the seats of a table where no move has been made."""
        self.terms.require_fit(seating)
        self.seating = seating
        self.game.rename(names_of(seating.seats))
        self.timing = self.timing.afresh(now)
        self._changed()

    def say(self, seat: int, text: str) -> None:
        line = ChatLine(self.serial, seat, self.game.names[seat], text)
        self.chat = (*self.chat, line)[-_CHAT_LINES_KEPT:]

    def close_vote(self, outcome: Outcome, closed_by: int | None = None) -> None:
        if vote := self.vote:
            self.vote = None
            self.last_vote = {
                "id": vote.id,
                "kind": vote.kind,
                "by": vote.by,
                "seat": vote.seat,
                "outcome": outcome,
                "closed_by": closed_by,
            }

    def rematch(self, agreed: tuple[int, ...], now: float) -> "Table":
        """A new game for the same tokens. A person who has not agreed finds their seat open."""
        seats = self.seating.seats
        seating = self.seating.opened(
            [n for n, s in enumerate(seats) if s.holder and n not in agreed]
        )
        for number in agreed:
            seating = seating.with_seat(number, replace(seats[number], bot=None, replaced=None))
        if agreed and self.seating.taken_by(seating.host) and not seating.taken_by(seating.host):
            heir = seating.seats[agreed[0]]
            seating = replace(seating, host=heir.holder or seating.host, host_player=heir.player)
        seating = seating.with_distinct_names(Limits.name_characters)
        order = [*range(1, len(seats)), 0]
        seating = replace(seating, seats=tuple(seating.seats[number] for number in order))
        options = self.game.options.reseated(order)
        game = Game(names_of(seating.seats), self.game.rules, options=options)
        table = Table.new(game, seating, self.timing.afresh(now))
        table.terms = replace(self.terms, listed=False)
        self.next = table.id
        return table

    def _end(self, event: Callable[[int], None], seat: int, now: float) -> None:
        self.timing = self.timing.stopped(now, self.on_the_clock)
        event(seat)
        self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self.close_vote("lapsed")


def names_of(seats: tuple[Seat, ...]) -> list[str]:
    """The names for the record, which needs one for an open seat too."""
    return [seat.name or "?" for seat in seats]

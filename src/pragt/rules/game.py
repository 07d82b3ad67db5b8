"""A game: a deal, and the moves played from it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from pragt.locale import Message, PragtError
from pragt.rules import draws
from pragt.rules.accounts import Account, account_of_played
from pragt.rules.arguments import check_card
from pragt.rules.base_game import Variant
from pragt.rules.checks import check_reachable
from pragt.rules.components import LEVELS
from pragt.rules.deal import Deal, deal_from, key_of, shuffled_deal
from pragt.rules.errors import BadRecord, IllegalMove, quote
from pragt.rules.events import VERSION_1_KINDS, Event, EventKind, ended_by, forfeits
from pragt.rules.files import FilePath, write_json
from pragt.rules.legal import legal_moves
from pragt.rules.moves import Buy, Move, ReserveDeck
from pragt.rules.notation import parse_move
from pragt.rules.options import Options
from pragt.rules.position import Position, opening
from pragt.rules.record import Record, check_storable
from pragt.rules.rule_sets import DEFAULT_RULES, check_player_count
from pragt.rules.scoring import Standing, standings, winners_who_stayed
from pragt.rules.shapes import Field, as_int, expect
from pragt.rules.story import describe_account, describe_result
from pragt.rules.turns import after
from pragt.rules.variants import variant
from pragt.rules.view import View

_BOTS_KEY = "bots"


class Game:
    """A game for two to four `players`, given as their number or their names.

    A `seed` gives the same deal everywhere. Without one the deal cannot be predicted.

    >>> game = Game(players=["Ida", "Bo"], rules="classic", seed=7)
    >>> print(game.play("take red, white, blue"))
    take white blue red
    >>> game.turn
    1
    """

    def __init__(
        self,
        players: int | Sequence[str] = 2,
        rules: str = DEFAULT_RULES,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        names = _names(players)
        played = variant(rules, len(names), options)
        self._begin(Record(played, names, shuffled_deal(played, seed)))

    def _begin(self, header: Record) -> None:
        self._header = replace(header, moves=(), events=())
        self._lists_unseen = header.deal.has_unseen
        played = header.variant
        first = opening(played.rule_set, played.players, header.deal, played.options)
        self._opening = first
        self._positions = [first]  # one for each ply, unless the earlier ones are forgotten
        self._moves: list[Move] = []
        self._events: list[Event] = []
        self._cut_short: Position | None = None  # the end, when an event brought it

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        """Replay a record. Raises `BadRecord`, which names the place and the cause."""
        try:
            written = Record.from_dict(record)
        except PragtError as error:
            raise BadRecord(error.message) from None
        return cls._replayed(written)

    @classmethod
    def from_view(
        cls,
        view: View,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        keep_unseen: bool = False,
    ) -> "Game":
        """A game that goes on from a position, with what the view hides dealt at random.

        With `keep_unseen`, blind cards that the view does not name stay unseen by everyone.
        """
        check_reachable(expect(view, View, "view"))
        deal = deal_from(view, seed, keep_unseen=keep_unseen)
        game = cls._replayed(Record(view.variant, _names(len(view.players)), deal))
        if names is not None:
            game.rename(names)
        return game

    @classmethod
    def _replayed(cls, written: Record) -> "Game":
        game = cls.__new__(cls)
        game._begin(written)
        for event in written.events:
            game._replay(written.moves[: event.ply])
            game._note(event)
        game._replay(written.moves)
        return game

    def to_record(self) -> dict[str, Any]:
        """The game as JSON data. It shows the decks, so it is not for a player's eyes."""
        return self._record().to_dict()

    def save(self, path: FilePath) -> None:
        """Write the record. A crash leaves the old file or the new one, never a part."""
        write_json(path, self.to_record())

    @property
    def rules(self) -> str:
        return self.variant.rule_set.name

    @property
    def variant(self) -> Variant:
        """The rules object."""
        return self._header.variant

    @property
    def options(self) -> Options:
        return self.variant.options

    @property
    def bots(self) -> tuple[str | None, ...]:
        """For each seat the name of its bot, or None. A file may say anything: check it."""
        listed = self._header.extra.get(_BOTS_KEY)
        if not isinstance(listed, list) or len(listed) != len(self.names):
            return (None,) * len(self.names)
        return tuple(name if isinstance(name, str) else None for name in listed)

    @bots.setter
    def bots(self, names: Sequence[str | None]) -> None:
        listed = Field(names, _BOTS_KEY)
        bots = [
            None if name.value is None else name.text() for name in listed.items(len(self.names))
        ]
        check_storable(listed)
        self._header = replace(self._header, extra={**self._header.extra, _BOTS_KEY: bots})

    @property
    def names(self) -> tuple[str, ...]:
        return self._header.names

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def forfeited(self) -> dict[int, Event]:
        """The seats whose people dropped out and have not returned, each with that event."""
        return forfeits(self._events, len(self.names))

    @property
    def notices(self) -> list[Message]:
        """What a reader of the record should know: each deck that went on past its listed cards."""
        return draws.deck_notices(self._header.deal, self._history())

    @property
    def has_unseen_cards(self) -> bool:
        """Whether a hand holds a blind card that nobody saw."""
        return any(len(player.hand) < len(player.reserved) for player in self._position.players)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the game is over."""
        return self._position.turn

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def winners(self) -> tuple[int, ...]:
        return self._position.winners

    def standings(self) -> list[Standing]:
        """From first to last, with those who forfeited below all who stayed."""
        return standings(self._position, self.forfeited)

    def winners_who_stayed(self) -> tuple[int, ...]:
        """Who won among those who stayed. `winners` goes by the rules alone."""
        return winners_who_stayed(self._position, self.forfeited)

    def describe_result(self) -> list[Message]:
        """Why the game ended and who won among those who stayed. Empty while it is on."""
        return self._result_for(self.names)

    def _result_for(self, names: Sequence[str]) -> list[Message]:
        by_fault = any(event.fault for event in self._events)
        return describe_result(self._position, names, self.forfeited, by_fault=by_fault)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self._position)

    def view(self, seat: int | None, ply: int | None = None) -> View:
        """What a seat sees, or with None a spectator: now, or when `ply` moves had been made."""
        position = self._position
        if ply is not None and self._ply(ply, len(self._moves) + 1) < len(self._moves):
            position = self._at(ply)
        return position.view(None if seat is None else self._seat(seat))

    def mover(self, ply: int) -> int:
        """The seat that played `moves[ply]`."""
        seat = self._at(self._ply(ply, len(self._moves))).turn
        assert seat is not None
        return seat

    def account(self, ply: int) -> Account:
        """`moves[ply]` with all that it brought. It never gives a blind card away."""
        ply = self._ply(ply, len(self._moves))
        return account_of_played(self._at(ply), self._moves[ply], self._at(ply + 1))

    def describe(self, ply: int) -> Message:
        """`moves[ply]` as a sentence for a move log. It never gives a blind card away."""
        account = self.account(ply)
        return describe_account(account, self.names[account.seat])

    def play(self, move: Move | str) -> Move:
        """Make a move and return its canonical form, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, Move):
            move = parse_move(move)
        while level := self._unseen_turned_up(move):
            # Its place in the deck was kept for a blind reserve that does not come.
            deal, index = self._header.deal, draws.drawn_count(self._position, level)
            listed = deal.decks[level - 1]
            self._redeal(deal.with_deck(level, listed[:index] + listed[index + 1 :]))
        before = self._position
        self._positions.append(after(before, move))
        if isinstance(move, Buy) and move.payment:
            usual = self.variant.least_gold_payment(before.mover, move.card)
            move = Buy(move.card) if move.payment == usual else move
        self._moves.append(move)
        return move

    def undo(self) -> None:
        """Take back the last move and any events since, or only an event that ended the game."""
        if self._cut_short:
            self._events = [event for event in self._events if not ended_by(event, self._position)]
            self._cut_short = None
            return
        if not self._moves:
            raise PragtError(Message("rules.nothing_to_undo"))
        self._history().pop()
        self._moves.pop()
        self._events = [event for event in self._events if event.ply <= len(self._moves)]

    def resign(self, seat: int) -> None:
        """Record that a player gave up, which ends the game only if it has two players."""
        self._note_now(seat, "resigned")

    def mark_replaced(self, seat: int, reason: str | None = None) -> None:
        """Record that a bot took over a seat."""
        if reason is not None:
            check_storable(Field(Field(reason, "reason").text(), "reason"))
        self._note_now(seat, "replaced", reason)

    def mark_returned(self, seat: int) -> None:
        """Record that the person has the seat again, and has not forfeited."""
        self._note_now(seat, "returned")

    def claim(self, seat: int) -> None:
        """End the game with a win for this seat. Whether it may is for the table to decide."""
        self._note_now(seat, "claimed")

    def call_off(self, seat: int = 0) -> None:
        """End the game without a winner, at the request of this seat."""
        self._note_now(seat, "called_off")

    def rename(self, names: Sequence[str]) -> None:
        """Give the seats other names."""
        Field(names, "players").items(len(self.names))
        self._header = replace(self._header, names=_names(names))

    def reshuffle(self, level: int | None = None, seed: int | None = None) -> None:
        """Shuffle the cards that are left in one deck, or in all, as after undoing a draw."""
        levels = LEVELS if level is None else [Field(level, "level").number(1, len(LEVELS))]
        key, deal = key_of(seed), self._header.deal
        for one in levels:
            deal = deal.reshuffled(one, draws.drawn_count(self._position, one), key)
        self._redeal(deal)

    def name_drawn(self, card: int | None) -> None:
        """Say which card the last move really drew, or with None that nobody saw its blind card."""
        level = draws.level_drawn(*self._positions[-2:]) if self._moves else None
        if level is None:
            raise PragtError(Message("rules.nothing_drawn"))
        if card is not None:
            check_card(card, "card")
        elif not isinstance(self._moves[-1], ReserveDeck):
            raise PragtError(Message("record.unseen_face_up", level=level))
        self._redeal(draws.with_last_drawn(self._header.deal, self._position, level, as_int(card)))

    def name_unseen(self, seat: int, card: int) -> None:
        """Say which card an unseen one in the seat's hand is, so that it can be bought."""
        check_card(card, "card")
        deal = self._header.deal
        self._redeal(draws.with_unseen_named(deal, self._history(), self._seat(seat), int(card)))

    def copy(self) -> "Game":
        """A game that can be played on without changing this one."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._positions, twin._moves = list(self._positions), list(self._moves)
        twin._events = list(self._events)
        return twin

    __copy__ = copy

    def moves_since(self, original: "Game") -> tuple[Move, ...] | None:
        """The moves played on this copy of `original`, or None if anything else has changed."""
        ply = len(original._moves)
        same_start = self._header is original._header and self._events == original._events
        if same_start and ply <= len(self._moves) and self._at(ply) is original._positions[-1]:
            return tuple(self._moves[ply:])
        return None

    def forget_positions(self) -> None:
        """Save memory: keep only the latest two, and work out the others again if asked."""
        self._positions = self._positions[-2:]

    def __repr__(self) -> str:
        return f"<Game of {self.rules} between {list(self.names)} after {len(self._moves)} moves>"

    def __str__(self) -> str:
        """As a spectator sees it, like the picture."""
        from pragt.rules.display import text

        return text.plain_text(*self._as_shown())

    def _repr_svg_(self) -> str:
        from pragt.rules.display import picture

        return picture.draw(*self._as_shown())

    def _as_shown(self) -> tuple[View, list[str], list[Message]]:
        from pragt.rules.display import captions

        view = self.view(None)
        names = captions.seat_names(view, self.names)
        return view, names, self._result_for(names) or captions.status(view, names)

    @property
    def _position(self) -> Position:
        return self._cut_short or self._positions[-1]

    def _at(self, ply: int) -> Position:
        kept, back = self._positions, len(self._moves) + 1 - ply
        return kept[-back] if back <= len(kept) else self._history()[ply]

    def _history(self) -> list[Position]:
        """A position for each ply."""
        kept = self._positions
        if forgotten := len(self._moves) + 1 - len(kept):
            earlier = accumulate(self._moves[: forgotten - 1], after, initial=self._opening)
            self._positions = kept = [*earlier, *kept]
        return kept

    def _record(self) -> Record:
        moves = tuple(str(move) for move in self._moves)
        return replace(self._header, moves=moves, events=self.events)

    def _redeal(self, deal: Deal) -> None:
        """Play the game again from another deal, or raise and change nothing."""
        vars(self).update(vars(self._replayed(replace(self._record(), deal=deal))))

    def _unseen_turned_up(self, move: Move) -> int | None:
        """The level of the deck, if the move would put a card that nobody saw on the table."""
        if not self._lists_unseen or isinstance(move, ReserveDeck):
            return None
        now = self._position
        level = draws.level_drawn(now, after(now, move))
        return level if level and draws.top_card(now, level) is None else None

    def _replay(self, moves: Sequence[str]) -> None:
        """Play those of a record's `moves` that have not been played yet."""
        for ply in range(len(self._moves), len(moves)):
            try:
                move = parse_move(moves[ply])
                if level := self._unseen_turned_up(move):
                    raise IllegalMove(Message("record.unseen_face_up", level=level))
                self.play(move)
            except IllegalMove as error:
                place = {"number": ply + 1, "ply": ply, "move": quote(moves[ply])}
                raise BadRecord(Message("record.bad_move", **place, cause=error.message)) from None

    def _note_now(self, seat: int, kind: EventKind, reason: str | None = None) -> None:
        if self.over:
            raise IllegalMove(Message("refusal.over"))
        self._note(Event(len(self._moves), self._seat(seat), kind, reason=reason))

    def _note(self, event: Event) -> None:
        if self.over and event.kind not in VERSION_1_KINDS:  # version 1 allows its own at any time
            raise BadRecord(Message("record.late_event", kind=event.kind))
        self._events.append(event)
        self._cut_short = self._cut_short or ended_by(event, self._position)

    def _seat(self, seat: int) -> int:
        return _index(seat, len(self.names), "rules.no_such_seat")

    def _ply(self, ply: int, count: int) -> int:
        return _index(ply, count, "rules.no_such_ply")


def _names(players: int | Sequence[str]) -> tuple[str, ...]:
    if (count := as_int(players)) is not None:
        check_player_count(count)
        return tuple(f"Player {seat + 1}" for seat in range(count))
    listed = Field(players, "players")
    names = tuple(name.text() for name in listed.items())
    check_player_count(len(names))
    check_storable(listed)
    return names


def _index(value: object, count: int, complaint: str) -> int:
    if (index := as_int(value)) is not None and index in range(count):
        return index
    raise PragtError(Message(complaint, given=quote(value), last=count - 1))

"""A tournament's rounds: seating one, and taking in its results."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from pragt.rules import Game
from pragt.server.errors import Refusal
from pragt.server.storage import tournament_store
from pragt.server.tables import Seat, Seating, Table, Terms, Timing, full_clock, names_of
from pragt.server.tables.tournament import Finish, Pairing, Settings, Tournament, finishes_at
from pragt.server.tokens import digest, new_token

_BYE = (Finish(place=1),)


@dataclass(frozen=True)
class Round:
    """Drafted from the tournament as it stood, and not yet stored."""

    tournament: Tournament
    terms: Terms
    pairings: list[Pairing]
    tables: list[Table]

    def store(self, connection: Connection) -> None:
        """In the transaction that stores the tables."""
        before, number = self.tournament, self.tournament.round + 1
        if tournament_store.head(connection, before.id).serial != before.serial:
            raise Outdated
        tournament_store.add_round(connection, before.id, self.pairings)
        columns = {"last_round": number >= before.rounds, "round_ends": self.terms.end_by}
        tournament_store.change(connection, before.id, stage="playing", round=number, **columns)
        _close_round_if_done(connection, before.id)


class Outdated(Refusal):
    """The tournament changed while its next round was being drafted."""

    def __init__(self) -> None:
        super().__init__(409, "tournament.changed")


def draft_round(
    tournament: Tournament, names: dict[str, str], organiser: str, now: float, turn_limit: float
) -> Round:
    """The `organiser` is the holder that hosts the tables. Slow enough to keep off the loop."""
    from pragt.server.club.pairing import next_round  # NumPy would slow the server's start

    settings, number = tournament.settings, tournament.round + 1
    terms = Terms(
        rated=settings.rated,
        tournament=tournament.id,
        round=number,
        turn_limit=max(turn_limit, settings.patience),
        begin_by=now + settings.patience,
        end_by=settings.round_seconds and now + settings.round_seconds,
    )
    walk_ins = {entrant.player for entrant in tournament.entrants if entrant.walk_in}
    drafted = Round(tournament, terms, [], [])
    for place, players in enumerate(next_round(tournament, random.Random()), start=1):
        pairing = Pairing(number, place, players, result=_BYE if len(players) == 1 else None)
        if not pairing.result and not settings.real_tables and walk_ins.isdisjoint(players):
            # Nobody gets these tokens: the players' keys hold the seats.
            seats = tuple(Seat(names[one], digest(new_token()), player=one) for one in players)
            table = _table(settings, Seating(seats, organiser, online=True), terms, now)
            drafted.tables.append(table)
            pairing = replace(pairing, table_id=table.id)
        drafted.pairings.append(pairing)
    return drafted


def count_game(connection: Connection, table: Table) -> None:
    """In the transaction that ends a game. A no-show sits out until they join again."""
    if (tournament_id := table.terms.tournament) is None:
        return
    pairing = tournament_store.pairing_at(connection, table.id)
    if pairing.entered:
        return
    no_shows = [pairing.players[seat] for seat in _no_shows(table)]
    tournament_store.set_attendance(connection, tournament_id, no_shows, "absent")
    save_result(connection, tournament_id, replace(pairing, result=finishes_at(table)))


def save_result(connection: Connection, tournament_id: str, pairing: Pairing) -> None:
    tournament_store.save_result(connection, tournament_id, pairing)
    _close_round_if_done(connection, tournament_id)


def entered_result(
    pairing: Pairing, places: Sequence[int | None], prestige: Sequence[int | None] | None
) -> Pairing:
    """With the organiser's result. No place means a forfeit, and only the order counts."""
    if prestige is None:
        prestige = [finish.prestige for finish in pairing.result or ()] or [None] * len(places)
    if not len(places) == len(prestige) == len(pairing.players):
        raise Refusal(422, "tournament.result_seats", count=len(pairing.players))
    placed = [place for place in places if place is not None]
    result = tuple(
        Finish(1 + len(placed), forfeited=True)
        if place is None
        else Finish(1 + sum(other < place for other in placed), points)
        for place, points in zip(places, prestige, strict=True)
    )
    return replace(pairing, result=result, entered=True)


def finish_early(connection: Connection, tournament_id: str) -> None:
    if tournament_store.head(connection, tournament_id).stage == "playing":
        raise Refusal(409, "tournament.round_under_way")
    tournament_store.change(connection, tournament_id, stage="over")


def require_next_round(tournament: Tournament, expected: int | None) -> None:
    if tournament.stage == "playing":
        raise Refusal(409, "tournament.round_under_way")
    if tournament.stage == "over":
        raise Refusal(409, "tournament.no_more_rounds")
    if expected not in (None, tournament.round + 1):
        raise Refusal(409, "tournament.changed")
    if len(tournament.playing) < 2:
        raise Refusal(409, "tournament.too_few")


def _table(settings: Settings, seating: Seating, terms: Terms, now: float) -> Table:
    clock = settings.clock and full_clock(*settings.clock, len(seating.seats))
    game = Game(names_of(seating.seats), settings.rules)
    table = Table.new(game, seating, Timing(now, settings.patience, clock))
    table.terms = terms
    return table


def _no_shows(table: Table) -> list[int]:
    """The seats that were forfeited for absence before their first move."""
    return [
        event.seat
        for event in table.game.events
        if event.reason == "absent" and event.seat in table.game.forfeited
        if not any(entry["seat"] == event.seat for entry in table.log[: event.ply])
    ]


def _close_round_if_done(connection: Connection, tournament_id: str) -> None:
    own = tournament_store.head(connection, tournament_id)
    if own.stage == "playing" and not tournament_store.awaits_results(
        connection, own.id, own.round
    ):
        tournament_store.change(connection, own.id, stage="over" if own.last_round else "between")

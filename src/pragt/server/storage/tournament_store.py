"""Tournaments as rows. Each function runs on a connection, and each change raises the `serial`."""

import time
from collections.abc import Collection, Sequence
from dataclasses import asdict

from pydantic import TypeAdapter
from sqlalchemy import Connection, Executable, bindparam, func, insert, select, union, update

from pragt.server.errors import Refusal
from pragt.server.storage.database import Found
from pragt.server.storage.schema.competing import entrants, pairings, tournaments
from pragt.server.storage.schema.players import players
from pragt.server.storage.statements import upsert
from pragt.server.tables.tournament import (
    Attendance,
    Entrant,
    Finish,
    Pairing,
    Settings,
    Tournament,
)

_SETTINGS = TypeAdapter(Settings)
_NAMED_ENTRANTS = entrants.join(players, players.c.id == entrants.c.player)
_PAIRINGS = select(*pairings.c["round", "number", "players", "table_id", "result", "entered"])

# Built once, as every page that waits asks for these two again and again.
_HEAD = select(tournaments).where(tournaments.c.id == bindparam("id"))
_ENTRY = (
    select(*entrants.c["attendance", "walk_in"], pairings.c.table_id)
    .add_columns((players.c.name.is_(None) | players.c.banned).label("barred"))
    .select_from(_NAMED_ENTRANTS)
    .outerjoin(pairings, (pairings.c.table_id == entrants.c.table_id) & pairings.c.result.is_(None))
    .where(entrants.c.tournament == bindparam("id"), entrants.c.player == bindparam("player"))
)


def create(
    connection: Connection, tournament: Tournament, organiser: str, creator: str | None
) -> None:
    row = {"id": tournament.id, "settings": asdict(tournament.settings), "created": time.time()}
    connection.execute(
        insert(tournaments).values(row | {"organiser": organiser, "creator": creator})
    )


def head(connection: Connection, tournament_id: str) -> Found:
    """Its own row, which is quick to read."""
    row = connection.execute(_HEAD, {"id": tournament_id}).first()
    if row is None:
        raise Refusal(404, "tournament.unknown")
    return row


def load(connection: Connection, tournament_id: str) -> Tournament:
    """Without the entrants who left before they were ever seated."""
    own = head(connection, tournament_id)
    query = _PAIRINGS.where(pairings.c.tournament == tournament_id)
    rows = connection.execute(query.order_by(pairings.c.round, pairings.c.number))
    played = tuple(map(_pairing, rows))
    seated = {player for pairing in played for player in pairing.players}
    query = select(entrants, players.c.name).select_from(_NAMED_ENTRANTS)
    query = query.where(entrants.c.tournament == tournament_id).order_by(entrants.c.number)
    entered = tuple(
        Entrant(row.player, row.name, row.attendance, row.walk_in)
        for row in connection.execute(query)
        if row.attendance == "playing" or row.player in seated
    )
    settings = _SETTINGS.validate_python(own.settings)
    return Tournament(own.id, settings, entered, played, own.stage, own.round, own.serial)


def of_player(connection: Connection, player_id: str, limit: int) -> Sequence[Found]:
    """The rows of those that the player organises or has entered, latest first."""
    ids = union(
        select(tournaments.c.id).where(tournaments.c.creator == player_id),
        select(entrants.c.tournament).where(
            entrants.c.player == player_id, entrants.c.attendance != "removed"
        ),
    )
    query = select(tournaments).where(tournaments.c.id.in_(ids))
    return connection.execute(query.order_by(tournaments.c.created.desc()).limit(limit)).all()


def entry(connection: Connection, tournament_id: str, player_id: str) -> Found | None:
    """With `barred` if the player is erased or banned, and the `table_id` of a game under way."""
    return connection.execute(_ENTRY, {"id": tournament_id, "player": player_id}).first()


def add_entrant(connection: Connection, tournament_id: str, player_id: str, walk_in: bool) -> None:
    """Last in the order of entry."""
    latest = select(func.max(entrants.c.number)).where(entrants.c.tournament == tournament_id)
    row = {"tournament": tournament_id, "player": player_id, "walk_in": walk_in}
    number = 1 + (connection.scalar(latest) or 0)
    upsert(connection, entrants, [row | {"number": number, "attendance": "playing"}])
    change(connection, tournament_id)


def set_attendance(
    connection: Connection, tournament_id: str, player_ids: Collection[str], attendance: Attendance
) -> None:
    """A removal is final."""
    theirs = (entrants.c.tournament == tournament_id) & entrants.c.player.in_(player_ids)
    query = update(entrants).where(theirs, entrants.c.attendance != "removed")
    connection.execute(query.values(attendance=attendance))
    change(connection, tournament_id)


def withdrawing(player_id: str) -> list[Executable]:
    """What takes a player who is erased or banned out of every tournament's coming rounds."""
    stage = select(tournaments.c.stage).where(tournaments.c.id == entrants.c.tournament)
    playing = (entrants.c.attendance == "playing") & (stage.scalar_subquery() != "over")
    query = update(entrants).where(entrants.c.player == player_id, playing)
    return [query.values(attendance="withdrawn"), renewing(player_id)]


def renewing(player_id: str) -> Executable:
    """What makes pages fetch a player's tournaments again, as the name in them has changed."""
    entered = select(entrants.c.tournament).where(entrants.c.player == player_id)
    query = update(tournaments).where(tournaments.c.id.in_(entered))
    return query.values(serial=tournaments.c.serial + 1)


def add_round(connection: Connection, tournament_id: str, seated: Sequence[Pairing]) -> None:
    rows = [asdict(pairing) | {"tournament": tournament_id} for pairing in seated]
    connection.execute(insert(pairings), rows)
    theirs = (entrants.c.tournament == tournament_id) & (entrants.c.player == bindparam("who"))
    places = [{"who": who, "table_id": one.table_id} for one in seated for who in one.players]
    connection.execute(update(entrants).where(theirs), places)


def pairing_at(connection: Connection, table_id: str) -> Pairing:
    query = _PAIRINGS.where(pairings.c.table_id == table_id)
    return _pairing(connection.execute(query).one())


def save_result(connection: Connection, tournament_id: str, pairing: Pairing) -> None:
    same = (pairings.c.round == pairing.round) & (pairings.c.number == pairing.number)
    query = update(pairings).where(pairings.c.tournament == tournament_id, same)
    connection.execute(query.values(asdict(pairing)))
    change(connection, tournament_id)


def awaits_results(connection: Connection, tournament_id: str, round_number: int) -> bool:
    in_round = (pairings.c.tournament == tournament_id) & (pairings.c.round == round_number)
    query = select(pairings.c.number).where(in_round, pairings.c.result.is_(None))
    return connection.execute(query.limit(1)).first() is not None


def change(connection: Connection, tournament_id: str, **columns: object) -> None:
    query = update(tournaments).where(tournaments.c.id == tournament_id)
    connection.execute(query.values(serial=tournaments.c.serial + 1, **columns))


def _pairing(row: Found) -> Pairing:
    round_number, number, seated, table_id, result, entered = row
    finishes = result and tuple(Finish(**finish) for finish in result)
    return Pairing(round_number, number, tuple(seated), table_id, finishes, entered)

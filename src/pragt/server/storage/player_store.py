"""Players in the database. Nothing of them is cached, so a ban holds on every server at once."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, func, insert, select, update

from pragt.server.errors import Refusal
from pragt.server.storage import tournament_store
from pragt.server.storage.database import Database, Work
from pragt.server.storage.schema import (
    assessments,
    hidden_games,
    players,
    practice,
    seats,
    traces,
)
from pragt.server.storage.searching import Place, contains, latest_first
from pragt.server.storage.statements import insert_new
from pragt.server.storage.writer import announce
from pragt.server.tables import Table
from pragt.server.tokens import digest, is_player_key, new_player_key, new_table_id

PLAYER_NEWS = "player"  # with the id of one who has been renamed, banned, let back in or erased

_PLAYERS = select(*players.c["id", "name", "created", "banned"]).where(players.c.name.is_not(None))
_BY_KEY = _PLAYERS.where(players.c.key_hash == bindparam("hashed"))


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    created: float
    banned: bool


class Leaver(NamedTuple):
    """One whose ban or erasure may not have reached every table."""

    id: str
    language: str
    erased: bool
    banned: bool


class Trace(NamedTuple):
    table_id: str
    seat: int
    name: str


def add_player(connection: Connection, name: str, most: int) -> tuple[Player, str]:
    """A new player and their key, unless the server has the `most` players that it may."""
    if connection.scalars(select(func.count(players.c.key_hash))).one() >= most:
        raise Refusal(429, "club.full", limit=most)
    player, key = Player(new_table_id(), name, time.time(), banned=False), new_player_key()
    connection.execute(insert(players), vars(player) | {"key_hash": digest(key)})
    return player, key


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, name: str, most: int) -> tuple[Player, str]:
        return await self._database.write(lambda connection: add_player(connection, name, most))

    async def get(self, player_id: str) -> Player:
        query = _PLAYERS.where(players.c.id == player_id)
        found = await self._database.read(query) if player_id.isalnum() else []
        if not found:
            raise Refusal(404, "club.no_player")
        return Player(*found[0])

    async def by_key(self, key: str) -> Player | None:
        """Also one who is banned."""
        found = await self._database.read(_BY_KEY, {"hashed": digest(key)})
        return Player(*found[0]) if found else None

    async def by_keys(self, keys: Sequence[str]) -> dict[str, Player]:
        """Those of the keys that are known, in the same order."""
        hashes = {digest(key): key for key in keys}
        query = _PLAYERS.add_columns(players.c.key_hash).where(players.c.key_hash.in_(hashes))
        rows = await self._database.read(query) if hashes else []
        found = {row.key_hash: Player(*row[:4]) for row in rows}
        return {key: found[hashed] for hashed, key in hashes.items() if hashed in found}

    async def identify(self, token: str | None) -> Player | None:
        """The player whose key this is, or None for any other kind of token."""
        if token is None or not is_player_key(token):
            return None
        player = await self.by_key(token)
        if player is None:
            raise Refusal(401, "club.key_unknown")
        if player.banned:
            raise Refusal(403, "club.banned")
        return player

    async def search(self, name: str, after: Place | None, count: int) -> list[Player]:
        """The newest first."""
        query = _PLAYERS.where(contains(players.c.name, name)) if name else _PLAYERS
        query = latest_first(query, players.c.created, players.c.id, after).limit(count)
        return [Player(*row[:4]) for row in await self._database.read(query)]

    async def rename(self, player_id: str, name: str) -> None:
        await self._change(player_id, {"name": name}, [tournament_store.renewing(player_id)])

    async def replace_key(self, player_id: str, also: Sequence[Executable]) -> str:
        key = new_player_key()
        await self._change(player_id, {"key_hash": digest(key)}, also)
        return key

    async def ban(self, player_id: str, language: str, also: Sequence[Executable]) -> None:
        await self._change(player_id, {"banned": True, "leaving": language}, also)

    async def lift_ban(self, player_id: str) -> None:
        await self._change(player_id, {"banned": False})

    async def erase(self, player_id: str, language: str, also: Sequence[Executable]) -> None:
        own = [
            table.delete().where(table.c.player == player_id)
            for table in (hidden_games, assessments, practice)
        ]
        values = {"name": None, "key_hash": None, "leaving": language}
        await self._change(player_id, values, [*own, *also])

    async def leavers(self) -> list[Leaver]:
        query = select(players.c.id, players.c.leaving, players.c.name.is_(None), players.c.banned)
        rows = await self._database.read(query.where(players.c.leaving.is_not(None)))
        return [Leaver(*row) for row in rows]

    async def has_left(self, leaver: Leaver) -> None:
        """Unless one who was being banned has been erased meanwhile."""
        same = players.c.id == leaver.id, players.c.name.is_(None) == leaver.erased

        def finish(connection: Connection) -> None:
            connection.execute(update(players).where(*same).values(leaving=None))
            if leaver.erased:
                connection.execute(traces.delete().where(traces.c.player == leaver.id))

        await self._database.write(finish)

    async def running_tables(self, player_id: str) -> list[str]:
        query = select(seats.c.table_id).where(seats.c.player == player_id, seats.c.ended.is_(None))
        return [row.table_id for row in await self._database.read(query)]

    async def finished_tables(self, player_id: str, unless_held_by: str) -> list[str]:
        """The latest first."""
        query = select(seats.c.table_id).where(
            seats.c.player == player_id,
            seats.c.ended.is_not(None),
            seats.c.holder != unless_held_by,
        )
        rows = await self._database.read(query.order_by(seats.c.ended.desc()))
        return [row.table_id for row in rows]

    async def traces(self, player_id: str) -> list[Trace]:
        query = select(*traces.c["table_id", "seat", "name"]).where(traces.c.player == player_id)
        return [Trace(*row) for row in await self._database.read(query)]

    async def _change(
        self, player_id: str, values: Mapping[str, object], also: Sequence[Executable] = ()
    ) -> None:
        not_erased = players.c.id == player_id, players.c.name.is_not(None)

        def change(connection: Connection) -> None:
            if not connection.execute(update(players).where(*not_erased).values(values)).rowcount:
                raise Refusal(404, "club.no_player")
            for statement in also:
                connection.execute(statement)
            announce(connection, PLAYER_NEWS, player_id)

        await self._database.write(change)


def keep_traces(before: Table | None, after: Table) -> Work | None:
    """A hook for every change, which notes where a player's name is left behind."""
    if before is None or (before.seating is after.seating and before.finished == after.finished):
        return None
    speakers = {(line.seat, line.name) for line in after.chat}
    left = [
        (seat.player, after.id, number, seat.name)
        for number, seat in enumerate(before.seating.seats)
        if seat.player != after.seating.seats[number].player and (number, seat.name) in speakers
    ]
    copied = [
        (seat.player, after.finished, number, seat.name)
        for number, seat in enumerate(after.seating.seats)
        if after.finished
        if after.finished != before.finished or not before.seating.seats[number].player
    ]
    rows = [dict(zip(traces.c.keys(), row, strict=True)) for row in left + copied if row[0]]
    return (lambda connection: insert_new(connection, traces, rows)) if rows else None

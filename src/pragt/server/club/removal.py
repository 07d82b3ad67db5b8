"""Banning and erasing a player, and shutting out whoever had their old key.

The player's own row changes at once. Their tables follow one by one, and what a request or a
stopped server leaves undone, `finish` does.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from sqlalchemy import Executable

from pragt.locale import Message
from pragt.server.errors import Refusal
from pragt.server.storage import Leaver, PlayerStore, Trace, forgetting_notices, tournament_store
from pragt.server.tables import Caller, Table, membership
from pragt.server.tokens import digest, new_token

Change = Callable[[Table, Caller], None]
ChangeTable = Callable[[str, Change], Awaitable[object]]
Statements = Callable[[str], Sequence[Executable]]

# What else goes in the transaction that bans or erases the player with an id.
_ON_BAN: tuple[Statements, ...] = (tournament_store.withdrawing, forgetting_notices)
_ON_ERASURE: tuple[Statements, ...] = (tournament_store.withdrawing, forgetting_notices)

_TABLES_AT_ONCE = 20  # they share a commit
_REQUEST_SECONDS = 5
_GONE = (404, 410)


class Removals:
    def __init__(self, players: PlayerStore, change_table: ChangeTable) -> None:
        self._players = players
        self._change_table = change_table

    async def ban(self, player_id: str, language: str) -> bool:
        """Returns whether it has reached every table yet."""
        await self._players.ban(player_id, language, _statements(_ON_BAN, player_id))
        leaver = Leaver(player_id, language, erased=False, banned=True)
        return await self._take_out(leaver, _REQUEST_SECONDS)

    async def erase(self, player_id: str, language: str) -> bool:
        """Returns whether it has reached every table yet."""
        await self._players.erase(player_id, language, _statements(_ON_ERASURE, player_id))
        leaver = Leaver(player_id, language, erased=True, banned=False)
        return await self._take_out(leaver, _REQUEST_SECONDS)

    async def replace_key(self, player_id: str) -> str:
        def lock_out(table: Table, caller: Caller) -> None:
            membership.lock_out_tokens(table, player_id, digest(new_token()))

        # First, so that no key is made that a failure would keep from its player.
        running = await self._players.running_tables(player_id)
        await self._change_all([(table_id, lock_out) for table_id in running])
        return await self._players.replace_key(player_id, forgetting_notices(player_id))

    async def finish(self) -> None:
        """Also catches a seat that was being taken just as its player was removed."""
        for leaver in await self._players.leavers():
            if leaver.erased or leaver.banned:
                await self._take_out(leaver)
            await self._players.has_left(leaver)

    async def _take_out(self, leaver: Leaver, seconds: float = math.inf) -> bool:
        # No token has this hash, and by it the seats that are done can be told from the rest.
        holder = f"{'erased' if leaver.erased else 'banned'} {leaver.id}"
        players, leave = self._players, partial(_leave, leaver, holder)
        traces = await players.traces(leaver.id) if leaver.erased else []
        changes: list[tuple[str, Change]] = [
            *((table_id, leave) for table_id in await players.running_tables(leaver.id)),
            *((trace.table_id, partial(_wipe, leaver, trace)) for trace in traces),
            *((table_id, leave) for table_id in await players.finished_tables(leaver.id, holder)),
        ]
        return await self._change_all(changes, seconds)

    async def _change_all(
        self, changes: Sequence[tuple[str, Change]], seconds: float = math.inf
    ) -> bool:
        """Returns False if the time ran out first."""
        deadline = time.monotonic() + seconds
        for first in range(0, len(changes), _TABLES_AT_ONCE):
            if time.monotonic() > deadline:
                return False
            some = changes[first : first + _TABLES_AT_ONCE]
            await asyncio.gather(*(self._change(*one) for one in some))
        return True

    async def _change(self, table_id: str, change: Change) -> None:
        try:
            await self._change_table(table_id, change)
        except Refusal as refusal:
            if refusal.status not in _GONE:
                raise


def _statements(makers: Sequence[Statements], player_id: str) -> list[Executable]:
    return [statement for make in makers for statement in make(player_id)]


def _leave(leaver: Leaver, holder: str, table: Table, caller: Caller) -> None:
    number = table.seating.seat_of(leaver.id)
    if leaver.erased and number is not None:
        membership.silence(table, [(number, table.seating.seats[number].name)])
        membership.rename(table, number, _no_name(leaver))
    membership.expel(table, leaver.id, holder, caller.now)


def _wipe(leaver: Leaver, trace: Trace, table: Table, caller: Caller) -> None:
    membership.silence(table, [(trace.seat, trace.name)])
    if table.snapshot:
        membership.rename(table, trace.seat, _no_name(leaver))


def _no_name(leaver: Leaver) -> str:
    return Message("club.erased").text(leaver.language)

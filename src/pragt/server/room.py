"""A table in memory: its changes one at a time, its sockets, and its bots."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pragt.rules import Move
from pragt.server.bot_pool import BotPool
from pragt.server.errors import Refusal
from pragt.server.rates import Rate
from pragt.server.store import TableStore
from pragt.server.tables.payload import table_payload
from pragt.server.tables.permissions import Caller
from pragt.server.tables.table import Table

_FRAMES_KEPT = 16

# Changes a draft, or raises. A table that it returns is stored in the same transaction.
Change = Callable[[Table, Caller], Table | None]


@dataclass(frozen=True)
class Staff:
    """What all rooms share."""

    store: TableStore
    bots: BotPool
    bot_moves: Rate
    uptime: Callable[[], float]


class Watcher:
    """One socket's frames. A slow reader loses its oldest, and so holds up nobody."""

    def __init__(self, holder: str | None) -> None:
        self.holder = holder
        self._frames: deque[str] = deque(maxlen=_FRAMES_KEPT)
        self._arrived = asyncio.Event()

    def post(self, frame: str) -> None:
        self._frames.append(frame)
        self._arrived.set()

    def post_unless_busy(self, frame: str) -> None:
        """For a frame that must not push a table out of the queue."""
        if len(self._frames) < _FRAMES_KEPT:
            self.post(frame)

    async def next_frame(self) -> str:
        while not self._frames:
            self._arrived.clear()
            await self._arrived.wait()
        return self._frames.popleft()


class Room:
    def __init__(self, table: Table, staff: Staff) -> None:
        self.table = table  # always as it is on disk
        self.last_used = staff.uptime()
        self.patron = ""  # the address that is charged for the bots' work: the latest to act
        self._staff = staff
        self._turnstile = asyncio.Lock()
        self._watchers: list[Watcher] = []
        self._chores: asyncio.Task[None] | None = None
        self._told_of_impatience = False

    @property
    def in_use(self) -> bool:
        return bool(self._watchers) or self._turnstile.locked() or self._busy

    @property
    def spectators(self) -> int:
        players = {seat.holder for seat in self.table.company.seats if seat.kind == "human"}
        return sum(watcher.holder not in players for watcher in self._watchers)

    def caller(self, holder: str | None) -> Caller:
        connected = {watcher.holder for watcher in self._watchers if watcher.holder}
        return Caller(holder, self._staff.uptime(), connected)

    def payload(self, holder: str | None, seat: int | None = None) -> bytes:
        return table_payload(self.table, self.caller(holder), self.spectators, seat)

    async def change(self, holder: str | None, change: Change) -> None:
        """Make a change, store it, and only then let anyone see it."""
        async with self._turnstile:
            draft = self.table.draft()
            created = change(draft, self.caller(holder))
            await self._staff.store.save(*filter(None, (draft, created)))
            self.table = draft
            self._broadcast()
        self.tend()

    def require_space(self, holder: str | None, most_spectators: int) -> None:
        """A crowd never keeps a player out."""
        if not self.table.company.played_by(holder) and self.spectators >= most_spectators:
            raise Refusal(429, "server.too_many_spectators")

    @contextmanager
    def watch(self, holder: str | None) -> Iterator[Watcher]:
        watcher = Watcher(holder)
        self._watchers.append(watcher)
        try:
            self._broadcast()
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self._broadcast()

    def tend(self) -> None:
        """Do what is due by now. What cannot be stored is tried again at the next call."""
        now = self._staff.uptime()
        if not self._busy and (self.table.bot_to_move or self.table.out_of_time(now)):
            self._chores = asyncio.create_task(self._do_chores())
        if self._watchers and not self._told_of_impatience and self._out_of_patience(now):
            self._broadcast()  # as `can` has changed

    def close(self) -> None:
        if self._chores:
            self._chores.cancel()

    @property
    def _busy(self) -> bool:
        return self._chores is not None and not self._chores.done()

    def _out_of_patience(self, now: float) -> bool:
        table = self.table
        return table.timing.out_of_patience(now) and table.company.online and not table.game.over

    def _broadcast(self) -> None:
        self.last_used = self._staff.uptime()
        self._told_of_impatience = self._out_of_patience(self.last_used)
        frames: dict[str | None, str] = {}
        for watcher in self._watchers:
            if watcher.holder not in frames:
                payload = self.payload(watcher.holder).decode()
                frames[watcher.holder] = '{"type":"table",' + payload[1:]
            watcher.post(frames[watcher.holder])

    async def _do_chores(self) -> None:
        with suppress(Refusal):
            if self.table.out_of_time(self._staff.uptime()):
                await self.change(None, _replace_the_late)
            while bot := self.table.bot_to_move:
                table = self.table
                self._staff.bot_moves.spend(self.patron)
                awaited = bool(table.company.numbers("human"))
                view = table.game.view(table.mover)
                move = await self._staff.bots.choose(bot, view, awaited=awaited)
                await self.change(None, _bot_move(move, table.revision))


def _replace_the_late(table: Table, caller: Caller) -> None:
    seat = table.person_to_move
    if seat is None or not table.out_of_time(caller.now):
        raise Refusal(409, "server.stale")
    table.hand_to_bot(seat, "time", caller.now)


def _bot_move(move: Move, revision: int) -> Change:
    def play(table: Table, caller: Caller) -> None:
        if table.revision != revision:  # there was an undo while the bot thought
            raise Refusal(409, "server.stale")
        table.play(move, caller.now)

    return play

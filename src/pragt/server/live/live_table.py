"""A table in memory: its changes one at a time, its sockets, and its bots."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pragt.rules import Move
from pragt.server.errors import Refusal
from pragt.server.live.audience import Audience
from pragt.server.live.bot_pool import BotPool
from pragt.server.live.frame_queue import FrameQueue
from pragt.server.live.frames import Frame
from pragt.server.live.rates import Rate
from pragt.server.storage import TableStore
from pragt.server.tables import Caller, Table, upkeep

# Changes a draft, or raises. A table that it returns is stored in the same transaction.
Change = Callable[[Table, Caller], Table | None]


@dataclass(frozen=True)
class TableDependencies:
    """What all live tables share."""

    store: TableStore
    bots: BotPool
    bot_moves: Rate
    uptime: Callable[[], float]


class LiveTable:
    def __init__(self, table: Table, shared: TableDependencies) -> None:
        self.table = table  # always as it is on disk
        self.last_used = shared.uptime()
        self.billed_address = ""  # for the bots' work: the latest to act
        self._shared = shared
        self._changing = asyncio.Lock()
        self.audience = Audience()
        self._work: asyncio.Task[None] | None = None
        # Uptimes, kept ready because every table is checked several times a second.
        self._work_due = self._impatience_due = math.inf
        self._update_due_times()

    @property
    def in_use(self) -> bool:
        return bool(self.audience.here) or self._changing.locked() or self._busy

    @property
    def spectators(self) -> int:
        return self.audience.spectators(self.table.seating)

    def caller(self, holder: str | None) -> Caller:
        return Caller(holder, self._shared.uptime(), self.audience.connected)

    def frame(self, holder: str | None, seat: int | None = None) -> Frame:
        """The table as the holder sees it now, for an answer or a socket."""
        return Frame(self.table, self.caller(holder), self.spectators, seat)

    async def change(self, holder: str | None, change: Change) -> Frame:
        """Make a change, store it, and only then show it. Returns the holder's frame."""
        async with self._changing:
            draft = self.table.draft()
            caller = self.caller(holder)
            created = change(draft, caller)
            upkeep.follow_presence(draft, caller)
            await self._shared.store.save(*filter(None, (draft, created)))
            self.table = draft
            sent = self._broadcast()
        self.run_due(self._shared.uptime())
        return sent.get(holder) or self.frame(holder)

    def require_space(self, holder: str | None, most_spectators: int) -> None:
        """A crowd never keeps a player out."""
        if not self.table.seating.taken_by(holder) and self.spectators >= most_spectators:
            raise Refusal(429, "server.too_many_spectators")

    @contextmanager
    def watch(self, holder: str | None, *, compact: bool = False) -> Iterator[FrameQueue]:
        queue = FrameQueue(holder, compact=compact)
        try:
            with self.audience.joined(queue):
                self._presence_changed(queue)
                yield queue
        finally:
            self._presence_changed()

    def run_due(self, now: float) -> None:
        """Do what is due. What cannot be stored is tried again at the next call."""
        if now >= self._work_due and not self._busy:
            self._work = asyncio.create_task(self._do_due_work())
        if now >= self._impatience_due:
            self._broadcast()  # as `can` has changed

    def close(self) -> None:
        if self._work:
            self._work.cancel()

    @property
    def _busy(self) -> bool:
        return self._work is not None and not self._work.done()

    def _presence_changed(self, newcomer: FrameQueue | None = None) -> None:
        self.last_used = self._shared.uptime()
        self._update_due_times()
        self.audience.show_presence(self.frame, newcomer)
        self.run_due(self.last_used)

    def _update_due_times(self) -> None:
        table, timing = self.table, self.table.timing
        self._work_due = 0 if table.bot_to_move else upkeep.due_at(table, self.caller(None))
        yet_to_come = not table.game.over and not timing.out_of_patience(self.last_used)
        watched = bool(self.audience.here) and table.seating.online
        self._impatience_due = timing.patience_ends if yet_to_come and watched else math.inf

    def _broadcast(self) -> dict[str | None, Frame]:
        self.last_used = self._shared.uptime()
        self._update_due_times()
        return self.audience.show(self.frame)

    async def _do_due_work(self) -> None:
        with suppress(Refusal):
            while True:
                caller = self.caller(None)
                if caller.now >= upkeep.due_at(self.table, caller):
                    await self.change(None, upkeep.catch_up)
                elif bot := self.table.bot_to_move:
                    await self._let_bot_move(bot)
                else:
                    return

    async def _let_bot_move(self, bot: str) -> None:
        table = self.table
        self._shared.bot_moves.spend(self.billed_address)
        awaited = bool(table.seating.numbers("human"))
        view = table.game.view(table.mover)
        move = await self._shared.bots.choose(bot, view, awaited=awaited, rated=table.terms.rated)
        await self.change(None, _bot_move(move, table.revision))


def _bot_move(move: Move, revision: int) -> Change:
    def play(table: Table, caller: Caller) -> None:
        if table.revision != revision:  # the table changed while the bot thought
            raise Refusal(409, "server.stale")
        table.play(move, caller.now)

    return play

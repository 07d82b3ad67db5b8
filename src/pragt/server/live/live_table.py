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
from pragt.server.storage import Database, Outdated, TableStore, Work
from pragt.server.tables import Caller, Table, upkeep

# Changes a draft, or raises. A table that it returns is stored in the same transaction.
# If another server was first, it is called again with a newer draft.
Change = Callable[[Table, Caller], Table | None]

_MOST_DRAFTS = 10
_BOT_RETRY_SECONDS = 0.5  # while its move cannot be stored


@dataclass(frozen=True)
class TableDependencies:
    """What all live tables share."""

    database: Database
    store: TableStore
    bots: BotPool
    bot_moves: Rate
    uptime: Callable[[], float]


class LiveTable:
    def __init__(self, table: Table, shared: TableDependencies) -> None:
        self.table = table  # as it is on disk, or as it was there if it is `behind`
        table.game.forget_positions()  # they would be most of what a table takes
        self.behind = False  # whether another server may have changed it, or its audience
        self.gone = False  # deleted
        self.last_used = self._loaded_at = shared.uptime()
        self.billed_address = ""  # for the bots' work: the latest to act
        self._shared = shared
        self._changing = asyncio.Lock()
        self.audience = Audience()
        self._work: asyncio.Task[None] | None = None
        self._last_server = shared.database.server  # the one that stored the latest change
        self._looks_begun = self._looks_done = 0  # at the database
        self._presence_unshared = False
        self._exchange: asyncio.Task[None] | None = None
        # Uptimes, kept ready because every table is checked several times a second.
        self._work_due = self._impatience_due = math.inf
        self._update_due_times()

    @property
    def in_use(self) -> bool:
        working = self._changing.locked() or self._busy or self._presence_unshared
        return bool(self.audience.here) or working

    @property
    def spectators(self) -> int:
        return self.audience.spectators(self.table.seating)

    def caller(self, holder: str | None) -> Caller:
        return Caller(holder, self._shared.uptime(), self.audience.connected, self._loaded_at)

    def frame(self, holder: str | None, seat: int | None = None) -> Frame:
        """The table as the holder sees it now, for an answer or a socket."""
        return Frame(self.table, self.caller(holder), self.spectators, seat)

    async def change(self, holder: str | None, change: Change, also: Work | None = None) -> Frame:
        """Make a change, store it, and only then show it. Returns the holder's frame.

        `also` is done in the same transaction.
        """
        async with self._changing:
            for _ in range(_MOST_DRAFTS - 1):
                with suppress(Outdated):
                    await self._store(holder, change, also)
                    break
                await self._look()
            else:
                await self._store(holder, change, also)
            sent = self._broadcast()
        self.run_due(self._shared.uptime())
        return sent.get(holder) or self.frame(holder)

    async def catch_up(self) -> None:
        """Take in all that other servers had stored when this was called."""
        asked = self._looks_begun
        async with self._changing:
            if self._looks_done <= asked:  # or one who asked later has looked for us both
                await self._look()

    def hear_of_change(self, *, presence_lost: bool = False) -> None:
        """Another server has touched the table. If nobody watches here, that can wait."""
        self.behind = True
        self._presence_unshared |= presence_lost and bool(self.audience.here)
        self._exchange_news()

    def end(self, why: Refusal) -> None:
        """The table has been deleted."""
        self.gone, self.behind = True, False
        for queue in self.audience.queues:
            queue.post(why)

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

    def hide(self, queue: FrameQueue, hidden: bool) -> None:
        """A page has gone out of sight, or come back. Only the other servers are told."""
        if hidden != queue.hidden:
            queue.hidden = hidden
            self._presence_unshared = self._shared.database.server is not None
            self.run_due(self._shared.uptime())

    def run_due(self, now: float) -> None:
        """Do what is due. What cannot be stored is tried again at the next call."""
        if self.behind or self._presence_unshared:
            self._exchange_news()
        if now >= self._work_due and not self._busy and not self.gone:
            self._work = asyncio.create_task(self._do_due_work())
        if now >= self._impatience_due:
            self._broadcast()  # as `can` has changed

    def close(self) -> None:
        for task in filter(None, (self._work, self._exchange)):
            task.cancel()

    @property
    def _busy(self) -> bool:
        return self._work is not None and not self._work.done()

    @property
    def _bots_think_here(self) -> bool:
        """They do on the server that made the latest change, as long as it runs."""
        database = self._shared.database
        return self._last_server == database.server or self._last_server not in database.servers

    async def _store(self, holder: str | None, change: Change, also: Work | None) -> None:
        draft = self.table.draft()
        caller = self.caller(holder)
        created = change(draft, caller)
        upkeep.follow_presence(draft, caller)
        try:
            await self._shared.store.save(self.table, draft, created, also)
        except Refusal:  # a commit may have gone through although its answer was lost
            self.behind = self._shared.database.server is not None
            raise
        self.table, self._last_server = draft, self._shared.database.server

    async def _look(self) -> None:
        self._looks_begun += 1
        was_behind, self.behind = self.behind, False
        try:
            table, self._last_server, elsewhere = await self._shared.store.current(self.table)
        except BaseException as error:  # also when the request is cancelled
            self.behind |= was_behind
            if isinstance(error, Refusal) and error.status < 500:
                self.end(error)
            raise
        self._looks_done = self._looks_begun
        came_or_went = elsewhere != self.audience.elsewhere
        self.audience.elsewhere = elsewhere
        if table is not self.table:
            self.table = table
            self._broadcast()
        elif came_or_went:
            self._update_due_times()
            self.audience.show_presence(self.frame)

    def _exchange_news(self) -> None:
        idle = self._exchange is None or self._exchange.done()
        if idle and (self.audience.here or self._presence_unshared):
            self._exchange = asyncio.create_task(self._share_and_catch_up())

    async def _share_and_catch_up(self) -> None:
        while self._presence_unshared or (self.behind and self.audience.here):
            sharing, self._presence_unshared = self._presence_unshared, False
            try:
                if sharing:
                    await self._shared.store.share_presence(self.table.id, self.audience.to_share())
                else:
                    await self.catch_up()
            except Refusal:  # `run_due` tries again
                self._presence_unshared |= sharing
                return

    def _presence_changed(self, newcomer: FrameQueue | None = None) -> None:
        self._presence_unshared = self._shared.database.server is not None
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
        self.table.game.forget_positions()
        self.last_used = self._shared.uptime()
        self._update_due_times()
        return self.audience.show(self.frame)

    async def _do_due_work(self) -> None:
        with suppress(Refusal):
            while True:
                if self.behind:
                    await self.catch_up()
                caller = self.caller(None)
                if caller.now >= upkeep.due_at(self.table, caller):
                    await self.change(None, upkeep.catch_up)
                elif (bot := self.table.bot_to_move) and self._bots_think_here:
                    await self._let_bot_move(bot)
                else:
                    return

    async def _let_bot_move(self, bot: str) -> None:
        table = self.table
        self._shared.bot_moves.spend(self.billed_address)
        awaited = bool(table.seating.numbers("human"))
        view = table.game.view(table.mover)
        move = await self._shared.bots.choose(bot, view, awaited=awaited, rated=table.terms.rated)
        while True:
            try:
                await self.change(None, _bot_move(move, table.revision))
                return
            except Refusal as refusal:
                if refusal.status < 500:
                    raise
            await asyncio.sleep(_BOT_RETRY_SECONDS)  # with the move in hand


def _bot_move(move: Move, revision: int) -> Change:
    def play(table: Table, caller: Caller) -> None:
        if table.revision != revision:  # the table changed while the bot thought
            raise Refusal(409, "server.stale")
        table.play(move, caller.now)

    return play

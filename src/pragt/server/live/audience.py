"""Those who have a table open, and when each of them is sent a frame."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager

from pragt.server.live.frame_queue import FrameQueue
from pragt.server.live.frames import Frame
from pragt.server.tables import Seating

# Sockets by holder. None stands for all who brought no token.
Sockets = Mapping[str | None, int]

# Other servers are told of a holder's sockets that are out of sight under this and the holder.
_HIDDEN = "hidden "

_CROWD = 8  # sockets. Fewer are told of each coming and going at once
# A crowd that has been told is then left in peace, so that presence costs 100 frames a second.
_QUIET_SECONDS_PER_SOCKET = 0.01


class Audience:
    def __init__(self) -> None:
        self.here: Counter[str | None] = Counter()
        self._told: Sockets = {}
        self._elsewhere: Sockets = {}
        self.connected: Set[str] = frozenset()  # the holders with a socket, on any server
        self.queues: list[FrameQueue] = []
        self._quiet_until = 0.0
        self._batch: asyncio.TimerHandle | None = None

    @property
    def elsewhere(self) -> Sockets:
        """The sum of what the other servers have `to_share`."""
        return self._told

    @elsewhere.setter
    def elsewhere(self, sockets: Sockets) -> None:
        self._told = sockets
        self._elsewhere = {
            who: n for who, n in sockets.items() if not (who or "").startswith(_HIDDEN)
        }
        self._update_connected()

    def to_share(self) -> Sockets:
        hidden = (_HIDDEN + queue.holder for queue in self.queues if queue.hidden and queue.holder)
        return self.here + Counter[str | None](hidden)

    def is_looking(self, holder: str | None) -> bool:
        """Whether the holder has the table in sight, on any server."""
        if holder is None:
            return False
        here = any(queue.holder == holder and not queue.hidden for queue in self.queues)
        return here or self._told.get(holder, 0) > self._told.get(_HIDDEN + holder, 0)

    def spectators(self, seating: Seating) -> int:
        players = {seat.holder for seat in seating.seats if seat.holder}
        everyone = (*self.here.items(), *self._elsewhere.items())
        return sum([count for holder, count in everyone if holder not in players])

    @contextmanager
    def joined(self, queue: FrameQueue) -> Iterator[None]:
        self.queues.append(queue)
        self.here[queue.holder] += 1
        self._update_connected()
        try:
            yield
        finally:
            self.queues.remove(queue)
            self.here -= Counter([queue.holder])
            self._update_connected()

    def show(self, frame_for: Callable[[str | None], Frame]) -> dict[str | None, Frame]:
        """Send everyone the table now. Returns the frames by holder."""
        if self._batch:
            self._batch.cancel()
            self._batch = None
        frames = {holder: frame_for(holder) for holder in self.here}
        for queue in self.queues:
            queue.post(frames[queue.holder])
        return frames

    def show_presence(
        self, frame_for: Callable[[str | None], Frame], newcomer: FrameQueue | None = None
    ) -> None:
        """Tell who has come or gone, perhaps later along with others. A newcomer never waits."""
        loop = asyncio.get_running_loop()

        def tell() -> None:
            self._quiet_until = loop.time() + _QUIET_SECONDS_PER_SOCKET * len(self.queues)
            self.show(frame_for)

        wait = self._quiet_until - loop.time()
        if wait <= 0 or len(self.queues) < _CROWD:
            tell()
            return
        if newcomer:
            newcomer.post(frame_for(newcomer.holder))
        if not self._batch:
            self._batch = loop.call_later(wait, tell)

    def _update_connected(self) -> None:
        self.connected = frozenset(filter(None, (*self.here, *self._elsewhere)))

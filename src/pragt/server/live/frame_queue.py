"""The frames that wait to be sent on one socket."""

import asyncio

from pragt.server.errors import Refusal
from pragt.server.live.frames import Frame, Gist

_FRAMES_KEPT = 16


class FrameQueue:
    """A slow reader loses its oldest, and so holds up nobody.

    A `compact` reader gets the table whole once, and then what changed since the frame before.
    """

    def __init__(self, holder: str | None, *, compact: bool = False) -> None:
        self.holder = holder
        self.hidden = False  # whether its page is out of sight
        self._compact = compact
        self._known: Gist | None = None
        self._frames: list[Frame | str | Refusal] = []
        self._arrival: asyncio.Future[None] | None = None

    def post(self, frame: Frame | str | Refusal) -> None:
        self._frames.append(frame)
        del self._frames[:-_FRAMES_KEPT]
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def post_unless_busy(self, frame: str) -> None:
        """For a frame that must not push a table out of the queue."""
        if len(self._frames) < _FRAMES_KEPT:
            self.post(frame)

    async def next_frame(self) -> str:
        """Raises a refusal that was posted, which is the end of the table."""
        while not self._frames:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        frame = self._frames.pop(0)
        if isinstance(frame, Refusal):
            raise frame
        if isinstance(frame, str):
            return frame
        known, self._known = self._known, frame.gist if self._compact else None
        return frame.whole.decode() if known is None else frame.change_since(known)

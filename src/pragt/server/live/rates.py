"""How much each address, or player, may still do."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pragt.server.config import Limits
from pragt.server.errors import Refusal, TooFast

_MINUTE = 60.0
_LOST_SEATS_PER_MINUTE = 2  # by address and table, as each interrupts the players


class Rate:
    """Allows `per_minute` at once, and earns them back evenly over a minute."""

    def __init__(
        self, per_minute: int, refusal: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._cost = _MINUTE / per_minute
        self._refusal = refusal
        self._now = now
        self._rested_at: dict[str, float] = {}  # when each has its whole allowance again
        self._next_tidying = now() + _MINUTE

    def take(self, who: str, count: int = 1) -> None:
        self.require(who)
        self.spend(who, count)

    def require(self, who: str) -> None:
        wait = self._rested_at.get(who, -math.inf) + self._cost - _MINUTE - self._now()
        if wait > 0:
            raise TooFast(self._refusal, math.ceil(wait))

    def spend(self, who: str, count: int = 1) -> None:
        """Count something, also when there was no allowance left for it."""
        now = self._now()
        rested_at = max(self._rested_at.get(who, now), now) + count * self._cost
        self._rested_at[who] = min(rested_at, now + 2 * _MINUTE)
        if now > self._next_tidying:
            self._rested_at = {one: at for one, at in self._rested_at.items() if at > now}
            self._next_tidying = now + _MINUTE


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.requests_per_minute, "server.too_many_requests")
        self.files = Rate(limits.files_per_minute, "server.too_many_requests")
        self.tables = Rate(limits.tables_per_minute, "server.too_many_tables")
        self.records = Rate(limits.records_per_minute, "server.too_many_records")
        self.bot_moves = Rate(limits.bot_moves_per_minute, "server.too_much_bot_work")
        self.players = Rate(limits.players_per_minute, "club.too_many_players")
        self.tournaments = Rate(limits.tournaments_per_minute, "tournament.too_many")
        self.tournament_seats = Rate(
            limits.tournament_seats_per_minute, "tournament.too_many_rounds"
        )
        self.chat = Rate(limits.chat_per_minute, "server.too_much_chat")
        self.lost_seats = Rate(_LOST_SEATS_PER_MINUTE, "lost_seat.too_often")
        self.subscriptions = Rate(limits.subscriptions_per_minute, "server.too_many_requests")
        self._sockets: Counter[str] = Counter()
        self._most_sockets = limits.sockets_per_address

    @property
    def open_sockets(self) -> int:
        return self._sockets.total()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        """Count an open WebSocket."""
        if self._sockets[address] >= self._most_sockets:
            raise Refusal(429, "server.too_many_sockets")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

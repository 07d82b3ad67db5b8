"""Lets bots think off the event loop, and for less time the more of them there are waiting."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pragt.bots
from pragt.bots import anchors, hosted, live
from pragt.parallel import Cluster, ClusterFailed, core_count, give_way
from pragt.rules import Move, View
from pragt.server.live.job_queue import JobQueue

logger = logging.getLogger(__name__)

_ANSWER_SECONDS = 1.2  # within which every bot in a queue should have moved
_LEAST_MS = 10
_CLUSTER_SECONDS = 4  # after which a move is thought of here instead


@dataclass(frozen=True)
class _Asked:
    due: float
    begins_turn: bool


class _Lane:
    """The queue of one kind of bot, and its threads."""

    def __init__(self, name: str, threads: int, cluster: Cluster | None) -> None:
        self.cluster = cluster
        self.threads = ThreadPoolExecutor(threads, f"bot-{name}", give_way)
        # A bot that must also return a token goes first, or its rival would wait twice.
        self.queue = JobQueue[_Asked](
            lambda: (cluster and cluster.threads) or threads, lambda asked: (asked.begins_turn,)
        )


class BotPool:
    """Each kind of bot queues by itself. Rated games, and those without people, queue apart."""

    def __init__(
        self, cluster: Cluster | None = None, opponents: Sequence[hosted.HostedOpponent] = ()
    ) -> None:
        self._cluster = cluster
        self.opponents = {opponent.name: opponent for opponent in opponents}
        # All that a request or the database may name, as any other kind of bot runs code.
        self.names = list(dict.fromkeys([*live.OFFERED, *pragt.bots.names(), *self.opponents]))
        self._missed: set[str] = set()
        self._lanes: dict[tuple[str, bool, bool], _Lane] = {}
        self.moves = 0
        self.seconds = 0.0  # that those took, in a queue and in thought

    @property
    def thinking(self) -> int:
        """With those that wait for a thread."""
        return sum(len(lane.queue) for lane in self._lanes.values())

    def keeps_someone_waiting(self) -> bool:
        return any(len(lane.queue) for (_, awaited, _), lane in self._lanes.items() if awaited)

    async def choose(self, name: str, view: View, *, awaited: bool, rated: bool = False) -> Move:
        """A legal move. `awaited` says that a person is waiting. A `rated` bot never hurries."""
        opponent = self.opponents.get(name)
        name = self._thinker(name)
        lane = self._lane(name, awaited, rated)
        began = time.monotonic()
        asked = _Asked(began + _ANSWER_SECONDS, view.phase == "action")
        async with lane.queue.turn(asked):
            move = await _think_in(lane, asked, partial(_think, name, opponent, view, rated))
        self.moves += 1
        self.seconds += time.monotonic() - began
        if isinstance(move, str):  # a poor move is better than a table that is stuck
            logger.error("The bot %s failed (%s), so its first legal move was played", name, move)
            return view.legal_moves[0]
        return move

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.threads.shutdown(wait=False, cancel_futures=True)

    def _thinker(self, name: str) -> str:
        """The built-in bot whose queue and time it has. A stored game may name one that is gone."""
        if name not in self.names and name not in self._missed:
            self._missed.add(name)
            logger.warning("There is no --opponent %r, so %s plays for it", name, hosted.SEARCH)
        return name if name in pragt.bots.names() else hosted.SEARCH

    def _lane(self, name: str, awaited: bool, rated: bool) -> _Lane:
        if (name, awaited, rated) not in self._lanes:
            threads = max(1, core_count() - 1) if awaited else 1
            # Sending a move away costs more than the quick bots think.
            cluster = self._cluster if live.thinks_long(name) else None
            self._lanes[name, awaited, rated] = _Lane(name, threads, cluster)
        return self._lanes[name, awaited, rated]


def thinking_ms(seconds_left: Sequence[float], places: int) -> int:
    """The longest time that lets every move in a queue be in time, if each takes as long."""
    seconds = min(left / (1 + index // places) for index, left in enumerate(seconds_left))
    return max(_LEAST_MS, round(1000 * seconds))


async def _think_in(lane: _Lane, asked: _Asked, think: Callable[[int], Move | str]) -> Move | str:
    def job() -> Callable[[], Move | str]:
        now = time.monotonic()
        seconds_left = [one.due - now for one in (asked, *lane.queue.waiting())]
        return partial(think, thinking_ms(seconds_left, lane.queue.places()))

    if lane.cluster:
        with suppress(ClusterFailed):
            return await lane.cluster.run(job(), _CLUSTER_SECONDS, urgent=True)
    return await asyncio.get_running_loop().run_in_executor(lane.threads, job())


def _think(
    name: str, opponent: hosted.HostedOpponent | None, view: View, rated: bool, most_ms: int
) -> Move | str:
    """A legal move, or what went wrong."""
    try:
        bot = anchors.create(name) if rated else live.create(name, most_ms=most_ms, hosted=opponent)
        move = bot.choose(view)
    except Exception as error:
        return type(error).__name__  # its text may name the bot's blind card
    return move if move in view.legal_moves else "an illegal move"

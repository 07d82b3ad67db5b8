"""Hands out reviews, stored or as far as they have come, and decides whose work the coach does.

Hints go first, then reviews that someone is watching, then those that everyone has left, and last
those that nobody asked for. Within each kind the addresses take turns, a move at a time.
"""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import TypeVar

from pragt.coach.analysis import chances_now, review_moment
from pragt.coach.findings import MoveReview, Review
from pragt.coach.moments import last_view, moment_at
from pragt.locale import PragtError
from pragt.rules import Game
from pragt.server.config import Limits
from pragt.server.errors import Refusal, TooFast
from pragt.server.live.coach_pool import CoachPool
from pragt.server.live.job_queue import JobQueue
from pragt.server.live.rates import Rate
from pragt.server.storage import Database, ReviewStore
from pragt.server.tables import Table

_LONGEST_WAIT_SECONDS = 10
_WATCHED_SECONDS = 15  # after a request for the review
_RETRY_SECONDS = 10
_LOOK_AGAIN_SECONDS = 0.5
_MOST_QUESTIONS = 100  # hints and puzzle moves, in the whole server

_Result = TypeVar("_Result")


class _Urgency(IntEnum):
    QUESTION = 0
    WATCHED = 1
    LEFT = 2
    UNASKED = 3


@dataclass(eq=False)
class _Question:
    address: str | None
    urgency = _Urgency.QUESTION
    last_turn: int = 0


@dataclass(eq=False)
class _Job:
    """A review under way."""

    review: Review
    address: str | None = None  # that it counts against; None if nobody has asked for it
    watched_until: float = -math.inf
    wanted_anyway: bool = False
    last_turn: int = 0
    failure: PragtError | None = None
    news: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] = field(init=False)

    @property
    def urgency(self) -> _Urgency:
        if self.address is None:
            return _Urgency.UNASKED
        return _Urgency.WATCHED if time.monotonic() < self.watched_until else _Urgency.LEFT

    def announce(self) -> None:
        self.news.set()
        self.news = asyncio.Event()


class ReviewService:
    """While `machine_is_wanted()`, only the work that someone waits for goes on."""

    def __init__(
        self,
        database: Database,
        limits: Limits,
        pool: CoachPool,
        machine_is_wanted: Callable[[], bool],
    ) -> None:
        self._pool = pool
        self._machine_is_wanted = machine_is_wanted
        self._store = ReviewStore(database)
        self._jobs: dict[tuple[str, int], _Job] = {}  # by table and revision
        self._queue = JobQueue[_Job | _Question](pool.places, self._rank)
        self._turns = count(1)
        self._last_turns: dict[str | None, int] = {}  # by address
        self._warming: asyncio.Task[None] | None = None
        self._most_jobs = limits.reviews_at_once
        self._reviews = Rate(limits.reviews_per_minute, "coach.busy")
        self._hints = Rate(limits.hints_per_minute, "coach.busy")
        self.questions = 0  # being answered or waiting

    @property
    def under_way(self) -> int:
        return len(self._jobs)

    async def review(
        self, table: Table, address: str, known: int | None, *, anew: bool = False
    ) -> Review:
        """The review so far, begun if need be. Waits a while for more than `known` moves.

        With `anew`, a stored review is dropped if another engine made it.
        """
        job = await self._job_for(table, address, anew)
        if isinstance(job, Review):
            return job
        job.watched_until = time.monotonic() + _WATCHED_SECONDS
        if known is not None and len(job.review.moves) <= known and job.review.chances is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(job.news.wait(), _LONGEST_WAIT_SECONDS)
        if job.failure:
            raise job.failure
        return job.review

    async def review_when_idle(self, table: Table) -> Review:
        """The whole review, made when the machine has nothing else to do. No limit counts it."""
        job = await self._job_for(table, None, anew=False)
        if isinstance(job, Review):
            return job
        job.wanted_anyway = True
        await asyncio.shield(job.task)
        if job.failure:
            raise job.failure
        return job.review

    async def ask(
        self, address: str, job: Callable[..., _Result], *arguments: object, count: int = 1
    ) -> _Result:
        """A hint or a puzzle's answer, which goes ahead of all reviews. A long job counts more."""
        if self.questions >= _MOST_QUESTIONS:
            raise TooFast("coach.busy", _RETRY_SECONDS)
        self._hints.take(address, count)
        self.questions += 1
        try:
            return await self._in_turn(_Question(address), job, *arguments)
        finally:
            self.questions -= 1

    def warm_up(self, job: Callable[..., object], *arguments: object) -> None:
        """Starts the workers with a job, unless they are running."""

        async def run() -> None:
            with suppress(PragtError):
                await self._pool.run(job, *arguments)

        if not self._pool.started:
            self._warming = asyncio.create_task(run())

    async def close(self) -> None:
        tasks = [task for task in (self._warming, *(j.task for j in self._jobs.values())) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._pool.close()

    async def _job_for(self, table: Table, address: str | None, anew: bool) -> _Job | Review:
        """The job that is making the review, or the stored review if that is whole."""
        key = table.id, table.revision
        if key not in self._jobs:
            stored = await self._store.load(table.id, table.game)
            if anew and stored.is_outdated:
                stored = Review(table.game)
            if stored.chances is not None:
                return stored
        job = self._jobs.get(key) or _Job(stored)  # another request may have begun it meanwhile
        if address is not None and job.address is None:
            self._admit(address)
            job.address = address
        if key not in self._jobs:
            self._jobs[key] = job
            job.task = asyncio.create_task(self._work(key, table.game, job))
        return job

    def _admit(self, address: str) -> None:
        """When all places are taken, one is taken from a review that has less claim to it."""
        self._reviews.require(address)
        counted = {key: job for key, job in self._jobs.items() if job.address is not None}
        if len(counted) >= self._most_jobs:
            held = Counter(job.address for job in counted.values())
            key, job = max(
                counted.items(),
                key=lambda one: (one[1].urgency, held[one[1].address], -len(one[1].review.moves)),
            )
            if job.urgency == _Urgency.WATCHED and held[job.address] < held[address] + 2:
                raise TooFast("coach.busy", _RETRY_SECONDS)
            job.address = None
            if not job.wanted_anyway:
                del self._jobs[key]
                job.task.cancel()
                job.failure = TooFast("coach.busy", _RETRY_SECONDS)
                job.announce()
        self._reviews.spend(address)

    async def _work(self, key: tuple[str, int], game: Game, job: _Job) -> None:
        try:
            await self._review_moves(game, job)
            chances = await self._in_turn(job, chances_now, last_view(game))
            review = Review(game, job.review.moves, chances)
            with suppress(Refusal):  # with a full disk it can still be read, and made again
                await self._store.save(key[0], game, review)
            job.review = review
        except PragtError as error:
            job.failure = error
        finally:
            if self._jobs.get(key) is job:
                del self._jobs[key]
            job.announce()

    async def _review_moves(self, game: Game, job: _Job) -> None:
        """More moves queue than can run, or a place that frees would go to less urgent work."""
        plies = deque(range(len(job.review.moves), len(game.moves)))
        queued: deque[asyncio.Task[MoveReview]] = deque()
        try:
            while plies or queued:
                while plies and len(queued) <= self._pool.places():
                    step = self._in_turn(job, review_moment, moment_at(game, plies.popleft()))
                    queued.append(asyncio.create_task(step))
                job.review = Review(game, (*job.review.moves, await queued.popleft()))
                job.announce()
        finally:
            for task in queued:
                task.cancel()
            await asyncio.gather(*queued, return_exceptions=True)

    async def _in_turn(
        self, asker: _Job | _Question, work: Callable[..., _Result], *arguments: object
    ) -> _Result:
        while asker.urgency > _Urgency.WATCHED and self._machine_is_wanted():
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        try:
            async with self._queue.turn(asker):
                asker.last_turn = self._last_turns[asker.address] = next(self._turns)
                return await self._pool.run(work, *arguments)
        finally:
            if not len(self._queue):
                self._last_turns.clear()

    def _rank(self, asker: _Job | _Question) -> tuple[int, int, int]:
        return asker.urgency, self._last_turns.get(asker.address, 0), asker.last_turn

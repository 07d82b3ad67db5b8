"""The training loop: play, learn, and keep the new net only if it beats the best one."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import numpy as np

from pragt.kernel.jit import Array
from pragt.kernel.net import Weights, load_weights
from pragt.kernel.search import SAMPLE
from pragt.lab.statistics import elo, expected_score
from pragt.lab.training.folder import Generation, RunFolder
from pragt.lab.training.games import SelfPlaySettings, challenge, self_play
from pragt.lab.training.learner import Learner
from pragt.lab.training.model import fresh_weights
from pragt.lab.training.variety import GameKind
from pragt.parallel import JobPool

_Result = TypeVar("_Result")

_JOBS_PER_WORKER = 2
_MATCH_SIMULATIONS = 32
_GENERATIONS_OF_DOUBT = 20


@dataclass(frozen=True, slots=True)
class Plan:
    kinds: Sequence[GameKind]
    generations: int  # in all, with those of earlier starts
    games: int
    self_play: SelfPlaySettings
    match_deals: int
    learning_rate: float
    reuse: float  # how many times a sample is learnt from, on average
    window: int  # the most generations to learn from
    seed: int
    start_from: Path | None

    def window_at(self, number: int) -> int:
        """A new net's early games go stale quickly, so its window grows with the run."""
        return self.window if self.start_from else min(self.window, 2 + number // 4)

    def self_play_at(self, number: int) -> SelfPlaySettings:
        """A new net's searches know nothing, so it begins by learning from the results alone."""
        doubt = 0 if self.start_from else max(1 - (number - 1) / _GENERATIONS_OF_DOUBT, 0)
        trust = self.self_play.trust_in_future
        return replace(self.self_play, trust_in_future=trust + doubt * (1 - trust))


def train(plan: Plan, folder: RunFolder, workers: JobPool) -> Iterator[list[Generation]]:
    """Starts or resumes a run. Yields its history each time that a generation is on disk."""
    history = folder.history()
    done = len(history)
    if history:
        best, latest = folder.nets()
    else:
        best = latest = (
            load_weights(plan.start_from) if plan.start_from else fresh_weights(plan.seed)
        )
    window = folder.window(range(max(done - plan.window_at(done), 0) + 1, done + 1))
    learner = Learner(latest, plan.learning_rate, plan.seed + done)
    jobs = _Jobs(plan, workers)
    unlearnt = folder.window(range(done + 1, done + 2))  # played just before the run was stopped
    playing = [] if unlearnt or done >= plan.generations else jobs.start_self_play(best, done + 1)
    for number in range(done + 1, plan.generations + 1):
        started, cpu_started = time.monotonic(), time.process_time() + jobs.cpu_seconds
        parts = jobs.results(playing) if playing else unlearnt
        samples = np.concatenate([part.view(np.uint8) for part in parts]).view(SAMPLE)
        folder.save_samples(number, samples)
        window = [*window, samples][-plan.window_at(number) :]
        # The workers play the next generation's games while this process learns.
        if number < plan.generations:
            playing = jobs.start_self_play(best, number + 1)
        latest, losses = learner.learn(window, round(len(samples) * plan.reuse))
        score = jobs.match(latest, best, number)
        if score > 0.5:
            best = latest
        history.append(
            Generation(
                number=number,
                games=plan.games,
                samples=len(samples),
                simulations=plan.self_play.simulations,
                learning_rate=plan.learning_rate,
                policy_loss=losses.policy,
                value_loss=losses.value,
                score=score,
                kept=best is latest,
                seconds=time.monotonic() - started,
                cpu_seconds=time.process_time() + jobs.cpu_seconds - cpu_started,
            )
        )
        folder.save(history, best, latest, len(window))
        yield history


def _timed(job: Callable[..., _Result], *arguments: Any) -> tuple[_Result, float]:
    started = time.thread_time()
    return job(*arguments), time.thread_time() - started


class _Jobs:
    """Splits games between the workers, and adds up the time that they take."""

    def __init__(self, plan: Plan, workers: JobPool) -> None:
        self.cpu_seconds = 0.0
        self._plan = plan
        self._workers = workers

    def start_self_play(self, net: Weights, number: int) -> list[Future[tuple[Array, float]]]:
        plan, submit = self._plan, self._workers.executor.submit
        return [
            submit(_timed, self_play, net, kinds, games, plan.self_play_at(number), seed)
            for kinds, games, seed in self._split(plan.games, 2 * number)
        ]

    def match(self, challenger: Weights, holder: Weights, number: int) -> float:
        """The challenger's score, put on the scale of two players."""
        submit = self._workers.executor.submit
        jobs = [
            submit(_timed, challenge, challenger, holder, kinds, deals, _MATCH_SIMULATIONS, seed)
            for kinds, deals, seed in self._split(self._plan.match_deals, 2 * number + 1)
        ]
        deals: list[list[float]] = [deal for part in self.results(jobs) for deal in part]
        scores = []
        for players in {len(deal) for deal in deals}:
            share = fmean(fmean(deal) for deal in deals if len(deal) == players)
            scores.append(expected_score(elo(share, players)))
        return fmean(scores)

    def results(self, jobs: Sequence[Future[tuple[_Result, float]]]) -> list[_Result]:
        finished = [job.result() for job in jobs]
        self.cpu_seconds += sum(seconds for _, seconds in finished)
        return [result for result, _ in finished]

    def _split(self, games: int, stream: int) -> Iterator[tuple[list[GameKind], int, int]]:
        """Each job's kinds, number of games and seed."""
        kinds, jobs = list(self._plan.kinds), min(self._workers.count * _JOBS_PER_WORKER, games)
        for job in range(jobs):
            first, last = games * job // jobs, games * (job + 1) // jobs
            turn = first % len(kinds)
            seed = (self._plan.seed << 64) + (stream << 32) + job
            yield kinds[turn:] + kinds[:turn], last - first, seed

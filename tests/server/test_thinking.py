"""Whose thinking is done first, and for how long, when there is more than there are cores."""

import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from pragt.bots import live, registry
from pragt.coach.analysis import chances_now
from pragt.rules import Game
from pragt.server.config import Limits
from pragt.server.errors import TooFast
from pragt.server.live import BotPool, ReviewService, bot_pool, review_service
from tests.helpers import PATIENCE, long_game, random_game, wait_until
from tests.server.client import accepted
from tests.server.tables import new_table, play_any


def run(scenario):
    return asyncio.run(asyncio.wait_for(scenario, PATIENCE))


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


@pytest.fixture
def budgets(monkeypatch):
    """What each bot was made with. Time passes by just what they are given, on one thread."""
    clock, made = SimpleNamespace(now=0.0, go=threading.Event()), []

    def create(name, seed=None, time_ms=None, simulations=None):
        clock.go.wait()
        clock.now += (time_ms or 0) / 1000
        made.append(SimpleNamespace(time_ms=time_ms, simulations=simulations, done=clock.now))
        return SimpleNamespace(choose=lambda view: view.legal_moves[0])

    def ask(views, **terms):
        async def scenario():
            with closing(BotPool()) as bots:
                asked = [
                    asyncio.create_task(bots.choose("grandmaster", view, awaited=True, **terms))
                    for view in views
                ]
                await until(lambda: bots.thinking == len(views))
                clock.go.set()
                await asyncio.gather(*asked)

        run(scenario())
        return made

    monkeypatch.setattr(registry, "create", create)
    monkeypatch.setattr(live, "_warmup", SimpleNamespace(is_ready=lambda: True, wait=lambda: None))
    monkeypatch.setattr(bot_pool, "core_count", lambda: 2)
    monkeypatch.setattr(bot_pool, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return ask


OPENING = Game(seed=1).view(0)


def test_twenty_grandmasters_share_the_time_of_one_and_the_first_has_all_of_its_own(budgets):
    first, *others = budgets([OPENING] * 20)
    assert first.time_ms == 800
    assert {bot.time_ms for bot in others} <= {21, 22}
    assert others[-1].done == pytest.approx(1.2, abs=0.01)


def test_a_queue_too_long_to_be_in_time_still_thinks(budgets):
    assert min(bot.time_ms for bot in budgets([OPENING] * 150)) == 10


def test_a_rated_bot_keeps_its_simulations_whatever_the_queue(budgets):
    made = budgets([OPENING] * 20, rated=True)
    assert {(bot.time_ms, bot.simulations) for bot in made} == {(None, 2000)}


class Coach:
    """The review service, over one worker that finishes a step when it is told to."""

    def __init__(self, monkeypatch, **limits):
        async def load(table_id, game):
            return review_service.Review(game)

        async def save(*_):
            pass

        store = SimpleNamespace(load=load, save=save)
        monkeypatch.setattr(review_service, "ReviewStore", lambda database: store)
        monkeypatch.setattr(review_service, "moment_at", lambda game, ply: game.names[0])
        monkeypatch.setattr(review_service, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(review_service, "_LOOK_AGAIN_SECONDS", 0.001)
        self.now, self.bots_think = 0, False
        self._steps = asyncio.Queue()
        self.service = ReviewService(None, Limits(**limits), self, lambda: self.bots_think)

    def places(self):
        return 1

    def close(self):
        pass

    async def run(self, job, subject):
        if job is chances_now:
            return (0.5, 0.5)
        await self._steps.put((subject, finished := asyncio.get_running_loop().create_future()))
        return await finished

    async def steps(self, count):
        """For whom the next steps are done."""
        done = []
        while len(done) < count:
            subject, finished = await self._steps.get()
            await asyncio.sleep(0.002)
            if not finished.cancelled():
                finished.set_result(subject)
                done.append(subject)
        return done

    async def watch(self, name, address):
        await self.service.review(game_of(name), address, None)


def game_of(name, moves=12):
    table = new_table(name, "Rival")
    for _ in range(moves):
        play_any(table, 0)
    return table


def test_reviews_that_were_left_give_up_their_places_and_their_turns(monkeypatch):
    async def scenario():
        coach = Coach(monkeypatch)
        for _ in range(20):
            await coach.watch("Left", "crowd")
        coach.now += 16
        await coach.watch("Ida", "home")
        assert coach.service.under_way == 20
        assert (await coach.steps(13)).count("Ida") >= 12
        assert await coach.steps(2) == ["Left"] * 2  # they go on, in case someone comes back
        await coach.service.close()

    run(scenario())


def test_an_address_that_watches_every_place_shares_them_and_takes_turns(monkeypatch):
    async def scenario():
        coach = Coach(monkeypatch, reviews_at_once=4)
        for _ in range(4):
            await coach.watch("Many", "crowd")
        with pytest.raises(TooFast):
            await coach.watch("Many", "crowd")
        await coach.watch("Ida", "home")
        await coach.steps(2)
        assert await coach.steps(6) in (["Ida", "Many"] * 3, ["Many", "Ida"] * 3)
        await coach.watch("Bo", "home")
        with pytest.raises(TooFast):  # two each is fair
            await coach.watch("Cy", "home")
        hint = asyncio.create_task(coach.service.ask("home", print, "Hint"))
        assert "Hint" in await coach.steps(2)
        assert await hint == "Hint"
        await coach.service.close()

    run(scenario())


def test_a_review_in_idle_time_waits_for_bots_and_watchers_and_takes_no_place(monkeypatch):
    async def scenario():
        coach = Coach(monkeypatch, reviews_at_once=1)
        coach.bots_think = True
        idle = asyncio.create_task(coach.service.review_when_idle(game_of("Idle")))
        await until(lambda: coach.service.under_way)
        await coach.watch("Ida", "home")
        assert await coach.steps(4) == ["Ida"] * 4
        coach.bots_think = False
        assert await coach.steps(20) == ["Ida"] * 8 + ["Idle"] * 12
        assert (await idle).chances == (0.5, 0.5)

    run(scenario())


@pytest.mark.slow
def test_twenty_reviews_of_a_very_long_game_keep_nobody_from_theirs(own, compiled_engine):
    def review(game, address, query=""):
        table_id = accepted(own.post("/api/snapshots", {"record": game.to_record()}))["id"]
        path, headers = f"/api/tables/{table_id}/review{query}", {"X-Forwarded-For": address}
        return accepted(own.get(path, headers=headers))

    long = long_game(1)
    for number in range(20):
        long.rename([f"Player {number}", "Bo"])
        assert not review(long, "192.0.2.1")["complete"]
    wait_until(lambda: review(random_game(1, moves=4), "192.0.2.2", "?since=3")["complete"])

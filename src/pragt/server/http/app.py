"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from pragt.bots import live
from pragt.locale import PragtError
from pragt.server.club import ratings, rounds
from pragt.server.club.progress import Assessor
from pragt.server.club.removal import Removals
from pragt.server.config import ServerConfig
from pragt.server.errors import Refusal
from pragt.server.home_network import HomeNetwork
from pragt.server.http.connections import Connections
from pragt.server.http.dependencies import Dependencies
from pragt.server.http.guard import Guard
from pragt.server.http.monitoring import Monitor
from pragt.server.http.readings import readings
from pragt.server.http.responses import error_response
from pragt.server.http.routes import ROUTERS, events, play, schema
from pragt.server.http.shortcut import Application, Shortcut
from pragt.server.live import (
    BotPool,
    CoachPool,
    Rates,
    ReviewService,
    TableRegistry,
    cluster_at,
    collect_when_harmless,
)
from pragt.server.push import Notifier
from pragt.server.storage import Database, PlayerStore, keep_traces
from pragt.server.tokens import OwnerKey

_FIRST_PAGE_SECONDS = 1.5  # the bots' compiler would slow the first page down
_CLUB_DUTY_SECONDS = 2


def create_app(
    config: ServerConfig,
    network: HomeNetwork,
    database: Database,
    owner_key: OwnerKey,
    connections: Connections,
) -> FastAPI:
    """The application over an open database, which the caller closes."""
    rates = Rates(config.limits)
    cluster = cluster_at(config.cluster) if config.cluster else None
    bots = BotPool(cluster, config.opponents)
    registry = TableRegistry(database, config.limits, rates, bots)
    coach = ReviewService(database, config.limits, CoachPool(cluster), bots.keeps_someone_waiting)
    figures = readings(connections, rates, registry, coach, cluster)
    monitor = Monitor(figures, connections.dropped, config.metrics)
    players = PlayerStore(database)
    removals = Removals(players, registry.change)
    assessor = Assessor(
        database, registry.store, coach.review_when_idle, config.limits.review_after_seconds
    )
    registry.store.on_change(keep_traces)
    registry.store.on_end(ratings.count_result)
    registry.store.on_end(rounds.count_game)
    notifier = Notifier(config, database, registry)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        duties = [asyncio.create_task(duty) for duty in (registry.run(), collect_when_harmless())]
        for job in (removals.finish, assessor.work):
            duties.append(asyncio.create_task(database.every(_CLUB_DUTY_SECONDS, job)))
        duties.append(asyncio.create_task(notifier.run()))
        if monitor.is_wanted:
            duties.append(asyncio.create_task(monitor.run()))
        if cluster:
            duties.append(asyncio.create_task(cluster.keep_connected()))
        asyncio.get_running_loop().call_later(_FIRST_PAGE_SECONDS, live.prepare)
        yield
        await network.close()
        for duty in duties:
            duty.cancel()
        await asyncio.wait(duties)
        await coach.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = Application(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.dependencies = Dependencies(
        config, network, database, registry, rates, owner_key, players, removals, notifier
    )
    app.state.coach = coach
    app.state.monitor = monitor
    for router in (*ROUTERS, schema.router):
        app.routes.extend(router.routes)  # an included router is searched twice for each request
    app.exception_handler(PragtError)(_refuse)
    app.exception_handler(HTTPException)(_no_such_route)
    app.put_behind(
        monitor.middleware,
        partial(Guard, config=config, rates=rates, opened=network.is_open),
        partial(Shortcut, routes=[*play.router.routes, *events.router.routes]),
    )
    return app


async def _refuse(request: Request, error: PragtError) -> Response:
    return error_response(error, request.headers)


async def _no_such_route(request: Request, error: HTTPException) -> Response:
    key = "server.wrong_method" if error.status_code == 405 else "server.no_route"
    response = error_response(Refusal(error.status_code, key), request.headers)
    response.headers.update(error.headers or {})
    return response

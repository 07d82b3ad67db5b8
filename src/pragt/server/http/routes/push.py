"""Asking for notices by Web Push, and ending them."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from pragt.server.errors import Refusal
from pragt.server.http.bodies import Body, bad_field, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import Dependencies, dependencies_of
from pragt.server.http.described import described
from pragt.server.http.responses import json_response, language_of
from pragt.server.http.routes.games import Tickets
from pragt.server.push import can_encrypt_for
from pragt.server.storage import Subscription

router = APIRouter()

_MOST_PLAYERS = 20


class PushEndpoint(Body):
    endpoint: str = Field(max_length=2000)


class PushKeys(Body):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)


class PushRequest(PushEndpoint, Tickets):
    keys: PushKeys
    player_keys: list[str] = Field([], max_length=_MOST_PLAYERS)


class PushKey(TypedDict):
    key: str


class Following(TypedDict):
    following: int


@router.get("/api/push", **described(PushKey))
async def get_push_key(request: Request) -> Response:
    return json_response(PushKey(key=await _if_pushing(request).notifier.public_key()))


@router.post("/api/push/subscribe", **described(Following, PushRequest))
async def subscribe(request: Request) -> Response:
    dependencies = _if_pushing(request)
    body = await read_body(request, PushRequest)
    dependencies.rates.subscriptions.take(address_of(request.scope))
    if not dependencies.notifier.services.allows(body.endpoint):
        raise Refusal(422, "push.unknown_service")
    if not await asyncio.to_thread(can_encrypt_for, body.keys.p256dh, body.keys.auth):
        raise bad_field("keys", "invalid")
    following = await _holders(dependencies, body) | await _players(dependencies, body)
    language = language_of(request.headers)
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language)
    await dependencies.notifier.store.subscribe(subscription, following)
    return json_response(Following(following=len(following)))


@router.post("/api/push/unsubscribe", **described(Following, PushEndpoint))
async def unsubscribe(request: Request) -> Response:
    dependencies = dependencies_of(request)
    body = await read_body(request, PushEndpoint)
    dependencies.rates.subscriptions.take(address_of(request.scope))
    await dependencies.notifier.store.unsubscribe(body.endpoint)
    return json_response(Following(following=0))


def _if_pushing(request: Request) -> Dependencies:
    dependencies = dependencies_of(request)
    if not dependencies.config.push:
        raise Refusal(404, "push.off")
    return dependencies


async def _holders(dependencies: Dependencies, body: Tickets) -> set[str]:
    """A token holds its seats in a rematch too, so a finished game counts."""
    tokens = {ticket.id: ticket.token for ticket in body.tables}
    holders = set()
    for listing in await dependencies.registry.store.listings(list(tokens)):
        seating = listing.seating
        with suppress(Refusal):
            holder = seating.identify(tokens[listing.id], dependencies.owner_key)
            if holder and seating.online and seating.taken_by(holder):
                holders.add(holder)
    return holders


async def _players(dependencies: Dependencies, body: PushRequest) -> set[str]:
    players = [await dependencies.players.by_key(key) for key in body.player_keys]
    return {player.id for player in players if player and not player.banned}

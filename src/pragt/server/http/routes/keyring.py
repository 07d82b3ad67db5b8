"""A cookie that holds a browser's keys, as Safari clears what scripts store after seven days.

The cookie is sent to this route alone and stands in for no bearer, so a request that another site
provokes can do nothing with it. This route is a POST, whose `Origin` the guard checks.
"""

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.responses import json_response
from pragt.server.tokens import is_player_key

router = APIRouter()

_PATH = "/api/keyring"
_MOST_KEYS = 100  # a cookie holds 4,096 bytes
_LIFETIME = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


class KeyringRequest(Body):
    keys: list[str] = Field([], max_length=_MOST_KEYS)
    forget: str | None = None


class KeptPlayer(TypedDict):
    id: str
    name: str
    key: str
    banned: bool


class Keyring(TypedDict):
    players: list[KeptPlayer]


@router.post(_PATH, **described(Keyring, KeyringRequest))
async def sync_keyring(request: Request) -> Response:
    dependencies = dependencies_of(request)
    body = await read_body(request, KeyringRequest)
    cookie = f"pragt_{dependencies.owner_key.fingerprint}"  # servers on other ports see it too
    keys = dict.fromkeys([*body.keys, *request.cookies.get(cookie, "").split(".")])
    wanted = [key for key in keys if is_player_key(key) and key != body.forget][:_MOST_KEYS]
    kept = [
        KeptPlayer(id=player.id, name=player.name, key=key, banned=player.banned)
        for key, player in (await dependencies.players.by_keys(wanted)).items()
    ]
    response = json_response(Keyring(players=kept))
    if kept or cookie in request.cookies:
        response.set_cookie(
            cookie,
            ".".join(player["key"] for player in kept),
            max_age=_LIFETIME if kept else 0,
            path=_PATH,
            secure=request.headers.get("origin", "").startswith("https:"),
            httponly=True,
            samesite="strict",
        )
    return response

"""Who a request is from: a player, the server's owner, or neither."""

from starlette.requests import HTTPConnection

from pragt.server.errors import Refusal
from pragt.server.http.dependencies import bearer, dependencies_of
from pragt.server.storage import Player


async def player_of(request: HTTPConnection) -> Player | None:
    """None if the bearer is no player's key. One that is unknown or banned is refused."""
    return await dependencies_of(request).players.identify(bearer(request))


async def require_player(request: HTTPConnection) -> Player:
    player = await player_of(request)
    if player is None:
        raise Refusal(401, "club.key_needed")
    return player


def is_owner(request: HTTPConnection) -> bool:
    return dependencies_of(request).owner_key.matches(bearer(request))


def require_owner(request: HTTPConnection) -> None:
    if not is_owner(request):
        raise Refusal(403 if bearer(request) else 401, "club.owner_only")


async def require_self(request: HTTPConnection) -> Player:
    """The player that the path names, who must be the caller."""
    player = await require_player(request)
    if player.id != request.path_params["player_id"]:
        raise Refusal(403, "club.not_you")
    return player


async def require_self_or_owner(request: HTTPConnection) -> Player:
    if is_owner(request):
        return await dependencies_of(request).players.get(request.path_params["player_id"])
    return await require_self(request)

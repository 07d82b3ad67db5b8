"""The games that requests bring as records."""

from typing import Any

from pydantic_core import to_json
from starlette.requests import Request

from pragt.locale import Message
from pragt.rules import Game
from pragt.server.errors import Refusal
from pragt.server.http.bodies import bad_field
from pragt.server.http.dependencies import dependencies_of, off_loop
from pragt.server.http.responses import language_of
from pragt.server.tables import deals

_BYTES_PER_RECORD = 10_000


async def replay(request: Request, record: dict[str, Any], ply: int | None = None) -> Game:
    """The game in a request's record, after `ply` moves or all. It is played off the event loop."""

    def play_through() -> Game:
        game = Game.from_record(record)
        if ply is not None and ply > len(game.moves):
            raise bad_field("ply", "too_large", le=len(game.moves))
        return game if ply is None else deals.cut(game, ply)

    return await off_loop(request, play_through, weight(to_json(record)))


async def replay_to_store(request: Request, record: dict[str, Any], ply: int | None = None) -> Game:
    """The same for a table. The rules bound its moves, and its names are cut to fit."""
    size = len(to_json({key: record[key] for key in record.keys() - {"moves", "players"}}))
    limit = dependencies_of(request).config.limits.stored_record_bytes
    if size > limit:
        raise Refusal(413, "server.record_too_large", limit=limit, size=size)
    return await replay(request, record, ply)


def notices(request: Request, game: Game, *, dealt: bool = False) -> list[str]:
    """What the reader of a record should know, although it could be opened.

    `dealt` says that the game goes on at a table, which deals the cards that nobody saw.
    """
    unseen = [Message("server.unseen_dealt")] if dealt and game.has_unseen_cards else []
    return [notice.text(language_of(request.headers)) for notice in (*game.notices, *unseen)]


def weight(content: bytes) -> int:
    """An outsized record counts as several against the rate."""
    return 1 + len(content) // _BYTES_PER_RECORD

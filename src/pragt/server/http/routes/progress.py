"""A player's progress: the rating and the error rate over time, rivals, and what to practise."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from pragt.bots import anchors, live
from pragt.coach.summary import LEVEL_ERROR_RATES
from pragt.server.club import progress
from pragt.server.club.ratings import RatingAfterGame, rating_history
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.identity import require_self
from pragt.server.http.responses import json_response
from pragt.server.http.routes.players import Profile, profile_of
from pragt.server.storage import Player, assessments, history
from pragt.server.tables import Table, wire

router = APIRouter()

_MOST_PLOTTED = 200
_MOST_RIVALS = 100


class ErrorRateInGame(TypedDict):
    table: str
    time: float
    error_rate: float


class CostlyTheme(TypedDict):
    id: str
    count: int
    loss: float
    positions: int


class Progress(Profile):
    ratings: list[RatingAfterGame]
    level_ratings: dict[str, int]
    error_rates: list[ErrorRateInGame]
    level_error_rates: dict[str, float]
    unreviewed: int
    rivals: list[history.Rival]
    levels: list[history.Rival]
    themes: list[CostlyTheme]
    theme_games: int


class OwnPosition(TypedDict):
    id: str
    position: str
    names: list[str]
    played: wire.Entry
    loss: float


class Positions(TypedDict):
    positions: list[OwnPosition]


@router.get("/api/players/{player_id}/progress", **described(Progress))
async def get_progress(request: Request) -> Response:
    player = await require_self(request)
    database = dependencies_of(request).database
    return json_response(await database.reading(lambda connection: _progress(connection, player)))


@router.get("/api/players/{player_id}/themes/{theme}", **described(Positions))
async def get_positions(request: Request, player_id: str, theme: str) -> Response:
    await require_self(request)
    dependencies = dependencies_of(request)
    themes = await dependencies.database.reading(
        lambda connection: progress.costliest_themes(connection, player_id)
    )
    slips = next((one.worst for one in themes if one.id == theme), [])
    dependencies.rates.records.take(address_of(request.scope), len(slips))
    tables = {slip: await dependencies.registry.store.load(slip.table_id) for slip in slips}
    positions = [_position(table, slip) for slip, table in tables.items() if table.game.over]
    return json_response(Positions(positions=positions))


def _progress(connection: Connection, player: Player) -> Progress:
    games = assessments.latest(
        connection, player.id, _MOST_PLOTTED, "table_id", "ended", "error_rate"
    )
    rivals = history.rivals(connection, player.id)
    bots = {rival["bot"]: rival for rival in rivals}
    return {
        **profile_of(connection, player),
        "ratings": rating_history(connection, player.id),
        "level_ratings": {level: anchors.ratings()[level] for level in live.LEVELS},
        "error_rates": [
            {"table": table, "time": time, "error_rate": round(rate, 5)}
            for table, time, rate in reversed(games)
        ],
        "level_error_rates": dict(LEVEL_ERROR_RATES),
        "unreviewed": assessments.count_waiting(connection, player.id),
        "rivals": [rival for rival in rivals if not rival["bot"]][:_MOST_RIVALS],
        "levels": [bots[bot] for bot in live.OFFERED if bot in bots],
        "themes": [
            {
                "id": one.id,
                "count": one.count,
                "loss": round(one.loss, 4),
                "positions": len(one.worst),
            }
            for one in progress.costliest_themes(connection, player.id)
        ],
        "theme_games": min(len(games), progress.THEME_GAMES),
    }


def _position(table: Table, slip: progress.Slip) -> OwnPosition:
    """As the mover saw it, under the id that a review's page gives the same mistake."""
    played = table.log[slip.ply]
    return {
        "id": f"{table.id}-{slip.ply}-{played['move']}",
        "position": table.game.view(played["seat"], slip.ply).to_text(),
        "names": list(table.game.names),
        "played": played,
        "loss": slip.loss,
    }

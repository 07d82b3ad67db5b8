"""Puzzle progress and drills, which a player's devices send in and all get back."""

from itertools import accumulate
from typing import Annotated, Any, Literal, get_args

from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from pragt.server.http.admission import nameless
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.dependencies import dependencies_of
from pragt.server.http.described import described
from pragt.server.http.identity import require_self
from pragt.server.http.responses import json_response
from pragt.server.storage import history, practice
from pragt.server.tables import wire

router = APIRouter()

_MOST_PUZZLES = 2000
_MOST_DRILLS = 200
_MOST_DRILL_BYTES = 300_000  # all of a player's together

PuzzleResult = Literal["tried", "shown", "solved"]  # from the worst
Id = Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]


class PuzzleProgress(Body):
    results: dict[Id, PuzzleResult] = Field({}, max_length=_MOST_PUZZLES)
    revealed: list[Id] = Field([], max_length=_MOST_PUZZLES)


class Drill(Body):
    id: Id  # begins with its table's id and a hyphen
    position: str = Field(max_length=4000)
    names: list[str] = Field(min_length=2, max_length=4)
    played: wire.Entry
    loss: float
    due: int | None
    streak: int | None


class DrillChanges(Body):
    changed: list[Drill] = Field([], max_length=_MOST_DRILLS)
    forgotten: list[Id] = Field([], max_length=_MOST_DRILLS)


class Drills(TypedDict):
    drills: list[Drill]


@router.post("/api/players/{player_id}/puzzles", **described(PuzzleProgress, PuzzleProgress))
async def merge_puzzles(request: Request, player_id: str) -> Response:
    await require_self(request)
    sent = await read_body(request, PuzzleProgress)

    def merged(stored: Any) -> dict[str, object]:
        known = PuzzleProgress.model_validate(stored or {})
        results = dict(known.results)
        for puzzle, result in sent.results.items():
            results[puzzle] = max(
                result, results.get(puzzle, result), key=get_args(PuzzleResult).index
            )
        return {
            "results": dict(list(results.items())[:_MOST_PUZZLES]),
            "revealed": list(dict.fromkeys(known.revealed + sent.revealed))[:_MOST_PUZZLES],
        }

    database = dependencies_of(request).database
    return json_response(await practice.merge(database, player_id, "puzzles", merged))


@router.post("/api/players/{player_id}/drills", **described(Drills, DrillChanges))
async def merge_drills(request: Request, player_id: str) -> Response:
    await require_self(request)
    sent = await read_body(request, DrillChanges)
    # The names are not stored but looked up, so that a rival who is erased goes from here too.
    changed = {
        drill.id: drill.model_dump(mode="json", exclude={"names"}) | {"seats": len(drill.names)}
        for drill in sent.changed
    }

    def merged(stored: Any) -> list[dict[str, Any]]:
        known = {drill["id"]: drill for drill in stored or []}
        fresh = {id_: drill for id_, drill in changed.items() if id_ not in known}
        drills = [d for id_, d in (fresh | known | changed).items() if id_ not in sent.forgotten]
        sizes = accumulate(len(to_json(drill)) for drill in drills)
        return drills[: min(_MOST_DRILLS, sum(size <= _MOST_DRILL_BYTES for size in sizes))]

    database = dependencies_of(request).database
    drills = await practice.merge(database, player_id, "drills", merged)
    table_ids = [drill["id"].partition("-")[0] for drill in drills]
    names = await database.reading(lambda connection: history.names_at(connection, table_ids))
    for drill, table_id in zip(drills, table_ids, strict=True):
        seats = range(drill.pop("seats"))
        drill["names"] = names.get(table_id) or [nameless(request, seat) for seat in seats]
    return json_response({"drills": drills})

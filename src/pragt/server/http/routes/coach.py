"""Reviews, hints and puzzles. docs/coach.md describes the answers."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pragt.coach import analysis
from pragt.coach.blind_cards import hidden_cards, is_secret, uncovered, without_secret_purchases
from pragt.coach.puzzles.attempts import Attempt, attempt
from pragt.coach.puzzles.collection import Puzzle, shipped
from pragt.coach.report import hint_report, report, turn_report
from pragt.coach.wording import word_attempt
from pragt.locale import Message
from pragt.rules import parse_move, refusal
from pragt.server.errors import Refusal
from pragt.server.http.bodies import Body, query_number, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, dependencies_of, find_table, reviewable
from pragt.server.http.described import described
from pragt.server.http.responses import json_response, language_of
from pragt.server.http.routes import coach_wire
from pragt.server.live import ReviewService
from pragt.server.tables import permissions, position_payload

router = APIRouter()

_MOST_SOLVER_MOVES = 15  # three turns, each with three returns and a noble


class AttemptRequest(Body):
    moves: list[str] = Field([], max_length=_MOST_SOLVER_MOVES)
    reveal: bool = False
    check: str | None = None


@router.get(
    "/api/tables/{table_id}/review", **described(coach_wire.Review, query={"since": "integer"})
)
async def get_review(request: Request) -> Response:
    return await _review(request, anew=False)


@router.post("/api/tables/{table_id}/review", **described(coach_wire.Review))
async def renew_review(request: Request) -> Response:
    return await _review(request, anew=True)


async def _review(request: Request, *, anew: bool) -> Response:
    live_table, holder = await find_table(request, bearer(request))
    table = await reviewable(request, live_table, holder)
    known = query_number(request, "since")
    review = await coach_of(request).review(table, address_of(request.scope), known, anew=anew)
    language = language_of(request.headers)
    hidden = hidden_cards(table.game, screen=table.seating.taken_by(holder))
    told = await asyncio.to_thread(report, review, table.game.names, language, known or 0, hidden)
    progress = {"total": len(table.game.moves), "complete": review.chances is not None}
    return json_response({"table": table.id, "revision": table.revision, **progress, **told})


@router.get(
    "/api/tables/{table_id}/hints", **described(coach_wire.HintList, query={"seat": "integer"})
)
async def get_hints(request: Request) -> Response:
    live_table, holder = await find_table(request, bearer(request))
    table, caller = live_table.table, live_table.caller(holder)
    permissions.hints(table, caller)
    permissions.move(table, caller)
    asker = query_number(request, "seat")
    if asker is not None and asker not in table.seating.played_by(holder):
        raise Refusal(403, "server.not_your_seat")
    view = table.game.view(table.mover)
    screen = table.seating.taken_by(holder) if asker is None else [asker]
    hidden = hidden_cards(table.game, screen)
    view, address = without_secret_purchases(view, hidden), address_of(request.scope)
    hints = await coach_of(request).ask(address, analysis.hints, view) if view.legal_moves else []
    language = language_of(request.headers)
    told = [hint_report(hint, view, table.game.names, language, hidden) for hint in hints]
    secret = is_secret(view, hidden)
    return json_response({"revision": table.revision, "secret": secret, "hints": told})


@router.get("/api/puzzles", **described(coach_wire.PuzzleList))
async def list_puzzles() -> Response:
    puzzles = await asyncio.to_thread(shipped)
    return json_response({"puzzles": [_listed(puzzle) for puzzle in puzzles.values()]})


@router.post("/api/puzzles/{puzzle_id}", **described(coach_wire.Attempt, AttemptRequest))
async def solve_puzzle(request: Request, puzzle_id: str) -> Response:
    body = await read_body(request, AttemptRequest)
    puzzle = (await asyncio.to_thread(shipped)).get(puzzle_id)
    if puzzle is None:
        raise Refusal(404, "coach.puzzle.unknown")
    address, coach = address_of(request.scope), coach_of(request)
    dependencies_of(request).rates.records.take(address)
    if body.moves or body.reveal:
        outcome = await coach.ask(address, attempt, puzzle, body.moves)
    else:
        outcome = Attempt("on", [], 0, puzzle.solutions)
        coach.warm_up(attempt, puzzle, [])  # while the solver thinks
    outcome = outcome if body.reveal else replace(outcome, turns=())
    language = language_of(request.headers)
    return json_response(await asyncio.to_thread(_told, puzzle, outcome, body.check, language))


def _listed(puzzle: Puzzle) -> dict[str, object]:
    kind = {"aim": puzzle.aim, "turns": puzzle.turns, "grade": puzzle.grade}
    return {"id": puzzle.id, "rules": puzzle.record["rules"], **kind}


def _told(puzzle: Puzzle, outcome: Attempt, check: str | None, language: str) -> dict[str, object]:
    seat = puzzle.seat
    names = [Message("coach.puzzle.rival").text(language)] * 2
    names[seat] = Message("coach.puzzle.solver").text(language)
    game = replace(puzzle, record=puzzle.record | {"players": names}).game()
    own = len(outcome.moves) - outcome.replies
    tables: list[object] = []
    for moves in (outcome.moves[:own], outcome.moves[own:]):
        for move in moves:
            game.play(move)
        if moves or not tables:
            tables.append(position_payload(game, seat))
    view = uncovered(game.view(seat), hidden=())
    objection = None if check is None else refusal(view, parse_move(check))
    return _listed(puzzle) | {
        "state": outcome.state,
        "message": word_attempt(puzzle.aim, outcome.state, outcome.flaw).text(language),
        "tables": tables,
        "refusal": objection and objection.text(language),
        "solutions": [turn_report(view, turn, language) for turn in outcome.turns],
    }


def coach_of(request: Request) -> ReviewService:
    coach: ReviewService = request.app.state.coach
    return coach

"""The analysis board and second tries, for which nothing is stored. See docs/analysis.md."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pragt.coach import analysis
from pragt.coach.blind_cards import hidden_cards, uncovered
from pragt.coach.findings import Hint, Review
from pragt.coach.moments import Moment
from pragt.coach.report import hint_report, report, turn_report
from pragt.coach.wording import accounts_of
from pragt.rules import CARDS, DEFAULT_RULES, PLAYER_COUNTS, Game, View, parse_move, refusal
from pragt.rules.position_text import read_position
from pragt.rules.steps import RETURNS
from pragt.server.http import studies
from pragt.server.http.admission import recorded_names
from pragt.server.http.bodies import Body, read_body
from pragt.server.http.client_address import address_of
from pragt.server.http.dependencies import bearer, find_table, off_loop, reviewable
from pragt.server.http.described import described
from pragt.server.http.responses import json_response, language_of
from pragt.server.http.routes.analysis_wire import (
    Analysis,
    JudgedTry,
    StudyPosition,
    StudyStart,
    TableStudy,
)
from pragt.server.http.routes.coach import coach_of
from pragt.server.http.routes.records import GameRecord
from pragt.server.http.studies import Start, Step
from pragt.server.tables import position_payload, wire

router = APIRouter()

SIMULATIONS = (2_000, 10_000, 40_000, 200_000)  # by depth

_MOST_STEPS = 1_000
_LAST_PLY = 10_000
_CHOOSING_CARDS = 10  # records that it counts as, since it may take half a second
_MOVES_PER_RECORD = 500


class StartRequest(Body):
    setup: dict[str, Any] | None = None
    text: str | None = None
    rules: str = DEFAULT_RULES
    players: int = PLAYER_COUNTS[0]
    options: dict[str, Any] | None = None


class StudyRequest(Body):
    start: str
    assumed: list[int] = Field([], max_length=len(CARDS))
    names: list[str] = Field([], max_length=PLAYER_COUNTS[-1])
    seed: int = Field(0, ge=0, le=2**53)
    decks: list[list[int | None]] | None = None
    steps: list[Step] = Field([], max_length=_MOST_STEPS)
    check: str | None = None


class AnalysisRequest(Body):
    position: str
    names: list[str] = Field([], max_length=PLAYER_COUNTS[-1])
    depth: int = Field(0, ge=0, le=len(SIMULATIONS) - 1)


class TryRequest(Body):
    position: str
    names: list[str] = Field([], max_length=PLAYER_COUNTS[-1])
    ply: int = Field(0, ge=0, le=_LAST_PLY)
    moves: list[str] = Field(min_length=1, max_length=RETURNS.most_moves)


@router.post("/api/analysis/start", **described(StudyStart, StartRequest))
async def check_start(request: Request) -> Response:
    body = await read_body(request, StartRequest)

    def read() -> Start:
        if body.setup is not None:
            return Start.from_dict(body.setup)
        if body.text is not None:
            return Start.from_dict(read_position(body.text))
        return Start(Game(body.players, body.rules, options=body.options).view(0))

    start = await off_loop(request, read, _CHOOSING_CARDS)
    coach_of(request).warm_up(analysis.analyse, Game().view(0), 1)  # while the position is edited
    text, assumed = start.view.to_text(), sorted(start.assumed)
    return json_response(StudyStart(start=text, assumed=assumed, view=wire.view(start.view)))


@router.get("/api/tables/{table_id}/analysis", **described(TableStudy))
async def get_study(request: Request) -> Response:
    """For those who may have the review. While the game runs, its secrets stay out."""
    live_table, holder = await find_table(request, bearer(request))
    table = await reviewable(request, live_table, holder)
    game = table.game

    def as_study() -> TableStudy:
        hidden = hidden_cards(game, screen=table.seating.taken_by(holder))
        return {
            "revision": table.revision,
            "start": studies.start_of(game, hidden).to_text(),
            "names": list(game.names),
            "decks": studies.decks_of(game) if game.over else None,
            "steps": studies.steps_of(game, hidden),
            "log": list(table.log),
        }

    return json_response(await off_loop(request, as_study))


@router.post("/api/analysis/position", **described(StudyPosition, StudyRequest))
async def show_study(request: Request) -> Response:
    body = await read_body(request, StudyRequest)
    named = studies.named_cards(body.steps)

    def play_through() -> StudyPosition:
        start = Start.from_text(body.start, body.assumed).without_assuming(named)
        game = _named(
            request, studies.game_from(start, body.steps, body.seed, body.decks), body.names
        )
        steps = studies.take_steps(game, body.steps)
        view = game.view(game.turn)
        objection = None if body.check is None else refusal(view, parse_move(body.check))
        return {
            "table": position_payload(game, game.turn),
            "text": view.to_text(),
            "assumed": sorted(start.assumed),
            "free": studies.free_cards(game, start.assumed),
            "steps": steps,
            "record": cast(GameRecord, game.to_record()),
            "refusal": objection.text(language_of(request.headers)) if objection else None,
        }

    # At worst, each card that is named plays the game again up to there.
    count = 1 + len(named) * len(body.steps) // _MOVES_PER_RECORD
    count += 0 if set(body.assumed).isdisjoint(named) else _CHOOSING_CARDS
    return json_response(await off_loop(request, play_through, count))


@router.post("/api/analysis/lines", **described(Analysis, AnalysisRequest))
async def get_lines(request: Request) -> Response:
    body = await read_body(request, AnalysisRequest)

    game = await _game_at(request, body.position, body.names)
    view, names = game.view(game.turn), game.names
    simulations, language = SIMULATIONS[body.depth], language_of(request.headers)
    found = await coach_of(request).ask(
        address_of(request.scope),
        analysis.analyse,
        view,
        simulations,
        count=max(1, simulations // analysis.SIMULATIONS),
    )
    lines = await off_loop(request, lambda: [_line(one, view, names, language) for one in found], 0)
    search = {"depth": body.depth, "deepest": len(SIMULATIONS) - 1, "simulations": simulations}
    return json_response({**search, "lines": lines})


@router.post("/api/analysis/try", **described(JudgedTry, TryRequest))
async def judge_try(request: Request) -> Response:
    """The search is seeded by `ply`, so the move of the game is judged as its review judged it."""
    body = await read_body(request, TryRequest)
    game = await _game_at(request, body.position, body.names)
    view, language = game.view(game.turn), language_of(request.headers)
    judged = []
    for ply, move in enumerate(body.moves):
        before = replace(game.view(game.turn), ply=body.ply + ply)
        moment = Moment(ply, before, game.play(move), draw=None)
        judged.append(
            await coach_of(request).ask(address_of(request.scope), analysis.review_moment, moment)
        )

    def tell() -> dict[str, Any]:
        line = judged[0].line
        accounts = accounts_of(view, [parse_move(move) for move in line])
        turn = list(takewhile(lambda account: account.seat == view.turn, accounts))
        told = report(Review(game, tuple(judged)), game.names, language, hidden=())
        solution = turn_report(uncovered(view, hidden=()), line[: len(turn)], language)
        return {"moves": told["moves"], "solution": solution}

    return json_response(await off_loop(request, tell, 0))


async def _game_at(request: Request, position: str, names: Sequence[str]) -> Game:
    game = await off_loop(request, lambda: studies.game_from(Start.from_text(position)))
    return _named(request, game, names)


def _line(hint: Hint, view: View, names: Sequence[str], language: str) -> dict[str, Any]:
    accounts = accounts_of(uncovered(view, hidden=()), [parse_move(move) for move in hint.line])
    replies = [wire.account(account) for account in accounts[len(hint.moves) :]]
    return hint_report(hint, view, names, language) | {"replies": replies}


def _named(request: Request, game: Game, names: Sequence[str]) -> Game:
    """A seat that has no name gets one in the request's language."""
    game.rename([*names, *[""] * len(game.names)][: len(game.names)])
    game.rename(recorded_names(request, game))
    return game

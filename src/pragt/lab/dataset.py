"""Positions with what a search makes of them, as a file to learn from. docs/datasets.md has it."""

import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pragt import bots
from pragt.bots.pace import without_dragging
from pragt.kernel import game as kernel
from pragt.kernel.jit import Array
from pragt.locale import Message, PragtError
from pragt.rules import Game, Move, Variant, View
from pragt.rules.files import write_file

FORMAT = "pragt-dataset"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Teacher:
    """The search that gives the policies."""

    simulations: int
    net: Path | None

    def judge(self, view: View) -> bots.Evaluation:
        return bots.evaluate(view, self.simulations, self.net)


@dataclass(frozen=True, slots=True)
class Lesson:
    """One game's part of a dataset."""

    about: Mapping[str, Any]
    rows: Array


def check_same_shape(played: Variant, first: Variant, path: Path) -> None:
    if (played.players, played.options.expansion) != (first.players, first.options.expansion):
        raise PragtError(Message("dataset.other_shape", path=path))


def from_self_play(teacher: Teacher, played: Variant, seed: int) -> Lesson:
    game, found = Game(played.players, played.rule_set.name, seed, played.options), {}
    while game.turn is not None:
        view = game.view(game.turn)
        found[view.ply] = teacher.judge(view)
        allowed = without_dragging(view).legal_moves
        game.play(next(move for move in found[view.ply].policy if move in allowed))
    return _lesson(game, found, {"seed": seed})


def from_record(teacher: Teacher, record: Mapping[str, Any], name: str) -> Lesson:
    game = Game.from_record(record)
    views = (game.view(game.mover(ply), ply) for ply in range(len(game.moves)))
    # Where nobody saw the mover's own blind card, an observation would have to invent it.
    known = (view for view in views if len(view.mover.hand) == len(view.mover.reserved))
    return _lesson(game, {view.ply: teacher.judge(view) for view in known}, {"file": name})


def write_dataset(path: Path, teacher: Teacher, lessons: Sequence[Lesson]) -> int:
    """Returns the number of rows."""
    parts = [lesson.rows for lesson in lessons]
    arrays = {
        name: np.concatenate([rows[name] for rows in parts]) for name in parts[0].dtype.names or ()
    }
    games = np.repeat(np.arange(len(parts), dtype=np.int32), list(map(len, parts)))
    about = {
        "simulations": teacher.simulations,
        "net": teacher.net and teacher.net.name,
        "games": [lesson.about for lesson in lessons],
    }
    archive = io.BytesIO()
    header: dict[str, Any] = {"format": FORMAT, "version": VERSION, "about": json.dumps(about)}
    np.savez_compressed(archive, allow_pickle=False, **header, games=games, **arrays)
    write_file(path, archive.getvalue())
    return len(games)


def _row_type(played: Variant) -> np.dtype[np.void]:
    expansion, seats = played.options.expansion, played.players
    return np.dtype(
        [
            ("observations", np.uint8, kernel.observation_size(seats, expansion)),
            ("masks", bool, kernel.action_count(expansion)),
            ("policies", np.float32, kernel.action_count(expansion)),
            ("actions", np.int16),
            ("chances", np.float32, seats),
            ("results", np.float32, seats),
            ("seats", np.int8),
            ("plies", np.int32),
        ]
    )


def _lesson(game: Game, found: Mapping[int, bots.Evaluation], source: Mapping[str, Any]) -> Lesson:
    rows, moves = np.zeros(len(found), _row_type(game.variant)), game.moves
    results = np.full(len(game.names), 0.0 if game.winners else np.nan)
    results[list(game.winners)] = 1 / max(len(game.winners), 1)
    for row, (ply, evaluation) in zip(rows, found.items(), strict=True):
        seat = game.mover(ply)
        _describe(row, game.view(seat, ply), evaluation.policy, moves[ply])
        row["chances"], row["results"] = np.roll(evaluation.chances, -seat), np.roll(results, -seat)
        row["seats"], row["plies"] = seat, ply
    about = {"rules": game.rules, "options": dict(game.options), "ending": game.view(None).ending}
    return Lesson({**source, **about}, rows)


def _describe(row: Any, view: View, policy: Mapping[Move, float], played: Move) -> None:
    position = kernel.load_view(view)
    actions = kernel.actions_by_move(position)
    row["observations"] = kernel.observation_of(position, int(position.turn))
    row["masks"][list(actions.values())] = True
    row["policies"][[actions[move] for move in policy]] = list(policy.values())
    row["actions"] = kernel.action_among(actions, played)

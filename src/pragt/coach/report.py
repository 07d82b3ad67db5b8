"""A review as the JSON that `pragt review --json` prints and the server sends."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from pragt.coach.findings import VERDICTS, Fact, Hint, MoveReview, Review, turning_points
from pragt.coach.wording import tell_fact, tell_loss, tell_move, tell_turning_point
from pragt.locale import DEFAULT_LANGUAGE


def report(
    review: Review, names: Sequence[str], language: str = DEFAULT_LANGUAGE, since: int = 0
) -> dict[str, Any]:
    """The review in words and numbers, with the moves from ply `since` on. See docs/coach.md."""
    return {
        "moves": [move_report(move, names, language) for move in review.moves[since:]],
        "chances": review.chances and list(review.chances),
        "players": [_player(review.moves, seat, name) for seat, name in enumerate(names)],
        "turning_points": [
            asdict(point) | {"text": tell_turning_point(point, names).text(language)}
            for point in turning_points(review.moves)
        ],
    }


def move_report(move: MoveReview, names: Sequence[str], language: str) -> dict[str, Any]:
    numbers = [] if move.verdict == "good" else [tell_loss(move, names).text(language)]
    return {
        "ply": move.ply,
        "seat": move.seat,
        "move": move.move,
        "best": move.best,
        "chance_before": move.chance_before,
        "loss": move.loss,
        "verdict": move.verdict,
        "chances": list(move.chances),
        "luck": list(move.luck),
        "reasons": [*_told(move.reasons, names, language), *numbers],
        "best_text": tell_move(move.best).text(language),
        "best_reasons": _told(move.best_reasons, names, language),
    }


def hint_report(hint: Hint, names: Sequence[str], language: str) -> dict[str, Any]:
    return {
        "move": hint.move,
        "chance": hint.chance,
        "text": tell_move(hint.move).text(language),
        "reasons": _told(hint.reasons, names, language),
    }


def _told(facts: Iterable[Fact], names: Sequence[str], language: str) -> list[str]:
    return [tell_fact(fact, names).text(language) for fact in facts]


def _player(moves: Sequence[MoveReview], seat: int, name: str) -> dict[str, Any]:
    own = [move for move in moves if move.seat == seat]
    verdicts = [move.verdict for move in own]
    return {
        "name": name,
        "verdicts": {kind: verdicts.count(kind) for kind in ("good", *reversed([*VERDICTS]))},
        # A smaller loss may be the search's own noise, so it is not held against the player.
        "loss": round(sum(move.loss for move in own if move.verdict != "good"), 4),
        "luck": round(sum(move.luck[seat] for move in moves), 4),
    }

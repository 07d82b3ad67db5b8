"""Reviews and hints as the JSON that the commands print and the server sends."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict
from typing import Any, get_args

from pragt.coach import summary
from pragt.coach.blind_cards import (
    buys_one_of,
    discreet_hint,
    discreet_review,
    hidden_cards,
    is_secret,
    people_in,
    uncovered,
)
from pragt.coach.findings import Fact, Grade, Hint, MoveReview, Plan, Review, Verdict
from pragt.coach.story import story_of
from pragt.coach.wording import (
    accounts_of,
    word_advice,
    word_fact,
    word_loss,
    word_plan,
    word_turning_point,
)
from pragt.locale import DEFAULT_LANGUAGE, Message
from pragt.rules import View, parse_move
from pragt.rules.shapes import Field, expect, wrong_kind


def report(
    review: Review,
    names: Sequence[str],
    language: str = DEFAULT_LANGUAGE,
    since: int = 0,
    hidden: Collection[int] | None = None,
) -> dict[str, Any]:
    """The review in words and numbers, with the moves from ply `since` on. See docs/coach.md.

    Nothing is said of the `hidden` cards: by default those that are still held blind, unless by
    the only person in a game against bots.
    """
    expect(review, Review, "review")
    names = [name.text() for name in Field(names, "names").items(len(review.game.names))]
    language, since = Field(language, "language").text(), Field(since, "since").whole()
    if hidden is None:
        hidden = hidden_cards(review.game, screen=people_in(review.game))
    elif not isinstance(hidden, Collection):
        raise wrong_kind(hidden, "list", "hidden")
    review = discreet_review(review, hidden)
    return {
        "story": [sentence.text(language) for sentence in story_of(review, names)],
        "moves": [_move(review, move, names, language, hidden) for move in review.moves[since:]],
        "chances": review.chances and list(review.chances),
        "players": [_player(review, seat, name, language) for seat, name in enumerate(names)],
        "turning_points": [
            asdict(point) | {"text": word_turning_point(point, names).text(language)}
            for point in summary.turning_points(review.moves)
        ],
        "engine": review.engine,
        "outdated": review.is_outdated,
    }


def hint_report(
    hint: Hint, view: View, names: Sequence[str], language: str, hidden: Collection[int] = ()
) -> dict[str, Any]:
    """A hint for the mover in `view`. Nothing is said of the `hidden` cards."""
    if is_secret(view, hidden):
        hint = discreet_hint(hint)
    view = uncovered(view, hidden)
    return {
        **turn_report(view, hint.moves, language),
        "chance": hint.chance,
        "chances": list(hint.chances),
        "reasons": _facts(hint.reasons, view, names, language),
        "line": list(hint.line),
        "plans": _plans(hint.plans, view, names, language),
        "cards": _cards_named(*hint.reasons, *hint.plans),
    }


def turn_report(view: View, moves: Sequence[str], language: str) -> dict[str, Any]:
    """A whole turn of the mover's, as advice."""
    accounts = accounts_of(view, [parse_move(move) for move in moves])
    return {
        "move": moves[0],
        "moves": list(moves),
        "text": word_advice(accounts).text(language),
        "accounts": [account.to_dict() for account in accounts],
    }


def _move(
    review: Review, move: MoveReview, names: Sequence[str], language: str, hidden: Collection[int]
) -> dict[str, Any]:
    view = uncovered(review.view_before(move), hidden)
    secret = is_secret(view, hidden)
    [best] = accounts_of(view, [parse_move(move.best)])
    best_move = move.move if buys_one_of(parse_move(move.best), hidden) else move.best
    advice = Message("coach.secret", name=names[move.seat]) if secret else word_advice([best])
    loss = [sentence.text(language) for sentence in word_loss(move, names)]
    return {
        "ply": move.ply,
        "seat": move.seat,
        "move": move.move,
        "account": review.game.account(move.ply).to_dict(),
        "best": best_move,
        "best_account": None if secret else best.to_dict(),
        "chance_before": move.chance_before,
        "loss": move.loss,
        "verdict": move.verdict,
        "grade": review.grade_of(move),
        "chances": list(move.chances),
        "luck": list(move.luck),
        "reasons": [*_facts(move.reasons, view, names, language), *loss],
        "best_text": advice.text(language),
        "best_reasons": _facts(move.best_reasons, view, names, language),
        "line": list(move.line or [best_move]),
        "played_line": list(move.played_line or [move.move]),
        "plans": _plans(move.plans, view, names, language),
        "themes": list(move.themes),
        "cards": _cards_named(*move.reasons, *move.best_reasons, *move.plans),
        "reason_cards": _cards_named(*move.reasons),
        "secret": secret,
    }


def _player(review: Review, seat: int, name: str, language: str) -> dict[str, Any]:
    own = summary.moves_by(review, seat)
    verdicts, grades = Counter(move.verdict for move in own), Counter(map(review.grade_of, own))
    rate, balance = summary.error_rate(review, seat), summary.balance_of(review, seat)
    return {
        "name": name,
        "verdicts": {verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        "grades": {grade: grades[grade] for grade in get_args(Grade)},
        "loss": _round(sum(move.loss for move in own if move.verdict != "good")),
        "total_loss": _round(summary.total_loss(review, seat)),
        "luck": _round(sum(move.luck[seat] for move in review.moves)),
        "error_rate": None if rate is None else round(rate, 5),
        "level": summary.level_of(review, seat),
        "costliest": [move.ply for move in summary.costliest(review, seat)],
        "themes": [
            {
                "id": theme.id,
                "name": Message(f"coach.theme.{theme.id}.name").text(language),
                "advice": Message(f"coach.theme.{theme.id}.advice").text(language),
                "count": theme.count,
                "loss": _round(theme.loss),
            }
            for theme in summary.theme_totals(review, seat)
        ],
        "balance": balance and {part: _round(size) for part, size in asdict(balance).items()},
    }


def _facts(facts: Iterable[Fact], view: View, names: Sequence[str], language: str) -> list[str]:
    return [word_fact(fact, view, names).text(language) for fact in facts]


def _plans(
    plans: Iterable[Plan], view: View, names: Sequence[str], language: str
) -> list[dict[str, Any]]:
    return [asdict(plan) | {"text": word_plan(plan, view, names).text(language)} for plan in plans]


def _cards_named(*told: Fact | Plan) -> list[int]:
    return list(dict.fromkeys(one.card for one in told if one.card))


def _round(chance: float) -> float:
    return round(chance, 4) + 0.0  # adding 0.0 mends -0.0

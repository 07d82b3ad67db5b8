"""Reads a line of expected play: what each seat buys in it, and when."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pragt.coach.findings import Plan
from pragt.coach.sampling import steps_of
from pragt.coach.tiles import nearest_tiles, tiles_gained
from pragt.rules import CARDS, Buy, Move, Player, View
from pragt.rules.board import Board, is_last_round


def purchases_in(view: View, line: Sequence[Move]) -> Iterator[Plan]:
    """Every purchase after the line's first turn, in order."""
    turns, steps = Counter[int](), steps_of(view, line)
    for index, (before, move, _) in enumerate(steps[1:], 1):
        assert before.turn is not None
        seat = before.turn
        turns[seat] += before.phase == "action"
        if isinstance(move, Buy):
            # A tile comes at the end of the turn, perhaps after an extra gem or a choice.
            ends = (after for *_, after in steps[index:] if after.turn != seat)
            now = next(ends, steps[-1][2]).players[seat]
            yield Plan(seat, move.card, turns[seat], **_aims(before, now))


def plans_in(view: View, line: Sequence[Move]) -> tuple[Plan, ...]:
    """For each seat that buys anything, the purchase that matters most.

    That is the one that brings a city, or else the first that gains anything, or else the first.
    """
    plans: dict[int, Plan] = {}
    for plan in sorted(purchases_in(view, line), key=lambda one: (not one.city, not _gains(one))):
        plans.setdefault(plan.seat, plan)
    return tuple(sorted(plans.values(), key=lambda plan: (plan.seat != view.turn, plan.seat)))


def cards_aimed_at(view: View, line: Sequence[Move]) -> list[int]:
    """What the mover buys later in the line: the card of their plan first, and then in order."""
    plans = (*plans_in(view, line), *purchases_in(view, line))
    return list(dict.fromkeys(plan.card for plan in plans if plan.seat == view.turn))


def _aims(before: Board, now: Player) -> dict[str, int]:
    """The tiles that the mover's purchase brings, or else the city that it is a step toward."""
    was = before.mover
    if gained := tiles_gained(was, now):
        return {tile.kind: tile.id for tile in reversed(gained)}
    for nearest, *_ in [] if is_last_round(before) else nearest_tiles(before, now):
        if nearest.kind == "city" and nearest.distance(now) < nearest.distance(was):
            return {"toward": nearest.id}
    return {}


def _gains(plan: Plan) -> bool:
    return bool(CARDS[plan.card].points or plan.noble or plan.post or plan.toward)

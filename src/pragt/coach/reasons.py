"""Chooses the facts that set one move apart from another. Where none does, there are none."""

from collections.abc import Iterable
from dataclasses import replace

from pragt.coach.facts import Aftermath
from pragt.coach.findings import Fact
from pragt.coach.judge import Weighed
from pragt.rules import Buy, Reserve, View

_MOST_TOLD = 2
_DECISIVE = {"stops_reach", "reaches", "brings_noble", "threatens"}
_STOPS = {"lets_reach": "stops_reach", "lets_noble": "stops_noble", "lets_buy": "stops_buy"}


def praise(view: View, weighed: Weighed, other: Weighed | None = None) -> tuple[Fact, ...]:
    """What speaks for a move, and does not for the `other` as well."""
    shared = _merits(view, other) if other else []
    return _first_of_each_kind(fact for fact in _merits(view, weighed) if fact not in shared)


def blame(view: View, played: Weighed, best: Weighed) -> tuple[Fact, ...]:
    """What speaks against the move played, and does not against the best one as well."""
    assert view.turn is not None
    shared = Aftermath(view, best.move).faults()
    doomed = _can_reach_goal(shared)
    faults = [
        fact
        for fact in Aftermath(view, played.move).faults()
        if fact not in shared and fact.seat not in doomed
    ]
    return _first_of_each_kind([Fact("misses_win", view.turn)] * bool(best.wins_in) + faults)


def _merits(view: View, weighed: Weighed) -> list[Fact]:
    assert view.turn is not None
    aftermath = Aftermath(view, weighed.move)
    if weighed.wins_in:
        return [Fact("wins", view.turn, count=weighed.wins_in), *aftermath.merits()]
    doomed = _can_reach_goal(aftermath.threats())
    taken = weighed.move.card if isinstance(weighed.move, Buy | Reserve) else None
    stopped = [
        replace(fact, kind=_STOPS[fact.kind])
        for fact in Aftermath(view, None).threats()
        if fact.card == taken and fact.seat not in doomed
    ]
    facts = [*stopped, *aftermath.merits()]
    return sorted(facts, key=lambda fact: fact.kind not in _DECISIVE)


def _can_reach_goal(faults: list[Fact]) -> set[int]:
    """The rivals who can get to 15. What else they can or cannot buy is beside the point."""
    return {fact.seat for fact in faults if fact.kind == "lets_reach"}


def _first_of_each_kind(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Kinds that begin with the same word, such as "lets", count as one."""
    chosen: dict[str, Fact] = {}
    for fact in facts:
        chosen.setdefault(fact.kind.partition("_")[0], fact)
    return tuple(chosen.values())[:_MOST_TOLD]

"""Chooses the facts that set one move apart from another. Where none does, there are none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pragt.coach.contrasts import Contrast
from pragt.coach.facts import Aftermath
from pragt.coach.findings import LOOSE, Fact
from pragt.coach.plans import cards_aimed_at
from pragt.coach.weighed import Weighed
from pragt.rules import CARDS, Buy, Move, Reserve, Take, TakeGem, View, price, shortfall

_MOST_TOLD = 2
_NEAR = 4  # tokens short of a card
_DECISIVE = {"stops_reach", "stops_threat", "reaches", "brings_noble", "gains_post", "threatens"}
_TOWARD_A_CARD = {"affords", "keeps", "nears", "discounts"}
_GRAVE = {"lets_reach", "leaves_threat", "lets_noble", "spends_gold", "spends_gems"}
_STOPS = {
    "lets_reach": "stops_reach",
    "leaves_threat": "stops_threat",
    "lets_noble": "stops_noble",
    "lets_post": "stops_post",
    "lets_buy": "stops_buy",
}


def praise(view: View, weighed: Weighed, other: Weighed | None = None) -> tuple[Fact, ...]:
    """What speaks for a move, and does not for the `other` as well."""
    shared = _merits(view, other) if other else []
    return _first_of_each_kind(fact for fact in _merits(view, weighed) if fact not in shared)


def blame(view: View, played: Weighed, best: Weighed, *, slow: bool = False) -> tuple[Fact, ...]:
    """What speaks against the move played, and not against the best one. The weightiest first."""
    assert view.turn is not None
    contrast = Contrast(view, played.line, best.line)
    shared = Aftermath(view, best.move).faults()
    doomed, taken = _can_reach_goal(shared), contrast.taken_by_rivals()
    faults = [
        fact
        for fact in Aftermath(view, played.move).faults()
        if fact not in shared and fact.seat not in doomed and not _is_as_bad(fact, shared)
        # That a rival can buy a card is no fault if the rival is not expected to want it.
        if fact.kind not in ("lets_buy", "lets_post") or fact.card in taken
    ]
    if best.wins_in and best.wins_in != played.wins_in:
        kind = "misses_win_now" if best.wins_in == 1 and view.phase == "action" else "misses_win"
        reaching = (fact for fact in faults if fact.kind == "lets_reach")
        return _first_of_each_kind([Fact(kind, view.turn), *reaching])
    chance, pace = best.chances[view.turn], []
    if slow and chance - played.chances[view.turn] < LOOSE:
        pace.append(Fact("slower_win" if chance > 0.5 else "wider_defeat", view.turn))
    grave = [fact for fact in faults if fact.kind in _GRAVE]
    sharp = [*grave, *contrast.faults(), *faults]
    return _first_of_each_kind([*pace, *(sharp or contrast.last_resorts()[:1])])


def _is_as_bad(fault: Fact, shared: list[Fact]) -> bool:
    """Whether the better move sends back at least as many tokens."""
    return fault.kind == "overflows" and any(
        other.kind == fault.kind and (other.count or 0) >= (fault.count or 0) for other in shared
    )


def _merits(view: View, weighed: Weighed) -> list[Fact]:
    assert view.turn is not None
    aftermath = Aftermath(view, *weighed.turn)
    if weighed.wins_in:
        how = (fact for fact in aftermath.merits() if fact.kind != "denies" or weighed.wins_in > 1)
        return [Fact("wins", view.turn, count=weighed.wins_in), *how]
    doomed = _can_reach_goal(aftermath.threats())
    taken = weighed.move.card if isinstance(weighed.move, Buy | Reserve) else None
    stopped = [
        replace(fact, kind=_STOPS[fact.kind])
        for fact in Aftermath(view).threats()
        if fact.card == taken and fact.seat not in doomed
    ]
    aims = cards_aimed_at(view, weighed.line)
    facts = [*stopped, *aftermath.merits(), *_steps_of_plan(view, aims, aftermath)]
    facts += _lesser_merits(view, weighed.move, aftermath)
    return sorted(facts, key=lambda fact: _rank(fact, aims))


def _rank(merit: Fact, aims: list[int]) -> int:
    """Lower is weightier. A card that the line never buys is seldom the point of a move."""
    if merit.kind in _DECISIVE:
        return 0
    if merit.kind in _TOWARD_A_CARD and merit.card:
        is_aim, scores = merit.card in aims, CARDS[merit.card].points > 0
        return 2 if is_aim and scores else 4 if is_aim or scores else 6
    return {"denies": 3, "extra_gem": 5, "gains_gold": 7}.get(merit.kind, 1)


def _steps_of_plan(view: View, aims: list[int], aftermath: Aftermath) -> Iterator[Fact]:
    """What the move does for the cards that its player buys later in the line."""
    seat, move, was = view.turn, aftermath.move, view.mover
    assert seat is not None
    if isinstance(move, Reserve) and move.card in aims:
        yield Fact("secures", seat, move.card)
    elif isinstance(move, Buy):
        cheaper = (card for card in aims if price(was, card)[CARDS[move.card].bonus])
        yield from (Fact("discounts", seat, card) for card in cheaper)
    else:
        for card in aims:
            if (short := aftermath.short_of(card)) < shortfall(was, card):
                yield Fact("nears" if short else "affords", seat, card, count=short or None)


def _lesser_merits(view: View, move: Move, aftermath: Aftermath) -> Iterator[Fact]:
    """What the move does for the scoring cards that someone is near, planned or not."""
    seat, was, now = view.turn, view.mover, aftermath.mover
    assert seat is not None
    if isinstance(move, Buy | Reserve) and move.card in view.face_up and CARDS[move.card].points:
        short = {one: shortfall(view.players[one], move.card) for one in aftermath.rivals_to_move()}
        for rival in sorted(short, key=short.__getitem__):
            if 0 < short[rival] <= _NEAR:
                yield Fact("stops_saving", rival, move.card, count=short[rival])
        if isinstance(move, Reserve) and 0 < (own := shortfall(now, move.card)) <= _NEAR:
            yield Fact("secures_near", seat, move.card, count=own)
    if not aftermath.moves_again:
        return
    scoring = [card for card in aftermath.cards_for(now) if CARDS[card].points]
    for card in sorted(scoring, key=lambda card: aftermath.short_of(card) - CARDS[card].points):
        if not 0 < (left := aftermath.short_of(card)) <= _NEAR:
            continue
        if isinstance(move, Buy) and price(was, card)[CARDS[move.card].bonus]:
            yield Fact("discounts", seat, card)
        elif isinstance(move, Take | TakeGem) and left < shortfall(was, card):
            yield Fact("nears", seat, card, count=left)


def _can_reach_goal(faults: list[Fact]) -> set[int]:
    """The rivals who can end the game. What else they can or cannot buy is beside the point."""
    return {fact.seat for fact in faults if fact.kind == "lets_reach"}


def _first_of_each_kind(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Kinds that begin with the same word, such as "lets", count as one. A card is named once."""
    chosen: dict[str, Fact] = {}
    for fact in facts:
        if fact.card is None or all(fact.card != told.card for told in chosen.values()):
            chosen.setdefault(fact.kind.partition("_")[0], fact)
    return tuple(chosen.values())[:_MOST_TOLD]

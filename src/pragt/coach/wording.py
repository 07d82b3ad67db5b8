"""The coach's findings as sentences. Cards are named as in `view`, the position before the move."""

from collections.abc import Sequence
from typing import assert_never

from pragt.coach.findings import Fact, MoveReview, Plan
from pragt.coach.sampling import steps_of
from pragt.coach.summary import TurningPoint
from pragt.locale import Message
from pragt.rules import ALL_NOBLES, COLOURS, Account, Buy, Move, View, account_of, card_name
from pragt.rules.tokens import pile_of
from pragt.rules.words import name_cards, name_city, name_post, name_tokens

# The facts about ending the game.
ENDING_KINDS = {
    "reaches",
    "threatens",
    "lets_reach",
    "leaves_threat",
    "stops_reach",
    "stops_threat",
}


def percent(chance: float) -> int:
    """Rounds halves up, as the browser does."""
    return int(100 * abs(chance) + 0.5)


def accounts_of(view: View, turn: Sequence[Move]) -> list[Account]:
    """A move and what follows it in the same turn."""
    later = [account_of(before, move) for before, move, _ in steps_of(view, turn)][1:]
    return [account_of(view, turn[0]), *later]


def word_advice(turn: Sequence[Account]) -> Message:
    """A move or a whole turn as advice: "Take 2 rubies, and return 1 onyx"."""
    first, *rest = turn
    returned = [account.paid for account in turn if account.kind == "return"]
    tokens = name_tokens(tuple(map(sum, zip(*returned, strict=True))))
    advice = (
        Message("coach.move.return", token=tokens) if first.kind == "return" else _advice(first)
    )
    for gem in (account.gained for account in rest if account.kind == "gem"):
        advice = Message("coach.move.and_gem", move=advice, gems=name_tokens(gem))
    if returned and first.kind != "return":
        advice = Message("coach.move.and_return", move=advice, token=tokens)
    for account in rest:
        if account.noble:
            advice = Message("coach.move.and_noble", move=advice, noble=_noble(account.noble))
        elif account.city:
            advice = Message("coach.move.and_city", move=advice, city=name_city(account.city))
    return advice


def word_fact(fact: Fact, view: View, names: Sequence[str]) -> Message:
    """Where a city ends the game in place of points, the kind has a sentence of its own."""
    values = _things(fact, view, names) | {"count": fact.count, "other": fact.other}
    if fact.colour is not None:
        values["cards"] = name_cards(pile_of([fact.colour]))
        values["gems"] = Message(f"gem_kind.{COLOURS[fact.colour]}")
    if fact.kind == "nearer_city":
        lacks = {"demand.points": fact.other, "coach.cards": fact.count}
        values["lack"] = [Message(key, count=count) for key, count in lacks.items() if count]
    ends_by_city = fact.city and fact.kind in ENDING_KINDS
    return Message(f"coach.fact.{fact.kind}{'.city' if ends_by_city else ''}", **values)


def word_plan(plan: Plan, view: View, names: Sequence[str]) -> Message:
    aims = (aim for aim in ("city", "noble", "post", "toward") if getattr(plan, aim))
    values = _things(plan, view, names)
    if plan.toward:
        values["city"] = name_city(plan.toward)
    return Message(f"coach.plan.{next(aims, 'card')}", **values, count=plan.turns)


def word_loss(move: MoveReview, names: Sequence[str]) -> list[Message]:
    """Nothing for a move that is no error, or whose loss does not show in whole percentages."""
    before, then = percent(move.chance_before), percent(move.chance_before - move.loss)
    if not move.is_error or before == then:
        return []
    return [Message("coach.loss", name=names[move.seat], before=before, after=then)]


def word_turning_point(point: TurningPoint, names: Sequence[str]) -> Message:
    kind = "move" if point.cause == "move" else "lucky" if point.swing > 0 else "unlucky"
    return Message(f"coach.turning.{kind}", name=names[point.seat], count=percent(point.swing))


def word_attempt(aim: str, state: str, flaw: str | None) -> Message:
    return Message("coach.puzzle.on" if state == "on" else f"coach.puzzle.{state}.{flaw or aim}")


def _things(told: Fact | Plan, view: View, names: Sequence[str]) -> dict[str, object]:
    """The names of the player and the pieces that a sentence is about."""
    return {
        "name": names[told.seat],
        "card": told.card and card_name(view, told.card).message(),
        "noble": told.noble and _noble(told.noble),
        "city": told.city and name_city(told.city),
        "post": told.post and name_post(told.post),
    }


def _noble(noble: int) -> Message:
    return Message("coach.noble", cards=name_cards(ALL_NOBLES[noble].demands))


def _advice(account: Account) -> Message:
    card = account.name and account.name.message()
    match account.kind:
        case "take":
            return Message("coach.move.take", gems=name_tokens(account.gained))
        case "gem":
            return Message("coach.move.gem", gems=name_tokens(account.gained))
        case "reserve" if account.source == "deck":
            return Message("coach.move.reserve_blind", level=account.level)
        case "reserve":
            return Message("coach.move.reserve", card=card)
        case "buy" if isinstance(account.move, Buy) and account.move.payment:
            return Message("coach.move.pay", card=card, paid=name_tokens(account.paid))
        case "buy":
            return Message("coach.move.buy", card=card)
        case "return":
            return Message("coach.move.return", token=name_tokens(account.paid))
        case "noble":
            return Message("coach.move.noble", noble=_noble(account.noble or 0))
        case "city":
            return Message("coach.move.city", city=name_city(account.city or 0))
        case "pass":
            return Message("coach.move.pass")
        case _:
            assert_never(account.kind)

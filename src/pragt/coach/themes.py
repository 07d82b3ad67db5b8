"""Sorts errors into kinds that a player can act on. The catalogue has advice for each."""

from collections.abc import Iterable
from typing import assert_never

from pragt.coach.findings import Fact
from pragt.rules import CARDS, Account

# Those that a fact shows, the weightiest first.
_SHOWN_BY = {
    "missed_win": {"misses_win", "misses_win_now"},
    "missed_block": {
        "lets_reach",
        "leaves_threat",
        "lets_noble",
        "lets_post",
        "lets_buy",
        "leaves_gems",
    },
    "wasted_gold": {"spends_gold", "spends_gems"},
    "missed_city": {"nearer_city", "no_city_step", "no_city_nearer"},
    "missed_noble": {"brings_noble", "near_noble", "no_noble_step"},
    "missed_post": {"gains_post", "no_post_step"},
    "token_overflow": {"overflows"},
}
_OF_THE_MOVES = (
    "cheap_card",
    "wrong_card",
    "hasty_purchase",
    "missed_purchase",
    "aimless_gems",
    "idle_reserve",
    "missed_reserve",
    "wrong_return",
)
THEMES = (*_SHOWN_BY, *_OF_THE_MOVES)

_MOST_THEMES = 2
_OVERRULING = ("missed_win", "wasted_gold")  # beside these, the kind of move is of no interest


def themes_of(played: Account, best: Account, facts: Iterable[Fact]) -> tuple[str, ...]:
    """`facts` are the reasons given against the one move and for the other. The main one first."""
    kinds = {fact.kind for fact in facts}
    shown = [theme for theme, signs in _SHOWN_BY.items() if kinds & signs]
    if shown and shown[0] in _OVERRULING:
        return (shown[0],)
    return tuple(dict.fromkeys([*shown, _of_the_moves(played, best)]))[:_MOST_THEMES]


def _of_the_moves(played: Account, best: Account) -> str:
    match played.kind:
        case "buy" if _is_cheap(played) and not _is_cheap(best):
            return "cheap_card"
        case "buy":
            return "wrong_card" if best.kind == "buy" else "hasty_purchase"
        case "take" | "gem" | "reserve" | "pass" if best.kind == "buy":
            return "missed_purchase"
        case "take" | "gem" | "pass":
            return "missed_reserve" if best.kind == "reserve" else "aimless_gems"
        case "reserve":
            return "idle_reserve"
        case "return":
            return "wrong_return"
        case "noble":
            return "missed_noble"
        case "city":
            return "missed_city"
        case _:
            assert_never(played.kind)


def _is_cheap(account: Account) -> bool:
    return account.kind == "buy" and not CARDS[account.card or 0].points

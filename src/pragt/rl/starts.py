"""Reads how games are to start: the seat, the position, the seeds, and which games."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from pragt.kernel.jit import Array
from pragt.locale import Message, PragtError
from pragt.rules import Variant, View
from pragt.rules.checks import check_reachable
from pragt.rules.errors import quote
from pragt.rules.shapes import as_int, expect

Seeds = int | Sequence[int | None] | Array | None


def read_seat(seat: int | None, players: int) -> int | None:
    if seat is not None and seat not in range(players):
        raise PragtError(Message("rl.seat", seat=quote(seat), last=players - 1))
    return None if seat is None else int(seat)


def read_start(given: object, played: Variant, seat: int | None = None) -> View | None:
    """A view or its text, from which a game of this variant can go on with `seat` to move."""
    if given is None:
        return None
    view = View.from_text(given) if isinstance(given, str) else expect(given, View, "position")
    check_reachable(view)
    if view.variant != played:
        raise PragtError(Message("rl.other_game", given=_game(view.variant), own=_game(played)))
    if view.turn is None:
        raise PragtError(Message("refusal.over"))
    if seat not in (None, view.turn):
        raise PragtError(Message("rl.other_seat", seat=seat, turn=view.turn))
    return view


def read_mask(options: Mapping[str, Any], games: int) -> Array:
    """The games to reset. The key stays in `options`, where Gymnasium's wrappers look for it."""
    mask = np.asarray(options.get("reset_mask", np.ones(games, bool)))
    if mask.shape != (games,) or mask.dtype != bool:
        raise PragtError(Message("rl.reset_mask", games=games))
    return np.array(mask)


def read_seeds(given: Seeds, games: int) -> list[int | None]:
    """One for each game. As in Gymnasium, a number is the first game's, and the rest count on."""
    if given is None:
        return [None] * games
    if not is_list(given):
        first = _seed(given)
        return list(range(first, first + games))
    return [None if seed is None else _seed(seed) for seed in one_for_each(given, "seed", games)]


def is_list(given: object) -> bool:
    return isinstance(given, list | tuple | range | np.ndarray)


def one_for_each(given: Any, name: str, games: int) -> list[Any]:
    if len(given) != games:
        raise PragtError(Message("rl.list_length", name=name, games=games, given=len(given)))
    return list(given)


def _seed(given: object) -> int:
    if (seed := as_int(given)) is None or seed < 0:
        raise PragtError(Message("rl.seed", given=quote(given)))
    return seed


def _game(played: Variant) -> Message:
    options = played.options.to_words() or Message("terminal.no_options")
    return Message("rl.game", players=played.players, rules=played.rule_set.name, options=options)

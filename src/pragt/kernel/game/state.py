"""A checked handle on a compiled position, for programs that simulate from Python."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from pragt.kernel.game.actions import ALL_ACTIONS, MOST_LEGAL
from pragt.kernel.game.bridge import load_view, moves_of, new_box, observation_of, viewer_of
from pragt.kernel.game.lanes import GEM_COLOURS, unpack
from pragt.kernel.game.playouts import perft
from pragt.kernel.game.position import OVER, POSITION, Position, deal, resample
from pragt.kernel.game.tracked import (
    catch_up,
    clear_drawn,
    finish_at_random,
    play_if_legal,
    set_position,
)
from pragt.kernel.game.tracked_views import (
    new_memory,
    note_history,
    opened,
    table_of,
    view_of,
    winners_of,
)
from pragt.kernel.jit import Array, new_rng
from pragt.locale import Message, PragtError
from pragt.rules import DEFAULT_RULES, IllegalMove, Move, View, variant
from pragt.rules.errors import quote
from pragt.rules.shapes import as_int


class State:
    """One game in the kernel, with all its hidden cards dealt.

    Two are equal when the rest of the game is bound to be the same, however they came about.
    """

    def __init__(self, memory: Array) -> None:
        """Use `deal` or `from_view`."""
        self._memory = memory
        self._game = opened(memory)

    @cached_property
    def _position(self) -> Position:
        position: Position = np.frombuffer(self._memory, POSITION, 1)[0]
        return position

    @classmethod
    def deal(
        cls,
        players: int = 2,
        rules: str = DEFAULT_RULES,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> "State":
        """A new game. The kernel shuffles in its own way: `Game` deals otherwise from one seed."""
        played = variant(rules, players, options)
        state = cls(new_memory(played))
        deal(state._position, new_box(played), new_rng(seed))
        catch_up(state._game)
        return state

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> "State":
        """One of the games that the view could belong to, drawn at random."""
        position = load_view(view)
        resample(position, viewer_of(view), new_rng(seed))
        state = cls(new_memory(view.variant))
        note_history(state._game, view)
        set_position(state._game, position)
        return state

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the game is over."""
        return None if self._position.phase == OVER else int(self._position.turn)

    @property
    def points(self) -> list[int]:
        return self._by_seat(self._position.points)

    @property
    def tokens(self) -> list[tuple[int, ...]]:
        """By seat and colour."""
        return [unpack(pile) for pile in self._by_seat(self._position.tokens)]

    @property
    def bonuses(self) -> list[tuple[int, ...]]:
        """By seat and colour."""
        return [unpack(pile)[:GEM_COLOURS] for pile in self._by_seat(self._position.bonuses)]

    @property
    def bank(self) -> tuple[int, ...]:
        return unpack(self._position.bank)

    @property
    def table(self) -> list[list[int | None]]:
        """A row of card ids for each level, from level 1."""
        return table_of(self._position)

    @property
    def hands(self) -> list[list[int]]:
        """By seat, the reserved cards' ids, oldest first, with blind cards as dealt here."""
        return [[card for card in hand if card] for hand in self._by_seat(self._position.hands)]

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return winners_of(self._game)

    def view(self, seat: int | None) -> View:
        """What a seat sees, or with None a spectator."""
        return view_of(self._game, None if seat is None else self._seat(seat))

    def observation(self, seat: int) -> Array:
        """What the RL environments show that seat."""
        return observation_of(self._position, self._seat(seat))

    def legal_actions(self) -> list[int]:
        actions: list[int] = self._game.legal[: self._game.legal_size].tolist()
        return actions

    def move(self, action: int) -> Move:
        """The move that a legal action stands for here."""
        if not (isinstance(action, int | np.integer) and action in self.legal_actions()):
            raise _illegal(action)
        return moves_of(self._position, [int(action)])[0]

    def play(self, action: int) -> None:
        """Raises `IllegalMove`, and changes nothing, unless the action is legal."""
        is_action = isinstance(action, int | np.integer) and 0 <= action < ALL_ACTIONS
        if not (is_action and play_if_legal(self._game, int(action))):
            raise _illegal(action)

    def play_out(self, seed: int | None = None) -> None:
        """Plays uniformly random legal actions until the game is over."""
        finish_at_random(self._game, new_rng(seed))

    def copy(self) -> "State":
        return State(self._memory.copy())

    __copy__ = copy

    def perft(self, depth: int) -> int:
        """The number of sequences of `depth` legal actions from here."""
        if depth < 1:
            raise PragtError(Message("kernel.bad_depth", depth=depth))
        line = np.array([self._position] * depth, POSITION)
        return perft(line, np.zeros((depth, MOST_LEGAL), np.int8), np.zeros(depth, np.int64))

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[type["State"], tuple[Array]]:
        return State, (self._memory,)

    def __str__(self) -> str:
        return str(self.view(None))

    def _repr_svg_(self) -> str:
        return self.view(None).to_svg()

    def _identity(self) -> bytes:
        clear_drawn(self._game)
        return self._memory[: POSITION.itemsize].tobytes()

    def _by_seat(self, values: Array) -> list[Any]:
        listed: list[Any] = values[: self._position.players].tolist()
        return listed

    def _seat(self, seat: int) -> int:
        players = int(self._position.players)
        if (number := as_int(seat)) is None or number not in range(players):
            raise PragtError(Message("rules.no_such_seat", given=quote(seat), last=players - 1))
        return number


def _illegal(action: object) -> IllegalMove:
    return IllegalMove(Message("kernel.illegal_action", action=quote(action)))

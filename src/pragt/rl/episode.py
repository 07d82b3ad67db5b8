"""One game of the plain rules, spoken to in actions, observations and rewards."""

import numpy as np

from pragt.kernel.game import (
    BY_LAST_ROUND,
    Position,
    action_count,
    actions_by_move,
    load_view,
    observation_of,
    write_rewards,
)
from pragt.kernel.jit import Array
from pragt.rules import Game, Move, Variant, View


class Episode:
    """Everything about a seat is worked out from its `View`, so nothing hidden can get in."""

    def __init__(self, variant: Variant, seed: int, start: View | None) -> None:
        if start is None:
            self.game = Game(variant.players, variant.rule_set.name, seed, variant.options)
        else:
            self.game = Game.from_view(start, seed)
        self.offender: int | None = None  # who ended the game with an illegal action
        self._variant = variant
        self._positions: dict[int, Position] = {}
        self._legal: dict[int, Move] | None = None

    @property
    def truncated(self) -> bool:
        return self.game.over and bool(self._position(0).ending == BY_LAST_ROUND)

    @property
    def terminated(self) -> bool:
        return self.offender is not None or (self.game.over and not self.truncated)

    def observation(self, seat: int) -> Array:
        return observation_of(self._position(seat), seat)

    def mask(self, seat: int) -> Array:
        mask = np.zeros(action_count(self._variant.options.expansion), np.int8)
        mask[list(self._moves_by_action(seat))] = 1
        return mask

    def act(self, seat: int, action: object) -> None:
        """Anything but a legal action's number ends the episode, and leaves the game as it was."""
        number = np.asarray(action)
        whole = number.size == 1 and number.dtype.kind in "iu"
        if whole and (move := self._moves_by_action(seat).get(number.item())):
            self.play(move)
        else:
            self.offender = seat

    def play(self, move: Move) -> None:
        self.game.play(move)
        self._positions.clear()
        self._legal = None

    def rewards(self) -> list[float]:
        rewards = np.zeros(self._variant.players, np.float32)
        if self.offender is not None:
            rewards[self.offender] = -1
        elif self.terminated:
            write_rewards(self._position(0), rewards)
        return [float(reward) for reward in rewards]

    def _moves_by_action(self, seat: int) -> dict[int, Move]:
        if seat != self.game.turn or self.offender is not None:
            return {}
        if self._legal is None:
            moves = actions_by_move(self._position(seat))
            self._legal = {action: move for move, action in moves.items()}
        return self._legal

    def _position(self, seat: int) -> Position:
        if seat not in self._positions:
            self._positions[seat] = load_view(self.game.view(seat))
        return self._positions[seat]

"""Fresh games and playouts, played in the kernel for speed."""

import random

import numpy as np

from pragt.kernel.game.bridge import actions_by_move, load_view, moves_of
from pragt.kernel.game.moves import play
from pragt.kernel.game.position import POSITION, resample
from pragt.kernel.jit.rng import new_rng
from pragt.kernel.net.weights import shipped_net
from pragt.kernel.search.edges import best_edge
from pragt.kernel.search.selfplay import match_game
from pragt.kernel.search.simulation import ANY_EDGE, search, start_search
from pragt.kernel.search.tree import SearchSettings, new_tree
from pragt.rules import RULE_SETS, Game, Move, Options, View


def self_play(players: int, number: int, seed: int, simulations: int, options: Options) -> Game:
    """The grandmaster against itself. `Game` deals otherwise than training does, so it is new."""
    deal = (seed << 32) + number
    game = Game(players, list(RULE_SETS)[number % len(RULE_SETS)], deal, options)
    position, rng = load_view(game.view(0)), new_rng(deal)
    for row, order in enumerate(game.to_record()["decks"]):
        undrawn = position.deck_sizes[row]
        position.decks[row, :undrawn] = order[::-1][:undrawn]
    tree = new_tree(simulations, shipped_net(players), SearchSettings())
    while not game.over:
        start_search(tree, position, rng)  # deals anew what the mover cannot see
        search(tree, simulations, ANY_EDGE, rng)
        action = int(tree.edges["action"][best_edge(tree)])
        game.play(moves_of(position, [action])[0])
        play(position, action)
    return game


class Playouts:
    """Plays a position to its end again and again, with the unseen cards dealt anew each time."""

    def __init__(self, view: View, simulations: int, chance: random.Random) -> None:
        self._start, self._seat = load_view(view), view.turn
        self._tree = new_tree(simulations, shipped_net(len(view.players)), SearchSettings())
        self._simulations = (simulations, simulations)
        self._rng = new_rng(chance.getrandbits(64))
        self._actions = actions_by_move(self._start)

    def score(self, move: Move, games: int) -> float:
        """The share of the games that the mover wins after this move."""
        tree, won = self._tree, 0.0
        for _ in range(games):
            position = np.array([self._start], POSITION)[0]
            resample(position, self._seat, self._rng)
            play(position, self._actions[move])
            won += match_game(tree, tree, position, self._seat, self._simulations, self._rng)
        return won / games

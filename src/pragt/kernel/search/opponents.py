"""Opponents for the vector environment. Each moves in every game until the agent is to move.

They are compiled apart, so that the simple ones do not wait for the search's compiler.
"""

from pragt.kernel.game.batch import Batch, opponent_is_due
from pragt.kernel.game.legal import list_actions
from pragt.kernel.game.moves import play
from pragt.kernel.jit import Array, Rng, below, compiled, wide
from pragt.kernel.search.edges import best_edge
from pragt.kernel.search.playout_policy import sensible_action
from pragt.kernel.search.simulation import ANY_EDGE, search, start_search
from pragt.kernel.search.tree import Tree


@compiled
def answer_at_random(batch: Batch, shared: Rng) -> None:
    for game in range(len(batch.positions)):
        position, legal, origin = batch.positions[game], batch.legal[game], batch.origins[game]
        rng = origin.rng[:] if origin.has_rng else shared
        while opponent_is_due(batch, game):
            play(position, wide(legal[below(rng, list_actions(position, legal))]))


@compiled
def answer_sensibly(appeal: Array, batch: Batch, shared: Rng) -> None:
    for game in range(len(batch.positions)):
        position, origin = batch.positions[game], batch.origins[game]
        rng = origin.rng[:] if origin.has_rng else shared
        while opponent_is_due(batch, game):
            play(position, sensible_action(position, batch.legal[game], appeal, rng))


@compiled
def answer_by_search(tree: Tree, simulations: int, batch: Batch, shared: Rng) -> None:
    for game in range(len(batch.positions)):
        position, origin = batch.positions[game], batch.origins[game]
        rng = origin.rng[:] if origin.has_rng else shared
        while opponent_is_due(batch, game):
            start_search(tree, position, rng)  # which deals anew all that the mover cannot see
            search(tree, 1 + simulations, wide(ANY_EDGE), rng)  # the first only judges the root
            play(position, wide(tree.edges[best_edge(tree)].action))

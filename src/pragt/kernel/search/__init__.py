"""The tree search, and whole games between nets."""

from pragt.kernel.search.candidates import Candidate, pooled
from pragt.kernel.search.opponents import answer_at_random, answer_by_search, answer_sensibly
from pragt.kernel.search.searcher import MOST_SIMULATIONS, Searcher
from pragt.kernel.search.selfplay import SAMPLE, match_game, new_self_play, self_play_game
from pragt.kernel.search.tree import SearchSettings, new_tree

__all__ = [
    "MOST_SIMULATIONS",
    "SAMPLE",
    "Candidate",
    "SearchSettings",
    "Searcher",
    "answer_at_random",
    "answer_by_search",
    "answer_sensibly",
    "match_game",
    "new_self_play",
    "new_tree",
    "pooled",
    "self_play_game",
]

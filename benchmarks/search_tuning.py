"""Would a search setting be better higher or lower? All are tried at once, in the same games.

    python -m benchmarks.search_tuning --deals 300 exploration=0.3,0.8 widening=0.06,1

In each deal one side gets the low or the high value of every setting by lot, and its rival the
other. The luck of the draws is taken out of each result. Deals are kept, so a stopped run goes on.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from pragt.coach.engine import engine_id
from pragt.kernel.game import POSITION, deal, new_box
from pragt.kernel.game.moves import play
from pragt.kernel.game.position import OVER, Position
from pragt.kernel.jit import Rng, new_record, new_rng
from pragt.kernel.net import net_source
from pragt.kernel.search import SearchSettings, new_tree
from pragt.kernel.search.edges import best_edge
from pragt.kernel.search.evaluation import score_ending
from pragt.kernel.search.selfplay import MOST_MOVES
from pragt.kernel.search.simulation import ANY_EDGE, search, start_search
from pragt.kernel.search.tree import ROOT, Tree
from pragt.lab.statistics.scores import Z_95
from pragt.rules import RULE_SETS, Options, variant

Ranges = Mapping[str, Sequence[float]]  # the low and the high value of each setting

_PLAYERS = 2
_SIMULATIONS_FOR_A_CARD = 256


def _copy(position: Position) -> Position:
    return np.array([position], POSITION)[0]


def _chance(judge: Tree, position: Position, rng: Rng) -> float:
    """The first seat's, with every hand shown: else the card of a blind draw would not matter."""
    if position.phase == OVER:
        score_ending(position, judge.work.prospects)
        return float(judge.work.prospects[0])
    position.blind[:] = False
    start_search(judge, position, rng)
    search(judge, _SIMULATIONS_FOR_A_CARD, ANY_EDGE, rng)
    return float(judge.work.root_prospects[:, 0].sum() / judge.nodes[ROOT].visits)


def _luck(judge: Tree, position: Position, action: int, rng: Rng) -> float:
    """The chance with the top card, less the mean over the deck. On average that is exactly 0."""
    after = _copy(position)
    play(after, action)
    drawn = position.deck_sizes - after.deck_sizes
    if not drawn.any():
        return 0.0
    row = drawn.argmax()
    cards, chances = int(position.deck_sizes[row]), []
    for place in range(cards):
        trial = _copy(position)
        trial.decks[row, [place, cards - 1]] = trial.decks[row, [cards - 1, place]]
        play(trial, action)
        chances.append(_chance(judge, trial, rng))
    return chances[-1] - float(np.mean(chances))


def _game(
    seats: Sequence[Tree], judge: Tree, position: Position, simulations: int, rng: Rng
) -> tuple[float, float]:
    """The first seat's share of the win, and its luck."""
    luck = 0.0
    for _ in range(MOST_MOVES):
        if position.phase == OVER:
            break
        tree = seats[position.turn]
        start_search(tree, position, rng)
        search(tree, simulations, ANY_EDGE, rng)
        action = int(tree.edges[best_edge(tree)].action)
        luck += _luck(judge, position, action, rng)
        play(position, action)
    score_ending(position, judge.work.prospects)
    return float(judge.work.prospects[0]), luck


def _play_deal(ranges: Ranges, simulations: int, number: int) -> dict[str, object]:
    """The score and the luck, from both seats, of the side that has the values named by `high`."""
    lots = np.random.default_rng(number).integers(2, size=len(ranges)).tolist()
    high, net = dict(zip(ranges, lots, strict=True)), net_source(None)(_PLAYERS)
    sides = [
        new_tree(simulations, net, SearchSettings(**{n: ranges[n][high[n] ^ rival] for n in high}))
        for rival in range(_PLAYERS)
    ]
    judge = new_tree(_SIMULATIONS_FOR_A_CARD, net, SearchSettings())
    rng, start = new_rng(number), new_record(POSITION)
    deal(start, new_box(variant(list(RULE_SETS)[number % 2], _PLAYERS, Options())), rng)
    won, luck = _game(sides, judge, _copy(start), simulations, rng)
    lost, rivals_luck = _game(sides[::-1], judge, _copy(start), simulations, rng)
    score = (won + 1 - lost) / 2
    return {"deal": number, "high": lots, "score": score, "luck": (luck - rivals_luck) / 2}


def _report(ranges: Ranges, deals: Sequence[Mapping[str, object]]) -> None:
    signs = 2 * np.array([one["high"] for one in deals]) - 1
    scores, lucks = (np.array([one[key] for one in deals]) for key in ("score", "luck"))
    leads = scores - lucks - 0.5
    effects = np.linalg.lstsq(signs, leads)[0]
    variance = np.square(leads - signs @ effects).sum() / (len(deals) - len(ranges))
    margins = Z_95 * np.sqrt(variance * np.linalg.inv(signs.T @ signs).diagonal())
    print(f"{2 * len(deals)} games. Without luck, {leads.var() / scores.var():.0%} of the variance")
    for (name, (low, high)), effect, margin in zip(ranges.items(), effects, margins, strict=True):
        print(f"{name}: {high} against {low} scores {0.5 + effect:.1%} ± {100 * margin:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="+", metavar="NAME=LOW,HIGH")
    parser.add_argument("--simulations", type=int, default=40_000)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--folder", type=Path, default=Path("runs/tuning"))
    asked = parser.parse_args()
    words = (setting.split("=") for setting in asked.settings)
    ranges = {name: [float(value) for value in both.split(",")] for name, both in words}
    trial = [engine_id(), *SearchSettings(), asked.simulations, *asked.settings]
    path = asked.folder / ("_".join(map(str, trial)) + ".jsonl")
    asked.folder.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as kept, Pool(asked.workers) as pool:
        kept.seek(0)
        deals = [json.loads(line) for line in kept]
        left = sorted(set(range(asked.deals)) - {one["deal"] for one in deals})
        for played in pool.imap_unordered(partial(_play_deal, ranges, asked.simulations), left):
            print(json.dumps(played), file=kept, flush=True)
            deals.append(played)
    _report(ranges, deals)


if __name__ == "__main__":
    main()

"""Places the bots on the scale of ratings by their matches. See docs/competing.md.

`python -m benchmarks.anchors grandmaster` places one bot anew, and leaves the others where they
are, so that people's ratings keep their meaning. With no name it places them all.
"""

import argparse
import hashlib
import json
import math
from collections import defaultdict

import numpy as np

from pragt.bots import anchors
from pragt.bots.levels import SEARCHING
from pragt.kernel.net.weights import shipped_path
from pragt.lab.arena import Match, run_match
from pragt.rules import RULE_SETS

ORIGIN = ("novice", 1000)
# Near neighbours, as a one-sided match says little. The games are shared among the rule sets.
MATCHES = {
    ("novice", "random"): 200,
    ("greedy", "novice"): 200,
    ("apprentice", "novice"): 200,
    ("apprentice", "greedy"): 200,
    ("journeyman", "apprentice"): 200,
    ("journeyman", "greedy"): 200,
    ("merchant", "apprentice"): 200,
    ("merchant", "journeyman"): 200,
    ("master", "journeyman"): 200,
    ("master", "merchant"): 300,
    ("mcts", "merchant"): 100,
    ("grandmaster", "master"): 200,
}
BOTS = sorted({name for pair in MATCHES for name in pair})
_PER_NAT = 400 / math.log(10)


def fingerprint(name: str) -> str:
    """Changes with a bot's net, its number of simulations or its level's settings."""
    digest = hashlib.sha256(repr(anchors.SIMULATIONS.get(name)).encode())
    if level := SEARCHING.get(name):
        settings = (level.budget.simulations, dict(level.settings), level.comfortable_lead)
        digest.update(repr(settings).encode())
        if level.net:
            digest.update(shipped_path(2, steady=level.net == "steady").read_bytes())
    return digest.hexdigest()[:12]


def play(bots: tuple[str, ...], games: int, workers: int) -> list[float]:
    """Each bot's wins. The other levels ignore `simulations`, so one number serves a match."""
    (simulations,) = {anchors.SIMULATIONS[n] for n in bots if n in anchors.SIMULATIONS} or {None}
    wins = np.zeros(len(bots))
    for seed, rules in enumerate(RULE_SETS):
        each = games // len(RULE_SETS)
        match = Match(bots=bots, games=each, rules=rules, seed=seed, simulations=simulations)
        wins += [sum(map(sum, bot.deals)) for bot in run_match(match, workers=workers).bots]
    print(" against ".join(bots), f"in {games} games:", *wins, flush=True)
    return list(wins)


def fit(matches: list[dict], fixed: dict[str, float]) -> dict[str, tuple[float, float]]:
    """The likeliest ratings of the other bots, each with the half-width of its 95% interval.

    Each match gets one drawn game more, so that a clean sweep has a finite answer.
    """
    free = [name for name in BOTS if name not in fixed]
    ratings = defaultdict(lambda: float(np.mean(list(fixed.values()))), fixed)
    for _ in range(100):  # Newton's method
        slope, curvature = np.zeros(len(free)), np.zeros((len(free), len(free)))
        for match in matches:
            bot, rival = match["bots"]
            games, wins = match["games"] + 1, match["wins"] + 0.5
            chance = 1 / (1 + math.exp((ratings[rival] - ratings[bot]) / _PER_NAT))
            signs = np.array([(name == bot) - (name == rival) for name in free])
            slope += signs * (wins - games * chance)
            curvature += np.outer(signs, signs) * games * chance * (1 - chance)
        for name, step in zip(free, np.linalg.solve(curvature, slope), strict=True):
            ratings[name] += _PER_NAT * np.clip(step, -1, 1)
    margins = 1.96 * _PER_NAT * np.sqrt(np.diag(np.linalg.inv(curvature)))
    return {name: (ratings[name], margin) for name, margin in zip(free, margins, strict=True)}


def place(names: list[str], workers: int) -> None:
    known = json.loads(anchors.FILE.read_text()) if names else {"bots": {}, "matches": []}
    placing = set(names or BOTS)
    bots = {name: bot for name, bot in known["bots"].items() if name not in placing}
    bots[ORIGIN[0]] = {"rating": ORIGIN[1], "margin": 0, "fingerprint": fingerprint(ORIGIN[0])}
    matches = [match for match in known["matches"] if placing.isdisjoint(match["bots"])]
    for pair, games in MATCHES.items():
        if not placing.isdisjoint(pair):
            matches.append({"bots": pair, "games": games, "wins": play(pair, games, workers)[0]})
    found = fit(matches, {name: bot["rating"] for name, bot in bots.items()})
    for name, (rating, margin) in found.items():
        placed = {"rating": round(rating), "margin": round(margin)}
        bots[name] = placed | {"fingerprint": fingerprint(name)}
    bots = dict(sorted(bots.items(), key=lambda entry: entry[1]["rating"]))
    anchors.FILE.write_text(json.dumps({"bots": bots, "matches": matches}, indent=2) + "\n")
    for name, bot in bots.items():
        print(f"{name:12} {bot['rating']:5} ± {bot['margin']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", metavar="BOT", help="those to place anew (all)")
    parser.add_argument("--workers", type=int, default=1, help="processes (1)")
    options = parser.parse_args()
    if unknown := {*options.bots} - {*BOTS} | {*options.bots} & {ORIGIN[0]}:
        parser.error(f"cannot be placed: {', '.join(sorted(unknown))}")
    place(options.bots, options.workers)


if __name__ == "__main__":
    main()

"""The built-in bots as they play in rated games, and the fixed ratings that their matches gave.

`python -m benchmarks.anchors` plays those matches and writes the file.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pragt.bots import live, registry
from pragt.bots.levels import SEARCHING
from pragt.bots.protocol import Bot

FILE = Path(__file__).with_name("anchors.json")

# For the bots that otherwise think for a time, and so are weaker on a slow or busy machine.
SIMULATIONS = {"grandmaster": 2000, "mcts": 500}


def create(name: str, seed: int | None = None) -> Bot:
    """The bot as it was measured. It waits for the compiler, as no other may stand in for it."""
    if name in SEARCHING:
        live.wait_until_ready()
    return registry.create(name, seed, simulations=SIMULATIONS.get(name))


@cache
def ratings() -> Mapping[str, int]:
    """By name, from the weakest."""
    placed = json.loads(FILE.read_text(encoding="utf-8"))["bots"]
    return {name: bot["rating"] for name, bot in placed.items()}

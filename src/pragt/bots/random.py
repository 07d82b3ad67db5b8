"""The floor that every other bot is measured from."""

import random

from pragt.bots.protocol import moves_to_choose_from
from pragt.rules import Move, View


class RandomBot:
    """Plays any legal move, each as likely as the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._random.choice(moves_to_choose_from(view))

import random

from pragt.rules import CARDS, Buy, Take, lacking, shortfall


class MyBot:
    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, view):
        me, moves = view.players[view.seat], view.legal_moves
        if buys := [move for move in moves if isinstance(move, Buy)]:
            return max(buys, key=lambda buy: CARDS[buy.card].points)
        if takes := [move for move in moves if isinstance(move, Take)]:
            # Save toward the card that is nearest to being bought.
            goal = min(view.face_up, key=lambda card: shortfall(me, card))
            need = lacking(me, goal)
            return max(takes, key=lambda take: sum(need[gem] > 0 for gem in take.colours))
        return self.random.choice(moves)

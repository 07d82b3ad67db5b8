"""A bot without search: it buys what it can, and otherwise saves toward the best cards in reach."""

import random
from dataclasses import dataclass

from pragt.bots.protocol import moves_to_choose_from
from pragt.rules import (
    CARDS,
    GEMS,
    GOLD,
    NOBLES,
    TOKEN_LIMIT,
    WINNING_POINTS,
    Buy,
    ChooseNoble,
    Move,
    Reserve,
    Return,
    Take,
    View,
    lacking_for_noble,
    price,
)
from pragt.rules.tokens import Gems, Tokens, beyond, minus, pile_of, plus

# Worth is counted in prestige points.
_BONUS_WORTH = 1.5  # of one more card at the start; it falls to nothing as the end nears
_WINNING_WORTH = 100.0
_TOKEN_WORTH = 0.1  # of a token spent on a purchase
_PATIENCE = 0.6  # what is left of a card's worth for each token that it lacks
_BLOCKED_PATIENCE = 0.35  # the same, for a token that the bank cannot supply
_TARGET_WEIGHTS = (1.0, 0.4, 0.2, 0.1)  # of the best card to save for, the second best, and so on
_RESERVE_COST = 0.15  # the share of its prospects that the bot gives up by filling its hand


@dataclass(frozen=True, slots=True)
class _Target:
    price: Gems
    worth: float


class GreedyBot:
    """Looks one move ahead. The seed only decides between moves that it likes equally."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = list(moves_to_choose_from(view))
        self._random.shuffle(moves)
        plan = _Plan(view)
        if buys := [move for move in moves if isinstance(move, Buy)]:
            return max(buys, key=plan.gain)
        return max(moves, key=plan.value)


class _Plan:
    """The cards that the mover might buy, and how near each handful of tokens is to them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.mover
        self.supply = plus(view.bank, self.me.tokens)
        self.targets = {
            card: _Target(price(self.me, card), self.worth(card))
            for card in view.face_up + self.me.hand
        }

    def worth(self, card: int) -> float:
        face = CARDS[card]
        points = face.points
        toward_nobles = 0.0
        for noble in self.view.nobles:
            missing = lacking_for_noble(self.me, noble)
            if missing[face.bonus]:
                toward_nobles += NOBLES[noble].points / sum(missing)
                if sum(missing) == 1:
                    points = face.points + NOBLES[noble].points
        if self.me.points + points >= WINNING_POINTS:
            return _WINNING_WORTH + points
        lead = max(player.points for player in self.view.players)
        time_left = max(0.0, 1 - lead / WINNING_POINTS)
        discount = _BONUS_WORTH * time_left / (1 + self.me.bonuses[face.bonus] / 4)
        return face.points + toward_nobles + discount

    def gain(self, buy: Buy) -> float:
        target = self.targets[buy.card]
        return target.worth - _TOKEN_WORTH * sum(target.price)

    def value(self, move: Move) -> float:
        tokens = self.me.tokens
        match move:
            case Take(colours):
                return self.prospects(self.trimmed(plus(tokens, pile_of(colours))))
            case Return(colour):
                return self.prospects(minus(tokens, pile_of([colour])))
            case Reserve(card):
                if self.view.bank[GOLD]:
                    tokens = self.trimmed(plus(tokens, pile_of([GOLD])))
                best = max(self.nearness(target, tokens) for target in self.targets.values())
                share = self.nearness(self.targets[card], tokens) / best if best else 1
                return self.prospects(tokens) * (1 - _RESERVE_COST) * share
            case ChooseNoble(noble):  # take the one that a rival is nearest to
                rivals = [player for player in self.view.players if player is not self.me]
                return -min(sum(lacking_for_noble(rival, noble)) for rival in rivals)
        return -1.0

    def trimmed(self, tokens: Tokens) -> Tokens:
        """The ten tokens that the bot would keep."""
        while sum(tokens) > TOKEN_LIMIT:
            fewer = [minus(tokens, pile_of([gem])) for gem in GEMS if tokens[gem]]
            tokens = max(fewer, key=self.prospects)
        return tokens

    def prospects(self, tokens: Tokens) -> float:
        near = sorted((self.nearness(card, tokens) for card in self.targets.values()), reverse=True)
        return sum(weight * value for weight, value in zip(_TARGET_WEIGHTS, near, strict=False))

    def nearness(self, target: _Target, tokens: Tokens) -> float:
        """The card's worth, less for every token that these lack to buy it."""
        if sum(target.price) > TOKEN_LIMIT:
            return 0.0
        missing = max(0, sum(beyond(target.price, tokens)) - tokens[GOLD])
        blocked = max(0, sum(beyond(target.price, self.supply)) - tokens[GOLD])
        return target.worth * _PATIENCE ** (missing - blocked) * _BLOCKED_PATIENCE**blocked

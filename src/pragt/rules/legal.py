"""Lists the legal moves. `refusals` says why the others are not."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, compress

from pragt.rules.board import Board
from pragt.rules.components import CARDS, LEVELS
from pragt.rules.moves import Buy, Move, Pass, Reserve, ReserveDeck, Take
from pragt.rules.rule_sets import HAND_LIMIT, PAIR_NEEDS
from pragt.rules.tokens import GEMS, GOLD, Gems, Tokens

FULL_TAKE = 3

# Moves are immutable, so the common ones are made once.
_TAKES = {gems: Take(gems) for size in (1, 2, FULL_TAKE) for gems in combinations(GEMS, size)}
_PAIRS = [Take((gem, gem)) for gem in GEMS]
_BUYS = {card: Buy(card) for card in CARDS}
_RESERVES = {card: Reserve(card) for card in CARDS}
_BLIND_RESERVES = [ReserveDeck(level) for level in LEVELS]


def legal_moves(board: Board) -> list[Move]:
    """The moves of the seat whose turn it is. Each purchase is listed once, without a payment."""
    if board.phase == "action":
        return [*_takes(board.bank[:GOLD]), *_buys(board), *_reserves(board)] or [Pass()]
    due = (step for step in board.variant.steps if step.phase == board.phase)
    return [move for step in due for move in step.choices(board)]


def colours_left(bank: Tokens) -> list[int]:
    return [gem for gem in GEMS if bank[gem]]


@lru_cache(maxsize=4096)
def _takes(bank: Gems) -> Sequence[Take]:
    left = colours_left(bank)
    sizes = (FULL_TAKE,) if len(left) >= FULL_TAKE else (2, 1)
    different = [_TAKES[gems] for size in sizes for gems in combinations(left, size)]
    return different + [_PAIRS[gem] for gem in left if bank[gem] >= PAIR_NEEDS]


def _buys(board: Board) -> list[Buy]:
    player, shortfall = board.mover, board.variant.shortfall
    return [_BUYS[card] for card in board.face_up + player.hand if not shortfall(player, card)]


def _reserves(board: Board) -> list[Move]:
    if len(board.mover.reserved) >= HAND_LIMIT:
        return []
    return [*map(_RESERVES.__getitem__, board.face_up), *compress(_BLIND_RESERVES, board.decks)]

"""Between the plain rules and the kernel: views become positions, and moves become actions."""

from collections.abc import Mapping

import numpy as np

from pragt.kernel.game import actions as a
from pragt.kernel.game.lanes import pack
from pragt.kernel.game.legal import list_actions
from pragt.kernel.game.observation import observation_size, observe
from pragt.kernel.game.position import (
    BY_THE_PLAYERS,
    ENDINGS,
    EXPANSIONS,
    NO_GOAL,
    PHASES,
    POSITION,
    ROW_WIDTH,
    Position,
)
from pragt.kernel.game.tables import NO_CARD
from pragt.kernel.jit import Array, new_record
from pragt.rules import (
    CARDS,
    GEMS,
    GOLD,
    LEVELS,
    Buy,
    ChooseCity,
    ChooseNoble,
    Move,
    Pass,
    Reserve,
    ReserveDeck,
    Return,
    Take,
    TakeGem,
    Variant,
    View,
    check_position,
)
from pragt.rules.board import unseen_cards
from pragt.rules.components import DECKS

_RESERVES = {card: Reserve(card) for card in CARDS}
_BUYS = {card: Buy(card) for card in CARDS}
_FIXED_MOVES: dict[int, Move] = {
    **{action: Take(colours) for action, colours in enumerate(a.TAKES)},
    **{a.RESERVE_DECK + row: ReserveDeck(level) for row, level in enumerate(LEVELS)},
    **{a.RETURN + colour: Return(colour) for colour in range(GOLD + 1)},
    **{a.GEM + colour: TakeGem(colour) for colour in GEMS},
    a.PASS: Pass(),
}


def _empty_position(variant: Variant) -> Position:
    position: Position = new_record(POSITION)
    position.players = variant.players
    position.gold_supply = variant.bank[GOLD]
    position.goal = variant.goal or NO_GOAL
    position.expansion = EXPANSIONS.index(variant.options.expansion)
    return position


def new_box(variant: Variant) -> Position:
    """All that a game of this variant is played with, unshuffled, for `deal`."""
    box = _empty_position(variant)
    box.bank, box.round_number = pack(variant.bank), 1
    box.points[: variant.players] = variant.head_starts
    for row, deck in enumerate(DECKS):
        box.decks[row, : len(deck)], box.deck_sizes[row] = deck, len(deck)
    if variant.noble_count:
        nobles = variant.noble_pool
        box.nobles[: len(nobles)], box.noble_count = nobles, len(nobles)
    return box


def load_view(view: View) -> Position:
    """A position that agrees with the view, with the unseen cards in the order of their ids.

    `resample` it before use. It is built from the view alone, so it cannot give anything away.
    """
    check_position(view)  # compiled code checks no bounds
    unseen = {level: unseen_cards(view, level) for level in LEVELS}
    position = _empty_position(view.variant)
    position.bank = pack(view.bank)
    position.table[:] = table = [card or NO_CARD for row in view.table for card in row]
    position.nobles[: len(view.nobles)], position.noble_count = view.nobles, len(view.nobles)
    position.cities[: len(view.cities)], position.city_count = view.cities, len(view.cities)
    position.turn = view.turn or 0
    position.phase = PHASES.index(view.phase)
    position.ending = ENDINGS.index(view.ending) if view.ending in ENDINGS else BY_THE_PLAYERS
    position.passes = view.passes
    position.round_number = view.round
    position.barred_gems = 0 if view.barred_gem is None else 1 << view.barred_gem
    if view.phase == "gem":
        gaps = (at for at, card in enumerate(table) if not card and view.decks[at // ROW_WIDTH])
        position.vacancy = 1 + next(gaps, -1)
    for seat, player in enumerate(view.players):
        position.tokens[seat] = pack(player.tokens)
        position.bonuses[seat] = pack(player.bonuses)
        position.points[seat] = player.points
        position.has_noble[seat] = bool(player.nobles)
        position.city_of[seat] = player.city or 0
        position.posts[seat] = sum(1 << post - 1 for post in player.posts)
        position.hand_sizes[seat] = len(player.reserved)
        for place, held in enumerate(player.reserved):
            position.hands[seat, place] = held.card or unseen[held.level].pop()
            position.blind[seat, place] = held.blind
    for row, level in enumerate(LEVELS):
        position.decks[row, : len(unseen[level])] = unseen[level]
        position.deck_sizes[row] = len(unseen[level])
    return position


def viewer_of(view: View) -> int:
    """For `resample`. A spectator is a seat that holds no cards."""
    return -1 if view.seat is None else view.seat


def observation_of(position: Position, seat: int) -> Array:
    size = observation_size(int(position.players), EXPANSIONS[position.expansion])
    observation = np.empty(size, np.uint8)
    observe(position, seat, observation)
    return observation


def moves_of(position: Position, actions: list[int]) -> list[Move]:
    """The moves that legal actions stand for."""
    table = position.table.tolist()
    cards = table + position.hands[position.turn].tolist()

    def move_of(action: int) -> Move:
        if action in _FIXED_MOVES:
            return _FIXED_MOVES[action]
        if action < a.BUY:
            return _RESERVES[table[action - a.RESERVE]]
        if action < a.RETURN:
            return _BUYS[cards[action - a.BUY]]
        if action < a.PASS:
            return ChooseNoble(position.nobles[action - a.NOBLE])
        return ChooseCity(position.cities[action - a.CITY])

    return [move_of(action) for action in actions]


def actions_by_move(position: Position) -> dict[Move, int]:
    """The legal actions, in rising order."""
    legal = a.new_action_list()
    actions = legal[: list_actions(position, legal)].tolist()
    return dict(zip(moves_of(position, actions), actions, strict=True))


def action_among(actions: Mapping[Move, int], move: Move) -> int:
    """A legal move's action. All ways of paying for a card are one."""
    return actions[Buy(move.card) if isinstance(move, Buy) else move]

"""A position with all that it takes to check a move in it, and to turn it back into a view.

The search has no use for any of that, so its own `Position` stays small. `State` and the toolkit
hand these to authors instead.
"""

from typing import Protocol

import numpy as np

from pragt.kernel.game.actions import MOST_LEGAL
from pragt.kernel.game.legal import is_listed, list_actions
from pragt.kernel.game.moves import card_bought, play
from pragt.kernel.game.position import BY_THE_PLAYERS, OVER, POSITION, ROWS, SEATS, Position
from pragt.kernel.game.scoring import share_win
from pragt.kernel.game.tables import CARD_COUNT, NO_CARD
from pragt.kernel.jit import Array, Rng, below, compiled, copy, inlined, record_type, wide

_MOST_NOBLES = SEATS + 1


class Tracked(Protocol):
    """The fields of `TRACKED`."""

    position: Position  # first, so that its bytes are the record's first
    rng: Rng  # scratch
    ply: int
    legal: Array  # kept up to date
    legal_size: int
    gains: Array  # all that the seats own, in the order gained: a card, or `CARD_COUNT` + a noble
    gainers: Array  # the seat of each
    gain_count: int
    nobles_left: Array  # the position's nobles, as of the latest gain
    people_ending: int  # with `BY_THE_PLAYERS`: its place in `ENDED_BY_PEOPLE`
    people_winners: Array  # with `BY_THE_PLAYERS`: a flag for each seat
    observation_size: int
    rules: int  # its place in `RULE_SETS`; with the next two, what the position lacks of a variant
    extra_nobles: int
    head_starts: Array


TRACKED = record_type(
    ("position", POSITION),
    ("rng", np.uint64, (1,)),
    ("ply", np.int64),
    ("observation_size", np.int16),
    ("legal", np.int8, MOST_LEGAL),
    ("legal_size", np.int8),
    ("gains", np.int8, CARD_COUNT + _MOST_NOBLES),
    ("gainers", np.int8, CARD_COUNT + _MOST_NOBLES),
    ("gain_count", np.int8),
    ("nobles_left", np.int8, _MOST_NOBLES),
    ("people_ending", np.int8),
    ("people_winners", np.int8, SEATS),
    ("rules", np.int8),
    ("extra_nobles", np.int8),
    ("head_starts", np.int8, SEATS),
)


@inlined
def _note_gain(game: Tracked, seat: int, piece: int) -> None:
    game.gains[game.gain_count], game.gainers[game.gain_count] = piece, seat
    game.gain_count += 1


@inlined
def _note_noble(game: Tracked, seat: int) -> None:
    """Those behind it have moved up, so it was at the first place that has changed."""
    place = 0
    while game.nobles_left[place] == game.position.nobles[place]:
        place += 1
    _note_gain(game, seat, CARD_COUNT + game.nobles_left[place])
    for later in range(place, _MOST_NOBLES):
        game.nobles_left[later] = game.position.nobles[later]


@compiled
def catch_up(game: Tracked) -> None:
    """After the position has been set, or dealt anew."""
    game.legal_size = list_actions(game.position, game.legal[:])
    for place in range(_MOST_NOBLES):
        game.nobles_left[place] = game.position.nobles[place]


@compiled
def set_position(game: Tracked, position: Position) -> None:
    copy(game.position, position)
    catch_up(game)


@inlined
def _advance(game: Tracked, action: int) -> None:
    position = game.position
    seat, nobles, card = wide(position.turn), position.noble_count, card_bought(position, action)
    play(position, action)
    if card != NO_CARD:
        _note_gain(game, seat, card)
    if position.noble_count < nobles:
        _note_noble(game, seat)
    if position.phase == OVER:
        position.turn = 0  # as in a finished game that is loaded from its view
    game.ply += 1
    game.legal_size = list_actions(position, game.legal[:])


@compiled
def play_if_legal(game: Tracked, action: int) -> bool:
    legal = is_listed(game.legal[:], wide(game.legal_size), action)
    if legal:
        _advance(game, action)
    return legal


@compiled
def finish_at_random(game: Tracked, rng: Rng) -> None:
    while game.legal_size:
        _advance(game, wide(game.legal[below(rng, wide(game.legal_size))]))


@compiled
def write_shares(game: Tracked, shares: Array) -> None:
    """By seat, its share of the win. All are 0 while the game is on."""
    position = game.position
    if position.phase == OVER and position.ending != BY_THE_PLAYERS:
        share_win(position, shares)
    else:
        for seat in range(position.players):
            shares[seat] = game.people_winners[seat]


@compiled
def clear_drawn(game: Tracked) -> None:
    """A drawn card stays behind its deck's end, where it would make equal positions differ."""
    decks = game.position.decks
    for row in range(ROWS):
        for place in range(game.position.deck_sizes[row], decks.shape[1]):
            decks[row, place] = NO_CARD

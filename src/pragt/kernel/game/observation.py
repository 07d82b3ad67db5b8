"""A position as one seat sees it, in rows of eight bytes. docs/rl.md describes every byte.

Counts are already a byte for each colour, so a row is written as one integer.
"""

import numpy as np

from pragt.kernel.game.cities import CITY_ANY, CITY_NAMED, CITY_POINTS, city_needs
from pragt.kernel.game.lanes import GEM_COLOURS, excess, one, total
from pragt.kernel.game.position import (
    CITIES_IN_PLAY,
    PLACES,
    ROWS,
    WITH_CITIES,
    WITH_POSTS,
    Position,
)
from pragt.kernel.game.prices import gold_is_doubled, tokens_lacking
from pragt.kernel.game.tables import BONUS, CARD_COUNT, COST, DEMANDS, NO_CARD, POINTS, ROW
from pragt.kernel.jit import Array, compiled, index_of, inlined, wide
from pragt.rules import HAND_LIMIT

ROW_BYTES = 8
GAME_ROW, BANK_ROW, TABLE_ROW = 0, 1, 2
CARD_ROWS = 2
UNSEEN_ROW = TABLE_ROW + PLACES * CARD_ROWS
_UNSEEN_ROWS = -(-CARD_COUNT // ROW_BYTES)
PLAYER_ROW = UNSEEN_ROW + _UNSEEN_ROWS
PLAYER_ROWS = 2 + HAND_LIMIT * CARD_ROWS


def noble_row(players: int) -> int:
    return PLAYER_ROW + players * PLAYER_ROWS


def expansion_row(players: int) -> int:
    return noble_row(players) + players + 1


def observation_size(players: int, expansion: str | None = None) -> int:
    added = {None: 0, "cities": CITIES_IN_PLAY + 1, "trading_posts": players + 1}
    return (expansion_row(players) + added[expansion]) * ROW_BYTES


@inlined
def _last_three(fifth: int, sixth: int, seventh: int) -> int:
    return fifth << 40 | sixth << 48 | seventh << 56


@inlined
def _write_card(rows: Array, at: int, card: int, blind: int, means: int, doubled: bool) -> None:
    rows[at] = rows[at + 1] = 0
    if card != NO_CARD:
        lack = tokens_lacking(card, means, doubled)
        rows[at] = COST[card] | _last_three(POINTS[card], ROW[card] + 1, blind)
        rows[at + 1] = one(BONUS[card]) | _last_three(lack, wide(lack == 0), wide(0))


@inlined
def _write_player(position: Position, viewer: int, offset: int, out: Array, means: int) -> None:
    rows, seat = out.view(np.int64), (viewer + offset) % position.players
    at, bonuses = PLAYER_ROW + offset * PLAYER_ROWS, position.bonuses[seat]
    tokens, held = position.tokens[seat], wide(position.hand_sizes[seat])
    rows[at] = tokens | _last_three(wide(0), total(tokens), held)
    moving = wide(seat == position.turn)
    rows[at + 1] = bonuses | _last_three(wide(position.points[seat]), total(bonuses), moving)
    for place in range(HAND_LIMIT):
        card, blind = index_of(position.hands[seat, place]), wide(position.blind[seat, place])
        first = at + 2 + place * CARD_ROWS
        if blind and offset:
            rows[first], rows[first + 1] = _last_three(wide(0), ROW[card] + 1, blind), 0
            out[UNSEEN_ROW * ROW_BYTES + card - 1] = 1
        else:
            _write_card(rows, first, card, blind, means, gold_is_doubled(position, viewer))


@inlined
def _flags(bits: int) -> int:
    """Five bits as a byte each."""
    flags = 0
    for index in range(GEM_COLOURS):
        flags |= (bits >> index & 1) * one(index)
    return flags


@inlined
def _write_cities(position: Position, viewer: int, rows: Array) -> None:
    for place in range(CITIES_IN_PLAY):
        city = wide(position.cities[place])
        lack = total(city_needs(city, position.bonuses[viewer]))
        rows[place] = CITY_NAMED[city] | _last_three(CITY_ANY[city], CITY_POINTS[city], lack)
    rows[CITIES_IN_PLAY] = 0
    for offset in range(position.players):
        holds_one = position.city_of[(viewer + offset) % position.players] != 0
        rows[CITIES_IN_PLAY] |= holds_one * one(offset)


@inlined
def _write_posts(position: Position, viewer: int, rows: Array) -> None:
    for offset in range(position.players):
        seat = (viewer + offset) % position.players
        rows[offset] = _flags(wide(position.posts[seat])) | wide(position.has_noble[seat]) << 40
    rows[position.players] = _flags(wide(position.barred_gems))


@compiled
def observe(position: Position, viewer: int, out: Array) -> None:
    """Fills `out`, which is `observation_size` bytes."""
    rows, decks = out.view(np.int64), position.deck_sizes
    means = position.tokens[viewer] + position.bonuses[viewer]
    doubled = gold_is_doubled(position, viewer)
    rows[GAME_ROW] = _last_three(wide(decks[0]), wide(decks[1]), wide(decks[2]))
    out[0], out[1], out[2] = viewer, position.round_number, position.phase
    out[3], out[4] = position.passes, position.gold_supply
    rows[BANK_ROW] = position.bank
    for place in range(PLACES):
        _write_card(
            rows,
            TABLE_ROW + place * CARD_ROWS,
            index_of(position.table[place]),
            wide(0),
            means,
            doubled,
        )
    for at in range(UNSEEN_ROW, PLAYER_ROW):
        rows[at] = 0
    # One flag serves the decks and the others' blind cards, so it cannot tell them apart.
    for row in range(ROWS):
        for index in range(decks[row]):
            out[index_of(UNSEEN_ROW * ROW_BYTES + position.decks[row, index] - 1)] = 1
    for offset in range(position.players):
        _write_player(position, viewer, offset, out, means)
    for place in range(position.players + 1):
        demands = DEMANDS[position.nobles[place]] * (place < position.noble_count)
        distance = total(excess(demands, position.bonuses[viewer]))
        rows[PLAYER_ROW + position.players * PLAYER_ROWS + place] = demands | distance << 40
    added = rows[PLAYER_ROW + position.players * (PLAYER_ROWS + 1) + 1 :]
    if position.expansion == WITH_CITIES:
        _write_cities(position, viewer, added)
    elif position.expansion == WITH_POSTS:
        _write_posts(position, viewer, added)

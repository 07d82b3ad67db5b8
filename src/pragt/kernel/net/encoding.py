"""Works out a position's features. `features` says what each block of rows stands for."""

from typing import NamedTuple

import numpy as np

from pragt.kernel.game.cities import needs_at
from pragt.kernel.game.lanes import (
    GEM_COLOURS,
    ONE_OF_EACH_GEM,
    count,
    excess,
    gems_up_to,
    one,
    total,
)
from pragt.kernel.game.nobles import noble_distance
from pragt.kernel.game.position import ACTING, OVER, PLACES, Position, seat_after
from pragt.kernel.game.prices import gold_is_doubled, gold_reach
from pragt.kernel.game.scoring import NOBLE_WORTH
from pragt.kernel.game.tables import BONUS, COST, NO_CARD, POINTS, ROW
from pragt.kernel.jit import Array, compiled, index_of, inlined, wide
from pragt.kernel.net import features as f
from pragt.kernel.net.action_encoding import encode_actions
from pragt.kernel.net.feature_lists import add_to_colour, add_to_game, add_to_stage
from pragt.kernel.net.feature_tables import row
from pragt.kernel.net.features import Features
from pragt.kernel.net.option_encoding import encode_expansion_card, encode_options, progress_of
from pragt.kernel.net.plan_encoding import encode_plans
from pragt.rules import GOLD, HAND_LIMIT, PLAYER_COUNTS, TOKEN_LIMIT

_FEWEST_PLAYERS = min(PLAYER_COUNTS)
_MOST_TAKEN = 3
_TOP_BITS = 128 * ONE_OF_EACH_GEM


@inlined
def _largest_up_to_four(lanes: int) -> int:
    """Adding 128 - n to each byte sets its top bit if it holds at least n."""
    largest = 0
    for least in range(1, 5):
        largest += (lanes + (128 - least) * ONE_OF_EACH_GEM) & _TOP_BITS != 0
    return largest


@inlined
def _encode_colours(position: Position, out: Features, offset: int) -> int:
    """One seat's stake in each colour. Returns, as lanes, the nearest noble that wants it.

    The cards that a city demands are told as a noble's are.
    """
    seat = seat_after(position, offset)
    tokens, bonuses = position.tokens[seat], position.bonuses[seat]
    for colour in range(GEM_COLOURS):
        held = row(f.TOKENS_AND_BONUS, (offset, count(tokens, colour), count(bonuses, colour)))
        add_to_colour(out, colour, held, True)
    nearest = f.FAR * ONE_OF_EACH_GEM
    for place in range(position.noble_count + position.city_count):
        needs = needs_at(position, place, bonuses)
        distance = total(needs)
        for colour in range(GEM_COLOURS):
            need = count(needs, colour)
            feature = row(f.NOBLE_NEED_AND_DISTANCE, (offset, need, distance))
            add_to_colour(out, colour, feature, need > 0)
        unwanted = ONE_OF_EACH_GEM - gems_up_to(needs, 1)
        nearest -= excess(nearest, distance * ONE_OF_EACH_GEM + f.FAR * unwanted)
    return nearest


class _Buyer(NamedTuple):
    """What is read of a seat for each card. In the position, it would be fetched anew each time."""

    offset: int
    tokens: int
    bonuses: int
    bank: int
    doubled: bool
    expansion: int
    progress: int
    nearest_noble: int  # lanes: for each colour, the distance to the nearest that wants it


@inlined
def _encode_prospect(
    position: Position, out: Features, buyer: _Buyer, slot: int, card: int
) -> tuple[int, int, int]:
    """What a card means to one seat.

    Returns the tokens that it lacks, its progress after buying, and its need of each colour.
    """
    offset, tokens, bonuses = buyer.offset, buyer.tokens, buyer.bonuses
    price = excess(COST[card], bonuses)
    missing = excess(price, tokens)
    gold = gold_reach(missing, count(tokens, GOLD), buyer.doubled)
    lack = max(total(missing) - gold, 0)
    noble = count(buyer.nearest_noble, BONUS[card])
    progress = buyer.progress + POINTS[card] + NOBLE_WORTH * (noble == 1)
    if buyer.expansion:
        progress = encode_expansion_card(position, out, offset, slot, card, lack, noble == 1)
    scarcity = max(total(excess(missing, buyer.bank)) - gold, 0)
    overflow = max(total(tokens) + lack - TOKEN_LIMIT, 0)
    worst, owned = _largest_up_to_four(missing), count(bonuses, BONUS[card])

    at, rows = wide(index_of(out.card_sizes[slot])), out.cards
    rows[slot, at] = row(f.LACK_AND_POINTS, (offset, lack, POINTS[card]))
    rows[slot, at + 1] = row(f.WORST_COLOUR_AND_PRICE, (offset, worst, total(price)))
    rows[slot, at + 2] = row(f.NOBLE_HELP_AND_LACK, (offset, noble - 1, lack))
    rows[slot, at + 3] = row(f.FINISH_AND_LACK, (offset, max(f.GOAL - progress, 0), lack))
    rows[slot, at + 4] = row(f.SCARCITY_AND_OVERFLOW, (offset, scarcity, overflow))
    rows[slot, at + 5] = row(f.GOLD_AND_BONUS, (offset, min(total(missing), gold), owned))
    out.card_sizes[slot] = at + 6
    return lack, progress, gems_up_to(price, 1) + gems_up_to(missing, f.NEEDS - 2)


@inlined
def _encode_cards(position: Position, out: Features, offset: int, nearest_noble: int) -> None:
    """The table and one seat's hand, as that seat's prospects. The mover must come first."""
    seat = seat_after(position, offset)
    reach = progress_of(position, seat)
    out.progress[offset] = reach
    buyer = _Buyer(
        offset,
        position.tokens[seat],
        position.bonuses[seat],
        position.bank,
        gold_is_doubled(position, seat),
        position.expansion,
        reach,
        nearest_noble,
    )
    for index in range(f.PLAN_CARDS):
        out.prospects[offset, index] = NO_CARD
    for index in range(PLACES + position.hand_sizes[seat]):
        in_hand = index >= PLACES
        slot = index + offset * HAND_LIMIT * in_hand
        card = position.hands[seat, index - PLACES] if in_hand else position.table[index]
        if card == NO_CARD:
            continue
        hidden = in_hand and offset != 0 and position.blind[seat, index - PLACES] != 0
        if in_hand or offset == 0:
            out.cards[slot, 0] = row(f.CARD_PLACE, ((offset + 1) * in_hand, ROW[card], hidden))
            out.card_sizes[slot] = 1
            out.gates[slot] = 0 if hidden else one(BONUS[card])
            out.filled[index_of(out.filled_size)] = slot
            out.filled_size += 1
        if not hidden:
            lack, progress, need = _encode_prospect(position, out, buyer, slot, index_of(card))
            out.prospects[offset, index], out.gains[offset, index] = card, progress - buyer.progress
            reach = max(reach, progress if lack == 0 else reach)
            if offset == 0:
                out.near[index_of(out.near_size)] = card
                out.near_size += lack <= _MOST_TAKEN
            # A card's rival is its owner, or for a card on the table the next to move.
            out.gates[slot] += need * (2 * f.NEEDS if offset == 0 else 2 * (in_hand or offset == 1))
    out.reach[offset] = reach


@inlined
def _encode_standing(position: Position, out: Features, offset: int) -> None:
    seat = seat_after(position, offset)
    cards, own_cards = total(position.bonuses[seat]), total(position.bonuses[position.turn])
    tokens, hand = position.tokens[seat], position.hand_sizes[seat]
    lead = max(out.reach[0] - out.reach[offset] + f.MOST_LEAD, 0)
    add_to_game(out, row(f.SEAT_PROGRESS, (offset, max(out.progress[offset], 0))))
    add_to_game(out, row(f.SEAT_CARDS, (offset, cards)))
    add_to_game(out, row(f.SEAT_TOKENS, (offset, total(tokens))))
    add_to_game(out, row(f.SEAT_GOLD_AND_HAND, (offset, count(tokens, GOLD), hand)))
    add_to_game(out, row(f.SEAT_REACH, (offset, max(out.reach[offset], 0))))
    add_to_game(out, row(f.REACH_LEAD, (offset, lead)))
    add_to_game(out, row(f.CARD_LEAD, (offset, wide(own_cards >= cards) + (own_cards > cards))))


@inlined
def _encode_shared(position: Position, out: Features) -> None:
    for place in range(position.noble_count):
        own, rival = noble_distance(position, place, wide(0)), wide(f.FAR)
        for offset in range(1, position.players):
            rival = min(rival, noble_distance(position, place, offset))
        add_to_game(out, row(f.NOBLE_RACE, (own, rival)))
    add_to_game(out, row(f.BANK_GOLD_AND_PASSES, (count(position.bank, GOLD), position.passes)))
    add_to_game(out, row(f.DECK_LEFT, ((position.deck_sizes[0] + 3) // 4,)))


@inlined
def _encode_stage(position: Position, out: Features) -> None:
    seat, rival_progress = position.turn, 0
    for offset in range(1, position.players):
        rival_progress = max(rival_progress, out.progress[offset])
    phase = position.phase if position.phase < OVER else ACTING  # an expansion's has its own row
    tokens, hand = total(position.tokens[seat]), position.hand_sizes[seat]
    add_to_stage(out, row(f.SEAT_AND_PLAYERS, (position.players - _FEWEST_PLAYERS, seat)))
    add_to_stage(out, row(f.PHASE_AND_RULES, (phase, position.gold_supply > 0)))
    add_to_stage(out, row(f.OWN_PROGRESS, (max(out.progress[0], 0),)))
    add_to_stage(out, row(f.RIVAL_PROGRESS, (rival_progress,)))
    add_to_stage(out, row(f.OWN_CARDS, (total(position.bonuses[seat]),)))
    add_to_stage(out, row(f.OWN_TOKENS_AND_HAND, (tokens, hand)))


@compiled
def encode(position: Position, out: Features, plans: np.bool_) -> None:
    """The features of an unfinished position and its legal actions, and if asked of its plans."""
    out.stage_size = out.game_size = out.filled_size = out.near_size = 0
    for slot in range(f.CARD_SLOTS):
        out.card_sizes[slot] = 0
    for colour in range(GEM_COLOURS):
        left = count(position.bank, colour)
        out.colours[colour, 0] = row(f.BANK, (position.players - _FEWEST_PLAYERS, left))
        out.colour_sizes[colour] = 1
    for offset in range(position.players):
        _encode_cards(position, out, offset, _encode_colours(position, out, offset))
        _encode_standing(position, out, offset)
    _encode_shared(position, out)
    _encode_stage(position, out)
    encode_options(position, out)
    encode_actions(position, out)
    if plans:
        encode_plans(position, out)


@compiled
def encode_all(positions: Array, out: Array) -> None:
    for index in range(len(positions)):
        encode(positions[index], out[index], np.bool_(True))

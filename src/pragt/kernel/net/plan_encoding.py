"""The features of each seat's plans: how soon one or two cards in sight bring it points.

The rest of the net reads a card at a time, and so misses that two cards together win a noble or
the game. *Effort* is a rough count of turns, in thirds, as a turn takes three gems.

A vector here has a count for each card on the table and in one seat's hand.
"""

from pragt.kernel.game.lanes import GEM_COLOURS, ONE_OF_EACH_GEM, count, excess, one, total
from pragt.kernel.game.position import PLACES, Position, seat_after
from pragt.kernel.game.prices import gold_is_doubled
from pragt.kernel.game.scoring import NOBLE_WORTH
from pragt.kernel.game.tables import BONUS, COST, DEMANDS, NO_CARD
from pragt.kernel.jit import compiled, index_of, inlined, wide
from pragt.kernel.net import byte_vectors as v
from pragt.kernel.net import features as f
from pragt.kernel.net.feature_lists import add_to_card, add_to_game, add_to_stage
from pragt.kernel.net.feature_tables import row
from pragt.kernel.net.features import Features, Plans
from pragt.kernel.net.vectors import Vector
from pragt.rules import GOLD, HAND_LIMIT

_TURN, _NEVER = 3, 60
_FOUR_POINTS, _SIX_POINTS, _FINISH = 1, 2, f.AIMS - 1


@inlined
def _gathering(lack: Vector, worst: Vector, gold: Vector) -> Vector:
    """The effort of taking `lack` gems, of which `worst` are of one colour, with that much gold."""
    worst = v.excess(worst, gold)
    turns = v.add(worst, v.add(worst, worst))
    # One gem of a colour a turn, though from three on, two may be taken at once.
    few = v.minimum(v.excess(turns, v.all_of(2)), v.all_of(4))
    return v.maximum(v.excess(lack, gold), v.maximum(few, v.excess(turns, v.all_of(4))))


@inlined
def _lay_out(position: Position, out: Features, offset: int, gold: Vector) -> None:
    """Each card's price and bonus, and the effort of buying it alone."""
    plans, seat = out.plans, seat_after(position, offset)
    for index in range(f.PLAN_CARDS):
        card = index_of(out.prospects[offset, index])
        for colour in range(GEM_COLOURS):
            plans.prices[colour, index] = count(COST[card], colour)
            plans.gives[colour, index] = BONUS[card] == colour
    lack = worst = scarce = v.all_of(0)
    for colour in range(GEM_COLOURS):
        owned = v.all_of(count(position.bonuses[seat], colour))
        price = v.excess(v.load(plans.prices, colour), owned)
        v.store(plans.prices, colour, price)
        need = v.excess(price, v.all_of(count(position.tokens[seat], colour)))
        lack, worst = v.add(lack, need), v.maximum(worst, need)
        scarce = v.add(scarce, v.excess(need, v.all_of(count(position.bank, colour))))
    waits = v.minimum(v.excess(scarce, gold), v.all_of(2))
    effort = v.add(_gathering(lack, worst, gold), v.add(waits, waits))
    v.store(plans.efforts, 0, v.where(v.load(out.prospects, offset), effort, v.all_of(_NEVER)))


@inlined
def _count_nobles(position: Position, plans: Plans, seat: int) -> int:
    """The nobles that each two colours bring. Returns, as lanes, the colours that do alone."""
    alone = wide(0)
    for colour in range(GEM_COLOURS):
        plans.nobles[colour] = 0
    for place in range(position.noble_count):
        needs = excess(DEMANDS[position.nobles[place]], position.bonuses[seat])
        if total(needs) <= 2:
            alone |= needs * (total(needs) == 1)
            for colour in range(GEM_COLOURS):
                rest = excess(needs, one(colour))
                plans.nobles[colour] += rest * (total(rest) == 1) + ONE_OF_EACH_GEM * (rest == 0)
    return alone


@inlined
def _noble_points(plans: Plans, nobles: int) -> Vector:
    """For each card, from lanes with the nobles that each colour brings. A turn brings one."""
    points = v.all_of(0)
    if nobles:
        for colour in range(GEM_COLOURS):
            worth = v.all_of(NOBLE_WORTH * min(count(nobles, colour), 2))
            points = v.where(v.load(plans.gives, colour), worth, points)
    return points


@inlined
def _effort_before(plans: Plans, tokens: int, gold: Vector, second: int) -> Vector:
    """The effort of buying each card first, and then that one."""
    lack = worst = saving = v.all_of(0)
    for colour in range(GEM_COLOURS):
        price = v.all_of(plans.prices[colour, second])
        saved = v.minimum(price, v.load(plans.gives, colour))
        both = v.add(v.load(plans.prices, colour), v.excess(price, saved))
        need = v.excess(both, v.all_of(count(tokens, colour)))
        lack, worst, saving = v.add(lack, need), v.maximum(worst, need), v.add(saving, saved)
    # Two cards never come sooner than either alone, unless the first lowers the other's price.
    alone = plans.efforts[0, second]
    slower = v.where(saving, v.all_of(max(alone - _TURN, 0)), v.all_of(alone))
    slower = v.maximum(slower, v.load(plans.efforts, 0))
    return v.add(v.maximum(_gathering(lack, worst, gold), slower), v.all_of(_TURN))


@inlined
def _keep_quickest(plans: Plans, efforts: Vector, gains: Vector, second: int) -> None:
    """A plan counts for both of its cards."""
    others = v.all_but(second)
    for aim in range(f.AIMS):
        effort = v.where(v.excess(v.load(plans.aims, aim), gains), v.all_of(_NEVER), efforts)
        effort = v.where(others, effort, v.all_of(_NEVER))
        effort = v.where(others, effort, v.all_of(v.least(effort)))
        v.store(plans.quickest, aim, v.minimum(v.load(plans.quickest, aim), effort))


@compiled
def _find_plans(position: Position, out: Features, offset: int) -> None:
    """Sets `quickest`, for the seat that is so many after the mover."""
    plans, seat = out.plans, seat_after(position, offset)
    tokens = position.tokens[seat]
    gold = v.all_of(count(tokens, GOLD) << gold_is_doubled(position, seat))
    _lay_out(position, out, offset, gold)
    gains, efforts = v.load(out.gains, offset), v.load(plans.efforts, 0)
    for aim in range(f.AIMS):
        wanted = v.all_of(max(f.GOAL - out.progress[offset], 0) if aim == _FINISH else 2 * aim + 2)
        v.store(plans.aims, aim, wanted)
        v.store(plans.quickest, aim, v.where(v.excess(wanted, gains), v.all_of(_NEVER), efforts))
    alone = _count_nobles(position, plans, seat)
    own_gains = v.excess(gains, _noble_points(plans, alone))
    for index in range(PLACES + position.hand_sizes[seat]):
        card = index_of(out.prospects[offset, index])
        if card != NO_CARD:
            gain = out.gains[offset, index] - NOBLE_WORTH * count(alone, BONUS[card])
            both = v.add(own_gains, v.all_of(max(gain, 0)))
            both = v.add(both, _noble_points(plans, plans.nobles[BONUS[card]]))
            _keep_quickest(plans, _effort_before(plans, tokens, gold, index), both, index)


@inlined
def _encode_seat(position: Position, out: Features, offset: int) -> int:
    """Returns the seat's least effort to begin the last round."""
    _find_plans(position, out, offset)
    quickest = out.plans.quickest
    for aim in range(f.AIMS):
        add_to_game(out, row(f.AIM_AND_EFFORT, (offset, aim, v.least(v.load(quickest, aim)))))
    finish = wide(v.least(v.load(quickest, _FINISH)))
    for index in range(PLACES + position.hand_sizes[seat_after(position, offset)]):
        if out.prospects[offset, index] != NO_CARD:
            slot = index + offset * HAND_LIMIT * (index >= PLACES)
            four, six = quickest[_FOUR_POINTS, index], quickest[_SIX_POINTS, index]
            add_to_card(out, slot, row(f.PLANS_FOR_POINTS, (offset, four >> 1, six >> 1)))
            own = quickest[_FINISH, index]
            if own < f.EFFORTS:
                add_to_card(out, slot, row(f.PLAN_TO_FINISH, (offset, own, own - finish + 1 >> 1)))
    return finish


@compiled
def encode_plans(position: Position, out: Features) -> None:
    """Adds to what `encode` has made."""
    own = rival = wide(_NEVER)
    for offset in range(position.players):
        finish = _encode_seat(position, out, offset)
        own, rival = (own, min(rival, finish)) if offset else (finish, rival)
    add_to_stage(out, row(f.TURNS_TO_FINISH, ((own + 2) // _TURN, (rival + 2) // _TURN)))
    add_to_game(out, row(f.FINISH_RACE, (own, rival)))

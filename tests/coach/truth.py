"""A second opinion on every kind of reason, which shares no code with the coach.

It plays the moves in the real game, and works prices out from the cards' printed costs.
"""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from pragt.rules import (
    ALL_NOBLES,
    CARDS,
    CITIES,
    Buy,
    Reserve,
    ReserveDeck,
    Return,
    Take,
    parse_move,
)

# What each trading post demands, as printed: white, blue, green, red, black. Post 4 needs a noble.
POSTS = {
    1: (1, 0, 0, 3, 0),
    2: (2, 0, 0, 0, 0),
    3: (0, 3, 0, 0, 1),
    4: (0, 0, 5, 0, 0),
    5: (0, 0, 0, 0, 3),
}


def due(player, card):
    return [max(cost - has, 0) for cost, has in zip(CARDS[card].cost, player.bonuses, strict=True)]


def short(player, card, more=()):
    held = [player.tokens[gem] + more.count(gem) for gem in range(5)]
    missing = [max(cost - has, 0) for cost, has in zip(due(player, card), held, strict=True)]
    if 3 not in player.posts:
        return max(sum(missing) - player.tokens[5], 0)
    uses = combinations_with_replacement(range(5), player.tokens[5])
    return min(sum(max(n - 2 * use.count(g), 0) for g, n in enumerate(missing)) for use in uses)


def colours(player, card=None):
    owned = [CARDS[one].bonus for one in (*player.cards, card) if one]
    return [owned.count(gem) for gem in range(5)]


def lacks(demands, player, card=None):
    return sum(max(n - has, 0) for n, has in zip(demands, colours(player, card), strict=True))


def to_go(player, noble, card=None):
    return lacks(ALL_NOBLES[noble].demands, player, card)


def cards_to_city(player, city, card=None):
    face = CITIES[city]
    others = [has for n, has in zip(face.demands, colours(player, card), strict=True) if not n]
    return lacks(face.demands, player, card) + max(face.any - max(others, default=0), 0)


class Holdings:
    """What a player would have at the end of a turn, in which they perhaps bought a card."""

    def __init__(self, view, seat, card=None, *, mid_turn=False):
        player = view.players[seat]
        willing = sum(not to_go(player, noble, card) for noble in view.nobles)
        # With a turn still to be ended before the purchase, two nobles may come.
        self.nobles = len(player.nobles) + min(willing, 1 + mid_turn)
        in_play = POSTS if view.options.get("expansion") == "trading_posts" else {}
        self.posts = {post for post in in_play if not lacks(POSTS[post], player, card)}
        self.posts -= set() if self.nobles else {4}
        self.points = (
            view.options.get("head_start", [0] * 4)[seat]
            + sum(CARDS[one].points for one in (*player.cards, card) if one)
            + 3 * self.nobles
            + 5 * (4 in self.posts)
            + len(self.posts) * (5 in self.posts)
        )
        self.cities = [
            city
            for city in (*view.cities, player.city)
            if city and self.points >= CITIES[city].points and not cards_to_city(player, city, card)
        ]
        has_cities = view.options.get("expansion") == "cities"
        self.finishes = self.cities if has_cities else self.points >= view.options.get("target", 15)

    def end_it_as(self, fact, points):
        """Whether they make the round the last, with those points and the city that it names."""
        by_city = fact.city in self.cities if self.cities else fact.city is None
        return self.finishes and self.points == points and by_city


class Outcome:
    """The real game after the first `length` moves of a line."""

    def __init__(self, game, line, length=1):
        self.line, self.seat = [parse_move(str(move)) for move in line], game.turn
        self.move, self.before, later = self.line[0], game.view(game.turn), game.copy()
        self.game = game.copy()
        self.steps = []  # who moved, what, and the view after it
        for move in self.line:
            seat = later.turn
            self.steps.append((seat, later.play(move), later.view(self.seat)))
        self.view = self.steps[length - 1][2]
        self.was, self.now = self.before.mover, self.view.players[self.seat]
        # The tiles change hands only when the turn is over.
        self.end = next((view for *_, view in self.steps if view.turn != self.seat), self.view)

    def short(self, fact):
        """With the posts that the turn brings, and the best extra gem if one is to be chosen."""
        player = self.view.players[fact.seat]
        if fact.seat == self.seat:
            player = replace(player, posts=tuple(self.holdings.posts))
        assert fact.card in (*self.view.face_up, *player.hand)
        choosing = fact.seat == self.seat and self.view.phase == "gem"
        extras = [(move.colour,) for move in self.view.legal_moves] if choosing else [()]
        return min(short(player, fact.card, extra) for extra in extras)

    def with_card(self, fact, view=None):
        view = view or self.end
        mid_turn = view.turn == fact.seat and view.phase != "action"
        return Holdings(view, fact.seat, fact.card, mid_turn=mid_turn)

    def gets_noble(self, fact, view=None):
        view = view or self.end
        return any(not to_go(view.players[fact.seat], noble, fact.card) for noble in view.nobles)

    def gets_post(self, fact, view=None):
        had = self.before.players[fact.seat].posts
        return fact.post not in had and fact.post in self.with_card(fact, view).posts

    def can_collect(self, fact):
        bank, player = self.view.bank, self.view.players[fact.seat]
        left = [gem for gem in range(5) if bank[gem]]
        takes = [*combinations(left, min(len(left), 3)), *((g, g) for g in left if bank[g] >= 4)]
        if 2 in player.posts:
            takes += [(g, g, extra) for g in left for extra in left if bank[g] >= 4 and extra != g]
        return any(not short(player, fact.card, take) for take in takes)

    @property
    def holdings(self):
        """The mover's, at the end of this turn."""
        if self.end.turn == self.seat:
            return Holdings(self.end, self.seat)
        return Holdings(replace(self.end, nobles=()), self.seat)

    def takes(self, seat, card, kinds=Buy):
        return any(s == seat and isinstance(m, kinds) and m.card == card for s, m, _ in self.steps)

    def points_after(self, turns):
        ends = [view for seat, _, view in self.steps if seat == self.seat != view.turn]
        return ends[turns - 1].players[self.seat].points

    @property
    def paid(self):
        return sum(self.was.tokens) - sum(self.steps[0][2].players[self.seat].tokens)

    @property
    def gained(self):
        return self.holdings.points - self.was.points

    def paying_as_usual(self):
        later = self.game.copy()
        later.play(Buy(self.move.card))
        return later.view(self.seat).players[self.seat]

    def stops(self, fact):
        """The rival's tokens short of the card that the move takes, before the move."""
        assert self.move.card == fact.card and fact.card not in self.view.face_up
        return short(self.before.players[fact.seat], fact.card)


def _further(f, it, best):
    return it.short(f) == f.count > best.short(f) == (f.other or 0)


# f is the fact, `it` the outcome of the move that it is about, and `best` that of the better move.
CHECKS = {
    "reaches": lambda f, it, _: (
        it.holdings.end_it_as(f, f.count)
        and (not it.was.city if f.city else it.was.points < it.view.options.get("target", 15))
    ),
    "brings_noble": lambda f, it, _: it.holdings.nobles > len(it.was.nobles),
    "gains_post": lambda f, it, _: f.post in it.holdings.posts - set(it.was.posts),
    "extra_gem": lambda f, it, _: it.steps[0][2].phase == "gem",
    "nearer_post": lambda f, it, _: (
        lacks(POSTS[f.post], it.was) > lacks(POSTS[f.post], it.now) == f.count > 0
        and (f.post != 4 or it.holdings.nobles)
    ),
    "nearer_city": lambda f, it, _: (
        cards_to_city(it.was, f.city) > cards_to_city(it.now, f.city) == f.count
        and max(CITIES[f.city].points - it.now.points, 0) == (f.other or 0)
        and f.city in it.end.cities
    ),
    "scores": lambda f, it, _: CARDS[it.move.card].points == f.count > 0,
    "free": lambda f, it, _: isinstance(it.move, Buy) and it.paid == 0,
    "threatens": lambda f, it, _: not it.short(f) and it.with_card(f).end_it_as(f, f.count),
    "affords": lambda f, it, _: not it.short(f) and short(it.was, f.card),
    "keeps": lambda f, it, _: not it.short(f) and isinstance(it.move, Return),
    "near_noble": lambda f, it, _: any(
        to_go(it.now, n) == 1 and ALL_NOBLES[n].demands[f.colour] > it.now.bonuses[f.colour]
        for n in it.view.nobles
    ),
    "nearer_noble": lambda f, it, _: to_go(it.was, f.noble) > to_go(it.now, f.noble) == f.count,
    "gains_gold": lambda f, it, _: it.now.tokens[5] == it.was.tokens[5] + 1,
    "denies": lambda f, it, _: (
        it.before.bank[f.colour] > it.view.bank[f.colour] == 0
        and due(it.view.players[f.seat], f.card)[f.colour]
        > it.view.players[f.seat].tokens[f.colour]
    ),
    "stops_reach": lambda f, it, _: (
        not it.stops(f) and it.with_card(f, it.before).end_it_as(f, f.count)
    ),
    "stops_threat": lambda f, it, _: (
        it.stops(f) == f.count and it.with_card(f, it.before).end_it_as(f, f.other)
    ),
    "stops_noble": lambda f, it, _: not it.stops(f) and it.gets_noble(f, it.before),
    "stops_post": lambda f, it, _: not it.stops(f) and it.gets_post(f, it.before),
    "stops_buy": lambda f, it, _: not it.stops(f),
    "stops_saving": lambda f, it, _: it.stops(f) == f.count,
    "secures_near": lambda f, it, _: it.move == Reserve(f.card) and it.short(f) == f.count,
    "secures": lambda f, it, _: it.move == Reserve(f.card) and it.takes(f.seat, f.card),
    "discounts": lambda f, it, _: sum(due(it.now, f.card)) == sum(due(it.was, f.card)) - 1,
    "nears": lambda f, it, _: short(it.was, f.card) > it.short(f) == f.count,
    "lets_reach": lambda f, it, _: not it.short(f) and it.with_card(f).end_it_as(f, f.count),
    "leaves_threat": lambda f, it, _: (
        it.short(f) == f.count and it.with_card(f).end_it_as(f, f.other)
    ),
    "lets_noble": lambda f, it, _: not it.short(f) and it.gets_noble(f),
    "lets_post": lambda f, it, _: not it.short(f) and it.gets_post(f),
    "lets_buy": lambda f, it, _: not it.short(f),
    "overflows": lambda f, it, _: sum(it.now.tokens) + (it.view.phase == "gem") == 10 + f.count,
    "spends_gold": lambda f, it, _: it.now.tokens[5] + f.count == it.paying_as_usual().tokens[5],
    "spends_gems": lambda f, it, _: (
        sum(it.now.tokens) + f.count == sum(it.paying_as_usual().tokens)
    ),
    "takes_one": lambda f, it, _: isinstance(it.move, Take) and it.paid == -1,
    "far_off": lambda f, it, _: short(it.now, it.move.card) == f.count,
    "no_gold": lambda f, it, _: it.paid == 0 and it.view.variant.bank[5] > 0,
    "fills_hand": lambda f, it, _: (len(it.was.reserved), len(it.now.reserved)) == (2, 3),
    "loses_card": lambda f, it, best: (
        best.move.card == f.card and f.seat != it.seat and it.takes(f.seat, f.card, Buy | Reserve)
    ),
    "passes_purchase": lambda f, it, _: Buy(f.card) in it.before.legal_moves and it.paid <= 0,
    "scores_less": lambda f, it, best: it.gained == f.count < f.other == best.gained,
    "dearer": lambda f, it, best: it.paid == f.count > f.other == best.paid,
    "dearer_than_free": lambda f, it, best: it.paid == f.count > best.paid == 0,
    "no_points": lambda f, it, _: (it.gained, it.paid) == (0, f.count),
    "no_points_free": lambda f, it, _: (it.gained, it.paid) == (0, 0),
    "no_noble_step": lambda f, it, best: (
        to_go(best.now, f.noble) < to_go(it.now, f.noble) == to_go(it.was, f.noble)
    ),
    "no_city_step": lambda f, it, best: (
        cards_to_city(best.now, f.city)
        < cards_to_city(it.now, f.city)
        == cards_to_city(it.was, f.city)
    ),
    "no_city_nearer": lambda f, it, _: (
        not it.gained
        and all(cards_to_city(it.now, c) == cards_to_city(it.was, c) for c in it.before.cities)
    ),
    "no_post_step": lambda f, it, best: (
        lacks(POSTS[f.post], best.now)
        < lacks(POSTS[f.post], it.now)
        == lacks(POSTS[f.post], it.was)
    ),
    "aimless": lambda f, it, best: (
        it.short(f) == short(it.was, f.card) and best.takes(f.seat, f.card)
    ),
    "returns_needed": lambda f, it, _: it.short(f) > short(it.was, f.card),
    "further": _further,
    "further_unaffordable": _further,
    "leaves_gems": lambda f, it, best: it.can_collect(f) and not best.can_collect(f),
    "blind_reserve": lambda f, it, _: isinstance(it.move, ReserveDeck),
    "reserves_further": lambda f, it, best: (
        short(it.now, it.move.card) == f.count > f.other == short(best.now, best.move.card)
    ),
    "fewer_points": lambda f, it, best: (
        best.points_after(f.other) - it.points_after(f.other) == f.count
    ),
}
# The provers' and the search's own word, which other tests hold to account.
JUDGEMENTS = {"wins", "misses_win", "misses_win_now", "slower_win", "wider_defeat"}
# True, but of no help to a learner by themselves.
VAGUE = {"slower_win", "wider_defeat", "gains_gold", "extra_gem", "blind_reserve"}


def untrue(facts, it, best):
    return [f for f in facts if f.kind not in JUDGEMENTS and not CHECKS[f.kind](f, it, best)]


def plan_holds(plan, outcome):
    """Whether the seat buys the card in the line, in that turn after the first, with that tile."""
    turns, before = 0, outcome.steps[0][2]
    for index, (seat, move, view) in enumerate(outcome.steps[1:], 1):
        turns += seat == plan.seat and before.phase == "action"
        if (seat, move) == (plan.seat, Buy(plan.card)):
            end = next((v for *_, v in outcome.steps[index:] if v.turn != seat), view)
            return turns == plan.turns and _brings(plan, before.players[seat], end.players[seat])
        before = view
    return False


def _brings(plan, was, now):
    def left(player):
        points = max(CITIES[plan.toward].points - player.points, 0)
        return points + cards_to_city(player, plan.toward)

    return (
        plan.noble in (None, *(set(now.nobles) - set(was.nobles)))
        and plan.post in (None, *(set(now.posts) - set(was.posts)))
        and plan.city in (None, now.city)
        and (not plan.toward or left(now) < left(was))
    )


def untrue_in(game, reviewed):
    """The reasons and plans of a reviewed move that do not hold. `game` stands before the move."""
    played, best = Outcome(game, reviewed.played_line), Outcome(game, reviewed.line)
    return [
        *untrue(reviewed.reasons, played, best),
        *untrue(reviewed.best_reasons, best, played),
        *(plan for plan in reviewed.plans if not plan_holds(plan, best)),
    ]


def game_before(game, ply):
    earlier = game.copy()
    while len(earlier.moves) > ply or earlier.over:
        earlier.undo()
    return earlier

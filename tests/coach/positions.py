"""Positions for the coach's tests: made up, or from the shipped puzzles."""

from dataclasses import replace

from pragt import Game
from pragt.coach.puzzles.collection import shipped
from pragt.rules import CARDS, COLOURS, RULE_SETS, Player, ReservedCard
from pragt.rules.components import DECKS
from pragt.rules.position import Position


def pile(words):
    """Tokens from words such as "red red gold"."""
    return tuple(words.split().count(colour) for colour in COLOURS)


def card(level, colour, points, costing=None):
    """The first card like that, with a cost such as "black black black" if one is given."""
    return next(
        one.id
        for one in CARDS.values()
        if (one.level, COLOURS[one.bonus], one.points) == (level, colour, points)
        and (costing is None or one.cost == pile(costing)[:5])
    )


def player(tokens="", cards=(), open_hand=(), blind_hand=()):
    hand = [ReservedCard(held, CARDS[held].level, held in blind_hand) for held in open_hand]
    hand += [ReservedCard(held, CARDS[held].level, True) for held in blind_hand]
    return Player(pile(tokens), tuple(cards), tuple(hand))


def position(players, face_up, turn=0, nobles=(1, 3, 5), rules="classic"):
    """A table with just these cards on it, in round 20. The rest are in the decks."""
    used = {*face_up, *(c for one in players for c in (*one.cards, *one.hand))}
    rows = [[c for c in face_up if c in deck] for deck in DECKS]
    undrawn = tuple(tuple(c for c in deck if c not in used) for deck in DECKS)
    supply = RULE_SETS[rules].bank(len(players))
    return Position(
        rules=rules,
        ply=40,
        round=20,
        turn=turn,
        phase="action",
        passes=0,
        bank=tuple(n - sum(one.tokens[c] for one in players) for c, n in enumerate(supply)),
        table=tuple((*row, *[None] * (4 - len(row))) for row in rows),
        decks=tuple(map(len, undrawn)),
        draw_order=undrawn,
        nobles=nobles,
        players=tuple(players),
        winners=(),
        ending=None,
    )


def puzzle(aim="win", turns=2, where=lambda puzzle: True):
    return next(p for p in shipped().values() if (p.aim, p.turns) == (aim, turns) and where(p))


def with_other_future(game, ply):
    """The game up to and including that move, with every card still undrawn before it reordered."""
    record = game.to_record()
    decks = zip(record["decks"], DECKS, game.view(None, ply).decks, strict=True)
    cut = [(order[: len(deck) - left], order[len(deck) - left :]) for order, deck, left in decks]
    changes = {"decks": [drawn + rest[::-1] for drawn, rest in cut]}
    return Game.from_record(record | changes | {"moves": record["moves"][: ply + 1]})


# Twelve points each, and three sapphire cards against three diamond cards.
FIVES = {colour: card(3, colour, 5) for colour in COLOURS[:5]}
TWELVE_BLUE = (FIVES["blue"], card(3, "blue", 4), card(3, "blue", 3))
TWELVE_WHITE = (FIVES["white"], card(3, "white", 4), card(3, "white", 3))
FOR_SIX_BLUE = card(2, "blue", 3, "blue " * 6)
FOR_SIX_WHITE = card(2, "white", 3, "white " * 6)


def race(turn=1, first="blue " * 3, second="white " * 3, **changes):
    """Each player, with those tokens, is one purchase from 15."""
    players = [player(first, TWELVE_BLUE), player(second, TWELVE_WHITE)]
    cheap = [card(1, colour, 0) for colour in ("red", "green")]
    return replace(position(players, [FOR_SIX_BLUE, FOR_SIX_WHITE, *cheap], turn), **changes)

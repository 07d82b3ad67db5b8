from dataclasses import replace

import pytest

from pragt import Game, PragtError, bots
from pragt.bots.easing import EasingBot
from pragt.bots.next_card import NextCardBot
from pragt.rules import CARDS, Buy, Pass, Player, Take


def views_of(names, rules, seed):
    """Every view that a game's movers get, and then the result."""
    game = Game(len(names), rules, seed)
    seats = [bots.create(name, seed, simulations=200) for name in names]
    while not game.over:
        view = game.view(game.turn)
        yield view
        game.play(seats[game.turn].choose(view))
    yield game.view(None)


def result(names, rules, seed):
    return list(views_of(names, rules, seed))[-1]


def holding(*hands_of_cards):
    view = Game(len(hands_of_cards), seed=1).view(0)
    return replace(view, players=tuple(Player(cards=cards) for cards in hands_of_cards))


class Passing:
    def choose(self, view):
        return Pass()


def test_the_novice_plays_with_purpose_but_loses_to_greedy():
    def novice_wins(rival):
        return sum(0 in result(["novice", rival], "pragt", seed).winners for seed in range(40))

    assert novice_wins("greedy") < 20 < 35 < novice_wins("random")


@pytest.mark.parametrize(
    ("cards", "eases_off"),
    [
        (((), ()), False),
        (((1,), ()), False),
        (((1, 2), ()), True),
        (((8,), (1,)), True),  # card 8 has a point
        (((1, 2), (8,)), False),
        (((1, 2, 3), (4, 5), ()), True),
        (((1, 2, 3), (4, 5), (6,)), False),
    ],
)
def test_a_gentle_level_thinks_less_only_while_it_leads(cards, eases_off):
    view = holding(*cards)
    expected = NextCardBot(1).choose(view) if eases_off else Pass()
    assert EasingBot(Passing(), comfortable_lead=1, seed=1).choose(view) == expected


def test_easing_off_never_passes_over_a_card_that_reaches_the_goal():
    fives = tuple(card.id for card in CARDS.values() if card.points == 5)
    four = next(card.id for card in CARDS.values() if card.points == 4)
    offered = (Buy(1), Buy(8))  # the cheaper one has no point
    for cards, bought in ((fives[:2], Buy(1)), ((*fives[:2], four), Buy(8))):
        view = replace(holding(cards, ()), legal_moves=offered)
        assert bots.create("novice", 1).choose(view) == bought


@pytest.mark.parametrize("name", ["novice", "apprentice"])
def test_a_gentle_level_refuses_a_finished_game(name):
    with pytest.raises(PragtError):
        bots.create(name).choose(result(["greedy", "greedy"], "classic", 1))


def test_a_hoarder_spends_in_the_end():
    bot = bots.create("merchant", 1)
    swapping = [
        view
        for seed in range(20)
        for view in views_of(["merchant", "merchant"], "pragt", seed)
        if any(isinstance(move, Buy) for move in view.legal_moves)
        and sum(view.mover.tokens) == 10
        and isinstance(bot.choose(view), Take)
    ]
    assert swapping
    assert not any(isinstance(bot.choose(replace(view, round=50)), Take) for view in swapping)


@pytest.mark.parametrize("rules", ["pragt", "classic"])
def test_the_grandmaster_ends_a_won_game_sooner_than_greedy_does(rules):
    def rounds(name):
        return sum(result([name, "random"], rules, seed).round for seed in range(20))

    assert rounds("grandmaster") < rounds("greedy")

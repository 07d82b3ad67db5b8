"""The net's features for plans of one or two cards, held against the plain rules."""

from itertools import permutations

import numpy as np
import pytest

from pragt import Game, bots
from pragt.kernel.game import load_view
from pragt.kernel.jit import new_record
from pragt.kernel.net import FEATURES, build_net, load_weights
from pragt.kernel.net.encoding import encode
from pragt.kernel.net.features import FINISH_RACE
from pragt.rules import ALL_NOBLES, CARDS, GOLD
from tests.helpers import ROOT

ONE_TURN = 3


def nobles_met(view, bonuses):
    return sum(np.greater_equal(bonuses, ALL_NOBLES[noble].demands).all() for noble in view.nobles)


def gain_and_lack(view, player, cards):
    """The points that buying those cards in that order brings, and the tokens that it lacks."""
    bonuses, paid = np.array(player.bonuses), np.zeros(GOLD, int)
    for card in cards:
        paid += np.maximum(CARDS[card].cost - bonuses, 0)
        bonuses[CARDS[card].bonus] += 1
    nobles = nobles_met(view, bonuses)
    lack = np.maximum(paid - player.tokens[:GOLD], 0).sum() - player.tokens[GOLD]
    return sum(CARDS[card].points for card in cards) + 3 * min(nobles, len(cards)), max(lack, 0)


def late_views(players, rules):
    for seed in range(6):
        game, bot = Game(players, rules, seed), bots.create("greedy", seed=seed)
        while not game.over:
            view = game.view(game.turn)
            waiting = nobles_met(view, view.players[view.turn - 1].bonuses)
            if view.round > 20 and view.phase == "action" and not waiting:
                yield view
            game.play(bot.choose(view))


@pytest.mark.parametrize(("players", "rules"), [(2, "classic"), (2, "pragt"), (4, "classic")])
def test_an_effort_is_least_for_just_the_cards_that_need_no_more_tokens(players, rules):
    features, nobles_by_two = new_record(FEATURES), 0
    for view in late_views(players, rules):
        encode(load_view(view), features, True)
        # The plans that are left behind are those of the last seat to move.
        player, cards = view.players[view.turn - 1], features.prospects[players - 1].tolist()
        in_sight = [card for card in cards if card]
        plans = {
            plan: gain_and_lack(view, player, plan)
            for size in (1, 2)
            for plan in permutations(in_sight, size)
        }
        for efforts, aim in zip(
            features.plans.quickest, (2, 4, 6, 8, 15 - player.points), strict=True
        ):
            paid_for = [plan for plan, (gain, lack) in plans.items() if gain >= aim and not lack]
            for card in in_sight:
                effort = efforts[cards.index(card)]
                assert (effort == 0) == ((card,) in paid_for)
                if plans[card,][0] < aim:
                    assert (effort == ONE_TURN) == any(card in plan for plan in paid_for)
            nobles_by_two += sum(sum(plans[card,][0] for card in plan) < aim for plan in paid_for)
    assert nobles_by_two > 0


def test_plans_are_worked_out_only_for_a_net_that_has_learnt_from_them():
    weights = dict(load_weights(ROOT / "tests/fixtures/net-v2.npz"))
    assert not build_net(weights).reads_plans
    weights["trunk_rows"][FINISH_RACE[0] + 5, 0] = 0.1
    assert build_net(weights).reads_plans

import copy
import pickle
import subprocess
import sys
from dataclasses import astuple, replace

import numpy as np
import pytest

from pragt import Game, IllegalMove, PragtError, View
from pragt.rules import (
    RULE_SETS,
    Buy,
    ChooseNoble,
    Pass,
    Player,
    ReservedCard,
    Take,
    is_last_round,
    least_gold_payment,
    load,
    read_record,
    refusal,
    standings,
)
from pragt.rules.deal import Deal
from pragt.rules.legal import legal_moves
from pragt.rules.position import opening
from pragt.rules.turns import after
from tests.helpers import case, random_game

# Free of points: three each of white, blue and green, which is what noble 6 demands.
FOR_NOBLE_6 = (1, 2, 3, 9, 10, 11, 17, 18, 19)
THREE_RED = (25, 26, 27)  # noble 9 then comes too


def stuck(cards):
    """The bank is empty, the hands are full, and nobody can afford any card."""
    start = opening(RULE_SETS["pragt"], 2, Deal(((), (), ()), (6, 9, 1)))
    hands = [
        tuple(ReservedCard(card, 3, blind=False) for card in hand)
        for hand in ((80, 84, 88), (77, 78, 82))
    ]
    players = (
        Player((0, 0, 0, 0, 0, 0), cards, hands[0]),
        Player((0, 0, 0, 0, 0, 0), (), hands[1]),
    )
    table = ((None,) * 4, (None,) * 4, (72, 73, 74, 90))
    return replace(start, bank=(0,) * 6, players=players, table=table, decks=(0, 0, 0))


def test_a_noble_arrives_on_a_pass():
    position = stuck(FOR_NOBLE_6)
    assert legal_moves(position) == [Pass()]
    position = after(position, Pass())
    assert (position.players[0].nobles, position.players[0].points) == ((6,), 3)
    assert (position.nobles, position.turn, position.passes) == ((9, 1), 1, 1)
    position = after(position, Pass())
    assert (position.ending, position.winners) == ("passes", (0,))


def test_the_last_pass_still_gets_its_choice_of_noble():
    position = after(replace(stuck(FOR_NOBLE_6 + THREE_RED), passes=1), Pass())
    assert legal_moves(position) == [ChooseNoble(6), ChooseNoble(9)]
    position = after(position, ChooseNoble(9))
    assert (position.players[0].nobles, position.ending, position.winners) == ((9,), "passes", (0,))


def test_passes_are_named_before_points_and_points_before_round_200():
    rich = stuck((74, 78, 82))
    last_seat = replace(rich, turn=1, round=200)
    assert after(replace(last_seat, passes=1), Pass()).ending == "passes"
    assert after(last_seat, Pass()).ending == "points"


@pytest.mark.parametrize(
    ("rules", "players", "bank", "nobles"),
    [
        ("pragt", 2, (4, 4, 4, 4, 4, 0), 3),
        ("pragt", 3, (5, 5, 5, 5, 5, 0), 4),
        ("pragt", 4, (7, 7, 7, 7, 7, 7), 5),
        ("classic", 2, (4, 4, 4, 4, 4, 5), 3),
        ("classic", 3, (5, 5, 5, 5, 5, 5), 4),
        ("classic", 4, (7, 7, 7, 7, 7, 5), 5),
    ],
)
def test_set_up(rules, players, bank, nobles):
    view = Game(players, rules).view(None)
    assert (view.bank, len(view.nobles), view.decks) == (bank, nobles, (36, 26, 16))


def test_a_seed_gives_this_deal_for_ever():
    view = Game(seed=7).view(None)
    assert view.rules == "pragt"
    assert view.table == ((17, 21, 14, 1), (50, 44, 46, 66), (87, 76, 83, 90))
    assert view.nobles == (2, 10, 8)


def test_other_seeds_and_no_seed_give_other_deals():
    deals = [Game(seed=seed).to_record()["decks"] for seed in (7, -7, 0, 10**5000, None, None)]
    assert len(set(map(str, deals))) == len(deals)


def test_numpy_numbers_will_do():
    game = Game(np.int64(2), seed=np.int64(7))
    assert game.to_record() == Game(2, seed=7).to_record()
    assert str(game.play(Take(np.array([2, 0, 1])))) == "take white blue green"


def test_a_payment_is_written_only_when_it_is_not_the_usual_one():
    record = case("gold paid by choice").to_record()
    ply = record["moves"].index("buy 17 pay gold gold gold")
    game = Game.from_record({**record, "moves": record["moves"][:ply]})
    usual = least_gold_payment(game.view(game.turn).mover, 17)
    assert game.copy().play(Buy(17, usual)) == Buy(17)
    assert game.play("buy 17 pay 3 gold") == Buy(17, (0, 0, 0, 0, 0, 3))


def test_resigning_ends_a_game_for_two_and_can_be_undone():
    game = case("hand full")
    before = game.to_record(), game.view(0)
    game.resign(1)
    view = Game.from_record(game.to_record()).view(0)
    assert (view.ending, view.winners, view.turn, view.legal_moves) == ("resigned", (0,), None, ())
    assert [row.seat for row in standings(view)] == [0, 1]
    with pytest.raises(IllegalMove, match="over"):
        game.resign(0)
    game.undo()
    assert (game.to_record(), game.view(0)) == before


def test_a_game_for_three_goes_on_after_a_resignation():
    game = Game(3, seed=1)
    game.play("reserve deck 1")
    game.resign(2)
    game.mark_replaced(2)
    game.play("reserve deck 1")
    game.undo()
    assert game.turn == 1
    assert game.to_record()["events"] == [
        {"ply": 1, "seat": 2, "kind": "resigned"},
        {"ply": 1, "seat": 2, "kind": "replaced"},
    ]
    game.undo()
    assert game.events == ()


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_on_its_own(clone):
    game = case("hand full")
    record = game.to_record()
    twin = clone(game)
    twin.play(twin.legal_moves()[0])
    twin.resign(0)
    assert game.to_record() == record


def test_the_last_round_begins_at_fifteen_points():
    game = case("whole game, pragt, 2 players")
    views = [game.view(None, ply) for ply in range(len(game.moves) + 1)]
    flagged = [view for view in views if is_last_round(view)]
    assert flagged
    assert all(view.round == 43 and view.players[0].points >= 15 for view in flagged)
    assert not is_last_round(views[-1])


def test_standings_show_the_tie_break():
    first, second, *_ = standings(case("tie on points, fewest cards wins").view(None))
    assert (first.seat, first.place, second.place) == (3, 1, 2)
    assert first.points == second.points and first.cards < second.cards
    assert first.tie_break and second.tie_break
    shared = standings(case("shared win").view(None))
    assert [(row.seat, row.place) for row in shared[:2]] == [(1, 1), (2, 1)]
    assert shared[2].place == 3


def test_only_the_mover_may_move():
    game = Game(seed=1)
    for seat in (1, None):
        assert str(refusal(game.view(seat), Take((0, 1, 2)))) == "It is not your turn."


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(1),
        lambda: Game(5),
        lambda: Game(2.5),
        lambda: Game(None),
        lambda: Game("Bo"),
        lambda: Game(["Ida"]),
        lambda: Game(["Ida", 2]),
        lambda: Game(["Ida", "\ud800"]),
        lambda: Game(rules="chess"),
        lambda: Game(rules=[]),
        lambda: Game(seed="seven"),
        lambda: Game().undo(),
        lambda: Game().view(2),
        lambda: Game().view(-1),
        lambda: Game().view("0"),
        lambda: Game().view(0, ply=1),
        lambda: Game().describe(0),
        lambda: Game().resign(None),
        lambda: Game().play(None),
        lambda: Game().play(17),
        lambda: Game().save(None),
        lambda: load(None),
        lambda: read_record("{}"),
        lambda: Take((9,)),
        lambda: Take("red"),
        lambda: Buy(1, (1, 2)),
        lambda: Buy(1, (0, 0, 0, 3, 1, -1)),
        lambda: View.from_dict({}),
        lambda: View.from_dict(None),
        lambda: View.from_dict({**Game().view(0).to_dict(), "turn": 7}),
        lambda: View.from_dict({**Game().view(0).to_dict(), "bank": {"white": 1}}),
    ],
)
def test_bad_arguments_raise_pragt_errors_in_both_languages(call):
    with pytest.raises(PragtError) as caught:
        call()
    assert caught.value.message.text("da") != str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_importing_the_rules_and_bots_needs_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import pragt.bots; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"pragt"}


def test_a_player_as_a_tuple_begins_with_the_fields_of_the_base_game():
    player = Player(cards=(17,), head_start=2)
    assert astuple(player)[:6] == (player.tokens, (17,), (), (), player.bonuses, player.points)


def test_a_game_that_has_forgotten_its_positions_works_them_out_again():
    whole = random_game(5, moves=40)

    def lean():
        game = whole.copy()
        game.forget_positions()
        return game

    for ply in (0, 17, 38, 39):
        assert lean().view(0, ply) == whole.view(0, ply)
        assert (lean().mover(ply), lean().account(ply)) == (whole.mover(ply), whole.account(ply))
    earlier, later = lean(), lean()
    for _ in range(3):
        earlier.undo()
    assert earlier.view(1) == whole.view(1, 37)
    move = later.play(later.legal_moves()[0])
    later.view(None, 0)
    assert later.moves_since(whole) == (move,)

"""Reviews and hints: fair, repeatable, and the same in Python and at the command line."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from pragt import Game, PragtError, coach, load
from pragt.coach.analysis import review_moment
from pragt.coach.engine import SHIPPED
from pragt.coach.findings import MoveReview, Review, verdict_for
from pragt.coach.judge import judge
from pragt.coach.luck import luck_of
from pragt.coach.moments import Moment, moment_at
from pragt.coach.report import hint_report
from pragt.kernel.goals import Goal
from pragt.rules import Buy, parse_move
from pragt.rules.view import unseen_cards
from tests.coach import checker, truth
from tests.coach.positions import (
    FOR_SIX_WHITE,
    TWELVE_BLUE,
    TWELVE_WHITE,
    card,
    player,
    position,
    puzzle,
    race,
    with_other_future,
)
from tests.helpers import ROOT, random_game, run_pragt


def case(name):
    return load(ROOT / f"tests/coach/cases/{name}.json")


def told_of(game, ply):
    """One move of a game, reviewed and told."""
    move = review_moment(moment_at(game, ply))
    assert truth.untrue_in(truth.game_before(game, ply), move) == []
    return coach.report(Review(game, (move,)), game.names)["moves"][0]


def test_verdicts_begin_at_their_thresholds():
    losses = [0, 0.0699, 0.07, 0.1499, 0.15, 0.2999, 0.3, 1]
    expected = ["good", "inaccuracy", "mistake", "blunder"]
    assert list(map(verdict_for, losses)) == [verdict for verdict in expected for _ in range(2)]


def test_a_win_thrown_away_is_a_blunder_with_its_reasons():
    view = race(turn=1, first="blue " * 4, second="white " * 3).view(1)
    ahead = replace(view.players[0], cards=(*TWELVE_BLUE, card(1, "red", 1)))
    view = position([ahead, view.players[1]], view.face_up, turn=1).view(1)
    found = review_moment(Moment(0, view, parse_move("take green red black"), None))
    assert (found.verdict, found.best) == ("blunder", f"buy {FOR_SIX_WHITE}")
    assert found.chance_before == 1
    assert [fact.kind for fact in found.reasons] == ["misses_win_now", "lets_reach"]
    assert [fact.kind for fact in found.best_reasons] == ["wins", "reaches"]


def test_every_proved_win_is_a_best_move():
    one = puzzle(where=lambda puzzle: len(puzzle.solutions) > 1)
    view = one.game().view(one.seat)
    for move in map(parse_move, one.solutions):
        judgement = judge(view, move)
        assert (judgement.loss, judgement.best.move, judgement.best.wins_in) == (0, move, 2)


@pytest.mark.parametrize("move", ["reserve deck 2", "reserve {card}", "buy {card} pay {paid}"])
def test_a_verdict_does_not_depend_on_the_cards_to_come(move):
    game = Game(2, "classic", seed=5)
    record = game.to_record()
    cheap = card(1, "blue", 0, "white black black")
    record["decks"][0] = [cheap, *(other for other in record["decks"][0] if other != cheap)]
    opening = ["take black black", "reserve deck 3", "take white blue red", "take green green"]
    opening += [
        "reserve deck 1",
        "reserve deck 2",
        move.format(card=cheap, paid="black black gold"),
    ]
    game = Game.from_record(record | {"moves": opening})
    other = with_other_future(game, 6)
    assert game.view(0) != other.view(0)
    moments = moment_at(game, 6), moment_at(other, 6)
    assert moments[0].draw.card != moments[1].draw.card
    mine, theirs = map(review_moment, moments)
    assert mine.move == opening[-1]
    assert replace(mine, luck=()) == replace(theirs, luck=())


def test_a_verdict_does_not_depend_on_a_rivals_blind_card():
    game = Game(2, "classic", seed=5)
    game.play("reserve deck 3")
    other = with_other_future(game, 0)
    assert game.view(0).players[0].hand != other.view(0).players[0].hand
    for one in (game, other):
        one.play("take red red")
    assert review_moment(moment_at(game, 1)) == review_moment(moment_at(other, 1))


def test_turning_up_the_winning_card_is_luck_and_luck_sums_to_nothing():
    players = [player("blue blue", TWELVE_BLUE), player("white " * 3, TWELVE_WHITE)]
    cards = [card(2, "blue", 3), card(1, "red", 0)]

    def luck(drawn):
        return luck_of(position(players, [*cards, drawn], turn=1).view(1), drawn, SHIPPED)

    lucky = luck(FOR_SIX_WHITE)
    assert lucky[1] > 0.1
    assert sum(lucky) == pytest.approx(0, abs=1e-6)
    rest = unseen_cards(position(players, cards).view(0), 2)
    assert sum(luck(drawn)[1] for drawn in rest) == pytest.approx(0, abs=1e-6)


def test_moves_that_draw_nothing_have_no_luck():
    game = Game(3, seed=1)
    game.play("take red red")
    assert review_moment(moment_at(game, 0)).luck == (0, 0, 0)


def test_a_win_on_the_spot_is_mentioned_also_when_the_game_is_won_anyway():
    told = told_of(case("missed-win"), 73)
    assert (told["loss"], told["grade"], told["best"]) == (0, "loose", "buy 7")
    assert told["reasons"] == ["Here B could have won on the spot."]
    assert told["themes"] == ["missed_win"]


def test_a_rival_who_is_one_take_from_winning_is_the_first_reason():
    told = told_of(case("threat-not-named"), 53)
    assert told["reasons"][0] == (
        "Ida is 2 gems short of the green level 3 card worth 5 points, and would reach 15 with it."
    )
    assert (told["themes"][0], told["cards"][0]) == ("missed_block", 82)
    assert told["best_reasons"][0].startswith("It takes away the card that would bring Ida to 15")


def test_a_blunder_between_two_purchases_has_a_reason_and_a_plan():
    told = told_of(case("blunder-without-reason"), 10)
    assert len(told["reasons"]) > 1
    assert told["reasons"][-1].startswith("The chance for Ida falls")
    assert len(told["line"]) > 4


@pytest.mark.parametrize("played", [[], ["take green red black"]])
def test_a_hint_is_a_whole_turn_and_no_two_are_the_same_in_another_order(played):
    game = case("three-to-return")
    for move in played:
        game.play(move)
    view = game.view(0)
    hints = coach.hints(view)
    assert len({tuple(sorted(hint.moves)) for hint in hints}) == 3
    assert len(hints[0].moves) == 4 - len(played)
    for hint in hints:
        outcome = truth.Outcome(game, hint.line, len(hint.moves))
        assert (outcome.view.turn, hint.line[: len(hint.moves)]) == (1, hint.moves)
        assert truth.untrue(hint.reasons, outcome, None) == []
    assert "eturn" in hint_report(hints[0], view, game.names, "en")["text"]
    *first, last = hints[0].moves
    for move in first:
        game.play(move)
    assert checker.holds(game.view(0), Goal(0, "win", view.round + 1), parse_move(last))


def test_a_game_from_a_position_with_a_card_that_nobody_saw_is_reviewed():
    start = random_game(2, moves=9)
    game = Game.from_view(start.view(start.turn), seed=1)
    seat = game.turn
    while game.view(seat).phase != "action" or len(game.view(seat).mover.reserved) == 3:
        game.play(game.legal_moves()[0])
        seat = game.turn
    game.play("reserve deck 1")
    game.name_drawn(None)
    for _ in range(3):
        game.play(game.legal_moves()[0])
    told = coach.report(coach.review(game), game.names)
    assert [move["ply"] for move in told["moves"]] == list(range(len(game.moves)))
    for move in told["moves"]:
        assert move["best"] in map(str, game.view(move["seat"], move["ply"]).legal_moves)
        assert not any(move["luck"]) or move["move"] != "reserve deck 1"


def test_a_net_of_ones_own_judges_and_is_named(tmp_path):
    game, net = random_game(1, moves=1), ROOT / "tests/fixtures/net-v1.npz"
    usual, own = coach.review(game), coach.review(game, net=net)
    assert usual.moves[0].chances != own.moves[0].chances
    told = coach.report(own, game.names)
    assert told["engine"] == own.moves[0].engine != usual.engine
    assert "-net-" in told["engine"] and not told["outdated"]
    view = game.view(1)
    assert coach.analyse(view, 200, net=net) != coach.analyse(view, 200)
    for ask in (partial(coach.review, Game()), partial(coach.hints, view)):
        with pytest.raises(PragtError, match=r"gone\.npz"):
            ask(net=tmp_path / "gone.npz")


def test_the_best_move_does_not_name_a_card_that_is_hidden():
    game = load(ROOT / "tests/fixtures/hint-names-blind-card.json")
    played = str(game.play(game.legal_moves()[0]))
    found = review_moment(moment_at(game, len(game.moves) - 1))
    review = Review(game, (replace(found, best="buy 81"),))
    [covered], [shown] = (coach.report(review, game.names, hidden=h)["moves"] for h in (None, ()))
    assert (covered["best"], covered["line"], shown["best"]) == (played, [played], "buy 81")


def test_hints_are_the_three_best_moves_with_a_win_first():
    view = race(turn=1).view(1)
    hints = coach.hints(view)
    assert (hints[0].move, hints[0].chance) == (str(Buy(FOR_SIX_WHITE)), 1)
    assert len({hint.move for hint in hints} & set(map(str, view.legal_moves))) == 3
    with pytest.raises(PragtError):
        coach.hints(race(turn=1).view(0))


@pytest.mark.parametrize(
    ("players", "rules", "options"),
    [
        (2, "pragt", {"expansion": "trading_posts"}),
        (3, "classic", {}),
        (4, "pragt", {"target": 21}),
    ],
)
def test_an_unfinished_game_is_reviewed_move_by_move(players, rules, options):
    game, seen = random_game(1, players, rules, players + 1, options), []
    review = coach.review(game, seen.append)
    assert seen == list(review.moves)
    for ply, move in enumerate(review.moves):
        assert (move.ply, move.seat, move.move) == (ply, game.mover(ply), str(game.moves[ply]))
        assert parse_move(move.best) in game.view(move.seat, ply).legal_moves
        assert sum(move.chances) == pytest.approx(1, abs=0.001)
        assert 0 <= move.loss <= move.chance_before
        assert (move.line[0], move.played_line[0]) == (move.best, move.move)
        assert truth.untrue_in(truth.game_before(game, ply), move) == []
        assert MoveReview.from_dict(json.loads(json.dumps(move.to_dict()))) == move
    assert len(review.chances) == players


def test_a_game_without_moves_or_ended_by_resigning_has_its_chances():
    game = Game(2, seed=1)
    assert 0.2 < coach.review(game).chances[0] < 0.8
    game.resign(0)
    assert coach.review(game).chances == (0, 1)


def test_the_command_prints_the_same_review_as_json_and_tells_it_in_danish(tmp_path):
    game = Game(["Ida", "[red]Bo\x1b[2J"], "classic", seed=3)
    for move in ("reserve deck 3", "take red red"):
        game.play(move)
    game.save(path := tmp_path / "game.json")
    printed = json.loads(run_pragt("review", path, "--json").stdout)
    assert printed == coach.report(coach.review(game), game.names)
    keys = {"ply", "seat", "move", "best", "chance_before", "loss", "verdict"}
    assert [keys - move.keys() for move in printed["moves"]] == [set(), set()]
    told = run_pragt("review", path, "--language", "da").stdout
    assert all(words in told for words in ("tog 2 rubiner", "[red]Bo", "ikke slut"))
    assert ("Vendepunkter" in told) == bool(printed["turning_points"])
    assert "\x1b" not in told


def test_the_command_names_what_is_wrong_with_a_file(tmp_path):
    (path := tmp_path / "game.json").write_text("{")
    refused = run_pragt("review", path)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "game.json" in refused.stderr


def test_neither_the_coach_nor_the_server_imports_numba():
    code = "import sys, pragt.coach, pragt.server.http.app; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

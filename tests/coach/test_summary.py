"""What a review adds up to. The judgements are made up, so that no net's opinion is tested."""

import json
from dataclasses import replace

import pytest

from pragt import Game, coach, load
from pragt.bots.live import LEVELS
from pragt.coach.findings import MoveReview, Review
from pragt.coach.summary import LEVEL_ERROR_RATES, turning_points
from tests.helpers import ROOT, random_game

NAMES = ["Ida", "Bo"]


def judged(game, losses, luck=None, start=0.5):
    """A review in which the first seat's chance follows exactly from the losses and the luck."""
    moves, chance = [], start
    for ply, move in enumerate(game.moves):
        seat, loss, drawn = game.mover(ply), losses.get(ply, 0), (luck or {}).get(ply, 0)
        others = (one for one in game.view(seat, ply).legal_moves if one != move)
        best = str(next(others) if loss else move)
        chances, lucks = (chance, 1 - chance), (drawn, -drawn)
        found = MoveReview(ply, seat, str(move), best, chances, loss, lucks, (), ())
        moves.append(replace(found, themes=("aimless_gems",) * found.is_error))
        chance += drawn + (loss if seat else -loss)
    return Review(game, tuple(moves), (chance, 1 - chance))


@pytest.fixture
def game():
    """Twelve turns of one move each."""
    game = Game(NAMES, "classic", seed=1)
    for move in ["reserve deck 1"] * 6 + ["take white blue green"] * 4:
        game.play(move)
    game.play(next(move for move in game.legal_moves() if str(move).startswith("buy")))
    game.play(next(move for move in game.legal_moves() if str(move).startswith("buy")))
    return game


def test_small_losses_are_counted_graded_and_told(game):
    review = judged(game, {0: 0.01, 2: 0.06, 4: 0.06, 6: 0.2, 7: 0.02}, luck={3: -0.04})
    told = coach.report(review, NAMES, hidden=())
    ida, bo = told["players"]
    grades = [move["grade"] for move in told["moves"][:10:2]]
    assert grades == ["good", "loose", "loose", "mistake", "best"]
    assert (ida["loss"], ida["total_loss"], bo["total_loss"]) == (0.2, 0.33, 0.02)
    assert (ida["error_rate"], ida["costliest"], bo["costliest"]) == (0.055, [6, 2, 4], [7])
    assert [(one["id"], one["count"], one["loss"]) for one in ida["themes"]] == [
        ("aimless_gems", 3, 0.32)
    ]
    parts = {"play": -0.33, "rivals": 0.02, "luck": -0.04, "conceded": 0, "remainder": 0}
    assert ida["balance"] == {"start": 0.5, **parts, "end": 0.15}
    assert told["story"] == [
        "The game turned against Ida in moves 5 to 7, where the chance of winning fell from 39% to"
        " 13%.",
        "In all, Ida gave away 33 percentage points, against 2 for Bo, and 32 of them went by"
        " taking the wrong gems.",
        "Bad luck with the cards drawn took 4 percentage points from Ida.",
    ]


def test_what_play_and_luck_do_not_explain_is_shown_as_the_remainder(game):
    review = replace(judged(game, {0: 0.1}), chances=(0.25, 0.75))
    ida, bo = coach.report(review, NAMES)["players"]
    assert (ida["balance"]["remainder"], bo["balance"]["remainder"]) == (-0.15, 0.15)


@pytest.mark.parametrize("level", LEVELS)
def test_the_error_rate_of_a_level_is_told_as_that_level(game, level):
    review = judged(game, dict.fromkeys(range(12), LEVEL_ERROR_RATES[level]))
    assert [one["level"] for one in coach.report(review, NAMES)["players"]] == [level, level]


def test_decided_positions_count_for_no_error_rate(game):
    ida, _ = coach.report(judged(game, {0: 0.02}, start=0.04), NAMES)["players"]
    assert (ida["total_loss"], ida["error_rate"], ida["level"]) == (0.02, None, None)


def test_a_resignation_is_told_and_is_no_part_of_the_remainder():
    game = load(ROOT / "tests/coach/cases/resigned.json")
    told = coach.report(replace(judged(game, {0: 0.3}), chances=(0, 1)), NAMES)
    assert told["story"][0] == "Ida resigned before move 56, with a chance of 20%."
    balance = told["players"][0]["balance"]
    assert (balance["conceded"], balance["remainder"], balance["end"]) == (-0.2, 0, 0)


def test_a_bots_forfeit_is_not_told_as_a_resignation():
    record = load(ROOT / "tests/coach/cases/resigned.json").to_record()
    game = Game.from_record(record | {"forfeits": [{"seat": 0, "reason": "It hung."}]})
    told = coach.report(replace(judged(game, {0: 0.3}), chances=(0, 1)), NAMES)
    assert told["story"][0] == "Ida forfeited. It hung."


def test_a_game_that_was_called_off_or_has_no_moves_is_told():
    game = Game(NAMES, seed=1)
    game.call_off(0)
    told = coach.report(coach.review(game), NAMES)
    assert (told["chances"], told["story"]) == ([0.5, 0.5], [])


def test_turning_points_are_the_three_largest_swings_and_never_noise():
    def move(ply, loss, luck):
        return MoveReview(ply, 0, "pass", "pass", (0.5, 0.5), loss, (luck, -luck), (), ())

    moves = [move(0, 0.06, 0), move(1, 0, -0.02), move(2, 0.4, 0.1), move(3, 0.1, 0.2)]
    found = [(p.ply, p.cause, p.seat, p.swing) for p in turning_points([*moves, move(4, 0, 0.01)])]
    assert found == [(1, "luck", 0, -0.02), (2, "move", 0, -0.4), (3, "luck", 0, 0.2)]


def test_blind_cards_are_spoken_of_only_for_a_lone_person_or_when_asked(game):
    def secret(**wishes):
        return [m["secret"] for m in coach.report(judged(game, {}), NAMES, **wishes)["moves"][6:8]]

    assert (secret(), secret(hidden=())) == ([True, True], [False, False])
    game.bots = [None, "greedy"]
    assert secret() == [False, True]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_stored_moves_of_each_engine_open_whole(version):
    stored = json.loads((ROOT / f"tests/fixtures/review-v{version}.json").read_text("utf-8"))
    game, moves = random_game(1, moves=6), tuple(map(MoveReview.from_dict, stored))
    for move, written in zip(moves, stored, strict=True):
        again = json.loads(json.dumps(move.to_dict()))
        for key in written.keys() & {"reasons", "best_reasons", "plans"}:
            facts = zip(written.pop(key), again[key], strict=True)
            assert all(old.items() <= new.items() for old, new in facts)
        assert written.items() <= again.items()
    told = coach.report(Review(game, moves, (0.5, 0.5)), NAMES, "da", hidden=())
    assert told["engine"].startswith(f"coach-{version}")
    assert all(move["best_text"] for move in told["moves"])

"""Tournaments: who plays whom, the result, and going on after a stop."""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from pragt import PragtError, load
from pragt.lab.arena import Tournament, run, run_tournament
from pragt.lab.arena.journal import Journal
from pragt.parallel import JobPool
from tests.helpers import ROOT

BOTS = ["random", "novice", "random"]
STORED = Tournament(
    bots=["greedy", "random", "tests.arena.classes:Silent"], games=3, seed=7, options={"target": 12}
)
FIXTURE = ROOT / "tests/fixtures/tournament-v1.jsonl"
COMMAND = ("tournament", *BOTS, "--games", 2, "--option", "target=10", "--json")


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """Real workers cost a second each. test_command.py and test_cluster.py have them."""

    @contextmanager
    def one_thread(count, cluster, tidy):
        with ThreadPoolExecutor(1) as executor:
            yield JobPool(executor, 1)
        tidy()

    monkeypatch.setattr(run, "open_job_pool", one_thread)


@pytest.fixture
def stop_after_two_games(monkeypatch):
    """Ctrl-C, once."""
    add, added = Journal.add, []

    def add_unless_stopped(journal, game):
        added.append(game)
        if len(added) == 3:
            raise KeyboardInterrupt
        add(journal, game)

    monkeypatch.setattr(Journal, "add", add_unless_stopped)
    return added


def without_times(result):
    return result | {"bots": [bot | {"ms_per_move": None} for bot in result["bots"]]}


@pytest.mark.parametrize(("gauntlet", "pairs"), [(False, 15), (True, 5)])
@pytest.mark.parametrize("games", [1, 4, 5])
def test_every_pair_plays_its_games_on_deals_of_its_own_from_both_seats(gauntlet, pairs, games):
    tournament = Tournament(bots=["random"] * 6, games=games, gauntlet=gauntlet)
    numbers = list(tournament.game_numbers())
    assert len(numbers) == tournament.total_games
    assert list(Counter(map(tournament.entrants, numbers)).values()) == [games] * pairs
    assert all(tournament.entrants(number)[0] == 0 for number in numbers) == gauntlet
    matches = [(number, tournament.match_for(number)) for number in numbers]
    seatings = {(match.deal_seed(number), match.seating(number)) for number, match in matches}
    assert len(seatings) == len(numbers)
    assert len({deal for deal, _ in seatings}) == pairs * -(-games // 2)


def test_the_result_agrees_with_the_games_and_head_starts_follow_their_bots(pragt):
    done = pragt(*COMMAND, "--seed", 1, "--option", "head_start=1,0,9", "--records", "games")
    result, games = json.loads(done.out), list(map(load, sorted(Path("games").iterdir())))
    starts = [(1, 0), (0, 1), (1, 9), (9, 1), (0, 9), (9, 0)]
    assert [game.options.head_start for game in games] == starts
    won = Counter(game.options.head_start[seat] for game in games for seat in game.winners)
    assert [bot["score"] for bot in result["bots"]] == [won[start] / 4 for start in (1, 0, 9)]
    assert [bot["name"] for bot in result["bots"]] == BOTS
    assert [bot["label"] for bot in result["bots"]] == ["random", "novice", "random #2"]
    for bot, row in zip(result["bots"], result["cross_table"], strict=True):
        assert bot["elo_low"] < bot["elo"] < bot["elo_high"]
        assert (row.count(None), sum(filter(None, row)) / 2) == (1, bot["score"])
    assert sum(bot["elo"] for bot in result["bots"]) == pytest.approx(0, abs=1e-6)


def test_after_ctrl_c_it_goes_on_to_the_same_result(pragt, stop_after_two_games):
    stopped = pragt(*COMMAND, "--records", "games")
    assert (stopped.status, json.loads(stopped.out)["games"]) == (130, 2)
    assert "run the same command with --resume" in stopped.err
    assert "no stopped tournament" in pragt(*COMMAND, "--resume", "--rules", "classic").err

    anew = pragt(*COMMAND, "--seed", json.loads(stopped.out)["seed"])
    assert "Starting anew" in anew.err
    played_before = len(stop_after_two_games)
    resumed = pragt(*COMMAND, "--resume", "--records", "games")
    assert resumed.err == "2 of the 6 games have been played already.\n"
    assert len(stop_after_two_games) - played_before == 4
    assert without_times(json.loads(resumed.out)) == without_times(json.loads(anew.out))
    assert list(Path("tournaments").iterdir()) == []
    assert sorted(int(file.stem[-5:]) for file in Path("games").iterdir()) == [0, 1, 2, 3, 4, 5]


def test_going_on_overwrites_no_other_game(pragt):
    command = ("tournament", "random", "random", "--save", "saved.jsonl", "--workers", 1)
    pragt(*command, "--games", 3)
    heading, first, _, third = Path("saved.jsonl").read_text().splitlines(keepends=True)
    Path("saved.jsonl").write_text(heading + first + third)
    others = [Path(f"game-0000{number}.json") for number in range(3)]
    for file in others:
        file.write_text("another game")
    pragt(*command, "--games", 3, "--records", ".")
    assert [file.read_text() for file in others] == ["another game"] * 3
    assert load("game-00004.json").over


def test_a_file_of_version_1_opens_whole(pragt):
    shutil.copy(FIXTURE, "saved.jsonl")
    report = run_tournament(STORED, file="saved.jsonl", on_game=lambda *_: pytest.fail("played"))
    assert report.cross_table() == [[None, 1, 1], [0, None, 1], [0, 0, None]]
    assert (report.games, report.all_gaps_known()) == (9, False)
    assert Path("saved.jsonl").read_text("utf-8") == FIXTURE.read_text("utf-8")

    options = ("--games", 3, "--option", "target=12", "--save", "saved.jsonl", "--lang", "da")
    shown = pragt("tournament", *STORED.bots, *options).out
    rows = [line.split() for line in shown.splitlines() if line.startswith(" 2 ")]
    assert [row[:3] for row in rows] == [["2", "random", "+0"], ["2", "random", "0"]]
    assert "Silent blev dømt som taber af 6 spil. Den spillede det ulovlige træk" in shown


def test_a_line_cut_short_is_played_again_and_more_games_can_be_added(tmp_path):
    file, played = tmp_path / "saved.jsonl", []
    first = Tournament(bots=BOTS[:2], games=3, seed=1, options={"target": 10})
    run_tournament(first, file=file, on_game=lambda game, _: played.append(game.number))
    cut_short = played.pop()  # games are saved as they end, in any order
    played.clear()
    file.write_text(file.read_text()[:-20], encoding="utf-16", newline="\r\n")
    longer = replace(first, games=4)
    run_tournament(longer, file=file, on_game=lambda game, _: played.append(game.number))
    assert sorted(played) == [cut_short, 3]
    assert len(Journal(file).games_of(longer)) == 4


@pytest.mark.parametrize(
    ("change", "edit", "words"),
    [
        ({"bots": BOTS}, str, 'there bots is \\["greedy"'),
        ({"seed": 8}, str, "there seed is 7, and here 8"),
        ({"simulations": 5}, str, "there simulations is null, and here 5"),
        ({}, lambda text: text.replace('"version": 1', '"version": 2'), "newer Pragt"),
        ({}, lambda text: text.replace('"score": 1.0', '"score": 7', 1), "Line 2 .* damaged"),
        ({}, lambda text: "My notes\n", "not a Pragt tournament"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(tmp_path, change, edit, words):
    file, text = tmp_path / "saved.jsonl", edit(FIXTURE.read_text("utf-8"))
    file.write_text(text)
    with pytest.raises(PragtError, match=words):
        run_tournament(replace(STORED, **change), file=file)
    assert file.read_text() == text


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"bots": ["greedy"]}, "between 2 and 200 bots, not 1"),
        ({"options": {"head_start": [1, 2]}}, "each of the 3 bots, not 2"),
        ({"options": {"target": 3}}, "options.target"),
        ({"options": 3}, "options"),
        ({"seed": "x"}, "seed"),
        ({"gauntlet": "yes"}, "gauntlet"),
    ],
)
def test_a_tournament_that_makes_no_sense_is_refused(settings, words):
    with pytest.raises(PragtError, match=words):
        Tournament(**{"bots": BOTS, **settings})

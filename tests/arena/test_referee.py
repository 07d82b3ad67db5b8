"""Single games, played in this process against real programs."""

import sys

import pytest

from pragt import Game, PragtError
from pragt.bots.external.process import never_started
from pragt.lab.arena import Match
from tests.arena.support import assert_all_ended, program
from tests.helpers import ROOT, posix_only, read_cases

pytestmark = posix_only


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_deal_is_played_with_every_bot_in_every_seat(players):
    match = Match(bots=["random"] * players)
    seatings = [match.seating(game) for game in range(players)]
    assert all(sorted(seat) == list(range(players)) for seat in zip(*seatings, strict=True))
    assert len({match.deal_seed(game) for game in range(players)}) == 1
    assert match.deal_seed(players) != match.deal_seed(0)


def test_the_time_out_is_five_times_the_thinking_time_plus_a_second():
    match = Match(bots=["random"] * 2, time_ms=200)
    assert (match.answer_seconds, match.startup) == (2, 60)


def test_a_program_stays_running_and_hears_only_what_it_may_know(play, tmp_path):
    games = play(program("fair", tmp_path), program("fair", tmp_path), time_ms=50)
    transcripts = [read_cases(file) for file in tmp_path.glob("*.jsonl")]
    assert len(transcripts) == 2
    for heard in transcripts:
        assert [m["game"] for m in heard if m["type"] == "result"] == [0, 1]
        for message in heard:
            record = games[message["game"]].record
            view = message.pop("view")
            assert view == Game.from_record(record).view(view["seat"], view["ply"]).to_dict()
            if message["type"] == "choose":
                assert Game(seed=message.pop("seed")).to_record()["decks"] != record["decks"]
                moves = record["moves"][: view["ply"]]
                rest = {"protocol": 1, "moves": moves, "time_ms": 50}
                assert message == {"type": "choose", "game": message["game"], **rest}
    assert "reserve deck 1" in games[0].record["moves"]
    assert_all_ended(tmp_path)


def test_programs_and_classes_play_with_options(play, tmp_path):
    options = {"expansion": "trading_posts", "head_start": [2, 0]}
    bots = program("fair", tmp_path), f"{ROOT / 'examples/my_bot.py'}:MyBot"
    games = play(*bots, rules="classic", options=options)
    assert not any(outcome.forfeit for game in games for outcome in game.outcomes)
    [heard] = map(read_cases, tmp_path.glob("*.jsonl"))
    views = [message["view"] for message in heard]
    assert {view["options"]["head_start"][view["seat"]] for view in views} == {2}
    assert "gem" in {view["phase"] for view in views}


@pytest.mark.parametrize(
    ("behaviour", "reason"),
    [
        ("crash", "It crashed or quit, with exit status 1: out of ideas"),
        ("endless-line", "It flooded its output."),
        ("blank-lines", "It flooded its output."),
        ("endless-log", "It flooded its output."),
        ("garbled", "It answered “thinking  [2J...”, which is not a JSON object"),
        ("nested", "which is not a JSON object"),
        ("illegal", "It played the illegal move “take gold gold”: Gold cannot be taken."),
    ],
)
def test_a_fault_forfeits_that_game_only(play, tmp_path, behaviour, reason):
    lost, following = play(program(behaviour, tmp_path), "random")
    assert reason in str(lost.outcomes[0].forfeit)
    assert [outcome.score for outcome in lost.outcomes] == [0, 1]
    assert Game.from_record(lost.record).winners == (1,)
    assert reason in lost.record["forfeits"][0]["reason"]
    assert following.outcomes[0].forfeit is None
    assert_all_ended(tmp_path)


def test_a_hung_bot_forfeits_and_its_children_go_with_it(play, tmp_path):
    [game] = play(program("hang", tmp_path), "random", games=1, timeout=3)
    assert str(game.outcomes[0].forfeit) == "It gave no answer within 3 s."
    assert_all_ended(tmp_path)


def test_a_bot_that_never_reads_or_answers_forfeits_after_its_start_up_time(play):
    [game] = play("cmd:sleep 600", "random", games=1, timeout=0.1, startup=0.2)
    assert str(game.outcomes[0].forfeit) == "It gave no answer within 0.3 s."


def test_a_bot_may_log_freely(play, tmp_path):
    [game] = play(program("chatty", tmp_path), "greedy", games=1)
    assert game.outcomes[0].forfeit is None
    assert 0 < len(game.outcomes[0].log) <= 65_536


def test_the_others_play_on_after_a_forfeit_and_the_stand_in_cannot_win(play, tmp_path):
    [game] = play(program("illegal", tmp_path), "random", "random", games=1)
    replayed = Game.from_record(game.record)
    assert replayed.winners == (0,)  # greedy stood in
    assert [event.kind for event in replayed.events] == ["resigned", "replaced"]
    assert game.outcomes[0].score == 0
    assert sum(outcome.score for outcome in game.outcomes) == 1


def test_a_class_is_made_anew_for_each_game_and_may_print(play):
    games = play("tests.arena.classes:Talker", "greedy")
    logs = "\n".join(game.outcomes[0].log for game in games).splitlines()
    assert [game.outcomes[0].forfeit for game in games] == [None, None]
    assert len({line for line in logs if line.startswith("born with")}) == 2


def test_classes_that_fail_forfeit_with_the_reason(play):
    names = [f"tests.arena.classes:{name}" for name in ("Raiser", "Quitter", "Silent", "Raiser")]
    [game] = play(*names, games=1)
    raised, exited, silent, last_left = game.outcomes
    assert "ZeroDivisionError" in str(raised.forfeit)
    assert "Traceback" in raised.log
    assert "exit status 3" in str(exited.forfeit)
    assert "illegal move “None”" in str(silent.forfeit)
    assert (last_left.forfeit, last_left.score) == (None, 1)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("cmd:./no-such-program", "no-such-program"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("tests.arena.classes:Nobody", "no attribute 'Nobody'"),
    ],
)
def test_a_bot_that_does_not_exist_is_an_error_not_a_loss(play, bot, words):
    with pytest.raises(PragtError, match=f"Cannot start .*: .*{words}"):
        play(bot, "random")


@pytest.mark.parametrize(
    ("command", "status", "missing"),
    [
        ("no-such-program --fast", 1, True),
        ('"C:\\No Such\\bot.exe" --fast', 1, True),
        ("wrapper.cmd", 9009, True),
        (f'"{sys.executable}" crashing.py', 1, False),
        ([sys.executable, "-m", "host"], 127, True),
    ],
)
def test_on_windows_a_missing_program_is_told_from_a_crash(command, status, missing):
    assert never_started(command, status, "win32") == missing

"""A player's progress, which reviews in idle time feed, and practice that follows the player."""

import asyncio
import sqlite3

import psycopg
import pytest

from pragt import Game, View, bots
from pragt.server.club.progress import Assessor
from pragt.server.errors import Refusal
from pragt.server.storage import TableStore
from tests.helpers import wait_until
from tests.server.client import Api, accepted, refused
from tests.server.players import Member, game_between
from tests.server.process import ServerProcess


def careless_game(plies=24):
    game, players = Game(2, seed=3), [bots.create("random", seed=1), bots.create("greedy", seed=1)]
    while len(game.moves) < plies or game.turn:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game


def test_a_finished_game_is_reviewed_unasked_and_gives_positions_to_practise(
    tmp_path, compiled_engine
):
    with ServerProcess(tmp_path, limits={"review_after_seconds": 1}) as server, Api(server) as api:
        ida, game = Member(api, "Ida"), careless_game()
        table = ida.create("Bo", record=game.to_record(), ply=0)
        for move in game.moves:
            accepted(table.move(str(move)))
        accepted(table.act("resign"))
        accepted(ida.create("Bo", record=game.to_record()).act("resign"))  # no move is made there
        assert accepted(ida.get("/progress"))["games"] == 2
        wait_until(lambda: not accepted(ida.get("/progress"))["unreviewed"])

        progress, review = accepted(ida.get("/progress")), accepted(table.get("/review"))
        assert review["complete"]
        [plotted] = progress["error_rates"]
        assert plotted["table"] == table.id
        assert plotted["error_rate"] == pytest.approx(review["players"][0]["error_rate"], abs=1e-4)

        losses = {}
        for move in review["moves"]:
            if move["seat"] == 0 and move["themes"]:
                losses.setdefault(move["themes"][0], []).append(move)
        costliest = sorted(losses, key=lambda theme: -sum(one["loss"] for one in losses[theme]))
        assert [theme["id"] for theme in progress["themes"]] == costliest[:3] != []
        worst = max(losses[costliest[0]], key=lambda move: move["loss"])
        position = accepted(ida.get(f"/themes/{costliest[0]}"))["positions"][0]
        assert position["id"] == f"{table.id}-{worst['ply']}-{worst['move']}"
        assert View.from_text(position["position"]).players == game.view(0, worst["ply"]).players

        accepted(api.request("DELETE", table.path, token=ida.key))
        assert accepted(ida.get("/progress"))["themes"] == []
    assert "Traceback" not in server.output


@pytest.mark.parametrize("full", [False, True], ids=["away", "full"])
def test_a_game_waits_for_its_review_through_a_fault_of_the_database(database, postgres, full):
    cause = psycopg.errors.DiskFull() if postgres else sqlite3.OperationalError()
    cause.sqlite_errorcode = sqlite3.SQLITE_FULL

    async def fail(_):
        raise database._backend.refusal(cause if full else OSError())

    store = TableStore(database)
    store.load = fail
    with pytest.raises(Refusal) as caught:
        asyncio.run(Assessor(database, store, fail, 0)._assess("a table"))
    assert caught.value.status == (507 if full else 503)


def test_an_ending_that_is_undone_leaves_the_queue(api):
    ida, game = Member(api, "Ida"), Game(2, seed=1)
    while not game.over:
        game.play(bots.create("greedy", seed=1).choose(game.view(game.turn)))
    table = ida.create("Bo", record=game.to_record())
    assert accepted(ida.get("/progress"))["unreviewed"] == 1
    accepted(table.go_back("undo"))
    progress = accepted(ida.get("/progress"))
    assert (progress["unreviewed"], progress["games"]) == (0, 0)


def test_the_record_is_kept_against_each_player_guest_and_bot(api):
    ida, bo, other_bo = Member(api, "Ida"), Member(api, "Bo"), Member(api, "Bo")
    for loser, winner in ((ida, bo), (bo, ida), (bo, ida), (ida, other_bo)):
        game_between(loser, winner)
    accepted(ida.create("open").invite("Bo").act("resign"))
    accepted(ida.create("greedy").act("resign"))
    accepted(ida.create("greedy").act("call_off"))
    ida.create("random")

    progress = accepted(ida.get("/progress"))
    rivals = {
        one["player"]: (one["name"], one["ahead"], one["behind"]) for one in progress["rivals"]
    }
    assert rivals == {bo.id: ("Bo", 2, 1), other_bo.id: ("Bo", 0, 1), None: ("Bo", 1, 0)}
    assert progress["rivals"][0]["player"] == bo.id
    assert [(one["bot"], one["ahead"], one["behind"]) for one in progress["levels"]] == [
        ("greedy", 0, 1)
    ]
    assert (progress["games"], progress["wins"]) == (6, 3)


def test_rated_games_are_plotted_and_outlast_a_rival_who_is_erased(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    tables = [ida.create("open", rated=True) for _ in range(2)]
    for table in tables:
        for player in (table, bo.join(table)):
            player.play()
    accepted(bo.at(tables[0]).act("resign"))
    [first] = accepted(ida.get("/progress"))["ratings"]
    accepted(bo.erase())
    tables[1].when(lambda table: table["result"])

    progress = accepted(ida.get("/progress"))
    earlier, latest = progress["ratings"]
    assert (earlier, latest["table"]) == (first, tables[1].id)
    assert first["rating"] < latest["rating"] == progress["rating"]
    alone = ida.create("greedy", rated=True)
    refused(api.request("DELETE", alone.path, token=ida.key), 403, "club.not_yours_alone")


def test_two_devices_puzzles_are_merged_to_the_better_result(api):
    ida = Member(api, "Ida")
    accepted(ida.post("/puzzles", {"results": {"a": "solved", "b": "tried"}, "revealed": ["b"]}))
    merged = accepted(ida.post("/puzzles", {"results": {"a": "tried", "b": "shown", "c": "tried"}}))
    assert merged == {"results": {"a": "solved", "b": "shown", "c": "tried"}, "revealed": ["b"]}
    assert accepted(ida.post("/puzzles", {})) == merged
    refused(ida.post("/puzzles", {"results": {"a": "won"}}), 422, "server.bad_field")


def test_drills_are_changed_and_forgotten_one_by_one_and_have_a_limit(api):
    ida = Member(api, "Ida")
    played = ida.create("Bo").play()["log"][0]

    def drill(number, due=1, position="-"):
        rest = {"names": ["Player 1", "Player 2"], "played": played, "loss": 0.2, "streak": None}
        return {"id": f"gone-{number}", "position": position, "due": due, **rest}

    def sync(**changes):
        return accepted(ida.post("/drills", changes))["drills"]

    sync(changed=[drill(1), drill(2)])
    assert sync(changed=[drill(3), drill(2, None)], forgotten=["gone-1"]) == [
        drill(3),
        drill(2, None),
    ]
    assert sync() == [drill(3), drill(2, None)]
    assert len(sync(changed=[drill(number) for number in range(4, 204)])) == 200
    for first in range(300, 400, 25):
        kept = sync(changed=[drill(n, position="x" * 4000) for n in range(first, first + 25)])
    assert 60 < len(kept) < 75

"""A player's games: attached, searched, hidden, deleted and downloaded."""

import io
import json
from zipfile import ZipFile

import pytest
from websockets.exceptions import ConnectionClosed

from pragt import Game
from tests.server.client import accepted, next_frame, refused, seats_of
from tests.server.players import Member, game_between


def delete(guest):
    return guest.api.request("DELETE", guest.path, token=guest.token)


def test_history_is_searched_by_rival_rules_result_and_date(api):
    ida, åse = Member(api, "Ida"), Member(api, "Åse 100%")
    lost = game_between(ida, åse, rules="classic")
    won = game_between(åse, ida)
    off = ida.create("greedy")
    accepted(off.act("call_off"))
    theirs = ida.create("open", options={"target": 12})
    theirs.invite("Guest")
    theirs.play()
    mine = ida.create("random")

    games = accepted(ida.get("/games"))["games"]
    assert [(game["id"], game["result"]) for game in games] == [
        (mine.id, "running"),
        (theirs.id, "running"),
        (off.id, "called_off"),
        (won.id, "won"),
        (lost.id, "lost"),
    ]
    assert (games[1]["turn"], games[1]["round"], games[1]["options"]) == (1, 1, {"target": 12})
    when = games[3]["ended"]
    for search, expected in [
        ({"rival": "åSE"}, [won, lost]),
        ({"rival": "0%"}, [won, lost]),
        ({"rival": ".*"}, []),
        ({"rival": "Ida"}, []),
        ({"rival": åse.id, "result": "lost"}, [lost]),
        ({"rival": "greedy"}, [off]),
        ({"rules": "classic"}, [lost]),
        ({"result": "turn"}, [mine]),
        ({"result": "running"}, [mine, theirs]),
        ({"result": "over"}, [off, won, lost]),
        ({"result": "won"}, [won]),
        ({"result": "called_off"}, [off]),
        ({"since": when}, [mine, theirs, off, won]),
        ({"before": when}, [lost]),
    ]:
        assert ida.games(**search) == [table.id for table in expected], search
    assert accepted(ida.get())["games"] == 2

    for limit in (1, 2, 3):
        paged, after = [], {}
        while after is not None:
            page = accepted(ida.get("/games", limit=limit, **after))
            paged += page["games"]
            after = page["next"] and {"after": page["next"]}
        assert paged == games


@pytest.mark.parametrize(
    "search",
    [{"result": "drawn"}, {"since": "May"}, {"since": "nan"}, {"after": "x"}, {"limit": 0}],
)
def test_a_bad_search_names_its_field(api, search):
    answer = Member(api, "Ida").get("/games", **search)
    assert next(iter(search)) in refused(answer, 422, "server.bad_field")


def test_a_guests_games_are_attached_by_their_tokens(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    alone, shared, others = (
        api.create("I", "greedy"),
        api.create("I", "B"),
        api.create("X", "greedy"),
    )
    accepted(alone.act("resign"))
    ended = alone.games()[0]["ended"]

    def attach(player, *tickets):
        tables = [{"id": table.id, "token": token, "seat": seat} for table, token, seat in tickets]
        return accepted(player.post("/attach", {"tables": tables}))["attached"]

    tickets = [(table, table.token, None) for table in (alone, shared)]
    assert attach(ida, *tickets, (others, alone.token, None)) == [alone.id]
    assert attach(ida, (shared, shared.token, 0), *tickets) == [shared.id, alone.id, shared.id]
    assert attach(bo, (alone, alone.token, 0), (shared, shared.token, 0)) == []
    assert attach(bo, (shared, shared.token, None)) == [shared.id]
    assert [seat["player"] for seat in shared.table()["seats"]] == [ida.id, bo.id]
    assert accepted(ida.get("/games", result="lost"))["games"][0]["ended"] == ended


def test_a_hidden_game_leaves_only_ones_own_list_and_still_counts(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    first, second = game_between(ida, bo), game_between(bo, ida)
    foreign = bo.create("greedy")
    assert accepted(ida.post("/tidy", {"action": "hide", "tables": [first.id, foreign.id]})) == {
        "count": 1
    }
    assert (ida.games(), ida.games(hidden=True)) == ([second.id], [first.id])
    assert (len(bo.games()), accepted(ida.get())["games"]) == (3, 2)
    refused(ida.post("/tidy", {"action": "delete"}), 422, "server.bad_field")
    accepted(ida.post("/tidy", {"action": "hide", "all": True}))
    accepted(ida.post("/tidy", {"action": "show", "all": True}, hidden=True, result="lost"))
    assert ida.games() == [first.id]


def test_only_a_game_that_is_yours_alone_is_deleted(api):
    ida, bo = Member(api, "Ida"), Member(api, "Bo")
    shared, waiting, solo = game_between(ida, bo), ida.create("open"), ida.create("greedy")
    one_screen = ida.create("Bo")
    accepted(bo.post("/attach", {"tables": [{"id": one_screen.id, "token": "wrong"}]}))
    tablet = api.create("Ida", "Bo", key=ida.key)
    accepted(bo.post("/attach", {"tables": [{"id": tablet.id, "token": tablet.token}]}))
    for intruder in (shared, bo.at(solo), ida.at(tablet), tablet):
        refused(delete(intruder), 403, "club.not_yours_alone")
    refused(delete(solo.spectator), 401, "server.token_needed")

    with solo.spectator.socket() as socket, pytest.raises(ConnectionClosed, match="4404"):
        next_frame(socket)
        assert accepted(ida.post("/tidy", {"action": "delete", "all": True})) == {"count": 3}
        next_frame(socket, lambda _: False)
    assert ida.games() == [tablet.id, shared.id]
    refused(waiting.get(), 404, "server.no_table")

    guests = api.create("Guest", "greedy")
    assert guests.games()[0]["can"] == {"record": True, "delete": True}
    accepted(delete(guests))
    assert guests.games() == []


def test_all_records_come_in_one_file_but_none_that_is_secret(api):
    ida, bo = Member(api, "Ida"), Member(api, "../Bø")
    tables = [game_between(ida, bo), ida.create("greedy")]
    bo.join(ida.create("open"))
    with ZipFile(io.BytesIO(ida.get("/records").content)) as archive:
        records = {name: json.loads(archive.read(name)) for name in archive.namelist()}
    assert list(records.values()) == [accepted(table.get("/record")) for table in reversed(tables)]
    name, record = records.popitem()
    assert name.endswith(f"-Ida-Bø-{tables[0].id[:6]}.json")
    assert Game.from_record(record).winners == (1,)


def test_a_bots_id_finds_no_other_bot(api):
    ida = Member(api, "Ida")
    rivals = [{"kind": "bot", "bot": bot} for bot in ("master", "grandmaster")] + seats_of(
        "Quizmaster"
    )
    master, _, person = (api.create(key=ida.key, seats=[*seats_of("Ida"), one]) for one in rivals)
    assert ida.games(rival="master") == [person.id, master.id]

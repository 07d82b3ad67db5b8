"""Compact frames and receipts say what the whole ones do, and a crowd's presence is batched."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

from pragt.server.live.frame_queue import FrameQueue
from pragt.server.live.frames import Frame
from pragt.server.tables import Caller
from tests.helpers import PATIENCE
from tests.server.client import MINIMAL, accepted, applied, brisk_move, next_frame, refused
from tests.server.schema import check_answer, check_frame
from tests.server.tables import new_table, play_any


def test_changes_add_up_to_the_table_through_moves_chat_a_takeback_and_the_end(api):
    players, chance = api.friends(), random.Random(1)
    ida, bo = players
    with ida.socket(compact=True) as idas, ida.spectator.socket(compact=True) as strangers:
        sockets = {ida: idas, ida.spectator: strangers}
        known = {reader: next_frame(socket) for reader, socket in sockets.items()}
        assert [table["type"] for table in known.values()] == ["table", "table"]

        def follow(response):
            receipt = accepted(response)
            for reader, socket in sockets.items():
                while known[reader]["serial"] < receipt["serial"]:
                    frame = next_frame(socket)
                    assert frame["type"] == "change"
                    assert len(frame["log"]) <= 1
                    assert "token_limit" not in frame["changed"]
                    known[reader] = applied(known[reader], frame)
                assert known[reader] == reader.table()
            return frame

        for _ in range(12):
            mover = players[known[ida]["view"]["turn"]]
            answer = mover.move(brisk_move(mover.table()["view"], chance), headers=MINIMAL)
            check_frame(follow(answer))
        check_answer(answer)
        assert answer.json() == {"type": "receipt"} | {
            key: known[ida][key] for key in ("revision", "serial")
        }
        chatted = follow(bo.post("/actions", {"action": "chat", "text": "Hej"}, headers=MINIMAL))
        assert set(chatted["changed"]) == {"serial", "chat"}
        follow(ida.go_back("takeback"))
        assert follow(bo.answer("agree"))["log_kept"] < 12
        assert "result" in follow(ida.act("resign"))["changed"]
        refused(bo.move("pass", headers=MINIMAL), 409, "server.game_over")


def frame_of(table, holder=None):
    return Frame(table, Caller(holder, 0, set()), 0)


def test_a_compact_reader_that_misses_frames_and_an_undo_still_ends_with_the_table():
    async def scenario():
        table, queue, known = new_table("Ida", "Bo"), FrameQueue("Ida", compact=True), None
        for back_to in (None, 3, 0):
            for step in range(30):
                table = table.draft()
                if step == 0 and back_to is not None:
                    table.go_back(back_to, 0)
                    table.play(table.game.legal_moves()[-1], 0)
                elif not table.game.over:
                    play_any(table, 0)
                queue.post(frame_of(table, "Ida"))
            for _ in range(16):
                known = applied(known, json.loads(await queue.next_frame()))
            assert known == json.loads(frame_of(table, "Ida").whole)

    asyncio.run(scenario())


def test_two_hundred_spectators_arrive_for_a_few_frames_each_and_all_learn_the_count(api):
    address = api.server.url.replace("http", "ws") + api.friends()[0].path + "/events"

    async def watch(crowd):
        socket = await crowd.enter_async_context(connect(address, proxy=None, open_timeout=None))
        await socket.send('{"token": null}')
        frames = 1
        while json.loads(await socket.recv())["spectators"] < 200:
            frames += 1
        return frames

    async def arrive():
        async with AsyncExitStack() as crowd, asyncio.timeout(PATIENCE):
            return sum(await asyncio.gather(*(watch(crowd) for _ in range(200))))

    began = time.monotonic()
    frames = asyncio.run(arrive())
    # A first frame each, a last one each, and 100 a second. One for all at each arrival is 20,100.
    assert frames < 500 + 100 * (time.monotonic() - began)

"""Writes the fixture of today's database version: python -m tests.server.write_fixture

`version-N.sql` is the database, and `version-N.json` is what its tables showed to their tokens.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from pragt.server.storage import Database, TableStore, migrations
from pragt.server.storage.sqlite import APPLICATION_ID
from tests.server.client import Api, accepted
from tests.server.competing import Organiser
from tests.server.process import ServerProcess
from tests.server.test_coach import whole_review
from tests.server.test_storage import FIXTURES, shown

STORED = ["id", "status", "revision", "serial", "seats", "yours", "host", "online", "terms"]
STORED += ["events", "result", "clock", "vote", "last_vote", "chat", "next", "log"]


def play(api):
    """The guests whose tables are to be shown. The first is the owner's, and has a rematch."""
    resigned = api.create("Åse", "Bo", key=api.server.data.owner_key())
    resigned.play("reserve deck 2")
    accepted(resigned.act("resign"))
    whole_review(resigned)
    accepted(resigned.act("rematch"))
    ida, bo = api.friends(clock={"seconds": 600, "increment": 2}, options={"expansion": "cities"})
    for guest in (ida, bo, ida, bo):
        guest.play()
    accepted(bo.act("chat", text="Godt træk"))
    accepted(ida.go_back("takeback"))
    organiser = Organiser(api, "Ida", "Bo", "Cy", rated=True)
    organiser.seat_round()
    organiser.let_first_seats_win()
    accepted(organiser.players[0].post("/puzzles", {"results": {"a": "tried"}}))
    return [resigned, ida, bo.spectator]


def kept(table, token):
    """What comes from the database, and is not worked out from the rest."""
    payload = shown(table, token)
    return {"token": token, "table": {key: payload[key] for key in STORED}}


def main():
    with tempfile.TemporaryDirectory() as folder:
        with ServerProcess(Path(folder)) as server, Api(server) as api:
            guests = play(api)
            server.stop()
        with closing(Database(server.database)) as database:
            tables = [asyncio.run(TableStore(database).load(guest.id)) for guest in guests]
        with closing(sqlite3.connect(server.database)) as connection:
            connection.execute("DELETE FROM settings")  # they are keys
            statements = list(connection.iterdump())
    statements.append(f"PRAGMA application_id = {APPLICATION_ID};")
    statements.append(f"PRAGMA user_version = {migrations.VERSION};")
    seen = [
        json.dumps(kept(table, guest.token), ensure_ascii=False)
        for guest, table in zip(guests, tables, strict=True)
    ]
    stem = FIXTURES / f"version-{migrations.VERSION}"
    stem.with_suffix(".sql").write_text("\n".join(statements) + "\n", encoding="utf-8")
    stem.with_suffix(".json").write_text("[\n" + ",\n".join(seen) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()

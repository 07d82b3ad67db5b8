"""The example bot, with a table's frame in place of a server."""

import io
import json
import runpy
from pathlib import Path
from unittest.mock import MagicMock
from urllib.error import HTTPError

import pytest

from pragt.server.tables import table_payload
from tests.server.tables import begun, caller

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_bot.py"


def test_the_example_does_not_count_a_seat_that_was_forfeited_as_a_winner(monkeypatch):
    table = begun("Remote bot", "Ida")
    table.hand_to_bot(0, "time", now=1)
    table.resign(1, now=2)
    frame = table_payload(table, caller("Remote bot", 2), spectators=0)
    assert list(frame["view"]["winners"]) == [0]
    connect = MagicMock()
    connect().__enter__().recv.return_value = json.dumps(frame)
    monkeypatch.setattr("websockets.sync.client.connect", connect)
    assert runpy.run_path(str(EXAMPLE))["play"]("table", "token") == [1]


def test_the_example_says_why_it_tries_again_and_stops_at_an_illegal_move(monkeypatch, capsys):
    def refusal(status, message):
        return HTTPError("url", status, "", None, io.StringIO(json.dumps({"message": message})))

    frame = table_payload(begun("Remote bot", "Ida"), caller("Remote bot", 2), spectators=0)
    connect = MagicMock()
    connect().__enter__().recv.return_value = json.dumps(frame)
    connect().__exit__.return_value = False
    joined = io.StringIO('{"seat": 0, "token": "secret"}')
    answers = [joined, refusal(409, "Stale."), OSError("No line."), refusal(422, "Not legal.")]
    monkeypatch.setattr("websockets.sync.client.connect", connect)
    monkeypatch.setattr("urllib.request.urlopen", MagicMock(side_effect=answers))
    monkeypatch.setattr("time.sleep", lambda _: None)
    main = runpy.run_path(str(EXAMPLE))["main"]
    with pytest.raises(SystemExit, match="The move was refused: Not legal"):
        main("http://127.0.0.1/t/table")
    assert capsys.readouterr().err == "Trying again: Stale.\nTrying again: No line.\n"
    with pytest.raises(SystemExit, match="Could not join nonsense: unknown url type"):
        main("nonsense")

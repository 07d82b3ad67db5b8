"""Health, metrics and the log, none of which may hold a secret."""

import logging
import re

from prometheus_client.parser import text_string_to_metric_families

from pragt.server import logs
from pragt.server.tokens import digest, new_table_id, new_token
from tests.server.client import Api, accepted, next_frame, refused
from tests.server.process import ServerProcess


def test_health_answers_to_any_name_and_metrics_are_off(api):
    assert accepted(api.get("/healthz", headers={"Host": "pragt-2:8765"})) == {"status": "ok"}
    assert api.request("HEAD", "/healthz").status_code == 200
    refused(api.get("/metrics"), 404, "server.no_metrics")


def test_metrics_and_the_fullest_log_tell_of_a_game_without_its_secrets(tmp_path):
    server = ServerProcess(tmp_path, "--metrics", "--log-level", "debug")
    with server, Api(server) as api:
        ida = api.create("Idamarie", "greedy")
        with ida.socket() as socket:
            ida.play()
            next_frame(socket, lambda frame: len(frame["log"]) == 2)
            api.get(f"/t/{ida.id}?token={ida.token}")
            api.get(f"/nowhere/{ida.token}")
            api.request("PURGE", ida.path)
            text = api.get("/metrics").text
        assert server.stop() == 0
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    counted = "pragt_request_seconds_count"
    assert samples[counted, "POST", "/api/tables/{table_id}/moves", "200"] == 1
    assert samples[counted, "GET", "none", "404"] == 1
    assert samples[counted, "other", "/api/tables/{table_id}", "405"] == 1
    for name in ("tables", "sockets", "bot_moves_total"):
        assert samples[f"pragt_{name}",] == 1
    assert re.search(r"127.0.0.1 POST /api/tables/{table_id}/moves 200 \d+ ms", server.output)
    for secret in (ida.id[:6], ida.token[:6], "Idamarie", server.data.owner_key()):
        assert secret not in text + server.output


def logged(text, *values, error=None):
    raised = error and (type(error), error, error.__traceback__)
    return logging.LogRecord("any", logging.ERROR, "", 0, text, values, raised)


def test_what_a_library_logs_is_cleared_of_secrets():
    table_id, token = new_table_id(), new_token()
    try:
        raise KeyError("card " + str(77))
    except KeyError as error:
        secrets = table_id, token, digest(token), "postgresql://me:p@ss@db/x?password=hush"
        record = logged("GET /t/%s#token=%s by %s on %s", *secrets, error=error)
    first, *trace = logs.DiscreetFormatter().format(record).splitlines()
    assert first == f"GET /t/{table_id[:4]}…#token=… by … on postgresql://…@db/x?password=…"
    assert "test_monitoring.py" in trace[1]
    assert trace[-1] == "KeyError"


def test_a_repeated_error_is_logged_once_a_minute_with_a_count(monkeypatch):
    now, repeats = [0], logs.Repeats()
    monkeypatch.setattr(logs, "monotonic", lambda: now[0])
    assert [repeats.filter(logged("Full")) for _ in range(4)] == [True, False, False, False]
    assert repeats.filter(logged("Something else"))
    now[0] = 61
    assert repeats.filter(later := logged("Full"))
    assert later.getMessage() == "Full (and 3 more like it)"

"""A table's one row of versions 1 to 3, as its rows of version 4."""

import json
from typing import Any

from pragt.locale import PragtError
from pragt.rules import Game
from pragt.rules.rule_sets import LAST_ROUND

Row = dict[str, Any]


def split(
    table_id: str, owned: int, updated: float, wake_at: float | None, state: str, record: str
) -> dict[str, list[Row]]:
    """The new rows, by the name of their table. What is damaged is carried over as it is."""
    table = {
        **{"id": table_id, "owned": bool(owned), "wake_at": wake_at, "state": state},
        **{"created": updated, "updated": updated, "ended": None},  # only the one time was kept
        **{"serial": 0, "recorded": 0, "rules": "", "options": None, "status": "damaged"},
        **{"round": 0, "turn": None, "ending": None},
        **dict.fromkeys(("online", "snapshot", "rated", "listed"), False),
    }
    kept = {"table_id": table_id, "record": record, "clocked_turns": "[]"}
    try:
        return _taken_apart(table, kept)
    except (ValueError, LookupError, TypeError, AttributeError, PragtError):
        return {"tables": [table], "seats": [], "records": [kept], "chats": []}


def _taken_apart(table: Row, kept: Row) -> dict[str, list[Row]]:
    state, record = json.loads(table["state"]), json.loads(kept["record"])
    progress, chat, serial = state.pop("progress"), state.pop("chat"), state.pop("serial")
    seating = state["seating"] = state.pop("company")
    turns = (state["timing"]["clock"] or {}).pop("turns", [])
    over = progress["status"] == "over"
    ending, results = _result(record, progress) if over else (None, None)
    options = record.get("options") if record["version"] > 1 else None
    results = None if ending == "called_off" else results
    ended = table["updated"] if over else None
    columns = {
        **{key: progress[key] for key in ("rules", "status", "round", "turn")},
        **{"serial": serial, "recorded": serial, "ending": ending, "ended": ended},
        **{"online": seating["online"], "snapshot": state.get("snapshot", False)},
        **{"options": _json(options) if options else None, "state": _json(state)},
    }
    seats = [
        {
            **{"table_id": table["id"], "seat": number, "points": progress["points"][number]},
            **{key: seat[key] for key in ("holder", "name", "bot", "replaced")},
            **{"forfeited": bool(seat["replaced"]), "place": None, "won": None},
            **{"ended": ended, **(results[number] if results else {})},
        }
        for number, seat in enumerate(seating["seats"])
    ]
    return {
        "tables": [table | columns],
        "seats": seats,
        "records": [kept | {"clocked_turns": _json(turns)}],
        "chats": [{"table_id": table["id"], "lines": _json(chat)}] if chat else [],
    }


def _result(record: Row, progress: Row) -> tuple[str | None, dict[int, Row]]:
    """The ending, and each seat's result. Most games tell theirs without being replayed."""
    points = progress["points"]
    plain = record["version"] == 1 and not record.get("events") and record["moves"][-1] != "pass"
    if plain and progress["round"] < LAST_ROUND and len(set(points)) == len(points):
        places = [1 + sum(other > own for other in points) for own in points]
        return "points", {n: {"place": place, "won": place == 1} for n, place in enumerate(places)}
    game = Game.from_record(record)
    winners = game.winners_who_stayed()
    return game.view(None).ending, {
        row.seat: {"place": row.place, "won": row.seat in winners, "forfeited": row.forfeited}
        for row in game.standings()
    }


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)

"""A tournament as it is sent: as JSON, and its standings as CSV."""

import csv
import io
import re

from typing_extensions import TypedDict

from pragt.locale import Message
from pragt.server.club.standings import points_at, standings
from pragt.server.tables import all_distinct, wire
from pragt.server.tables.tournament import Attendance, Pairing, Stage, System, Tournament

# Where a spreadsheet would see a formula or a number, also if it splits at the other separator.
_NOT_TEXT = re.compile(r"^(?![^\W\d_])|(?<=[,;])(?=[\s\"]*[=+\-@＝＋－＠])")  # noqa: RUF001


class SeatResult(TypedDict):
    place: int
    points: float
    prestige: int | None
    forfeited: bool


class RoundTable(TypedDict):
    """`id` is null at a real table."""

    id: str | None
    number: int
    players: list[str]
    result: list[SeatResult] | None
    entered: bool


class TournamentRound(TypedDict):
    tables: list[RoundTable]
    byes: list[str]


class TournamentStanding(TypedDict):
    player: str
    name: str | None
    attendance: Attendance
    rank: int
    points: float
    rivals: float
    wins: int
    direct: int
    prestige: int
    by_round: list[float | None]


class TournamentState(TypedDict):
    id: str
    serial: int
    status: Stage
    name: str
    rules: str
    system: System
    table_size: int
    total_rounds: int
    rated: bool
    real_tables: bool
    clock: wire.TimeControl | None
    patience: float
    round_seconds: float | None
    rounds: list[TournamentRound]
    standings: list[TournamentStanding]


def distinct_names(tournament: Tournament, longest: int) -> dict[str, str]:
    """By player, numbered in the order of entry where two look alike. The erased have none."""
    named = {one.player: one.name for one in tournament.entrants if one.name}
    return dict(zip(named, all_distinct(named.values(), longest), strict=True))


def state_of(tournament: Tournament, longest_name: int) -> TournamentState:
    settings = tournament.settings
    rounds = [TournamentRound(tables=[], byes=[]) for _ in range(tournament.round)]
    for pairing in tournament.pairings:
        if len(pairing.players) == 1:
            rounds[pairing.round - 1]["byes"] += pairing.players
        else:
            rounds[pairing.round - 1]["tables"].append(_table(pairing, settings.table_size))
    clock = settings.clock
    return {
        "id": tournament.id,
        "serial": tournament.serial,
        "status": tournament.stage,
        "name": settings.name,
        "rules": settings.rules,
        "system": settings.system,
        "table_size": settings.table_size,
        "total_rounds": tournament.rounds,
        "rated": settings.rated,
        "real_tables": settings.real_tables,
        "clock": {"seconds": clock[0], "increment": clock[1]} if clock else None,
        "patience": settings.patience,
        "round_seconds": settings.round_seconds,
        "rounds": rounds,
        "standings": _standings(tournament, longest_name),
    }


def standings_csv(tournament: Tournament, longest_name: int, language: str) -> bytes:
    """With the separator and the decimal sign that a spreadsheet in that language expects."""

    def say(key: str, **values: object) -> str:
        return Message(key, **values).text(language)

    def number(value: float | None) -> str:
        return "" if value is None else f"{value:g}".replace(".", say("tournament.csv.decimal"))

    figures = ("points", "rivals", "wins", "direct", "prestige")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=say("tournament.csv.separator"))
    writer.writerow(
        [say(f"tournament.column.{column}") for column in ("rank", "name", *figures)]
        + [say("tournament.round", round=one + 1) for one in range(tournament.round)]
    )
    for row in _standings(tournament, longest_name):
        name = _NOT_TEXT.sub("'", row["name"] or say("club.erased"))
        values = [row["points"], row["rivals"], row["wins"], row["direct"], row["prestige"]]
        writer.writerow([row["rank"], name, *map(number, [*values, *row["by_round"]])])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads æ, ø and å


def _table(pairing: Pairing, table_size: int) -> RoundTable:
    result = [
        SeatResult(place=one.place, points=points, prestige=one.prestige, forfeited=one.forfeited)
        for one, points in zip(pairing.result or (), points_at(pairing, table_size), strict=True)
    ]
    return {
        "id": pairing.table_id,
        "number": pairing.number,
        "players": list(pairing.players),
        "result": result or None,
        "entered": pairing.entered,
    }


def _standings(tournament: Tournament, longest_name: int) -> list[TournamentStanding]:
    names = distinct_names(tournament, longest_name)
    return [
        {
            "player": row.entrant.player,
            "name": names.get(row.entrant.player),
            "attendance": row.entrant.attendance,
            "rank": row.rank,
            "points": row.points,
            "rivals": row.rivals,
            "wins": row.wins,
            "direct": row.direct,
            "prestige": row.prestige,
            "by_round": [row.by_round.get(one + 1) for one in range(tournament.round)],
        }
        for row in standings(tournament)
    ]

"""Fills a database with players and their games, by copying a few real tables' rows in SQL."""

import time
from dataclasses import replace

from sqlalchemy import (
    BigInteger,
    Connection,
    Text,
    case,
    cast,
    column,
    func,
    insert,
    literal,
    select,
    table,
    text,
)

import pragt.bots
from pragt.coach.themes import THEMES
from pragt.rules import Game
from pragt.server.storage import rows, schema
from pragt.server.tables import Seat, Seating, Table, Timing
from pragt.server.tokens import digest

REGULARS_SHARE = 200  # the first player sits at every 200th table, besides their usual share
_FIRST_ID = 10**14  # so that all ids are equally long, and sort as their numbers
_YEARS = 3 * 365 * 86_400

# Who sits at a table and whether it is over, with how many of every hundred are like that.
_KINDS = [
    (("player", "merchant"), True, 25),
    (("player", "novice"), True, 13),
    (("player", "player"), True, 35),
    (("player", "guest"), True, 5),
    (("player", "player", "player"), True, 10),
    (("player", "player", "player", "player"), True, 10),
    (("player", "merchant"), False, 1),
    (("player", "player"), False, 1),
]

_numbers = table("numbers", column("n", BigInteger))
_n = _numbers.c.n


def player_id(number: int) -> str:
    return f"p{_FIRST_ID + number}"


def player_key(number: int) -> str:
    return f"key-{number:032}"


def fill(connection: Connection, players: int, games: int) -> None:
    """No game has a record, as no page reads one. Every tenth player's games are reviewed."""
    people = [
        {
            "id": player_id(n),
            "name": f"Spiller {n}",
            "key_hash": digest(player_key(n)),
            "created": n,
        }
        for n in range(players)
    ]
    connection.execute(insert(schema.players), people)
    counting = (
        f"SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM c WHERE n + 1 < {games // 100}"
    )
    counted = f"WITH RECURSIVE c(n) AS ({counting}) SELECT n FROM c"
    connection.execute(text(f"CREATE TEMPORARY TABLE numbers AS {counted}"))
    kinds = [(_model(seats, over), count) for seats, over, count in _KINDS]
    models = [model for model, count in kinds for _ in range(count)]
    indexes = [*schema.tables.indexes, *schema.seats.indexes, *schema.assessments.indexes]
    for index in indexes:
        index.drop(connection)
    for block, model in enumerate(models):
        _copy(connection, model, _n + block * (games // 100), players)
    _assess(connection)
    for index in indexes:
        index.create(connection)


def _model(occupants: tuple[str, ...], over: bool) -> Table:
    game = Game(len(occupants), "classic" if len(occupants) == 3 else "pragt", seed=len(occupants))
    bot = pragt.bots.create("greedy", seed=1)
    while not game.over and (over or len(game.moves) < 20 or game.turn):
        game.play(bot.choose(game.view(game.turn)))
    seats = []
    for number, occupant in enumerate(occupants):
        seat = Seat(f"name{number}", digest(str(number)), player=f"player{number}")
        others = {"player": seat, "guest": replace(seat, name="Gæst", player=None)}
        seats.append(others.get(occupant, Seat(occupant.title(), bot=occupant)))
    seating = Seating(tuple(seats), digest("0"), online=seats[1].bot is None)
    return Table.new(game, seating, Timing(since=0, patience=300, clock=None))


def _copy(connection: Connection, model: Table, number, players: int) -> None:
    """A hundredth of the games. Times and players are scattered, as they are over random ids."""
    table_id = _text("g", _FIRST_ID + number)
    when = int(time.time()) - 3600 - _scattered(number, 7_368_787) % _YEARS
    times = {"created": when - 900, "ended": when if model.game.over else None}
    first = case((number % REGULARS_SHARE == 0, 0), else_=_scattered(number, 48_271_013) % players)
    step = 1 + _scattered(number, 91_138_231) % min(100, players // 4)
    view = model.game.view(None)
    row = rows.changing_columns(model, view) | rows.steady_columns(model, view) | times
    seats = sorted(rows.seat_rows(model), key=lambda seat: seat["seat"])
    for seat in seats:
        if seat["player"]:
            who = (first + seat["seat"] * step) % players
            own = {"player": _text("p", _FIRST_ID + who), "name": _text("Spiller ", who)}
            for key, value in own.items():
                row["state"] = func.replace(row["state"], seat[key], value)
            seat |= own
    _insert(connection, schema.tables, row | {"id": table_id, "recorded": 0, "updated": when})
    for seat in seats:
        _insert(connection, schema.seats, seat | {"table_id": table_id, "ended": row["ended"]})


def _assess(connection: Connection) -> None:
    seats, into = schema.seats, schema.assessments
    worst = [(10, 0.05), (20, 0.03)]
    themes = [{"id": theme, "count": 2, "loss": 0.08, "worst": worst} for theme in list(THEMES)[:5]]
    found = literal(False), literal(0.03), literal(themes, into.c.themes.type)
    query = select(*seats.c["player", "table_id", "seat", "ended"], *found)
    query = query.where(seats.c.ended.is_not(None), seats.c.player.like("%0"))
    connection.execute(insert(into).from_select(into.c.keys(), query))


def _scattered(number, factor: int):
    return (number + 1) * factor % 2_147_483_647


def _text(start: str, number):
    return literal(start, Text) + cast(number, Text)


def _insert(connection: Connection, into, row: dict) -> None:
    values = {key: value for key, value in row.items() if value is not None}
    query = select(*(cast(value, into.c[key].type) for key, value in values.items()))
    query = query.select_from(_numbers)
    connection.execute(insert(into).from_select(list(values), query))

"""A player's games: found by one index on their seats, however many others the server has."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple, cast

from sqlalchemy import ColumnElement, Connection, Select, case, exists, func, or_, select
from typing_extensions import TypedDict

from pragt.bots import live
from pragt.server.errors import Refusal
from pragt.server.storage import listings
from pragt.server.storage.listings import Listing
from pragt.server.storage.schema import hidden_games, players, seats, tables
from pragt.server.storage.searching import Place, contains, latest_first
from pragt.server.storage.statements import insert_new

Result = Literal["running", "turn", "over", "won", "lost", "called_off"]

_others = seats.alias("others")
_AT_THE_SAME_TABLE = (_others.c.table_id == seats.c.table_id) & (_others.c.seat != seats.c.seat)
_OVER: dict[Result | None, ColumnElement[bool]] = {
    "won": seats.c.won.is_(True),
    "lost": seats.c.won.is_(False),
    "called_off": seats.c.won.is_(None),
}


@dataclass(frozen=True)
class Search:
    rival: str = ""  # a part of a name, or the id of a player or a bot
    rules: str | None = None
    result: Result | None = None
    since: float | None = None
    before: float | None = None
    hidden: bool = False  # whether to find those that the player has hidden, or the others


class Found(NamedTuple):
    """A game's place in a history, which has the running ones before all that are over."""

    over: bool
    place: Place


class Tally(NamedTuple):
    games: int
    wins: int


class Rival(TypedDict):
    """The record against a bot, a player (with no name if erased) or the guests of one name."""

    bot: str | None
    player: str | None
    name: str | None
    ahead: int
    level: int
    behind: int


def find(
    connection: Connection,
    player: str,
    search: Search,
    after: Found | None = None,
    count: int | None = None,
) -> list[Found]:
    found: list[Found] = []
    for over in (False, True):
        left_out = search.result and over == (search.result in ("running", "turn"))
        if left_out or (after and after.over > over) or len(found) == count:
            continue
        query = _matching(
            player, search, over, after.place if after and after.over == over else None
        )
        rows = connection.execute(query.limit(count and count - len(found)))
        found += [Found(over, Place._make(row)) for row in rows]
    return found


def page(
    connection: Connection, player: str, search: Search, after: Found | None, count: int
) -> tuple[list[Listing], Found | None]:
    """The games, and where the next page begins if there is one."""
    found = find(connection, player, search, after, count + 1)
    games = listings.read(connection, [one.place.id for one in found[:count]])
    return games, found[count - 1] if len(found) > count else None


def own_tables(connection: Connection, player: str, table_ids: Collection[str]) -> list[str]:
    """Those of the tables where the player has a seat."""
    query = select(seats.c.table_id, seats.c.player).where(seats.c.table_id.in_(table_ids))
    return [row.table_id for row in connection.execute(query) if row.player == player]


def set_hidden(connection: Connection, player: str, table_ids: Sequence[str], hidden: bool) -> int:
    """Returns how many games that changed."""
    if hidden:
        rows = [{"player": player, "table_id": table_id} for table_id in table_ids]
        return insert_new(connection, hidden_games, rows)
    showing = hidden_games.delete().where(hidden_games.c.player == player)
    remaining, count = iter(table_ids), 0
    while some := list(islice(remaining, 1000)):  # a statement takes only so many values
        count += connection.execute(showing.where(hidden_games.c.table_id.in_(some))).rowcount
    return count


def require_alone(connection: Connection, table_id: str, holder: str | None) -> None:
    """For the transaction that deletes a table, where someone may just have sat down."""
    if connection.scalar(
        select(exists().where(seats.c.table_id == table_id, seats.c.holder != holder))
    ):
        raise Refusal(403, "club.not_yours_alone")


def tallies(connection: Connection, player_ids: Sequence[str]) -> dict[str, Tally]:
    """Of the games that have a result."""
    counts = select(seats.c.player, func.count(seats.c.won), _how_many(seats.c.won))
    query = counts.where(seats.c.player.in_(player_ids), seats.c.player.is_not(None))
    found = {row[0]: Tally(*row[1:]) for row in connection.execute(query.group_by(seats.c.player))}
    return dict.fromkeys(player_ids, Tally(0, 0)) | found


def rivals(connection: Connection, player: str) -> list[Rival]:
    """Everyone whom the player has met, the most met first."""
    is_bot = _others.c.holder.is_(None)
    meetings = (
        select(
            case((is_bot, _others.c.bot)).label("bot"),
            _others.c.player,
            case((~is_bot & _others.c.player.is_(None), _others.c.name)).label("guest"),
            (_others.c.place - seats.c.place).label("lead"),
        )
        .join_from(seats, _others, _AT_THE_SAME_TABLE)
        .where(seats.c.player == player, seats.c.place.is_not(None))
        .subquery()
    )
    bot, rival, guest, lead = meetings.c
    name = select(players.c.name).where(players.c.id == rival).scalar_subquery()
    results = {"ahead": lead > 0, "level": lead == 0, "behind": lead < 0}
    counts = [_how_many(condition).label(result) for result, condition in results.items()]
    query = select(bot, rival, func.coalesce(guest, name).label("name"), *counts)
    query = query.group_by(bot, rival, guest).order_by(func.count().desc(), rival, guest)
    return [cast(Rival, row._asdict()) for row in connection.execute(query)]


def names_at(connection: Connection, table_ids: Collection[str]) -> dict[str, list[str]]:
    query = select(seats.c.table_id, seats.c.name).where(seats.c.table_id.in_(table_ids))
    names: dict[str, list[str]] = {}
    for table_id, name in connection.execute(query.order_by(seats.c.table_id, seats.c.seat)):
        names.setdefault(table_id, []).append(name or "?")
    return names


def _how_many(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)


def _of_table(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """A look-up for each of the player's seats, where a join might be planned as a scan."""
    return select(column).where(tables.c.id == seats.c.table_id).scalar_subquery()


def _matching(player: str, search: Search, over: bool, after: Place | None) -> Select[Any]:
    time = seats.c.ended if over else _of_table(tables.c.updated)
    conditions = [
        seats.c.player == player,
        seats.c.ended.is_not(None) if over else seats.c.ended.is_(None),
    ]
    if search.result in _OVER:
        conditions.append(_OVER[search.result])
    if search.result == "turn":
        conditions += [seats.c.seat == _of_table(tables.c.turn), seats.c.bot.is_(None)]
    if search.since is not None:
        conditions.append(time >= search.since)
    if search.before is not None:
        conditions.append(time < search.before)
    hidden = seats.c.table_id.in_(
        select(hidden_games.c.table_id).where(hidden_games.c.player == player)
    )
    conditions.append(hidden if search.hidden else ~hidden)
    if search.rules:
        conditions.append(_of_table(tables.c.rules) == search.rules)
    if search.rival:
        conditions.append(_has_rival(search.rival))
    return latest_first(
        select().select_from(seats).where(*conditions), time, seats.c.table_id, after
    )


def _has_rival(rival: str) -> ColumnElement[bool]:
    fits = contains(_others.c.name, rival)
    if rival in live.OFFERED:  # in any language, and "master" is not to find the grandmaster
        fits = case((_others.c.holder.is_(None), _others.c.bot == rival), else_=fits)
    return exists().where(_AT_THE_SAME_TABLE, or_(_others.c.player == rival, fits))

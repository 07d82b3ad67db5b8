"""Fills a data folder with two-player games before a server starts on it."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

import pragt.bots
from pragt.rules import Game
from pragt.server.folder import DataFolder
from pragt.server.storage import Database, TableStore
from pragt.server.tables import deals
from pragt.server.tables.seating import Seat, Seating
from pragt.server.tables.table import Table
from pragt.server.tables.timing import Timing
from pragt.server.tokens import digest, new_table_id, new_token


@dataclass
class Script:
    """A stored table, with what it takes to play on: its tokens, and its moves to come."""

    id: str
    tokens: tuple[str, str]
    moves: list[tuple[int, str]]  # seat and move
    revision: int = 0


def whole_games(count: int = 40) -> list[Game]:
    games = [Game(["Ida", "Bo"], "classic", seed) for seed in range(count)]
    for seed, game in enumerate(games):
        bot = pragt.bots.create("greedy", seed=seed)
        while not game.over:
            game.play(bot.choose(game.view(game.turn)))
    return games


def stock_running(
    folder: DataFolder, games: list[Game], count: int, left: int, database: str | None = None
) -> list[Script]:
    """Tables spread evenly over the stages of a game, each with at least `left` moves to go."""
    chance = random.Random(1)
    tables, scripts = [], []
    for _ in range(count):
        game = chance.choice(games)
        start = chance.randrange(max(1, len(game.moves) - left))
        tokens = (new_token(), new_token())
        tables.append(_table(deals.cut(game, start), tokens))
        moves = [(game.mover(ply), str(game.moves[ply])) for ply in range(start, len(game.moves))]
        scripts.append(Script(tables[-1].id, tokens, moves))
    _store(folder, tables, database)
    return scripts


def stock_finished(folder: DataFolder, games: list[Game], count: int) -> None:
    tables = [_table(game, (new_token(), new_token())) for game in games]
    _store(folder, (replace(tables[n % len(tables)], id=new_table_id()) for n in range(count)))


def _table(game: Game, tokens: tuple[str, str]) -> Table:
    seats = tuple(Seat(name, digest(token)) for name, token in zip(game.names, tokens, strict=True))
    seating = Seating(seats, host=digest(tokens[0]), online=True)
    return Table.new(game, seating, Timing(since=0, patience=3600, clock=None))


def _store(folder: DataFolder, tables, address: str | None = None) -> None:
    async def add(store, left):
        while some := list(islice(left, 1_000)):
            await store.add(*some)

    folder.path.mkdir(parents=True, exist_ok=True)
    with closing(Database(address or folder.database)) as database, ThreadPoolExecutor(1) as pool:
        # In a thread, as the caller may be running an event loop of its own.
        pool.submit(asyncio.run, add(TableStore(database), iter(tables))).result()

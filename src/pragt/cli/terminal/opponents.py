"""The bots at a terminal table: built-in ones, and the user's own under the arena's limits."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import pragt.bots
from pragt.bots import live
from pragt.bots.levels import SEARCHING
from pragt.lab.arena.players import External, end_programs
from pragt.lab.arena.settings import Match, random_seed
from pragt.rules import Game, Move

Opponent = Callable[[], Move | str]  # its move in the game as it stands


@contextmanager
def seated(
    game: Game, bots: Sequence[str | None], seed: int | None
) -> Iterator[list[Opponent | None]]:
    """An opponent for each seat that has a bot. Programs end with the block."""
    with ExitStack() as stack:
        yield [
            _seat(game, seat, bot, seed, stack) if bot else None for seat, bot in enumerate(bots)
        ]


def _seat(game: Game, seat: int, name: str, seed: int | None, stack: ExitStack) -> Opponent:
    match = Match(bots=[name] * len(game.names), seed=random_seed() if seed is None else seed)
    if name in pragt.bots.names():
        if name in SEARCHING:
            live.prepare()
        bot = live.create(name, seed=match.bot_seed(0, seat))
        return lambda: bot.choose(game.view(seat))
    match_id = secrets.token_hex(8)
    program = External(match, match_id, game=0, bot=seat)
    stack.callback(end_programs, match_id)
    stack.callback(lambda: program.leave(game.view(seat) if game.over else None))
    return lambda: program.choose(game.view(seat), game.moves)

"""The bots at a terminal table: built-in ones, and the user's own classes and programs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from pragt.bots import live
from pragt.bots.external import ExternalBot, TimeLimits
from pragt.bots.levels import SEARCHING
from pragt.bots.seeds import bot_seed, random_seed
from pragt.bots.specs import BotSpec
from pragt.rules import Game, Move

Opponent = Callable[[], Move | str]  # its move in the game as it stands


@contextmanager
def seated(
    game: Game, bots: Sequence[str | None], seed: int | None
) -> Iterator[list[Opponent | None]]:
    """An opponent for each seat that has a bot. Programs end with the block."""
    seed = random_seed() if seed is None else seed
    with ExitStack() as stack:
        yield [
            _seat(game, seat, BotSpec.parse(bot), bot_seed(seed, 0, seat), stack) if bot else None
            for seat, bot in enumerate(bots)
        ]


def _seat(game: Game, seat: int, spec: BotSpec, seed: int, stack: ExitStack) -> Opponent:
    if spec.kind == "built_in":
        if spec.name in SEARCHING and not spec.settings:
            live.prepare()
        # One with settings is there to be tried, so no simpler bot stands in while it compiles.
        bot = spec.create(seed) if spec.settings else live.create(spec.name, seed=seed)
        return lambda: bot.choose(game.view(seat))
    program = ExternalBot(spec, TimeLimits())

    @stack.callback
    def leave() -> None:
        if game.over:
            program.tell_result(game.view(seat), game=0)
            program.process.close()
        else:
            program.process.kill()

    return lambda: program.choose(game.view(seat), game.moves, game=0, seed=seed)

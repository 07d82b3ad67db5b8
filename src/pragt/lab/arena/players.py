"""A bot's side of one game, whichever kind of bot it is."""

import threading
import time
import traceback
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import pragt.bots
from pragt.bots.external import ExternalBot, Fault
from pragt.bots.specs import BotSpec
from pragt.lab.arena.settings import Match
from pragt.locale import Message
from pragt.rules import Game, Move, Options, View
from pragt.rules.errors import quote

# This worker's programs, which stay running between games, by the id of their match and their name.
_lock = threading.Lock()
_idle: defaultdict[tuple[str, str], list[ExternalBot]] = defaultdict(list)
_busy: defaultdict[str, set[ExternalBot]] = defaultdict(set)
_finished: set[str] = set()


class BuiltIn:
    """Runs in the worker itself, with no time-out."""

    def __init__(self, spec: BotSpec, match: Match, game: int, bot: int) -> None:
        """A net that cannot be read is an error here, and not a forfeit later."""
        self._name = spec.name
        self._bot = spec.create(match.bot_seed(game, bot), match.time_ms, match.simulations)
        self.times: list[float] = []

    def choose(self, view: View, moves: Sequence[Move]) -> Move | str:
        try:
            _warm_up(self._name, len(view.players), view.rules, view.options)
            start = time.perf_counter()
            move = self._bot.choose(view)
        except Exception as error:
            line = quote(traceback.format_exception_only(error)[-1].strip(), 200)
            raise Fault(Message("arena.fault.raised", line=line)) from error
        self.times.append(time.perf_counter() - start)
        return move

    def stop(self) -> None:
        pass

    def leave(self, result: View | None) -> str:
        return ""


class External:
    """A `cmd:` program or a class, borrowed from those that this worker keeps running."""

    def __init__(self, spec: BotSpec, match: Match, match_id: str, game: int, bot: int) -> None:
        self._match_id, self._game, self._name = match_id, game, match.bots[bot]
        self._seed = match.bot_seed(game, bot)
        self.times: list[float] = []
        with _lock:
            idle = _idle[match_id, self._name]
            self._program = idle.pop() if idle else ExternalBot(spec, match.limits)
            _busy[match_id].add(self._program)

    def choose(self, view: View, moves: Sequence[Move]) -> Move | str:
        starting, start = not self._program.process.has_answered, time.perf_counter()
        move = self._program.choose(view, moves, game=self._game, seed=self._seed)
        if not starting:
            self.times.append(time.perf_counter() - start)
        return move

    def stop(self) -> None:
        """End the program now, so that a hung one does not take the others' time."""
        self._program.process.kill()

    def leave(self, result: View | None) -> str:
        """Tell the program the result and keep it, or with none end it. Returns what it logged."""
        program = self._program
        with _lock:
            _busy[self._match_id].discard(program)
            if result is not None and self._match_id not in _finished:
                program.tell_result(result, game=self._game)
                _idle[self._match_id, self._name].append(program)
                return program.process.take_log()
        self.stop()
        return program.process.take_log()


Player = BuiltIn | External


def seat_player(match: Match, match_id: str, game: int, bot: int) -> Player:
    spec = BotSpec.parse(match.bots[bot])
    if spec.kind == "built_in":
        return BuiltIn(spec, match, game, bot)
    return External(spec, match, match_id, game, bot)


def end_programs(match_id: str) -> None:
    """End every program that this worker runs for a match."""
    with _lock:
        _finished.add(match_id)
        idle = [_idle.pop(key) for key in list(_idle) if key[0] == match_id]
        busy = _busy.pop(match_id, set())
    for program in busy:
        program.process.kill()
    for programs in idle:
        for program in programs:
            program.process.close()


@cache
def _warm_up(name: str, players: int, rules: str, options: Options) -> None:
    """Have a searching bot compile before it is timed."""
    opening = Game(players, rules, seed=0, options=options).view(0)
    pragt.bots.create(name, seed=0, simulations=8).choose(opening)

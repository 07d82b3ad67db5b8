"""The protocol that a class or a program is played by."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pragt.bots.external.process import BotProcess
from pragt.bots.specs import COMMAND_PREFIX, BotSpec
from pragt.rules import Move, View

PROTOCOL = 1

_USUAL_TIME_MS = 1000


@dataclass(frozen=True, slots=True)
class TimeLimits:
    time_ms: int | None = None  # to think for, if one has been set
    timeout: float | None = None  # seconds for an answer; five times `time_ms` plus one if None
    startup: float = 60.0  # seconds more for the first answer

    @property
    def told_ms(self) -> int:
        return self.time_ms or _USUAL_TIME_MS

    @property
    def answer_seconds(self) -> float:
        return self.timeout or 5 * self.told_ms / 1000 + 1


class ExternalBot:
    """Starts the process of a class or a command, which can play one game after another."""

    def __init__(self, spec: BotSpec, limits: TimeLimits) -> None:
        self._limits = replace(limits, time_ms=spec.settings.get("time_ms") or limits.time_ms)
        self.process = BotProcess(spec.name, _command(spec, timed=limits.time_ms is not None))

    def choose(self, view: View, moves: Sequence[Move], *, game: int, seed: int) -> str:
        """Its move in game number `game`, which has not been checked. Raises `Fault`."""
        request = {
            "type": "choose",
            "protocol": PROTOCOL,
            "game": game,
            "seed": seed,
            "view": view.to_dict(),
            "moves": [str(move) for move in moves],  # a blind reserve names its deck, not its card
            "time_ms": self._limits.told_ms,
        }
        startup = 0 if self.process.has_answered else self._limits.startup
        return self.process.ask(request, self._limits.answer_seconds + startup)

    def tell_result(self, view: View, *, game: int) -> None:
        self.process.tell({"type": "result", "game": game, "view": view.to_dict()})


def _command(spec: BotSpec, timed: bool) -> str | list[str]:
    if spec.kind == "command":
        return spec.name.removeprefix(COMMAND_PREFIX)
    host = [sys.executable, "-P", "-m", "pragt.bots.external.class_host"]
    return [*host, spec.name, json.dumps({"settings": spec.settings, "timed": timed}), *sys.path]

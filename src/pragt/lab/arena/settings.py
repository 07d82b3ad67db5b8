"""What a match is: who plays, under which rules, and with how much time."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import pragt.bots
from pragt.lab.statistics import Sprt
from pragt.locale import Message, PragtError
from pragt.rules import DEFAULT_RULES, PLAYER_COUNTS, rule_set
from pragt.rules.errors import quote

COMMAND_PREFIX = "cmd:"
DEFAULT_GAMES = 120  # whole deals for two, three and four bots
DEFAULT_TIME_MS = 1000  # for bots that are not built in; those that are have their own
DEFAULT_STARTUP_SECONDS = 60.0

_CLASS = re.compile(r"(\w+(\.\w+)*|.+\.py):\w+(\.\w+)*")
_LARGEST_SETTING = 10**9


def random_seed() -> int:
    """Too large to guess, and small enough to be exact in JavaScript."""
    return secrets.randbits(53)


@dataclass(frozen=True, kw_only=True)
class Match:
    """A match between `bots`: built-in names, `package.module:Class` or `cmd:COMMAND`.

    The last two run code, so they must never come from a request or a file.
    """

    bots: Sequence[str]
    games: int = DEFAULT_GAMES  # with `sprt`, the most that are played
    rules: str = DEFAULT_RULES
    seed: int = field(default_factory=random_seed)
    time_ms: int | None = None
    simulations: int | None = None
    timeout: float | None = None  # seconds for an answer; five times `time_ms` plus one if None
    startup: float = DEFAULT_STARTUP_SECONDS  # seconds more for a program's first answer
    sprt: Sprt | None = None  # tests the first bot

    def __post_init__(self) -> None:
        object.__setattr__(self, "bots", tuple(self.bots))
        object.__setattr__(self, "rules", rule_set(self.rules).name)
        if len(self.bots) not in PLAYER_COUNTS:
            raise PragtError(Message("arena.bot_count", count=len(self.bots)))
        for bot in self.bots:
            if not is_bot(bot):
                known = pragt.bots.names()
                raise PragtError(Message("arena.unknown_bot", name=quote(bot), known=known))
        if self.time_ms is not None and self.simulations is not None:
            raise PragtError(Message("arena.two_budgets"))
        lowest = {"games": 1, "time_ms": 1, "simulations": 1, "timeout": 0.001, "startup": 0}
        for setting, low in lowest.items():
            value = getattr(self, setting)
            if value is not None and not low <= value <= _LARGEST_SETTING:
                limits = {"low": low, "high": _LARGEST_SETTING, "value": quote(value)}
                raise PragtError(Message("arena.bad_setting", setting=setting, **limits))

    @property
    def program_time_ms(self) -> int:
        return self.time_ms or DEFAULT_TIME_MS

    @property
    def answer_seconds(self) -> float:
        return self.timeout or 5 * self.program_time_ms / 1000 + 1

    def seating(self, game: int) -> tuple[int, ...]:
        """Which bot has each seat. Over the games of one deal, every bot has every seat."""
        players = len(self.bots)
        return tuple((seat + game) % players for seat in range(players))

    def deal_seed(self, game: int) -> int:
        return self._derive("deal", game // len(self.bots))

    def bot_seed(self, game: int, bot: int) -> int:
        """A hash of its own, so that it says nothing of the deal. It fits any language's int."""
        return self._derive("bot", game, bot) % 2**31

    def _derive(self, *purpose: object) -> int:
        text = " ".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.sha256(text.encode()).digest())


def is_bot(text: str) -> bool:
    """Whether the text has one of the three forms that name a bot."""
    is_command = text.startswith(COMMAND_PREFIX) and text.removeprefix(COMMAND_PREFIX).strip()
    return bool(text in pragt.bots.names() or is_command or _CLASS.fullmatch(text))

"""What a match is: who plays, under which rules, and with how much time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any

from pragt.bots.external import TimeLimits
from pragt.bots.seeds import bot_seed, derived_seed, random_seed
from pragt.bots.specs import BotSpec
from pragt.lab.statistics import Sprt
from pragt.locale import Message, PragtError
from pragt.rules import DEFAULT_RULES, PLAYER_COUNTS, Game, View, rule_set
from pragt.rules.errors import quote
from pragt.rules.options import NO_OPTIONS, Options, read_options
from pragt.rules.shapes import as_int, expect, wrong_kind

DEFAULT_GAMES = 120  # whole deals for two, three and four bots

_DEFAULT_LIMITS = TimeLimits()
_LARGEST_SETTING = 10**9


@dataclass(frozen=True, kw_only=True)
class Contest(ABC):
    """What a match and a tournament have in common.

    `bots` are built-in names, `package.module:Class` or `cmd:COMMAND`, the first two with any
    `@name=value,…`. They can run code, so they must never come from a request or a file.
    """

    bots: Sequence[str]
    games: int = DEFAULT_GAMES
    rules: str = DEFAULT_RULES
    options: Mapping[str, Any] | None = NO_OPTIONS  # `head_start` is in the order of `bots`
    positions: Sequence[View] = ()  # to start from, one for each deal in turn
    seed: int = field(default_factory=random_seed)
    time_ms: int | None = None
    simulations: int | None = None
    timeout: float | None = None  # seconds for an answer; five times `time_ms` plus one if None
    startup: float = _DEFAULT_LIMITS.startup  # seconds more for a program's first answer

    def __post_init__(self) -> None:
        for name in ("bots", "positions"):
            listed = getattr(self, name)
            if isinstance(listed, str) or not isinstance(listed, Iterable):
                raise wrong_kind(listed, "list", name)
            object.__setattr__(self, name, tuple(listed))
        object.__setattr__(self, "rules", rule_set(self.rules).name)
        for bot in self.bots:
            BotSpec.parse(bot)
        if self.time_ms is not None and self.simulations is not None:
            raise PragtError(Message("arena.two_budgets"))
        if as_int(self.games) is None:
            raise wrong_kind(self.games, "int", "games")
        check_setting("startup", self.startup, low=0)
        for setting, low in {"games": 1, "time_ms": 1, "simulations": 1, "timeout": 0.001}.items():
            if (value := getattr(self, setting)) is not None:
                check_setting(setting, value, low)

    @property
    def labels(self) -> list[str]:
        """The bots' names, with a number after any that an earlier bot has too."""
        counts = [self.bots[: index + 1].count(bot) for index, bot in enumerate(self.bots)]
        return [bot if n == 1 else f"{bot} #{n}" for bot, n in zip(self.bots, counts, strict=True)]

    @property
    @abstractmethod
    def total_games(self) -> int: ...

    @abstractmethod
    def game_numbers(self) -> Iterator[int]:
        """In the order of play. The games of one deal have neighbouring numbers."""

    @abstractmethod
    def entrants(self, game: int) -> Sequence[int]:
        """Which bots play in that game, in the order of its outcomes."""

    @abstractmethod
    def match_for(self, game: int) -> "Match":
        """As much as a worker needs in order to play that game."""


@dataclass(frozen=True, kw_only=True)
class Match(Contest):
    """Two to four bots, who all play in every game."""

    sprt: Sprt | None = None  # tests the first bot; `games` is then the most that are played

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.bots) not in PLAYER_COUNTS:
            raise PragtError(Message("arena.bot_count", count=len(self.bots)))
        object.__setattr__(self, "options", read_options(self.options, len(self.bots)))
        if self.sprt is not None:
            expect(self.sprt, Sprt, "sprt")
        for number, position in enumerate(self.positions, 1):
            if misfit := self._misfit(expect(position, View, "positions")):
                raise PragtError(Message("arena.position", number=number, cause=misfit))

    def _misfit(self, position: View) -> Message | None:
        if position.turn is None:
            return Message("refusal.over")
        if len(position.players) != len(self.bots):
            counts = {"count": len(position.players), "wanted": len(self.bots)}
            return Message("arena.position.players", **counts)
        if (position.rules, position.options) != (self.rules, self.options):
            found = [position.rules, *position.options.to_words()]
            wanted = [self.rules, *self.game_options(0).to_words()]
            return Message("arena.position.rules", found=found, wanted=wanted)
        return None

    @property
    def total_games(self) -> int:
        return self.games

    def game_numbers(self) -> Iterator[int]:
        return iter(range(self.games))

    def entrants(self, game: int) -> Sequence[int]:
        return range(len(self.bots))

    def match_for(self, game: int) -> "Match":
        return replace(self, positions=[self._position(game)]) if self.positions else self

    @property
    def limits(self) -> TimeLimits:
        """For classes and programs. Built-in bots have their own times, and no time-out."""
        return TimeLimits(self.time_ms, self.timeout, self.startup)

    @property
    def program_time_ms(self) -> int:
        return self.limits.told_ms

    @property
    def answer_seconds(self) -> float:
        return self.limits.answer_seconds

    def seating(self, game: int) -> tuple[int, ...]:
        """Which bot has each seat. Over the games of one deal, every bot has every seat."""
        players = len(self.bots)
        return tuple((seat + game) % players for seat in range(players))

    def game_options(self, game: int) -> Options:
        """The options of one game, with each head start in the seat of its bot."""
        return read_options(self.options, len(self.bots)).reseated(self.seating(game))

    def new_game(self, game: int) -> Game:
        # A command line can hold bytes that are no text, which a record cannot.
        names = [quote(self.bots[bot], 200) for bot in self.seating(game)]
        if self.positions:
            return Game.from_view(self._position(game), self.deal_seed(game), names=names)
        return Game(names, self.rules, self.deal_seed(game), self.game_options(game))

    def _position(self, game: int) -> View:
        return self.positions[game // len(self.bots) % len(self.positions)]

    def deal_seed(self, game: int) -> int:
        return derived_seed(self.seed, "deal", game // len(self.bots))

    def bot_seed(self, game: int, bot: int) -> int:
        return bot_seed(self.seed, game, bot)


def check_setting(setting: str, value: object, low: float) -> None:
    if not (isinstance(value, Real) and not value < low and value <= _LARGEST_SETTING):
        limits = {"low": low, "high": _LARGEST_SETTING, "value": quote(value)}
        raise PragtError(Message("arena.bad_setting", setting=setting, **limits))

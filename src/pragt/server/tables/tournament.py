"""A tournament: its settings, who has entered, who has sat with whom, and how that went."""

from dataclasses import dataclass
from typing import Literal

from pragt.server.tables.table import Table

MOST_PLAYERS = 200
MOST_IN_ROUND_ROBIN = 32
MOST_ROUNDS = 31

System = Literal["swiss", "round_robin"]
# Before the first round; during one; after one; after the last.
Stage = Literal["waiting", "playing", "between", "over"]
# One who is `absent` did not show up. They and the withdrawn may join again.
Attendance = Literal["playing", "withdrawn", "absent", "removed"]


@dataclass(frozen=True)
class Settings:
    name: str
    rules: str
    system: System
    table_size: int
    rounds: int  # of a Swiss. A round robin has as many as its players need
    patience: float
    rated: bool = False
    real_tables: bool = False  # whether all games are played with real cards
    clock: tuple[float, float] | None = None  # seconds and increment
    round_seconds: float | None = None


@dataclass(frozen=True)
class Entrant:
    player: str
    name: str | None  # None once the player is erased
    attendance: Attendance = "playing"
    walk_in: bool = False  # entered by the organiser, and so without a device to play on


@dataclass(frozen=True)
class Finish:
    """How one seat did. All who forfeited share the last place."""

    place: int
    prestige: int | None = None
    forfeited: bool = False


@dataclass(frozen=True)
class Pairing:
    """One table of one round. With a single player it is a bye."""

    round: int
    number: int
    players: tuple[str, ...]  # by seat
    table_id: str | None = None  # None at a real table
    result: tuple[Finish, ...] | None = None
    entered: bool = False  # whether the result is the organiser's


@dataclass(frozen=True)
class Tournament:
    id: str
    settings: Settings
    entrants: tuple[Entrant, ...] = ()  # in the order of entry
    pairings: tuple[Pairing, ...] = ()
    stage: Stage = "waiting"
    round: int = 0  # the latest that has been seated
    serial: int = 0

    @property
    def playing(self) -> list[str]:
        """Those to seat in the next round."""
        return [one.player for one in self.entrants if one.attendance == "playing"]

    @property
    def rounds(self) -> int:
        swiss = self.settings.system == "swiss"
        return self.settings.rounds if swiss else round_robin_length(len(self.entrants))


def round_robin_length(players: int) -> int:
    return max(1, players + players % 2 - 1)


def finishes_at(table: Table) -> tuple[Finish, ...]:
    """By seat, once the game is over. What a bot did in a forfeited seat counts for nothing."""
    rows = sorted(table.game.standings(), key=lambda row: row.seat)
    last = 1 + sum(not row.forfeited for row in rows)
    return tuple(
        Finish(last, forfeited=True) if row.forfeited else Finish(row.place, row.points)
        for row in rows
    )

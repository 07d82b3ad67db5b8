"""The shapes of the coach's answers. docs/coach.md explains each key."""

from typing import Literal

from typing_extensions import TypedDict

from pragt.coach.findings import Grade, Verdict
from pragt.coach.puzzles.attempts import State
from pragt.kernel.goals import Aim
from pragt.server.tables import wire


class Plan(TypedDict):
    seat: int
    card: int
    turns: int
    noble: int | None
    city: int | None
    post: int | None
    toward: int | None
    text: str


class ReviewedMove(TypedDict):
    ply: int
    seat: int
    move: str
    best: str
    chance_before: float
    loss: float
    verdict: Verdict
    chances: list[float]
    luck: list[float]
    reasons: list[str]
    best_text: str
    best_reasons: list[str]
    account: wire.Account
    best_account: wire.Account | None
    grade: Grade
    line: list[str]
    played_line: list[str]
    plans: list[Plan]
    themes: list[str]
    cards: list[int]
    reason_cards: list[int]
    secret: bool


class Theme(TypedDict):
    id: str
    name: str
    advice: str
    count: int
    loss: float


class Balance(TypedDict):
    start: float
    play: float
    rivals: float
    luck: float
    conceded: float
    remainder: float
    end: float


class ReviewedPlayer(TypedDict):
    name: str
    verdicts: dict[Verdict, int]
    grades: dict[Grade, int]
    loss: float
    total_loss: float
    luck: float
    error_rate: float | None
    level: str | None
    costliest: list[int]
    themes: list[Theme]
    balance: Balance | None


class TurningPoint(TypedDict):
    ply: int
    cause: Literal["move", "luck"]
    seat: int
    swing: float
    text: str


class Review(TypedDict):
    table: str
    revision: int
    total: int
    complete: bool
    moves: list[ReviewedMove]
    chances: list[float] | None
    players: list[ReviewedPlayer]
    turning_points: list[TurningPoint]
    story: list[str]
    engine: str
    outdated: bool


class Turn(TypedDict):
    """A whole turn as advice: the action, and every step after it."""

    move: str
    moves: list[str]
    accounts: list[wire.Account]
    text: str


class Hint(Turn):
    chance: float
    chances: list[float]
    reasons: list[str]
    line: list[str]
    plans: list[Plan]
    cards: list[int]


class HintList(TypedDict):
    revision: int
    secret: bool
    hints: list[Hint]


class Puzzle(TypedDict):
    id: str
    rules: str
    aim: Aim
    turns: int
    grade: int


class PuzzleList(TypedDict):
    puzzles: list[Puzzle]


class Attempt(Puzzle):
    state: State
    message: str
    tables: list[wire.Table]
    refusal: str | None
    solutions: list[Turn]

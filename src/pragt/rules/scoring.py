"""Who is ahead: the most points, and on equal points the fewest cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from pragt.rules.board import Board
from pragt.rules.player import Player


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    place: int  # from 1, and shared by players who are equal in everything
    points: int
    cards: int
    tie_break: bool  # whether the count of cards parted this player from one with equal points


def leaders(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that win if the game is scored now."""
    best = max(map(_score, players))
    return tuple(seat for seat, player in enumerate(players) if _score(player) == best)


def standings(board: Board) -> list[Standing]:
    """The players from first to last. One who ended the game by resigning is last."""
    resigned = board.ending == "resigned"
    scores = [(seat in board.winners, *_score(player)) for seat, player in enumerate(board.players)]
    rows = [
        Standing(
            seat=seat,
            place=1 + sum(score > scores[seat] for score in scores),
            points=player.points,
            cards=len(player.cards),
            tie_break=not resigned and any(_parted(player, other) for other in board.players),
        )
        for seat, player in enumerate(board.players)
    ]
    return sorted(rows, key=lambda row: row.place)


def _score(player: Player) -> tuple[int, int]:
    return player.points, -len(player.cards)


def _parted(player: Player, other: Player) -> bool:
    return player.points == other.points and len(player.cards) != len(other.cards)

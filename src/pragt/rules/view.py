"""What one seat, or a spectator, may know. Bots, the coach and the wire get nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pragt.rules.board import Board, fields_of
from pragt.rules.board import unseen_cards as unseen_cards
from pragt.rules.legal import legal_moves
from pragt.rules.moves import Buy, Move
from pragt.rules.notation import parse_move
from pragt.rules.player import Player
from pragt.rules.position_text import read_position, write_position
from pragt.rules.setup import Setup
from pragt.rules.shapes import Field, expect
from pragt.rules.tokens import COLOURS, Tokens


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Board):
    """A game as `seat` sees it: no order of the decks, and no other player's blind cards."""

    seat: int | None  # None for a spectator
    legal_moves: tuple[Move, ...]  # empty when it is not this seat's turn

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON data."""
        moves = [str(move) for move in self.legal_moves]
        return {"rules": self.rules, "seat": self.seat, **board_to_dict(self), "legal_moves": moves}

    def to_text(self) -> str:
        """One line that holds all of the view but `ply`."""
        return write_position(self.to_dict(), self.options)

    def to_svg(self, names: Sequence[str] | None = None, language: str | None = None) -> str:
        """A picture of the table, by default in the system's language."""
        from pragt.rules.display import captions, picture

        seated = captions.seat_names(self, names, language)
        return picture.draw(self, seated, captions.status(self, seated), language)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        from pragt.rules.display import captions, text

        seated = captions.seat_names(self)
        return text.plain_text(self, seated, captions.status(self, seated))

    @classmethod
    def from_setup(cls, setup: Setup) -> "View":
        board = expect(setup, Setup, "setup").board
        moves = legal_moves(board) if setup.seat == board.turn else ()
        return cls(**fields_of(board), seat=setup.seat, legal_moves=tuple(moves))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """Reverse `to_dict`, through `Setup`, which checks the position and ignores unknown keys.

        The listed `legal_moves` are kept if there are some and all are legal. Otherwise they are
        worked out.
        """
        view = cls.from_setup(Setup.from_dict(data))
        listed = [parse_move(move.text()) for move in Field(data).get_or("legal_moves", []).items()]
        plain = {Buy(move.card) if isinstance(move, Buy) else move for move in listed}
        if listed and plain <= set(view.legal_moves):
            return replace(view, legal_moves=tuple(listed))
        return view

    @classmethod
    def from_text(cls, text: str) -> "View":
        """Reverse `to_text`. `ply` is 0."""
        return cls.from_dict(read_position(text))


def board_to_dict(board: Board) -> dict[str, Any]:
    data = {
        "rules": board.rules,
        "ply": board.ply,
        "round": board.round,
        "turn": board.turn,
        "phase": board.phase,
        "passes": board.passes,
        "bank": _by_colour(board.bank),
        "table": [list(row) for row in board.table],
        "decks": list(board.decks),
        "nobles": list(board.nobles),
        "players": [_player_to_dict(player) for player in board.players],
        "winners": list(board.winners),
        "ending": board.ending,
        "options": dict(board.options),
        "cities": list(board.cities),
    }
    return data if board.barred_gem is None else {**data, "barred_gem": COLOURS[board.barred_gem]}


def _by_colour(tokens: Tokens) -> dict[str, int]:
    return dict(zip(COLOURS, tokens, strict=True))


def _player_to_dict(player: Player) -> dict[str, Any]:
    return {
        "tokens": _by_colour(player.tokens),
        "cards": list(player.cards),
        "reserved": [
            {"card": held.card, "level": held.level, "blind": held.blind}
            for held in player.reserved
        ],
        "nobles": list(player.nobles),
        "points": player.points,
        "city": player.city,
        "posts": list(player.posts),
    }

"""Cuts a game into what the coach may see of it. No deck order gets past this file."""

from dataclasses import dataclass, replace

from pragt.rules import Game, Move, ReserveDeck, View


@dataclass(frozen=True, slots=True)
class Draw:
    card: int
    view: View  # the next mover's, with the card shown even if it went into a hand


@dataclass(frozen=True, slots=True)
class Moment:
    ply: int  # the index into the game's moves
    view: View  # the mover's, and all that the move is judged on
    move: Move
    draw: Draw | None  # for measuring luck only


def moment_at(game: Game, ply: int) -> Moment:
    return Moment(ply, game.view(game.mover(ply), ply), game.moves[ply], _draw_at(game, ply))


def last_view(game: Game) -> View:
    return game.view(game.turn)


def _draw_at(game: Game, ply: int) -> Draw | None:
    before, seat = game.view(None, ply), game.mover(ply)
    following = game.view(None, ply + 1).turn
    if following is None:
        return None
    view = game.view(following, ply + 1)
    if isinstance(game.moves[ply], ReserveDeck):
        held = game.view(seat, ply + 1).players[seat].reserved[-1]
        players = list(view.players)
        hand = (*players[seat].reserved[:-1], replace(held, blind=False))
        players[seat] = replace(players[seat], reserved=hand)
        return Draw(held.card, replace(view, players=tuple(players))) if held.card else None
    turned_up = set(view.face_up) - set(before.face_up)
    return Draw(turned_up.pop(), view) if turned_up else None

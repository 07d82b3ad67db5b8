"""Plays one game of a match. This is the job that a worker runs."""

from dataclasses import dataclass
from typing import Any

import pragt.bots
from pragt.bots.external import Fault
from pragt.lab.arena.players import Player, seat_player
from pragt.lab.arena.settings import Match
from pragt.locale import Message
from pragt.locale.stored import StoredMessage
from pragt.rules import Game, IllegalMove, standings
from pragt.rules.errors import quote

_STAND_IN = "greedy"  # plays on for a bot that forfeits a game of three or four


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one bot did in one game."""

    score: float  # 1 for a win, and a shared win is divided
    forfeit: Message | None
    moves: int  # those that were timed
    seconds: float
    log: str  # the end of what it wrote on standard error


@dataclass(frozen=True, slots=True)
class PlayedGame:
    number: int  # from 0
    outcomes: tuple[Outcome, ...]  # in the order of the match's bots
    rounds: int
    record: dict[str, Any]


def play_game(match: Match, match_id: str, number: int) -> PlayedGame:
    seating = match.seating(number)
    game = match.new_game(number)
    players: list[Player] = []
    try:
        for bot in seating:
            players.append(seat_player(match, match_id, number, bot))
        forfeits = _play_out(game, players)
    except BaseException:
        for player in players:
            player.leave(None)
        raise
    winners = _winners(game, forfeits)
    outcomes = {
        bot: Outcome(
            score=(seat in winners) / len(winners),
            forfeit=forfeits.get(seat),
            moves=len(player.times),
            seconds=sum(player.times),
            log=player.leave(None if seat in forfeits else game.view(seat)),
        )
        for seat, (bot, player) in enumerate(zip(seating, players, strict=True))
    }
    record = game.to_record()
    if forfeits:
        record["forfeits"] = [
            {"seat": seat, **StoredMessage.to_dict(why)} for seat, why in forfeits.items()
        ]
    by_bot = tuple(outcomes[bot] for bot in sorted(outcomes))
    return PlayedGame(number, by_bot, game.view(None).round, record)


def _play_out(game: Game, players: list[Player]) -> dict[int, Message]:
    """Play to the end, and return why each seat that forfeited did."""
    forfeits: dict[int, Message] = {}
    stand_in = pragt.bots.create(_STAND_IN, seed=0)
    while (seat := game.turn) is not None:
        # The last bot left has won, so it is not asked to risk another move.
        if seat in forfeits or len(forfeits) == len(players) - 1:
            game.play(stand_in.choose(game.view(seat)))
        elif fault := _move(game, seat, players[seat]):
            forfeits[seat] = fault
            players[seat].stop()
            game.resign(seat)
            if not game.over:
                game.mark_replaced(seat)
    return forfeits


def _move(game: Game, seat: int, player: Player) -> Message | None:
    try:
        move = player.choose(game.view(seat), game.moves)
    except Fault as fault:
        return fault.message
    try:
        game.play(move)
    except IllegalMove as error:
        return Message("arena.fault.illegal", move=quote(str(move)), cause=error.message)
    return None


def _winners(game: Game, forfeits: dict[int, Message]) -> list[int]:
    rows = [row for row in standings(game.view(None)) if row.seat not in forfeits]
    return [row.seat for row in rows if row.place == rows[0].place]

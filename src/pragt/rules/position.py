"""The whole state of a game, secrets included, and the view that each seat has of it."""

from dataclasses import dataclass

from pragt.rules.board import Board
from pragt.rules.deal import Deal
from pragt.rules.legal import legal_moves
from pragt.rules.player import Player, ReservedCard
from pragt.rules.rule_sets import ROW_LENGTH, RuleSet
from pragt.rules.view import View


@dataclass(frozen=True, slots=True, kw_only=True)
class Position(Board):
    draw_order: tuple[tuple[int, ...], ...]  # the last `decks[i]` cards of each are still undrawn

    def view(self, seat: int | None) -> View:
        """Built from a list of what may be known, so that a new secret stays one by default."""
        return View(
            seat=seat,
            legal_moves=tuple(legal_moves(self)) if seat == self.turn else (),
            players=tuple(
                player if owner == seat else _seen_by_others(player)
                for owner, player in enumerate(self.players)
            ),
            rules=self.rules,
            ply=self.ply,
            round=self.round,
            turn=self.turn,
            phase=self.phase,
            passes=self.passes,
            bank=self.bank,
            table=self.table,
            decks=self.decks,
            nobles=self.nobles,
            winners=self.winners,
            ending=self.ending,
        )


def opening(rules: RuleSet, players: int, deal: Deal) -> Position:
    order = deal.draw_order()
    return Position(
        rules=rules.name,
        ply=0,
        round=1,
        turn=0,
        phase="action",
        passes=0,
        bank=rules.bank(players),
        table=tuple(deck[:ROW_LENGTH] for deck in order),
        decks=tuple(len(deck) - ROW_LENGTH for deck in order),
        draw_order=order,
        nobles=deal.nobles,
        players=(Player(),) * players,
        winners=(),
        ending=None,
    )


def _seen_by_others(player: Player) -> Player:
    if not any(held.blind for held in player.reserved):
        return player
    hand = [
        ReservedCard(None, held.level, True) if held.blind else held for held in player.reserved
    ]
    return Player(player.tokens, player.cards, tuple(hand), player.nobles)

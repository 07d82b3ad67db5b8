"""Keeps the coach from giving away a blind card to those who share its owner's screen."""

from collections.abc import Collection
from dataclasses import replace

from pragt.bots.recorded import recorded_bots
from pragt.coach.findings import Hint, MoveReview, Review
from pragt.rules import Buy, Game, Move, Player, ReserveDeck, View


def hidden_cards(game: Game, screen: Collection[int]) -> frozenset[int]:
    """The blind cards that may not be shown on a screen that the people in those seats look at.

    Only someone who has a screen to themselves sees their own. After the game nothing is hidden.
    """
    return frozenset(
        held.card
        for seat in range(len(game.names))
        if not game.over and list(screen) != [seat]
        for held in game.view(seat).players[seat].reserved
        if held.blind and held.card
    )


def people_in(game: Game) -> list[int]:
    """The seats that the record names no bot for."""
    return [seat for seat, bot in enumerate(recorded_bots(game)) if bot is None]


def is_secret(view: View, hidden: Collection[int]) -> bool:
    """Whether advice for the mover could betray a card. Even "take 2 rubies" hints at its cost."""
    return any(card in hidden for card in view.mover.hand)


def without_secret_purchases(view: View, hidden: Collection[int]) -> View:
    """The view with only those moves whose text names none of the cards."""
    moves = (move for move in view.legal_moves if not buys_one_of(move, hidden))
    return replace(view, legal_moves=tuple(moves))


def buys_one_of(move: Move, cards: Collection[int]) -> bool:
    return isinstance(move, Buy) and move.card in cards


def uncovered(view: View, hidden: Collection[int]) -> View:
    """The view in which only the `hidden` cards, and those that it does not know, are blind."""

    def with_open_hand(player: Player) -> Player:
        hand = (
            replace(held, blind=held.card is None or held.card in hidden)
            for held in player.reserved
        )
        return replace(player, reserved=tuple(hand))

    return replace(view, players=tuple(map(with_open_hand, view.players)))


def discreet_hint(hint: Hint) -> Hint:
    return replace(hint, reasons=(), line=hint.moves, plans=())


def discreet_review(review: Review, hidden: Collection[int]) -> Review:
    """Without the explanations and the luck that rest on a hidden card."""

    def discreet(move: MoveReview) -> MoveReview:
        if isinstance(review.game.moves[move.ply], ReserveDeck):
            drawn = review.game.view(move.seat, move.ply + 1).players[move.seat].reserved[-1]
            if drawn.card in hidden:
                move = replace(move, luck=(0.0,) * len(move.luck))
        if not is_secret(review.view_before(move), hidden):
            return move
        return replace(
            move, reasons=(), best_reasons=(), line=(), played_line=(), plans=(), themes=()
        )

    return replace(review, moves=tuple(map(discreet, review.moves))) if hidden else review

"""Facts that compare the move played with a better one.

The lines of expected play only choose which cards are worth speaking of. What is said of those
cards follows from the rules, unless the sentence itself speaks of the expected play.
"""

from collections.abc import Iterator, Sequence

from pragt.coach.facts import Aftermath
from pragt.coach.findings import Fact
from pragt.coach.plans import cards_aimed_at, purchases_in
from pragt.coach.sampling import steps_of
from pragt.coach.tiles import Tile, nearest_tiles
from pragt.rules import (
    CARDS,
    Buy,
    Move,
    Reserve,
    ReserveDeck,
    Return,
    Take,
    TakeGem,
    View,
    shortfall,
)

_DEARER = 2  # tokens; a smaller gap between two prices explains nothing
_WITHIN_REACH = 4  # tokens lacking


class Contrast:
    def __init__(self, view: View, played: Sequence[Move], best: Sequence[Move]) -> None:
        """`played` and `best` are lines, each beginning with its move."""
        assert view.turn is not None
        self._view, self._seat = view, view.turn
        self._played_line, self._best_line = played, best
        self._played, self._best = Aftermath(view, played[0]), Aftermath(view, best[0])

    def taken_by_rivals(self) -> dict[int, int]:
        """The cards that rivals buy or reserve in the line after the move played, and who does."""
        return {
            move.card: before.turn
            for before, move, _ in steps_of(self._view, self._played_line)
            if isinstance(move, Buy | Reserve)
            and before.turn is not None
            and before.turn != self._seat
        }

    def faults(self) -> list[Fact]:
        """The weightiest first."""
        lost, setbacks = list(self._lost_card()), list(self._setback())
        # Falling behind on a card without points is the least of it, and nothing beside a lost one.
        grave = [fact for fact in setbacks if CARDS[fact.card or 0].points]
        slight = [] if grave or lost else setbacks
        tiles, purchase = self._tiles_left_behind(), self._purchase()
        return [*lost, *tiles, *grave, *purchase, *self._help_to_rival(), *slight]

    def last_resorts(self) -> list[Fact]:
        """For when nothing sharper sets the moves apart."""
        return [*self._idle_reserve(), *self._fewer_cards_near(), *self._fewer_points()]

    def _lost_card(self) -> Iterator[Fact]:
        best, takers = self._best.move, self.taken_by_rivals()
        if isinstance(best, Buy | Reserve) and best.card in takers:
            yield Fact("loses_card", takers[best.card], best.card)

    def _purchase(self) -> Iterator[Fact]:
        seat, played, best = self._seat, self._played.move, self._best.move
        if isinstance(best, Buy) and not isinstance(played, Buy):
            yield Fact("passes_purchase", seat, best.card)
        if not isinstance(played, Buy):
            return
        paid, gained = self._played.tokens_paid, self._played.points_gained
        better = self._best.points_gained
        if isinstance(best, Buy):
            if better > gained > 0:
                yield Fact("scores_less", seat, count=gained, other=better)
            if paid >= (cheaper := self._best.tokens_paid) + _DEARER:
                kind = "dearer" if cheaper else "dearer_than_free"
                yield Fact(kind, seat, count=paid, other=cheaper)
        if not gained and (better or not isinstance(best, Buy)):
            if self._is_no_step_toward_any_city():
                yield Fact("no_city_nearer", seat)
            yield Fact("no_points", seat, count=paid) if paid else Fact("no_points_free", seat)

    def _is_no_step_toward_any_city(self) -> bool:
        was, now = self._view.mover, self._played.mover
        cities = [Tile("city", city) for city in self._view.cities]
        return bool(cities) and all(city.distance(now) == city.distance(was) for city in cities)

    def _tiles_left_behind(self) -> Iterator[Fact]:
        """A tile that the better card leaves nearer than this one leaves any of its kind."""
        if not (isinstance(self._played.move, Buy) and isinstance(self._best.move, Buy)):
            return
        was, played, best = self._view.mover, self._played.mover, self._best.mover
        kinds = nearest_tiles(self._view, was)
        for tiles in sorted(kinds, key=lambda tiles: min(tile.distance(best) for tile in tiles)):
            nearest = min(tiles, key=lambda tile: tile.distance(best))
            is_nearer = nearest.distance(best) < min(tile.distance(played) for tile in tiles)
            if is_nearer and nearest.cards_to_go(best) < nearest.cards_to_go(played):
                yield nearest.fact("no_{}_step", self._seat)

    def _setback(self) -> Iterator[Fact]:
        """A card that the better line buys, and that the move played leaves further off."""
        seat, played, best = self._seat, self._played, self._best
        for card in cards_aimed_at(self._view, self._best_line):
            if card not in played.cards_for(played.mover):
                continue
            if (short := played.short_of(card)) <= best.short_of(card):
                continue
            both_take = all(isinstance(one.move, Take | TakeGem) for one in (played, best))
            if both_take and short == shortfall(self._view.mover, card):
                yield Fact("aimless", seat, card)
            elif isinstance(played.move, Return):
                yield Fact("returns_needed", seat, card)
            else:
                yield self._further(card)
            return

    def _help_to_rival(self) -> Iterator[Fact]:
        """A rival can collect what it lacks in one take, which the better move would prevent."""
        played, best = self._played, self._best
        if not (played.bank_is_final and best.bank_is_final):
            return
        for plan in purchases_in(self._view, self._played_line):
            rival = self._view.players[plan.seat]
            if (
                plan.seat in played.rivals_to_move()
                and plan.card in best.cards_for(rival)
                and played.is_a_take_off(rival, plan.card)
                and not best.is_a_take_off(rival, plan.card)
            ):
                yield Fact("leaves_gems", plan.seat, plan.card)
                return

    def _idle_reserve(self) -> Iterator[Fact]:
        played, best = self._played, self._best
        if isinstance(played.move, ReserveDeck):
            yield Fact("blind_reserve", self._seat)
        elif isinstance(played.move, Reserve) and isinstance(best.move, Reserve):
            short = shortfall(played.mover, played.move.card)
            better = shortfall(best.mover, best.move.card)
            if short > better:
                yield Fact("reserves_further", self._seat, count=short, other=better)

    def _fewer_cards_near(self) -> Iterator[Fact]:
        """The best card within reach that the better move would bring nearer."""
        played, best = self._played, self._best
        cards = [
            card
            for card in best.cards_for(best.mover)
            if card in played.cards_for(played.mover)
            and best.short_of(card) < min(played.short_of(card), _WITHIN_REACH + 1)
        ]
        if cards:
            card = max(cards, key=lambda c: (CARDS[c].points - best.short_of(c), -c))
            yield self._further(card)

    def _further(self, card: int) -> Fact:
        short, better = self._played.short_of(card), self._best.short_of(card)
        kind = "further" if better else "further_unaffordable"
        return Fact(kind, self._seat, card, count=short, other=better or None)

    def _fewer_points(self) -> Iterator[Fact]:
        played, best = (self._points_by_turn(line) for line in (self._played_line, self._best_line))
        turns = min(len(played), len(best))
        if turns > 1 and (gap := best[turns - 1] - played[turns - 1]) > 0:
            yield Fact("fewer_points", self._seat, count=gap, other=turns)

    def _points_by_turn(self, line: Sequence[Move]) -> list[int]:
        """The mover's points at the end of each of their turns."""
        return [
            after.players[self._seat].points
            for before, _, after in steps_of(self._view, line)
            if before.turn == self._seat != after.turn
        ]

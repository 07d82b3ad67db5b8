"""What is plainly true after a move, by the rules alone and from the mover's view alone."""

from collections.abc import Iterator
from dataclasses import replace

from pragt.coach.collecting import is_a_take_off, short_with
from pragt.coach.findings import Fact
from pragt.coach.sampling import cards_in_sight, position_after
from pragt.coach.tiles import Tile, brought_by, nearest_tiles, with_rewards
from pragt.rules import (
    CARDS,
    GEMS,
    GOLD,
    HAND_LIMIT,
    TOKEN_LIMIT,
    Buy,
    Move,
    Player,
    Reserve,
    ReserveDeck,
    Take,
    TakeGem,
    View,
    is_last_round,
    lacking,
    lacking_for_noble,
    least_gold_payment,
    price,
    shortfall,
    with_card,
)
from pragt.rules.board import Board
from pragt.rules.cities import open_cities
from pragt.rules.legal import FULL_TAKE, legal_moves
from pragt.rules.steps import willing_nobles

_WORTH_TELLING = 2  # points on a card that a rival could buy
_FAR_OFF = 6  # tokens lacking for a reserved card
_NEAR = {"noble": 3, "city": 5, "post": 2}  # cards to go


class Aftermath:
    """The table after a move and any more of its turn, less the card that it would draw.

    With no move, it is the table as it stands. The mover already has the tiles that the turn
    will bring, and an extra gem that is still to be chosen counts where it helps.
    """

    def __init__(self, view: View, *turn: Move) -> None:
        assert view.turn is not None
        self._view, self._seat = view, view.turn
        self.move = turn[0] if turn else None
        self._unsettled: Board = position_after(view, turn) if turn else view
        self.board = with_rewards(self._unsettled)
        self._was, self.mover = with_rewards(view).mover, self.board.players[view.turn]
        self._in_sight = cards_in_sight(view)
        due = legal_moves(self.board) if self.board.phase == "gem" else []
        self._extra_gems = [move.colour for move in due if isinstance(move, TakeGem)]

    def merits(self) -> list[Fact]:
        """What the move does for its player, the weightiest first."""
        return [*self._gains(), *self._prospects(), *self._denials(), *self._extra_tokens()]

    def faults(self) -> list[Fact]:
        """What speaks against it, the weightiest first."""
        return [*self.threats(), *self._waste()]

    def threats(self) -> list[Fact]:
        """What rivals can buy next turn, or win with the turn after, the weightiest first."""
        threats = [
            threat
            for seat in self.rivals_to_move()
            for card in self.cards_for(self.board.players[seat])
            if (threat := self._threat(seat, card))
        ]
        return [fact for *_, fact in sorted(threats, key=lambda t: t[:2], reverse=True)]

    def rivals_to_move(self) -> list[int]:
        return [seat for seat in self._still_to_move() if seat != self._seat]

    @property
    def moves_again(self) -> bool:
        """Whether the mover gets another turn, unless someone ends the game first."""
        return self._seat in self._still_to_move()

    def cards_for(self, player: Player) -> list[int]:
        """Those in sight that the player may buy, and could ever hold enough tokens for."""
        cards = (card for card in (*self.board.face_up, *player.hand) if card in self._in_sight)
        most = TOKEN_LIMIT + (player.gold_worth - 1) * player.tokens[GOLD]
        return [card for card in cards if sum(price(player, card)) <= most]

    def short_of(self, card: int) -> int:
        """The tokens that the mover lacks for a card."""
        helped = (short_with(self.mover, card, (gem,)) for gem in self._extra_gems)
        return min(helped, default=shortfall(self.mover, card))

    @property
    def bank_is_final(self) -> bool:
        """Whether the bank is what the next player will find."""
        return self.board.phase not in ("gem", "return")

    @property
    def points_gained(self) -> int:
        return self.mover.points - self._was.points

    @property
    def tokens_paid(self) -> int:
        return sum(self._was.tokens) - sum(self.mover.tokens)

    def is_a_take_off(self, player: Player, card: int) -> bool:
        return is_a_take_off(player, card, self.board.bank)

    def _threat(self, seat: int, card: int) -> tuple[int, int, Fact] | None:
        """With how grave it is, and the points that are at stake."""
        rival = self.board.players[seat]
        then, short = with_card(self.board, rival, card), shortfall(rival, card)
        if self._hangs_on_a_choice(rival, card):
            return None
        if self._finishes(rival, then):
            if not short:
                fact = Fact("lets_reach", seat, card, count=then.points, city=then.city)
                return 3, then.points, fact
            if not is_last_round(self.board) and self.is_a_take_off(rival, card):
                fact = Fact("leaves_threat", seat, card, count=short, other=then.points)
                return 2, then.points, replace(fact, city=then.city)
        if short:
            return None
        for tile in brought_by(self.board, rival, then):
            if tile.kind == "noble":
                return 1, then.points, Fact("lets_noble", seat, card)
            if tile.kind == "post":
                return 0, then.points - rival.points, Fact("lets_post", seat, card, post=tile.id)
        if CARDS[card].points >= _WORTH_TELLING:
            return 0, CARDS[card].points, Fact("lets_buy", seat, card)
        return None

    def _hangs_on_a_choice(self, rival: Player, card: int) -> bool:
        """Whether the card would bring the rival a tile that the mover may still choose."""
        board = self._unsettled
        if board.turn is None or board.phase == "action":
            return False
        choices = [Tile("noble", noble) for noble in willing_nobles(board, board.mover)]
        choices += [Tile("city", city) for city in open_cities(board, board.mover)]
        then = with_card(board, rival, card)
        return len(choices) > 1 and any(not tile.distance(then) for tile in choices)

    def _gains(self) -> Iterator[Fact]:
        seat, was, now = self._seat, self._was, self.mover
        if self._finishes(was, now):
            yield Fact("reaches", seat, count=now.points, city=now.city)
        if isinstance(self.move, Buy):
            card = CARDS[self.move.card]
            for tile in brought_by(self._view, was, now):
                if tile.kind == "noble":
                    yield Fact("brings_noble", seat)
                elif tile.kind == "post":
                    yield Fact("gains_post", seat, post=tile.id)
            if card.points and not self._view.variant.has_finished(now):
                yield Fact("scores", seat, count=card.points)
            if not any(price(was, card.id)):
                yield Fact("free", seat)

    def _prospects(self) -> Iterator[Fact]:
        seat, was, now = self._seat, self._was, self.mover
        if not self.moves_again:
            return
        # Over ten tokens, what was affordable may have to go back, so all of it is news.
        returning = self._view.phase == "return"
        affordable = [card for card in self.cards_for(now) if not self.short_of(card)]
        if new := [card for card in affordable if returning or shortfall(was, card)]:
            with_it = {card: with_card(self.board, now, card) for card in new}
            rank = self._view.variant.rank
            card = max(new, key=lambda card: (rank(with_it[card]), CARDS[card].level))
            if self._finishes(now, then := with_it[card]):
                yield Fact("threatens", seat, card, count=then.points, city=then.city)
            else:
                yield Fact("keeps" if returning else "affords", seat, card)
        for tiles in nearest_tiles(self.board, now):
            yield from self._step_toward(tiles)

    def _step_toward(self, tiles: list[Tile]) -> Iterator[Fact]:
        """For the nearest of them that the move brings a card nearer. Only one city matters."""
        seat, now = self._seat, self.mover
        for tile in tiles[:1] if tiles[0].kind == "city" else tiles:
            left, points = tile.cards_to_go(now), tile.points_to_go(now)
            if left >= tile.cards_to_go(self._was) or left > _NEAR[tile.kind] or not left + points:
                continue
            if tile.kind == "noble" and left == 1:
                yield Fact("near_noble", seat, colour=lacking_for_noble(now, tile.id).index(1))
            else:
                yield tile.fact("nearer_{}", seat, count=left, other=points or None)
            return

    def _denials(self) -> Iterator[Fact]:
        """Taking the last gems of a colour that a rival needs for a card within one take."""
        emptied = [gem for gem in GEMS if self._view.bank[gem] and not self.board.bank[gem]]
        if not emptied or not self.bank_is_final:
            return
        for seat in self.rivals_to_move():
            rival = self.board.players[seat]
            for card in self.cards_for(rival):
                near = 0 < shortfall(rival, card) <= FULL_TAKE
                for gem in emptied if near and CARDS[card].points >= _WORTH_TELLING else ():
                    if lacking(rival, card)[gem] > rival.tokens[GOLD] * rival.gold_worth:
                        yield Fact("denies", seat, card, gem)
                        return

    def _extra_tokens(self) -> Iterator[Fact]:
        if self.move and self.moves_again and self._view.phase == "action":
            if self._view.variant.brings_gem(self._view, self.move):
                yield Fact("extra_gem", self._seat)
            if self.mover.tokens[GOLD] > self._was.tokens[GOLD]:
                yield Fact("gains_gold", self._seat)

    def _waste(self) -> Iterator[Fact]:
        seat, move, was, now = self._seat, self.move, self._was, self.mover
        excess = sum(now.tokens) + bool(self._extra_gems) - TOKEN_LIMIT
        if self._view.phase == "action" and excess > 0:
            yield Fact("overflows", seat, count=excess)
        if isinstance(move, Buy) and move.payment:
            usual = least_gold_payment(was, move.card) or move.payment
            if gold := move.payment[GOLD] - usual[GOLD]:
                yield Fact("spends_gold", seat, count=gold)
            elif gems := sum(move.payment) - sum(usual):
                yield Fact("spends_gems", seat, count=gems)
        if isinstance(move, Take) and len(move.colours) == 1:
            yield Fact("takes_one", seat)
        if isinstance(move, Reserve) and shortfall(now, move.card) >= _FAR_OFF:
            yield Fact("far_off", seat, count=shortfall(now, move.card))
        if isinstance(move, Reserve | ReserveDeck):
            has_gold = any(player.tokens[GOLD] for player in self._view.players)
            if has_gold and not self._view.bank[GOLD]:
                yield Fact("no_gold", seat)
            if len(now.reserved) == HAND_LIMIT:
                yield Fact("fills_hand", seat)

    def _still_to_move(self) -> range:
        """The seats that get another turn, unless someone ends the game first."""
        if self.board.turn is None:
            return range(0)
        return range(self._seat + 1 if is_last_round(self.board) else 0, len(self._view.players))

    def _finishes(self, was: Player, now: Player) -> bool:
        has_finished = self._view.variant.has_finished
        return has_finished(now) and not has_finished(was)

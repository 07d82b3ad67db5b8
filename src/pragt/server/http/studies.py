"""Studies: what the analysis board sends in place of a table.

A study is a position and the steps taken from it. It lives in the browser, and is played through
anew for each request.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from typing_extensions import TypedDict

from pragt.locale import Message, PragtError
from pragt.rules import (
    CARDS,
    LEVELS,
    Buy,
    Game,
    Player,
    Reserve,
    ReserveDeck,
    Setup,
    TakeGem,
    View,
    parse_move,
)
from pragt.rules.board import unseen_cards
from pragt.rules.position_text import read_position
from pragt.rules.tokens import by_colour

Decks = list[list[int | None]]


class Step(TypedDict, total=False):
    """A `move` with the card that it drew, or an unseen card of the mover's that is `shown`.

    `drawn` is null for a blind card that nobody saw. Where it is left out, the deck decides.
    """

    move: str
    drawn: int | None
    shown: int


@dataclass(frozen=True)
class Start:
    view: View  # unlike a seat's view, it may name any seat's blind cards
    assumed: frozenset[int] = frozenset()

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Start":
        setup = Setup.from_dict(data)
        return cls(replace(View.from_setup(setup), seat=setup.board.turn), setup.assumed)

    @classmethod
    def from_text(cls, text: str, assumed: Collection[int] = ()) -> "Start":
        """A position that names all its cards, so that reading it takes no search."""
        data = read_position(text)
        if any("bonuses" in player for player in data["players"]):
            raise PragtError(Message("analysis.cards_as_counts"))
        start = cls.from_dict(data)
        bought = {card for player in start.view.players for card in player.cards}
        return replace(start, assumed=frozenset(assumed) & bought)

    def without_assuming(self, cards: Collection[int]) -> "Start":
        """With other cards assumed, if some of these were: they have turned up after all."""
        if self.assumed.isdisjoint(cards):
            return self
        data: dict[str, Any] = self.view.to_dict() | {"decks": None, "not_bought": list(cards)}
        for player, listed in zip(self.view.players, data["players"], strict=True):
            if not self.assumed.isdisjoint(player.cards):
                listed |= {"cards": None, "bonuses": by_colour(player.bonuses)}
        return Start.from_dict(data)


def named_cards(steps: Sequence[Step]) -> list[int]:
    return [card for step in steps for card in (step.get("drawn"), step.get("shown")) if card]


def game_from(
    start: Start, steps: Sequence[Step] = (), seed: int = 0, decks: Decks | None = None
) -> Game:
    """The game before its `steps`, with those `decks`, or with shuffled ones that suit the steps.

    Naming a card that the deck did not give plays the whole game again, so a long followed game
    would be slow if its cards were not put on top beforehand.
    """
    record = Game.from_view(start.view, seed, keep_unseen=True).to_record()
    if decks is None:
        decks = [
            [*top, *(card for card in deck if card not in top)][: len(deck)]
            for top, deck in zip(_known_draws(start.view, steps), record["decks"], strict=True)
        ]
    return Game.from_record(record | {"decks": decks})


def take_steps(game: Game, steps: Sequence[Step]) -> list[Step]:
    """Plays them, and gives each with its canonical move and the card that it drew."""
    taken = []
    for step in steps:
        number = len(game.moves) + 1
        try:
            taken.append(_take(game, step))
        except PragtError as error:
            raise PragtError(
                Message("analysis.bad_step", number=number, cause=error.message)
            ) from None
    return taken


def free_cards(game: Game, assumed: Collection[int]) -> list[int]:
    """The cards that could turn up: those not known to be anywhere else."""
    view = _with_all_hands(game, len(game.moves))
    placed = {*view.face_up, *(card for one in view.players for card in one.cards + one.hand)}
    return [card for card in CARDS if card not in placed or card in assumed]


def start_of(game: Game, hidden: Collection[int]) -> View:
    """A game's first position, in which nobody has seen the `hidden` cards."""

    def covered(player: Player) -> Player:
        hand = (replace(one, card=None) if one.card in hidden else one for one in player.reserved)
        return replace(player, reserved=tuple(hand))

    view = _with_all_hands(game, 0)
    return replace(view, players=tuple(map(covered, view.players)))


def steps_of(game: Game, hidden: Collection[int]) -> list[Step]:
    steps = [_step_at(game, ply) for ply in range(len(game.moves))]
    return [{**step, "drawn": None} if step.get("drawn") in hidden else step for step in steps]


def decks_of(game: Game) -> Decks:
    """The order of the cards that were in the decks at a game's first position."""
    dealt = game.view(None, 0).face_up
    return [[card for card in deck if card not in dealt] for deck in game.to_record()["decks"]]


def _known_draws(start: View, steps: Sequence[Step]) -> Decks:
    """What each deck gives, up to the first step that leaves a draw from it to chance.

    A card that cannot be drawn is left out, for its step to be refused when it is played.
    """
    draws: Decks = [[] for _ in LEVELS]
    undrawn = {level: set(unseen_cards(start, level)) for level in LEVELS}
    held = {card for player in start.players for card in player.hand}
    for step, following in pairwise([*steps, Step()]):
        card, level = step.get("drawn"), 0
        with suppress(PragtError):
            match parse_move(step.get("move", "")):
                case ReserveDeck(level=level):
                    held.add(card or 0)
                case Reserve(card=taken) if taken in CARDS:
                    level = CARDS[taken].level
                    held.add(taken)
                case Buy(card=taken) if taken in CARDS and taken not in held:
                    level = CARDS[taken].level
                    # With a trading post, the card is replaced only after the extra gem.
                    if "move" in following and isinstance(parse_move(following["move"]), TakeGem):
                        step, card = following, following.get("drawn")
        held.add(step.get("shown", 0))
        if level in undrawn and "drawn" in step and card in (None, *undrawn[level]):
            draws[level - 1].append(card)
            undrawn[level].discard(card)
        else:
            undrawn.pop(level, None)
    return draws


def _take(game: Game, step: Step) -> Step:
    if "shown" in step:
        if game.turn is None:
            raise PragtError(Message("refusal.over"))
        game.name_unseen(game.turn, step["shown"])
        return {"shown": step["shown"]}
    game.play(step.get("move", ""))
    last = len(game.moves) - 1
    if "drawn" in step and step != _step_at(game, last):
        game.name_drawn(step["drawn"])
    return _step_at(game, last)


def _step_at(game: Game, ply: int) -> Step:
    account = game.account(ply)
    step: Step = {"move": str(game.moves[ply])}
    if account.source == "deck":
        step["drawn"] = game.view(account.seat, ply + 1).players[account.seat].reserved[-1].card
    elif account.drawn:
        step["drawn"] = account.drawn
    return step


def _with_all_hands(game: Game, ply: int) -> View:
    players = (game.view(seat, ply).players[seat] for seat in range(len(game.names)))
    view = game.view(None, ply)
    return replace(view, seat=view.turn, players=tuple(players))

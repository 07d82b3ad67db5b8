"""What one player holds."""

from dataclasses import dataclass, field

from pragt.rules.components import CARDS, NOBLES
from pragt.rules.tokens import GEMS, NO_TOKENS, Gems, Tokens


@dataclass(frozen=True, slots=True)
class ReservedCard:
    """A card in a hand. `card` is None when it was reserved blind by someone else."""

    card: int | None
    level: int
    blind: bool


@dataclass(frozen=True, slots=True)
class Player:
    """A player's things, each in the order gained. `bonuses` and `points` follow from them."""

    tokens: Tokens = NO_TOKENS
    cards: tuple[int, ...] = ()
    reserved: tuple[ReservedCard, ...] = ()
    nobles: tuple[int, ...] = ()
    bonuses: Gems = field(init=False)
    points: int = field(init=False)

    def __post_init__(self) -> None:
        bonuses = [0] * len(GEMS)
        points = sum(NOBLES[noble].points for noble in self.nobles)
        for card in map(CARDS.__getitem__, self.cards):
            bonuses[card.bonus] += 1
            points += card.points
        object.__setattr__(self, "bonuses", tuple(bonuses))
        object.__setattr__(self, "points", points)

    @property
    def hand(self) -> tuple[int, ...]:
        """The ids of the reserved cards, as far as they are known."""
        return tuple(held.card for held in self.reserved if held.card is not None)

"""The numbers of the game, and the two rule sets, which differ only in gold."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from pragt.locale import Message, PragtError
from pragt.rules.errors import quote
from pragt.rules.tokens import GEMS, Tokens

PLAYER_COUNTS = (2, 3, 4)
ROW_LENGTH = 4
HAND_LIMIT = 3
TOKEN_LIMIT = 10
PAIR_NEEDS = 4  # tokens of a colour in the bank, for two of them to be taken
WINNING_POINTS = 15
LAST_ROUND = 200


@dataclass(frozen=True, slots=True)
class RuleSet:
    """A named set-up. Each tuple has its figure for two, three and four players."""

    name: str
    gold: tuple[int, int, int]
    gems: tuple[int, int, int] = (4, 5, 7)
    nobles: tuple[int, int, int] = (3, 4, 5)

    def bank(self, players: int) -> Tokens:
        """The tokens that a game starts with."""
        column = _column(players)
        return (*[self.gems[column]] * len(GEMS), self.gold[column])

    def noble_count(self, players: int) -> int:
        return self.nobles[_column(players)]


RULE_SETS: Mapping[str, RuleSet] = MappingProxyType(
    {"pragt": RuleSet("pragt", gold=(0, 0, 7)), "classic": RuleSet("classic", gold=(5, 5, 5))}
)
DEFAULT_RULES = "pragt"


def rule_set(name: object) -> RuleSet:
    """The rule set of that name, in any case."""
    if isinstance(name, str) and (found := RULE_SETS.get(name.strip().lower())):
        return found
    raise PragtError(Message("rules.unknown_rules", name=quote(name), known=list(RULE_SETS)))


def check_player_count(players: object) -> None:
    if players not in PLAYER_COUNTS:
        raise PragtError(Message("rules.player_count", given=quote(players)))


def _column(players: int) -> int:
    check_player_count(players)
    return PLAYER_COUNTS.index(players)

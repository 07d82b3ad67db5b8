"""Nobles, cities and trading posts: the tiles that cards bring, and how far a player is from each.

The coach speaks of all three in the same ways, so it asks about them here.
"""

from dataclasses import dataclass, replace
from typing import Literal

from pragt.coach.findings import Fact
from pragt.rules import GOLD, POSTS, Player
from pragt.rules.board import Board
from pragt.rules.cities import lacking_for_city
from pragt.rules.prices import lacking_for_noble
from pragt.rules.steps import willing_nobles
from pragt.rules.trading_posts import lacking_for_post

TileKind = Literal["noble", "city", "post"]

_POINTS_PER_CARD = 2  # about what a turn late in a game brings, if it is not spent on a colour


@dataclass(frozen=True, slots=True)
class Tile:
    kind: TileKind
    id: int

    def cards_to_go(self, player: Player) -> int:
        match self.kind:
            case "noble":
                return sum(lacking_for_noble(player, self.id))
            case "city":
                return lacking_for_city(player, self.id).card_count
            case "post":
                return sum(lacking_for_post(player, self.id).cards)

    def points_to_go(self, player: Player) -> int:
        return lacking_for_city(player, self.id).points if self.kind == "city" else 0

    def distance(self, player: Player) -> float:
        """Roughly in purchases."""
        return self.cards_to_go(player) + self.points_to_go(player) / _POINTS_PER_CARD

    def fact(self, kind: str, seat: int, **numbers: int | None) -> Fact:
        """A fact about this tile. `{}` in its kind stands for the tile's."""
        return Fact(kind.format(self.kind), seat, **numbers, **{self.kind: self.id})


def nearest_tiles(board: Board, player: Player) -> list[list[Tile]]:
    """The cities or nobles that the player can head for, and then the posts, the nearest first."""
    kinds = [
        [Tile("city", city) for city in board.cities if player.city is None],
        [Tile("noble", noble) for noble in board.nobles],
        [
            Tile("post", post)
            for post in board.variant.posts
            if _is_worth_cards(board, player, post)
        ],
    ]
    return [sorted(tiles, key=lambda tile: tile.distance(player)) for tiles in kinds if tiles]


def tiles_gained(was: Player, now: Player) -> list[Tile]:
    """The weightiest first."""
    posts = sorted(set(now.posts) - set(was.posts), key=lambda post: (-POSTS[post].points, post))
    return [
        *([Tile("city", now.city)] if now.city and not was.city else []),
        *(Tile("noble", noble) for noble in now.nobles[len(was.nobles) :]),
        *(Tile("post", post) for post in posts),
    ]


def with_rewards(board: Board) -> Board:
    """In the middle of a turn: as if the mover had been given what its end will bring."""
    if board.turn is None or board.phase == "action":
        return board
    mover = board.variant.rewarded(board, board.mover)
    return replace(
        board,
        players=tuple(mover if seat == board.turn else p for seat, p in enumerate(board.players)),
        nobles=tuple(noble for noble in board.nobles if noble not in mover.nobles),
        cities=tuple(city for city in board.cities if city != mover.city),
    )


def brought_by(board: Board, was: Player, now: Player) -> list[Tile]:
    """The tiles that a purchase brings. A noble who was waiting already is not its doing."""
    waiting = willing_nobles(board, was)
    return [tile for tile in tiles_gained(was, now) if not (waiting and tile.kind == "noble")]


def _is_worth_cards(board: Board, player: Player, post: int) -> bool:
    """Whether cards alone would bring the post, and it does something in this game."""
    is_idle = POSTS[post].gold_worth > 1 and not board.variant.bank[GOLD]
    return not (post in player.posts or lacking_for_post(player, post).nobles or is_idle)

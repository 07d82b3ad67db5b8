"""From the plain rules' views to tracked games, and back."""

from typing import cast

import numpy as np

from pragt.kernel.game.lanes import unpack
from pragt.kernel.game.observation import observation_size
from pragt.kernel.game.position import (
    BY_THE_PLAYERS,
    ENDINGS,
    EXPANSIONS,
    NO_GOAL,
    OVER,
    PHASES,
    ROW_WIDTH,
    Position,
)
from pragt.kernel.game.tables import CARD_COUNT
from pragt.kernel.game.tracked import TRACKED, Tracked, write_shares
from pragt.kernel.jit import Array
from pragt.rules import CARDS, POSTS, RULE_SETS, Player, ReservedCard, Variant, View, variant
from pragt.rules.board import ENDED_BY_PEOPLE, Ending, Phase
from pragt.rules.position import Position as WholePosition


def opened(memory: Array) -> Tracked:
    """The record in those bytes. They are kept as bytes since NumPy does not copy padding."""
    game: Tracked = np.frombuffer(memory, TRACKED)[0]
    return game


def new_memory(played: Variant) -> Array:
    """For a game of that variant. Its position is still to be set, and then caught up with."""
    memory = np.zeros(TRACKED.itemsize, np.uint8)
    game = opened(memory)
    game.observation_size = observation_size(played.players, played.options.expansion)
    game.rules = list(RULE_SETS).index(played.rule_set.name)
    game.extra_nobles = played.options.extra_nobles
    game.head_starts[: played.players] = played.head_starts
    return memory


def note_history(game: Tracked, view: View) -> None:
    """Keeps what the view tells beyond its position."""
    gains, gainers = [], []
    for seat, player in enumerate(view.players):
        gains += [*player.cards, *(CARD_COUNT + noble for noble in player.nobles)]
        gainers += [seat] * (len(player.cards) + len(player.nobles))
    game.gains[: len(gains)], game.gainers[: len(gains)] = gains, gainers
    game.gain_count, game.ply = len(gains), view.ply
    if view.ending in ENDED_BY_PEOPLE:
        game.people_ending = ENDED_BY_PEOPLE.index(view.ending)
        game.people_winners[list(view.winners)] = True


def winners_of(game: Tracked) -> list[int]:
    shares = np.zeros(game.position.players)
    write_shares(game, shares)
    winners: list[int] = shares.nonzero()[0].tolist()
    return winners


def table_of(position: Position) -> list[list[int | None]]:
    rows = position.table.reshape(-1, ROW_WIDTH).tolist()
    return [[card or None for card in row] for row in rows]


def view_of(game: Tracked, seat: int | None) -> View:
    position, played = game.position, _variant_of(game)
    decks = tuple(position.deck_sizes.tolist())
    by_people = position.ending == BY_THE_PLAYERS
    ending = ENDED_BY_PEOPLE[game.people_ending] if by_people else ENDINGS[position.ending]
    whole = WholePosition(
        rules=played.rule_set.name,
        options=played.options,
        ply=int(game.ply),
        round=int(position.round_number),
        turn=None if position.phase == OVER else int(position.turn),
        phase=cast(Phase, PHASES[position.phase]),
        passes=int(position.passes),
        bank=unpack(position.bank),
        table=tuple(map(tuple, table_of(position))),
        decks=decks,
        draw_order=(),  # no view has it
        nobles=tuple(position.nobles[: position.noble_count].tolist()),
        cities=tuple(position.cities[: position.city_count].tolist()),
        players=tuple(_player_of(game, owner) for owner in range(position.players)),
        winners=tuple(winners_of(game)),
        ending=cast(Ending | None, ending),
        barred_gem=int(position.barred_gems).bit_length() - 1 if position.barred_gems else None,
    )
    return whole.view(seat)


def _variant_of(game: Tracked) -> Variant:
    position = game.position
    options = {
        "target": None if position.goal == NO_GOAL else int(position.goal),
        "head_start": game.head_starts[: position.players].tolist(),
        "extra_nobles": bool(game.extra_nobles),
        "expansion": EXPANSIONS[position.expansion],
    }
    return variant(list(RULE_SETS)[game.rules], int(position.players), options)


def _player_of(game: Tracked, seat: int) -> Player:
    position = game.position
    gains = game.gains[: game.gain_count][game.gainers[: game.gain_count] == seat].tolist()
    hand = zip(position.hands[seat].tolist(), position.blind[seat].tolist(), strict=True)
    return Player(
        tokens=unpack(position.tokens[seat]),
        cards=tuple(piece for piece in gains if piece <= CARD_COUNT),
        reserved=tuple(
            ReservedCard(card, CARDS[card].level, bool(blind)) for card, blind in hand if card
        ),
        nobles=tuple(piece - CARD_COUNT for piece in gains if piece > CARD_COUNT),
        city=int(position.city_of[seat]) or None,
        posts=tuple(post for post in POSTS if position.posts[seat] >> post - 1 & 1),
        head_start=int(game.head_starts[seat]),
    )

"""What the network is told about a position: only what the mover can see.

A feature is a row number in one of the network's tables, and stands for a small combination of
counts, such as "lacks 2 gems for a 4-point card". No feature names a card, a colour or a place,
so what is learnt about one holds for all. Seats are counted from the mover, who is 0.

A net's file lists its blocks by name, and a block that it lacks is read as zeros. So a block may
be added, but one that has been released keeps its name, its dimensions and its meaning.

*Progress* is a seat's points, shifted so that `GOAL` begins the last round under every option.
"""

from typing import Protocol

import numpy as np

from pragt.kernel.game.actions import MOST_LEGAL
from pragt.kernel.game.lanes import GEM_COLOURS
from pragt.kernel.game.position import CITIES_IN_PLAY, PLACES, ROWS, SEATS
from pragt.kernel.game.trading_posts import POST_COUNT
from pragt.kernel.jit import Array, record_type
from pragt.kernel.net.feature_tables import FeatureTable
from pragt.rules import HAND_LIMIT, PLAYER_COUNTS

GOAL = 15
FAR = 7  # a noble that is this many cards away, or more
MOST_LEAD = 8
AIMS = 5  # of a plan: 2, 4, 6 or 8 points more, or to begin the last round
EFFORTS = 17  # of a plan, in thirds of a turn
_TABLE_SIZES = len(PLAYER_COUNTS)
_MOST_NOBLES = SEATS + 1

# The stage of the game, which every card, every colour and the whole is told.
STAGE = FeatureTable()
SEAT_AND_PLAYERS = STAGE.block("seat_and_players", _TABLE_SIZES, SEATS)
PHASE_AND_RULES = STAGE.block("phase_and_rules", 3, 2)
OWN_PROGRESS = STAGE.block("own_progress", GOAL + 1)
RIVAL_PROGRESS = STAGE.block("rival_progress", GOAL + 1)
OWN_CARDS = STAGE.block("own_cards", 16)
OWN_TOKENS_AND_HAND = STAGE.block("own_tokens_and_hand", 14, HAND_LIMIT + 1)
OTHER_GOAL = STAGE.block("other_goal", 9, since=2)  # in steps of three points
EXPANSION_AND_CHOICE = STAGE.block("expansion_and_choice", 2, 2, since=2)
OWN_POWERS = STAGE.block("own_powers", 8, since=2)
TURNS_TO_FINISH = STAGE.block("turns_to_finish", 7, 7, since=2)  # the mover's and a rival's
STAGE_FEATURES = len(STAGE.blocks)

# A card: where it lies, and then what it means to each seat that could buy it.
CARD = FeatureTable()
CARD_PLACE = CARD.block("place", SEATS + 1, ROWS, 2)  # table or a hand, level, hidden
LACK_AND_POINTS = CARD.block("lack_and_points", SEATS, 10, 6)
WORST_COLOUR_AND_PRICE = CARD.block("worst_colour_and_price", SEATS, 5, 12)
NOBLE_HELP_AND_LACK = CARD.block("noble_help_and_lack", SEATS, FAR, 4)
FINISH_AND_LACK = CARD.block("finish_and_lack", SEATS, 8, 5)
SCARCITY_AND_OVERFLOW = CARD.block("scarcity_and_overflow", SEATS, 4, 4)
GOLD_AND_BONUS = CARD.block("gold_and_bonus", SEATS, 4, 6)
CITY_GAIN_AND_LACK = CARD.block("city_gain_and_lack", SEATS, 7, 4, since=2)
POST_HELP_AND_LACK = CARD.block("post_help_and_lack", SEATS, POST_COUNT, 4, 3, since=2)
PLANS_FOR_POINTS = CARD.block("plans_for_points", SEATS, 8, 9, since=2)
PLAN_TO_FINISH = CARD.block("plan_to_finish", SEATS, EFFORTS, 3, since=2)  # and if the quickest
CARD_FEATURES = 1 + (len(CARD.blocks) - 2) * SEATS  # a game has one expansion at most

# How a card bears on a colour: the mover's need, a rival's need, and whether it is the bonus.
NEEDS = 6
GATE_ROWS = NEEDS * NEEDS * 2

COLOUR = FeatureTable()
BANK = COLOUR.block("bank", _TABLE_SIZES, 8)
TOKENS_AND_BONUS = COLOUR.block("tokens_and_bonus", SEATS, 8, 8)
NOBLE_NEED_AND_DISTANCE = COLOUR.block("noble_need_and_distance", SEATS, 5, 9)  # or a city's
CITY_NEED_AND_GAP = COLOUR.block("city_need_and_gap", SEATS, 5, 8, since=2)
POST_NEED = COLOUR.block("post_need", SEATS, POST_COUNT, 6, since=2)
COLOUR_FEATURES = 2 + SEATS * (1 + _MOST_NOBLES + 2)  # no colour is in over two posts

GAME = FeatureTable()
SEAT_PROGRESS = GAME.block("seat_progress", SEATS, 21)
SEAT_CARDS = GAME.block("seat_cards", SEATS, 21)
SEAT_TOKENS = GAME.block("seat_tokens", SEATS, 14)
SEAT_GOLD_AND_HAND = GAME.block("seat_gold_and_hand", SEATS, 6, HAND_LIMIT + 1)
SEAT_REACH = GAME.block("seat_reach", SEATS, 22)  # the progress after its best purchase now
REACH_LEAD = GAME.block("reach_lead", SEATS, 2 * MOST_LEAD + 1)
CARD_LEAD = GAME.block("card_lead", SEATS, 3)
NOBLE_RACE = GAME.block("noble_race", FAR + 1, FAR + 1)
BANK_GOLD_AND_PASSES = GAME.block("bank_gold_and_passes", 4, 4)
DECK_LEFT = GAME.block("deck_left", 5)
SEAT_SETBACK = GAME.block("seat_setback", SEATS, 11, since=2)  # its progress below zero
CITY_CARDS_AND_POINTS = GAME.block("city_cards_and_points", SEATS, 9, 9, since=2)
SEAT_POSTS = GAME.block("seat_posts", SEATS, 1 << POST_COUNT, since=2)
POST_DISTANCE = GAME.block("post_distance", SEATS, POST_COUNT, 6, since=2)
AIM_AND_EFFORT = GAME.block("aim_and_effort", SEATS, AIMS, EFFORTS, since=2)
FINISH_RACE = GAME.block("finish_race", EFFORTS, EFFORTS, since=2)
GAME_FEATURES = SEATS * (9 + AIMS + max(POST_COUNT, CITIES_IN_PLAY)) + _MOST_NOBLES + 3

ACTION_KINDS = 14
ACTION = FeatureTable()
ACTION_OVERFLOW = ACTION.block("overflow", ACTION_KINDS, 4)
ACTION_UNLOCKS = ACTION.block("unlocks", ACTION_KINDS, 7, 3)
ACTION_FEATURES = len(ACTION.blocks)

# The parts of a position that an action touches: the table, each hand in turn, then the colours.
CARD_SLOTS = PLACES + SEATS * HAND_LIMIT
FIRST_COLOUR_PART = CARD_SLOTS
PARTS = CARD_SLOTS + GEM_COLOURS
MOST_PARTS = 3
PLAN_CARDS = 16  # the table and one hand, filled up to a vector's length


class Plans(Protocol):
    """The fields of `PLANS`, in which one seat's plans are worked out. A row has each card."""

    prices: Array  # by colour, like the next
    gives: Array
    efforts: Array  # one row, for the card alone
    aims: Array  # by aim: the progress that it takes
    quickest: Array  # by aim: the least effort of a plan with the card
    nobles: Array  # by one card's colour: lanes with the nobles that it and another bring


PLANS = record_type(
    ("prices", np.int8, (GEM_COLOURS, PLAN_CARDS)),
    ("gives", np.int8, (GEM_COLOURS, PLAN_CARDS)),
    ("efforts", np.int8, (1, PLAN_CARDS)),
    ("aims", np.int8, (AIMS, PLAN_CARDS)),
    ("quickest", np.int8, (AIMS, PLAN_CARDS)),
    ("nobles", np.int64, GEM_COLOURS),
)


class Features(Protocol):
    """The fields of `FEATURES`. A list of rows has its length in the matching `_sizes`."""

    gates: Array  # by card slot: lanes with a gate row for each colour
    plans: Plans
    prospects: Array  # by seat from the mover: the table and its hand, as far as they are seen
    gains: Array  # the progress that each of those brings
    stage: Array
    stage_size: int
    filled: Array  # the card slots that are not empty
    filled_size: int
    cards: Array
    card_sizes: Array  # 0 for an empty slot
    colours: Array
    colour_sizes: Array
    game: Array
    game_size: int
    progress: Array  # by seat from the mover, like the next
    reach: Array
    near: Array  # the cards that one action could bring within the mover's means
    near_size: int
    legal: Array
    legal_size: int
    kinds: Array  # by index into `legal`, like the next three
    actions: Array
    parts: Array
    part_sizes: Array


FEATURES = record_type(
    ("gates", np.int64, CARD_SLOTS),
    ("plans", PLANS),
    ("prospects", np.int8, (SEATS, PLAN_CARDS)),
    ("gains", np.int8, (SEATS, PLAN_CARDS)),
    ("stage", np.int16, STAGE_FEATURES),
    ("stage_size", np.int16),
    ("filled", np.int16, CARD_SLOTS),
    ("filled_size", np.int16),
    ("cards", np.int16, (CARD_SLOTS, CARD_FEATURES)),
    ("card_sizes", np.int16, CARD_SLOTS),
    ("colours", np.int16, (GEM_COLOURS, COLOUR_FEATURES)),
    ("colour_sizes", np.int16, GEM_COLOURS),
    ("game", np.int16, GAME_FEATURES),
    ("game_size", np.int16),
    ("progress", np.int16, SEATS),
    ("reach", np.int16, SEATS),
    ("near", np.int16, PLACES + HAND_LIMIT + 1),
    ("near_size", np.int16),
    ("legal_size", np.int16),
    ("kinds", np.int16, MOST_LEGAL),
    ("actions", np.int16, (MOST_LEGAL, ACTION_FEATURES)),
    ("parts", np.int16, (MOST_LEGAL, MOST_PARTS)),
    ("part_sizes", np.int16, MOST_LEGAL),
    ("legal", np.int8, MOST_LEGAL),
)

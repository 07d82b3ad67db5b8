"""The rules, compiled: positions, actions, observations, and the bridge from `pragt.rules`."""

from pragt.kernel.game.actions import (
    ACTIONS,
    ALL_ACTIONS,
    BUY,
    BUY_RESERVED,
    MOST_LEGAL,
    RESERVE,
    RESERVE_DECK,
    action_count,
    new_action_list,
)
from pragt.kernel.game.batch import (
    ANY_SEAT,
    ORIGIN,
    Batch,
    Step,
    act_in_games,
    report_games,
    restart_games,
    sample_actions,
    step_games,
    write_rewards,
)
from pragt.kernel.game.bridge import (
    action_among,
    actions_by_move,
    load_view,
    new_box,
    observation_of,
    viewer_of,
)
from pragt.kernel.game.lanes import GEM_COLOURS, count
from pragt.kernel.game.observation import observation_size
from pragt.kernel.game.observation_text import describe_observation
from pragt.kernel.game.playouts import random_games
from pragt.kernel.game.position import (
    BY_LAST_ROUND,
    PLACES,
    POSITION,
    ROW_WIDTH,
    SEATS,
    Position,
    deal,
)

__all__ = [
    "ACTIONS",
    "ALL_ACTIONS",
    "ANY_SEAT",
    "BUY",
    "BUY_RESERVED",
    "BY_LAST_ROUND",
    "GEM_COLOURS",
    "MOST_LEGAL",
    "ORIGIN",
    "PLACES",
    "POSITION",
    "RESERVE",
    "RESERVE_DECK",
    "ROW_WIDTH",
    "SEATS",
    "Batch",
    "Position",
    "Step",
    "act_in_games",
    "action_among",
    "action_count",
    "actions_by_move",
    "count",
    "deal",
    "describe_observation",
    "load_view",
    "new_action_list",
    "new_box",
    "observation_of",
    "observation_size",
    "random_games",
    "report_games",
    "restart_games",
    "sample_actions",
    "step_games",
    "viewer_of",
    "write_rewards",
]

"""The spaces that all the environments share."""

import numpy as np
from gymnasium import spaces

from pragt.kernel.game import action_count, observation_size
from pragt.rules import LAST_ROUND, Variant


def observation_bytes(variant: Variant) -> int:
    return observation_size(variant.players, variant.options.expansion)


def observation_space(variant: Variant) -> spaces.Box:
    """The round is the largest number in an observation."""
    return spaces.Box(0, LAST_ROUND, (observation_bytes(variant),), np.uint8)


def action_space(variant: Variant) -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(action_count(variant.options.expansion))

"""What `gymnasium.make` and `gymnasium.make_vec` give for `Pragt-v1`."""

from typing import Any

import gymnasium

from pragt.rl.opponents import is_compiled
from pragt.rl.vector import VectorEnv

_ID = "Pragt-v1"
_FOR_GYMNASIUM = {"max_episode_steps", "disable_env_checker"}


def make_vector(num_envs: int, opponent: Any = "random", **settings: Any) -> Any:
    """The same game as `gymnasium.make` gives, in the kernel if its opponent can play there."""
    asks_for_kernel = opponent is None or not settings.keys().isdisjoint({"simulations", "net"})
    if asks_for_kernel or (is_compiled(opponent) and _FOR_GYMNASIUM.isdisjoint(settings)):
        return VectorEnv(num_envs, opponent=opponent, **settings)
    return gymnasium.make_vec(_ID, num_envs, "sync", opponent=opponent, **settings)


def register() -> None:
    gymnasium.register(
        _ID, "pragt.rl.single:SingleAgentEnv", vector_entry_point=f"{__name__}:make_vector"
    )

"""Environments for reinforcement learning. They need the extra `rl`."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError('pragt.rl needs its extra. In Pragt\'s folder, run: pip install ".[rl]"')

from pragt.rl.aec import env
from pragt.rl.registration import register
from pragt.rl.single import SingleAgentEnv
from pragt.rl.vector import VectorEnv
from pragt.rl.views import action_of, observe

__all__ = ["SingleAgentEnv", "VectorEnv", "action_of", "env", "observe"]

register()

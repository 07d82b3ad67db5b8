"""Trains MaskablePPO against `random`, shows its score before and after, and makes it a bot.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py
pragt arena examples/maskable_ppo.py:PolicyBot random --rules classic
"""

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import pragt.rl

STEPS, TEST_GAMES, MODEL = 60_000, 300, "maskable_ppo.zip"


class PolicyBot:
    def __init__(self):
        self.model = MaskablePPO.load(MODEL)

    def choose(self, view):
        moves = {pragt.rl.action_of(view, move): move for move in view.legal_moves}
        mask = np.isin(np.arange(self.model.action_space.n), list(moves))
        seen = scaled(pragt.rl.observe(view))
        action, _ = self.model.predict(seen, action_masks=mask, deterministic=True)
        return moves[int(action)]


def scaled(seen: np.ndarray) -> np.ndarray:
    """Most bytes of an observation are below 8, and a network learns best from small inputs."""
    return seen / np.float32(4)


def make_env() -> gymnasium.Env:
    env = pragt.rl.SingleAgentEnv("random", rules="classic")
    space = gymnasium.spaces.Box(0, 50, env.observation_space.shape, np.float32)
    return gymnasium.wrappers.TransformObservation(env, scaled, space)


def wins(model: MaskablePPO) -> int:
    env, won = make_env(), 0
    for seed in range(TEST_GAMES):
        seen, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            action, _ = model.predict(seen, action_masks=info["action_mask"])
            seen, reward, terminated, truncated, info = env.step(action)
        won += reward == 1
    return won


if __name__ == "__main__":
    envs = make_vec_env(make_env, n_envs=8, seed=1_000_000)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=256, batch_size=256, learning_rate=1e-3, seed=1000
    )
    print(f"Before: {wins(model)} wins in {TEST_GAMES} games")
    model.learn(STEPS)
    print(f"After {STEPS} steps: {wins(model)} wins in {TEST_GAMES} games")
    model.save(MODEL)

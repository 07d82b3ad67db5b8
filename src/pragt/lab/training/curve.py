"""The learning curve as a picture."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from matplotlib.figure import Figure

from pragt.lab.training.folder import Generation


def plot(history: Sequence[Generation], path: Path) -> None:
    games = list(accumulate(generation.games for generation in history))
    figure = Figure(figsize=(9, 3), layout="constrained")
    match, policy, value = figure.subplots(1, 3, sharex=True)
    colours = ["tab:green" if generation.kept else "tab:gray" for generation in history]
    match.scatter(games, [generation.score for generation in history], s=8, c=colours)
    match.axhline(0.5, color="black", linewidth=0.5)
    match.set_title("New net against the best (green: kept)", fontsize=10)
    policy.plot(games, [generation.policy_loss for generation in history])
    policy.set_title("Policy loss", fontsize=10)
    value.plot(games, [generation.value_loss for generation in history])
    value.set_title("Value loss", fontsize=10)
    figure.supxlabel("Games of self-play", fontsize=10)
    figure.savefig(path, dpi=100)

"""Do the chances come true, and do they say more than the score does?"""

import random

import numpy as np

from pragt.coach.findings import result_of
from pragt.coach.judge import judge
from pragt.rules import Game, View

_DECILES = 10
_Z = 1.96


def measure(games: list[Game], per_game: int, chance: random.Random) -> None:
    """Takes one position from each of `per_game` equal parts of every game."""
    predicted, outcomes, features = [], [], []
    for game in games:
        result = result_of(game.view(None))
        for part in range(per_game):
            ply = int((part + chance.random()) * len(game.moves) / per_game)
            seat = game.mover(ply)
            view = game.view(seat, ply)
            predicted.append(judge(view, game.moves[ply]).best.chances[seat])
            outcomes.append(result[seat])
            features.append(_score_features(view, seat))
    coach, won = np.array(predicted), np.array(outcomes)

    print(f"Calibration: {len(coach)} positions from {len(games)} games")
    gaps, deciles = [], np.array_split(np.argsort(coach, kind="stable"), _DECILES)
    for decile in deciles:
        gaps.append(abs(coach[decile].mean() - won[decile].mean()))
        print(f"  predicted {coach[decile].mean():6.1%}   won {won[decile].mean():6.1%}")
    print(f"  mean gap by decile: {100 * np.mean(gaps):.1f} points, largest {100 * max(gaps):.1f}")
    # Even true chances leave a gap in a sample of this size: the mean of a half-normal.
    noise = np.mean([np.sqrt((coach[d] * (1 - coach[d])).sum()) / len(d) for d in deciles])
    print(f"  expected by chance alone: {100 * noise * np.sqrt(2 / np.pi):.1f} points")

    errors, rival_errors = (coach - won) ** 2, (_fitted(np.array(features), won) - won) ** 2
    by_game = (rival_errors - errors).reshape(len(games), per_game).mean(axis=1)
    margin = _Z * by_game.std(ddof=1) / np.sqrt(len(games))
    print(f"  Brier score: coach {errors.mean():.3f}, lead and round {rival_errors.mean():.3f}")
    print(f"  difference {by_game.mean():.3f} ± {margin:.3f} (95%, by game)")


def _score_features(view: View, seat: int) -> list[float]:
    rivals = [player.points for other, player in enumerate(view.players) if other != seat]
    lead, stage = view.players[seat].points - max(rivals), view.round / 10
    return [1, lead, stage, lead * stage, lead * stage**2, seat]


def _fitted(features: np.ndarray, won: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method. Fitting on the test positions only flatters it."""
    weights = np.zeros(features.shape[1])
    for _ in range(25):
        guess = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * guess * (1 - guess)) @ features + 1e-6 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (won - guess))
    return 1 / (1 + np.exp(-features @ weights))

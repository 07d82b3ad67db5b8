"""The Muon optimiser (Jordan et al., 2024), which moves a matrix equally far in all directions.

PyTorch's own works in bfloat16, which most processors must imitate, some twenty times slower.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
_ADAMS_STEP = 0.2  # the usual size of Adam's step for a weight, so that the two can share a rate
# Five rounds of this odd polynomial take every singular value close to 1.
_LINEAR, _CUBIC, _QUINTIC = 3.4445, -4.775, 2.0315
_ROUNDS = 5


def _orthogonal(matrix: Tensor) -> Tensor:
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(_ROUNDS):
        square = matrix.T @ matrix
        higher = torch.addmm(square, square, square, beta=_CUBIC, alpha=_QUINTIC)
        matrix = torch.addmm(matrix, matrix, higher, beta=_LINEAR)
    return matrix


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    def step(self) -> None:
        [group] = self.param_groups
        with torch.no_grad():
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"] * _ADAMS_STEP * max(matrix.shape) ** 0.5)

"""Momentum with orthogonalised updates (Jordan and others, 2024), which needs few steps to converge."""

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.02


def orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps, which bring every singular value near 1."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Muon:
    def __init__(self, kernels: list[Tensor]) -> None:
        self.kernels = kernels
        self.velocities = [torch.zeros_like(kernel) for kernel in kernels]

    def step(self, rate: float) -> None:
        for kernel, velocity in zip(self.kernels, self.velocities):
            assert kernel.grad is not None
            velocity.mul_(MOMENTUM).add_(kernel.grad)
            update = orthogonalise((kernel.grad + MOMENTUM * velocity).flatten(1))
            kernel.data.mul_(1 - rate * WEIGHT_DECAY).sub_(update.view(kernel.shape), alpha=rate)

"""The training loop."""

import pickle
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from augment import Augmenter, centre_heat
from muon import Muon
from network import UNet, split, to_input
from tiles import Tile

BATCH = 8
KERNEL_RATE = 0.01
OTHER_RATE = 0.003
CENTRE_WEIGHT = 4.0
CHECKPOINT_STEPS = 500


def next_batch(augmenter: Augmenter) -> tuple[Tensor, Tensor, Tensor]:
    crops = [augmenter.crop() for _ in range(BATCH)]
    rgb = to_input(np.stack([crop.rgb for crop in crops]))
    canopy = torch.from_numpy(np.stack([crop.canopy for crop in crops]))
    heat = torch.from_numpy(np.stack([centre_heat(crop.points) for crop in crops]))
    return rgb, canopy, heat


def batch_loss(network: UNet, rgb: Tensor, canopy: Tensor, heat: Tensor) -> Tensor:
    canopy_logits, centre_logits = split(network(rgb))
    found = canopy_logits.sigmoid()
    dice = 2 * (found * canopy).sum() / (found.sum() + canopy.sum() + 1)
    entropy = functional.binary_cross_entropy_with_logits
    loss: Tensor = entropy(canopy_logits, canopy) + (1 - dice) / 2 + CENTRE_WEIGHT * entropy(centre_logits, heat)
    return loss


def pace(step: int, steps: int) -> float:
    """The share of the full learning rate: a short rise, a plateau, then a long fall to nothing."""
    return min(step / 100, 1, (steps - step + 1) / (0.7 * steps))


def fit(network: UNet, tiles: list[Tile], steps: int, checkpoint: Path) -> None:
    """Trains up to `steps`, going on from the checkpoint if there is one."""
    done = 0
    if checkpoint.exists():
        try:
            done, state = torch.load(checkpoint, weights_only=True)
            network.load_state_dict(state)
        except (OSError, EOFError, RuntimeError, ValueError, pickle.UnpicklingError) as error:
            raise SystemExit(f"{checkpoint}: not a checkpoint of this network, or a damaged one") from error
        print(f"going on from step {int(done)} of {checkpoint}", file=sys.stderr)
    network.to(memory_format=torch.channels_last)
    kernels = {name for name, value in network.named_parameters() if value.ndim == 4 and name != "head.weight"}
    muon = Muon([value for name, value in network.named_parameters() if name in kernels])
    adam = torch.optim.Adam([value for name, value in network.named_parameters() if name not in kernels])
    augmenter = Augmenter(tiles, seed=int(done))
    losses = []
    for step in range(int(done) + 1, steps + 1):
        network.zero_grad(set_to_none=True)
        loss = batch_loss(network, *next_batch(augmenter))
        loss.backward()
        losses.append(loss.item())
        muon.step(KERNEL_RATE * pace(step, steps))
        adam.param_groups[0]["lr"] = OTHER_RATE * pace(step, steps)
        adam.step()
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save([torch.tensor(step), network.state_dict()], f"{checkpoint}.part")
            Path(f"{checkpoint}.part").replace(checkpoint)
            print(f"step {step} of {steps}: loss {np.mean(losses[-CHECKPOINT_STEPS:]):.4f}", file=sys.stderr)

#!/usr/bin/python3
"""Runs a weights file in PyTorch: the yardstick for the C code's results and speed."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from network import UNet, fold_batch_norm, to_input
from weights import decode

SQUARE_KILOMETRE = 1667  # pixels a side, at 0.6 m


def write_logits(network: UNet, image: Path, output: Path) -> None:
    """Little-endian floats, as [row][column][logit]. The image's sides must be multiples of 16."""
    logits = network(to_input(np.array(Image.open(image).convert("RGB"), np.float32)[None]))
    output.write_bytes(logits[0].permute(1, 2, 0).numpy().astype("<f4").tobytes())


def time_network(network: UNet) -> None:
    """The network alone: nothing is counted for converting pixels, or for making the mask and centres."""
    side = SQUARE_KILOMETRE + -SQUARE_KILOMETRE % 16
    for name, layout in (("default layout", torch.contiguous_format), ("channels last", torch.channels_last)):
        network.to(memory_format=layout)
        pixels = torch.rand(1, 3, side, side).contiguous(memory_format=layout)
        times = []
        for _ in range(6):
            start = time.process_time()
            network(pixels)
            times.append(time.process_time() - start)
        print(f"1.0 km2, {name}: one thread {min(times):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=Path(__file__).with_name("canopy.weights"))
    parser.add_argument("--logits", type=Path, nargs=2, metavar=("IMAGE", "OUT"), help="instead of timing")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    network = UNet()
    decode(arguments.weights.read_bytes(), fold_batch_norm(network))
    with torch.inference_mode():
        if arguments.logits:
            write_logits(network, *arguments.logits)
        else:
            time_network(network)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        raise SystemExit(error) from error

#!/usr/bin/python3
"""Trains the canopy model on labelled tiles, and writes weights for `bough canopy --weights`."""

import argparse
from pathlib import Path

import torch

from calibrate import least_score
from fit import fit
from network import UNet, fold_batch_norm
from tiles import read_tiles
from weights import encode


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tiles", type=Path, help="a text file that names tiles, beside images/, masks/ and points/")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.weights")
    parser.add_argument("--metres-per-pixel", type=float, required=True, help="the tiles' scale, 0.1 to 2")
    parser.add_argument("--steps", type=int, default=18500, help="batches to train on (default %(default)s)")
    parser.add_argument("--threads", type=int, default=1, help="(default %(default)s)")
    parser.add_argument("--credit", type=Path, help="a text file that credits the data, to keep in the weights")
    arguments = parser.parse_args()
    if not 0.1 <= arguments.metres_per_pixel <= 2:
        parser.error(f"--metres-per-pixel is {arguments.metres_per_pixel}, allowed is 0.1 to 2")
    if arguments.steps < 1 or arguments.threads < 1:
        parser.error("--steps and --threads must be at least 1")
    if arguments.output.suffix != ".weights" or not arguments.output.parent.is_dir():
        parser.error("the output must end in .weights, and its folder must exist")
    return arguments


def train(arguments: argparse.Namespace) -> None:
    credit = arguments.credit.read_text(encoding="utf-8-sig") if arguments.credit else ""
    tiles = read_tiles(arguments.tiles)
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = UNet()
    checkpoint = arguments.output.with_suffix(".checkpoint")
    fit(network, tiles, arguments.steps, checkpoint)
    convolutions = fold_batch_norm(network)
    threshold = least_score(network, tiles, arguments.metres_per_pixel)
    part = Path(f"{arguments.output}.part")
    part.write_bytes(encode(convolutions, arguments.metres_per_pixel, threshold, credit))
    part.replace(arguments.output)
    # Left behind, it would make a later run on other tiles skip its training.
    checkpoint.unlink()


if __name__ == "__main__":
    try:
        train(parse_arguments())
    except (OSError, UnicodeError) as error:
        raise SystemExit(error) from error

"""Finds the score above which a peak counts as a tree."""

import numpy as np
import torch
from torch.nn import functional

from network import UNet, split, to_input
from tiles import Tile

MOST_TILES = 200
MATCH_METRES = 6
PEAK_CELLS = 5  # as in src/compiler/canopy/decide.c


def find_peaks(network: UNet, tile: Tile) -> list[tuple[float, float, float]]:
    """Score, x and y, from the highest down."""
    rgb = np.array(tile.image, np.float32)
    rgb = np.pad(rgb, ((0, -tile.image.height % 16), (0, -tile.image.width % 16), (0, 0)), "edge")
    with torch.no_grad():
        canopy, centres = split(network(to_input(rgb[None])))
    is_peak = centres == functional.max_pool2d(centres, PEAK_CELLS, 1, PEAK_CELLS // 2)
    kept = is_peak & (canopy[:, ::2, ::2] > 0)
    cells = zip(centres[kept].sigmoid().tolist(), kept.nonzero().tolist())
    return sorted(((score, 2 * column + 1, 2 * row + 1) for score, (_, row, column) in cells), reverse=True)


def judge_peaks(network: UNet, tile: Tile, reach: float) -> list[tuple[float, bool]]:
    """Each peak's score, and whether a tree within `reach` pixels was still free for it."""
    free = tile.points
    judged = []
    for score, x, y in find_peaks(network, tile):
        gaps = np.hypot(free[:, 0] - x, free[:, 1] - y)
        hit = bool((gaps <= reach).any())
        if hit:
            free = np.delete(free, gaps.argmin(), axis=0)
        judged.append((score, hit))
    return judged


def least_score(network: UNet, tiles: list[Tile], metres_per_pixel: float) -> float:
    """The threshold with the best F-score on these tiles."""
    sample = tiles[::1 + len(tiles) // MOST_TILES]
    reach = MATCH_METRES / metres_per_pixel
    judged = sorted((peak for tile in sample for peak in judge_peaks(network, tile, reach)), reverse=True)
    if not judged:
        return 0.5
    labelled = sum(len(tile.points) for tile in sample)
    f_scores = 2 * np.cumsum([hit for _, hit in judged]) / (np.arange(1, len(judged) + 1) + labelled)
    return min(max(judged[int(f_scores.argmax())][0], 0.05), 0.95)

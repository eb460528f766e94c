"""Labelled aerial tiles, read from a folder with images/, masks/ and points/."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]


@dataclass
class Tile:
    image: Image.Image
    mask: Image.Image  # 255 for tree
    points: Floats  # x and y in pixels, where the first pixel's middle is (0.5, 0.5)


def read_points(path: Path) -> Floats:
    lines = path.read_text(encoding="utf-8-sig").lower().splitlines() or ["x,y"]
    table = csv.reader(lines, delimiter=max(",;\t", key=lines[0].count))
    header = [name.strip() for name in next(table)]
    if "x" not in header or "y" not in header:
        raise ValueError(f"{path}:1: the first line must name the columns x and y")
    points = []
    for row in table:
        try:
            if "".join(row).strip():
                points.append(np.asarray_chkfinite([float(row[header.index(axis)]) for axis in "xy"]))
        except (IndexError, ValueError) as error:
            raise ValueError(f"{path}:{table.line_num}: x and y must be numbers, such as 12.5") from error
    return np.array(points, np.float32).reshape(-1, 2) + np.float32(0.5)


def read_tile(folder: Path, name: str) -> Tile:
    photo = folder / "images" / f"{name}.jpg"
    image = Image.open(photo if photo.exists() else photo.with_suffix(".png")).convert("RGB")
    mask = Image.open(folder / "masks" / f"{name}.png").convert("L")
    if mask.size != image.size:
        raise ValueError(f"the mask is {mask.size} pixels and the image {image.size}")
    return Tile(image, mask, read_points(folder / "points" / f"{name}.csv"))


def read_tiles(listing: Path) -> list[Tile]:
    """Reads the tiles that a text file names, one a line, from the folders beside it."""
    tiles = []
    for line, name in enumerate(listing.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            if name.strip():
                tiles.append(read_tile(listing.parent, name.strip()))
        except (OSError, ValueError) as error:
            raise SystemExit(f"{listing}:{line}: {name.strip()}: {error}") from error
    if not tiles:
        raise SystemExit(f"{listing}: names no tiles")
    return tiles

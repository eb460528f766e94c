"""Labelled aerial tiles, read from a folder with images/, masks/ and points/."""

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


def read_tile(folder: Path, name: str) -> Tile:
    photo = folder / "images" / f"{name}.jpg"
    image = Image.open(photo if photo.exists() else photo.with_suffix(".png")).convert("RGB")
    mask = Image.open(folder / "masks" / f"{name}.png").convert("L")
    if mask.size != image.size:
        raise ValueError(f"the mask is {mask.size} pixels and the image {image.size}")
    rows = (folder / "points" / f"{name}.csv").read_text(encoding="utf-8-sig").splitlines()
    if rows and rows[0].replace(" ", "").replace('"', "").lower() != "x,y":
        raise ValueError("the points must start with the line x,y")
    points = np.array([row.split(",") for row in rows[1:] if row.strip()], np.float32).reshape(-1, 2)
    return Tile(image, mask, points + np.float32(0.5))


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

"""Makes training crops that look like other places, seen by other sensors."""

import io
import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from tiles import Floats, Tile

CROP = 128
CENTRE_SIGMA = 3.2  # pixels
LUMA = np.array([0.3, 0.59, 0.11], np.float32)
# Lush, dark and dry grass, then green, turquoise and deep water.
GROUND_COLOURS = np.array(
    [[95, 135, 65], [55, 90, 50], [125, 140, 85], [55, 90, 75], [75, 135, 125], [25, 50, 50]], np.float32
)


@dataclass
class Crop:
    rgb: Floats  # 0 to 255
    canopy: Floats  # 0 to 1
    points: Floats


def to_image(rgb: Floats) -> Image.Image:
    return Image.fromarray(rgb.clip(0, 255).astype(np.uint8))


def centre_heat(points: Floats) -> Floats:
    """A bell round each tree, at half the crop's size."""
    cells = np.arange(1, CROP, 2, dtype=np.float32)
    bells = np.exp(-np.minimum((cells - points[:, :, None]) ** 2 / (2 * CENTRE_SIGMA**2), 20))
    heat: Floats = (bells[:, 1, :, None] * bells[:, 0, None, :]).max(axis=0, initial=0)
    return heat


class Augmenter:
    def __init__(self, tiles: list[Tile], seed: int) -> None:
        self.tiles = tiles
        self.random = np.random.default_rng(seed)
        # Tiles with more trees teach more, so they come up more often.
        weights = np.array([0.1 + np.asarray(tile.mask).mean() / 255 for tile in tiles])
        self.shares = weights.cumsum() / weights.sum()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def factor(self, most: float) -> float:
        """Between 1 / most and most, and usually near 1."""
        return math.pow(most, self.random.triangular(-1, 0, 1))

    def normal(self, deviation: float, *shape: int) -> Floats:
        return self.random.standard_normal(shape, np.float32) * np.float32(deviation)

    def clouds(self, cells: int) -> Floats:
        coarse = Image.fromarray(self.normal(1, cells, cells))
        return np.asarray(coarse.resize((CROP, CROP), Image.Resampling.BICUBIC))

    def cut(self, tile: Tile) -> Crop:
        """A square at some scale. Half keep the sensor's own pixels, since resampling softens them."""
        side = CROP if self.chance(0.5) else round(CROP * self.factor(1.7))
        side = min(side, *tile.image.size)
        left, top = (int(self.random.integers(size - side + 1)) for size in tile.image.size)
        box = (left, top, left + side, top + side)
        image = tile.image.crop(box).resize((CROP, CROP), Image.Resampling.BICUBIC)
        mask = tile.mask.crop(box).resize((CROP, CROP), Image.Resampling.BILINEAR)
        points = (tile.points - np.array([left, top], np.float32)) * np.float32(CROP / side)
        near = (np.abs(points - CROP / 2) < CROP / 2 + 2 * CENTRE_SIGMA).all(axis=1)
        return Crop(np.array(image, np.float32), np.array(mask, np.float32) / 255, points[near])

    def turn(self, crop: Crop) -> None:
        for _ in range(self.random.integers(4)):
            crop.rgb, crop.canopy = np.rot90(crop.rgb), np.rot90(crop.canopy)
            crop.points = np.stack([crop.points[:, 1], CROP - crop.points[:, 0]], axis=1)
        if self.chance(0.5):
            crop.rgb, crop.canopy = crop.rgb.swapaxes(0, 1), crop.canopy.T
            crop.points = crop.points[:, ::-1]

    @staticmethod
    def cover(crop: Crop, rgb: Floats, opacity: Floats) -> None:
        """Paints over the crop, and forgets the trees that this hides."""
        crop.rgb += (rgb - crop.rgb) * opacity[:, :, None]
        crop.canopy *= 1 - opacity
        x, y = crop.points.clip(0, CROP - 1).astype(int).T
        crop.points = crop.points[opacity[y, x] < 0.5]

    def close_canopy(self, crop: Crop, tile: Tile) -> None:
        """Crowds in more of the tile's trees: towns have few woods to learn from."""
        for _ in range(self.random.integers(2, 7)):
            more = self.cut(tile)
            self.cover(crop, more.rgb, more.canopy)
            crop.canopy += more.canopy
            crop.points = np.concatenate([crop.points, more.points])

    def ground_colour(self) -> Floats:
        colour: Floats = GROUND_COLOURS[self.random.integers(len(GROUND_COLOURS))]
        return colour * self.factor(1.4) + self.normal(6, 3)

    def add_lawn_or_water(self, crop: Crop) -> None:
        shade = 1 + sum(self.clouds(cells) * self.random.uniform(0, 0.05) for cells in (4, 16, 64))
        opacity = (self.clouds(int(self.random.integers(2, 6))) * 30 + self.random.uniform(-20, 30)).clip(0, 1)
        if self.chance(0.5):  # the trees stay standing on it, with their shadows
            opacity *= (1 - crop.canopy) * ((crop.rgb @ LUMA - 55) / 25).clip(0, 1)
        self.cover(crop, np.asarray(shade)[:, :, None] * self.ground_colour(), opacity)

    def tint_ground(self, crop: Crop) -> None:
        """Turns roofs, roads and dry land green, so that colour alone never makes a tree."""
        green = (crop.rgb @ LUMA / 130)[:, :, None] * self.ground_colour()
        opacity = (self.clouds(4) * 3 + 0.5).clip(0, 1) * (1 - crop.canopy)
        crop.rgb += (green - crop.rgb) * opacity[:, :, None]

    def vary_foliage(self, crop: Crop) -> None:
        gain = (1 + self.normal(0.08, 3)) * self.random.uniform(0.85, 1.4)
        crop.rgb *= 1 + (gain - 1) * crop.canopy[:, :, None]

    def vary_colour(self, rgb: Floats) -> Floats:
        saturation = 0.0 if self.chance(0.05) else self.factor(2.2)
        identity = np.eye(3, dtype=np.float32)
        mix = LUMA[:, None] + saturation * (identity - LUMA[:, None]) @ (identity + self.normal(0.15, 3, 3))
        if saturation > 0:
            mix *= 1 + self.normal(0.04, 3)
        unit = ((rgb.reshape(-1, 3) @ mix).reshape(rgb.shape) / 255).clip(0.004, 1) ** self.factor(1.7)
        middle = float(unit.mean())
        varied: Floats = ((unit - middle) * self.factor(1.8) + middle) * (255 * self.factor(1.4))
        return varied

    def vary_optics(self, rgb: Floats) -> Floats:
        image = to_image(rgb)
        if self.chance(0.15):
            image = image.filter(ImageFilter.GaussianBlur(self.random.uniform(0.3, 1.2)))
        elif self.chance(0.4):
            percent = int(self.random.integers(40, 280))
            image = image.filter(ImageFilter.UnsharpMask(self.random.uniform(0.5, 1.5), percent, 0))
        if self.chance(0.25):
            noise = self.normal(self.random.uniform(1, 9), CROP, CROP, 1 if self.chance(0.7) else 3)
            image = to_image(np.array(image, np.float32) + noise)
        if self.chance(0.15):
            stream = io.BytesIO()
            image.save(stream, "JPEG", quality=int(self.random.integers(35, 90)))
            image = Image.open(stream)
        return np.array(image, np.float32)

    def crop(self) -> Crop:
        tile = self.tiles[int(self.shares[:-1].searchsorted(self.random.random()))]
        crop = self.cut(tile)
        if self.chance(0.08):
            self.close_canopy(crop, tile)
        if self.chance(0.15):
            self.vary_foliage(crop)
        if self.chance(0.14):
            self.add_lawn_or_water(crop)
        elif self.chance(0.1):
            self.tint_ground(crop)
        if self.chance(0.8):
            crop.rgb = self.vary_colour(crop.rgb)
        crop.rgb = self.vary_optics(crop.rgb)
        self.turn(crop)
        return crop

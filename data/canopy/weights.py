"""Keeps a network in Bough's chunk container. docs/canopy.md lays the file out."""

import struct

import numpy as np
import torch
from torch import nn

MAGIC = b"Bough\r\n\x1a"
HEADER_SIZE = 64
VERSION = 1


def absorb(state: int, word: int) -> int:
    state = (state ^ word) * 0x9E3779B97F4A7C15 % 2**64
    return state ^ state >> 29


def checksum(data: bytes) -> int:
    """As bough_checksum in src/runtime/seed/checksum.c."""
    whole = len(data) // 32 * 32
    lanes = [1, 2, 3, 4]
    for stripe in struct.iter_unpack("<4Q", data[:whole]):
        lanes = [absorb(lane, word) for lane, word in zip(lanes, stripe)]
    total = len(data)
    for word in [*lanes, *data[whole:]]:
        total = absorb(total, word)
    return total


def chunk(tag: bytes, index: int, data: bytes) -> bytes:
    return struct.pack("<4sIQ", tag, index, len(data)) + data + bytes(-len(data) % 16)


def encode(convolutions: list[nn.Conv2d], metres_per_pixel: float, least_score: float, credit: str) -> bytes:
    body = chunk(b"INFO", 0, struct.pack("<2f", metres_per_pixel, least_score) + credit.encode())
    for index, convolution in enumerate(convolutions):
        values = (part.detach().numpy().astype("<f4").tobytes() for part in convolution.parameters())
        body += chunk(b"CONV", index, struct.pack("<3I", *convolution.weight.shape[:3]) + b"".join(values))
    checked = struct.pack("<4sIQ32s", b"UNET", VERSION, HEADER_SIZE + len(body), b"") + body
    return MAGIC + struct.pack("<Q", checksum(checked)) + checked


def decode(data: bytes, convolutions: list[nn.Conv2d]) -> None:
    """Gives a folded network the values in a file that `encode` wrote."""
    if data[:16] != MAGIC + struct.pack("<Q", checksum(data[16:])):
        raise ValueError("not a weights file, or a damaged one")
    start = HEADER_SIZE
    while start < len(data):
        tag, index, size = struct.unpack_from("<4sIQ", data, start)
        if tag == b"CONV":
            values = np.frombuffer(data[start + 28:start + 16 + size], "<f4").astype(np.float32)
            nn.utils.vector_to_parameters(torch.from_numpy(values), convolutions[index].parameters())
        start += 16 + size + -size % 16

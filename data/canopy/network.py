"""The U-Net. src/compiler/canopy/layers.c lists the same layers in the same order."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

# Channels at 1/2, 1/4, 1/8 and 1/16 of the image's size.
WIDTHS = (16, 32, 48, 64)
# Each cell of 2 x 2 pixels gets four canopy logits and one for a tree's centre.
OUTPUTS = 5


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class UNet(nn.Module):
    """Takes RGB from -1 to 1, with sides that are multiples of 16."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList([nn.Sequential(layer(3, WIDTHS[0], 4, 2), layer(WIDTHS[0], WIDTHS[0]))])
        for fine, coarse in zip(WIDTHS, WIDTHS[1:]):
            self.down.append(nn.Sequential(layer(fine, coarse, 3, 2), layer(coarse, coarse)))
        self.up = nn.ModuleList()
        for coarse, fine in zip(WIDTHS[::-1], WIDTHS[-2::-1]):
            self.up.append(nn.Sequential(layer(coarse, fine, 1), layer(fine, fine)))
        self.head = nn.Conv2d(WIDTHS[0], OUTPUTS, 1)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias, -2.0)

    def forward(self, features: Tensor) -> Tensor:
        skips = []
        for level in self.down:
            features = level(features)
            skips.append(features)
        for (narrow, merge), skip in zip(self.up, skips[-2::-1]):
            features = merge(skip + functional.interpolate(narrow(features), scale_factor=2.0))
        logits: Tensor = self.head(features)
        return logits


def split(logits: Tensor) -> tuple[Tensor, Tensor]:
    """Canopy logits at the image's size, and centre logits at half of it."""
    return functional.pixel_shuffle(logits[:, :4].contiguous(), 2)[:, 0], logits[:, 4]


def fold_batch_norm(network: UNet) -> list[nn.Conv2d]:
    """Merges each batch norm into its convolution, in place. Returns the convolutions in running order."""
    network.eval()
    for module in list(network.modules()):
        if isinstance(module, nn.Sequential) and isinstance(module[1], nn.BatchNorm2d):
            module[0] = torch.nn.utils.fuse_conv_bn_eval(module[0], module[1])
            module[1] = nn.Identity()
    return [module for module in network.modules() if isinstance(module, nn.Conv2d)]


def to_input(rgb: NDArray[np.float32]) -> Tensor:
    """From images of 0 to 255, as [image][row][column][channel]."""
    return (torch.from_numpy(rgb) / 127.5 - 1).permute(0, 3, 1, 2).contiguous(memory_format=torch.channels_last)

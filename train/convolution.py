"""What the networks that read a picture share: vision/network/network.hpp."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from train.loop import Model
from train.weights_file import StoredTensor

# A processor that has 16-bit floats trains half as fast again with them.
HALF_PRECISION = "avx512_bf16" in Path("/proc/cpuinfo").read_text()


@dataclass(frozen=True)
class Symmetry:
    """As in patches.hpp, for batches of maps whose channels come last."""

    mirrored: bool
    flipped: bool
    transposed: bool

    def of_map(self, maps: Tensor, rows: int = 1) -> Tensor:
        axes = [rows] * self.flipped + [rows + 1] * self.mirrored
        maps = maps.flip(axes) if axes else maps
        return maps.transpose(rows, rows + 1) if self.transposed else maps

    @classmethod
    def any(cls) -> "Symmetry":
        return cls(*(torch.rand(3) < 0.5).tolist())

    def of_edges(self, patches: Tensor, others: Sequence[int] = ()) -> Tensor:
        """`others` is a new order for the channels that follow the four of edges."""
        order = [1, 0] if self.transposed else [0, 1]
        order += [2, 3] if self.mirrored == self.flipped else [3, 2]
        # Turning one patch of indices and gathering by it is far quicker than turning them all.
        places = torch.arange(patches[0].numel()).view(1, *patches.shape[1:])
        places = self.of_map(places)[..., [*order, *(others or range(4, patches.shape[-1]))]]
        return torch.from_numpy(patches.flatten(1).numpy().take(places[0].numpy(), axis=1))

    def of_blocks(self, labels: Tensor) -> Tensor:
        labels = self.of_map(labels)
        offsets = self.of_map(labels[..., 1:].unflatten(-1, (4, 4, 2)), rows=3)
        offsets = offsets * torch.tensor([1 - 2 * self.mirrored, 1 - 2 * self.flipped])
        offsets = offsets.flip(-1) if self.transposed else offsets
        return torch.cat([labels[..., :1], offsets.flatten(-3)], dim=-1)


class Convolutions(nn.Module):
    """With a batch normalization after each hidden layer, which is stored fused into that layer."""

    def __init__(self, channels: int, layers: Sequence[tuple[int, int, int]]) -> None:
        """Each layer is a kernel's side, a stride and a number of outputs."""
        super().__init__()
        inputs = [channels, *(outputs for *_, outputs in layers)]
        *self.hidden, self.last = (
            nn.Conv2d(inputs[at], outputs, kernel, stride, bias=at == len(layers) - 1)
            for at, (kernel, stride, outputs) in enumerate(layers)
        )
        self.norms = [nn.BatchNorm2d(layer.out_channels) for layer in self.hidden]
        stages = zip(self.hidden, self.norms, strict=True)
        self.body = nn.Sequential(*(nn.Sequential(*stage, nn.ReLU(True)) for stage in stages))
        self.to(memory_format=torch.channels_last)

    def forward(self, patches: Tensor) -> Tensor:
        halves = HALF_PRECISION and self.training
        numbers = (
            patches.contiguous().permute(0, 3, 1, 2).to(torch.bfloat16 if halves else torch.float)
        )
        with torch.autocast("cpu", enabled=halves):
            features = self.body(numbers.sub_(38.4).div_(96))
        return self.last(features.float()).permute(0, 2, 3, 1)

    def stored_tensors(self) -> dict[str, StoredTensor]:
        self.eval()
        layers = [*map(nn.utils.fuse_conv_bn_eval, self.hidden, self.norms), self.last]
        tensors = {"strides": StoredTensor(torch.tensor([each.stride[0] for each in layers]), 1)}
        for at, layer in enumerate(layers):
            tensors[f"{at}.weight"] = StoredTensor(layer.weight.permute(2, 3, 1, 0))
            tensors[f"{at}.bias"] = StoredTensor(layer.bias)
        return tensors


class MuonModel(Model):
    """Its hidden matrices learn by Muon, and its other parameters by Adam."""

    def set_hidden(self, weights: Sequence[Tensor], rate: float) -> None:
        self.momenta = {weight: torch.zeros_like(weight) for weight in weights}
        self.rate = rate

    def optimizers(self) -> list[Optimizer]:
        others = [parameter for parameter in self.parameters() if parameter not in self.momenta]
        return [
            torch.optim.SGD(self.momenta, self.rate, weight_decay=0.02),
            torch.optim.Adam(others, 0.004),
        ]

    def step(self, optimizers: list[Optimizer]) -> None:
        for weight, momentum in self.momenta.items():
            orthogonalize(weight, momentum)
        super().step(optimizers)


def orthogonalize(weight: Tensor, momentum: Tensor) -> None:
    """Replaces a gradient by Muon's step, with which a short training gets much further."""
    step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1)
    step /= step.norm() + 1e-7
    for _ in range(5):  # Newton-Schulz iteration.
        gram = step @ step.T
        step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
    weight.grad.copy_(step.view(weight.shape))

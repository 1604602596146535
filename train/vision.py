"""The four networks that read a picture: vision/network/network.hpp."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import Optimizer

from train.loop import Model
from train.run import Run
from train.samples import Batch, Samples
from train.weights_file import StoredTensor

PICTURES = 30_000  # In each of the three stages of drawing.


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

    def of_edges(self, patches: Tensor) -> Tensor:
        order = [1, 0] if self.transposed else [0, 1]
        order += [2, 3] if self.mirrored == self.flipped else [3, 2]
        # Turning one patch of indices and gathering by it is far quicker than turning them all.
        places = torch.arange(patches[0].numel()).view(1, *patches.shape[1:])
        places = self.of_map(places)[..., [*order, *range(4, patches.shape[-1])]]
        return torch.from_numpy(patches.flatten(1).numpy().take(places[0].numpy(), axis=1))

    def of_blocks(self, labels: Tensor) -> Tensor:
        labels = self.of_map(labels)
        offsets = self.of_map(labels[..., 1:].unflatten(-1, (4, 4, 2)), rows=3)
        offsets = offsets * torch.tensor([1 - 2 * self.mirrored, 1 - 2 * self.flipped])
        offsets = offsets.flip(-1) if self.transposed else offsets
        return torch.cat([labels[..., :1], offsets.flatten(-3)], dim=-1)


# Each of these runs a network on a batch in one symmetry, and gives each example's loss in what it
# decides, and any further loss.
Forward = Callable[[Tensor], Tensor]
Losses = tuple[Tensor, Tensor | float]


def block_losses(run: Forward, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    outputs, labels = run(symmetry.of_edges(patches)), symmetry.of_blocks(labels)
    truth = labels[..., 0]
    decisions = F.binary_cross_entropy_with_logits(
        outputs[..., 0], truth.clamp(min=0), weight=(truth >= 0).float(), reduction="none"
    )
    misses = F.smooth_l1_loss(outputs[..., 1:33], labels[..., 1:], beta=0.15, reduction="none")
    return decisions.sum((1, 2)), 2 * (misses.mean(-1) * (truth > 0)).sum((1, 2))


def cell_losses(run: Forward, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    logits = run(symmetry.of_edges(patches))[:, 0, 0, :5]
    return F.cross_entropy(logits, labels.flatten().long(), reduction="none"), 0


def disc_losses(run: Forward, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    # Racks are few, so each is shown in other lights, and at times in other colours.
    mix = torch.eye(3).repeat(len(patches), 1, 1)
    mix[::4] = mix[::4, torch.randperm(3)]
    mix = (mix + 0.07 * torch.randn_like(mix)) * (0.6 + 0.6 * torch.rand(len(mix), 1, 1))
    lit = (patches.flatten(1, 2).float() @ mix).clamp(0, 255).view(patches.shape)
    logits = run(symmetry.of_map(lit))[..., :1]
    losses = F.binary_cross_entropy_with_logits(logits, symmetry.of_map(labels), reduction="none")
    return 4 * losses.mean((1, 2, 3)), 0


@dataclass(frozen=True)
class Design:
    label_map: tuple[int, int]  # Its rows and columns.
    layers: list[tuple[int, int, int]]  # Kernel, stride and outputs.
    losses: Callable[[Forward, Tensor, Tensor, Symmetry], Losses]
    batch_size: int
    steps: int


DESIGNS = {
    "scanner": Design(
        label_map=(3, 3),
        layers=[(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 1, 48), (3, 1, 64), (1, 1, 48)],
        losses=block_losses,
        batch_size=96,
        steps=5000,
    ),
    "verifier": Design(
        label_map=(1, 1),
        layers=[(4, 2, 16), (3, 2, 48), (3, 1, 48), (3, 1, 64), (3, 1, 96), (1, 1, 48)],
        losses=block_losses,
        batch_size=128,
        steps=18_000,
    ),
    "classifier": Design(
        label_map=(1, 1),
        layers=[(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 2, 64), (3, 1, 64), (1, 1, 16)],
        losses=cell_losses,
        batch_size=128,
        steps=26_000,
    ),
    "disc_finder": Design(
        label_map=(6, 7),
        layers=[(3, 3, 32), (2, 2, 32), (2, 2, 48), (3, 1, 48), (3, 1, 48), (1, 1, 16)],
        losses=disc_losses,
        batch_size=16,
        steps=26_000,
    ),
}


class ConvolutionalNetwork(Model):
    """With a batch normalization after each hidden layer, which is stored fused into that layer."""

    def __init__(self, samples: Samples, design: Design) -> None:
        super().__init__()
        self.design, self.batch_size = design, design.batch_size
        inputs = [int(samples.constant("channels")), *(outputs for *_, outputs in design.layers)]
        *self.hidden, self.last = (
            nn.Conv2d(inputs[at], outputs, kernel, stride, bias=at == len(design.layers) - 1)
            for at, (kernel, stride, outputs) in enumerate(design.layers)
        )
        self.norms = [nn.BatchNorm2d(layer.out_channels) for layer in self.hidden]
        stages = zip(self.hidden, self.norms, strict=True)
        self.body = nn.Sequential(*(nn.Sequential(*stage, nn.ReLU(True)) for stage in stages))
        self.to(memory_format=torch.channels_last)
        self.momenta = {layer.weight: torch.zeros_like(layer.weight) for layer in self.hidden}

    def forward(self, patches: Tensor) -> Tensor:
        centred = patches.contiguous().permute(0, 3, 1, 2) / 96 - 0.4
        return self.last(self.body(centred)).permute(0, 2, 3, 1)

    def loss(self, batch: Batch) -> Tensor:
        labels = batch["labels"].unflatten(1, (*self.design.label_map, -1))
        symmetry = Symmetry(*(torch.rand(3) < 0.5).tolist())
        decisions, further = self.design.losses(self, batch["patch"], labels, symmetry)
        # Most samples soon become easy, so those that were last hard are drawn more often.
        batch.priorities = (decisions.detach().clamp(max=0.6) + 0.1) / 0.6
        return (decisions + further).mean()

    def optimizers(self) -> list[Optimizer]:
        others = [parameter for parameter in self.parameters() if parameter not in self.momenta]
        return [
            torch.optim.SGD(self.momenta, 0.03, weight_decay=0.02),
            torch.optim.Adam(others, 0.004),
        ]

    def step(self, optimizers: list[Optimizer]) -> None:
        for weight, momentum in self.momenta.items():
            orthogonalize(weight, momentum)
        super().step(optimizers)

    def stored_tensors(self) -> dict[str, StoredTensor]:
        self.eval()
        layers = [*map(nn.utils.fuse_conv_bn_eval, self.hidden, self.norms), self.last]
        tensors = {"strides": StoredTensor(torch.tensor([each.stride[0] for each in layers]), 1)}
        for at, layer in enumerate(layers):
            tensors[f"{at}.weight"] = StoredTensor(layer.weight.permute(2, 3, 1, 0))
            tensors[f"{at}.bias"] = StoredTensor(layer.bias)
        return tensors


def orthogonalize(weight: Tensor, momentum: Tensor) -> None:
    """Replaces a gradient by Muon's step, with which a short training gets much further."""
    step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1)
    step /= step.norm() + 1e-7
    for _ in range(5):  # Newton-Schulz iteration.
        gram = step @ step.T
        step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
    weight.grad.copy_(step.view(weight.shape))


def recipe(run: Run) -> list[Path]:
    """The scanner comes first, so that the verifier can learn from the places that it proposes."""

    def learn(name: str, *shards: Path) -> Path:
        design = DESIGNS[name]
        model = partial(ConvolutionalNetwork, design=design)
        folders = [shard / name for shard in shards if (shard / name).exists()]
        return run.learn(name, model, folders, design.steps * design.batch_size)

    first = run.generate("first", PICTURES)
    scanner = learn("scanner", first)
    second = run.generate("second", PICTURES, weights=scanner)
    racks = run.generate("racks", PICTURES, racks=True)
    return [scanner, *(learn(name, first, second, racks) for name in DESIGNS if name != "scanner")]

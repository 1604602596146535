"""Trains the reader's four networks on generated pictures alone, and writes their weights.

usage: learn.py VISION_EXAMPLES WORK_FOLDER

Each step leaves a file in the work folder, and is skipped if that is there.
"""

import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

FIRST_SEED = 1_000_000_000  # Far from the tests' and the benchmark's.
PICTURES = 30_000  # Twice: before the scanner is trained, and after, with what it proposes.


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
Run = Callable[[Tensor], Tensor]
Losses = tuple[Tensor, Tensor | float]


def block_losses(run: Run, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    outputs, labels = run(symmetry.of_edges(patches)), symmetry.of_blocks(labels)
    truth = labels[..., 0]
    decisions = F.binary_cross_entropy_with_logits(
        outputs[..., 0], truth.clamp(min=0), weight=(truth >= 0).float(), reduction="none"
    )
    misses = F.smooth_l1_loss(outputs[..., 1:33], labels[..., 1:], beta=0.15, reduction="none")
    return decisions.sum((1, 2)), 2 * (misses.mean(-1) * (truth > 0)).sum((1, 2))


def cell_losses(run: Run, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    logits = run(symmetry.of_edges(patches))[:, 0, 0, :5]
    return F.cross_entropy(logits, labels.flatten().long(), reduction="none"), 0


def disc_losses(run: Run, patches: Tensor, labels: Tensor, symmetry: Symmetry) -> Losses:
    # Racks are few, so each is shown in other lights, and at times in other colours.
    mix = torch.eye(3).repeat(len(patches), 1, 1)
    mix[::4] = mix[::4, torch.randperm(3)]
    mix = (mix + 0.07 * torch.randn_like(mix)) * (0.6 + 0.6 * torch.rand(len(mix), 1, 1))
    lit = (patches.flatten(1, 2).float() @ mix).clamp(0, 255).view(patches.shape)
    logits = run(symmetry.of_map(lit))[..., :1]
    losses = F.binary_cross_entropy_with_logits(logits, symmetry.of_map(labels), reduction="none")
    return 4 * losses.mean((1, 2, 3)), 0


@dataclass(frozen=True)
class Recipe:
    patch: tuple[int, int, int]  # Rows, columns and channels, as examples.cpp writes them.
    labels: tuple[int, int, int]
    layers: list[tuple[int, int, int]]  # Kernel, stride and outputs.
    losses: Callable[[Run, Tensor, Tensor, Symmetry], Losses]
    batch: int
    steps: int


RECIPES = {
    "scanner": Recipe(
        patch=(40, 40, 4),
        labels=(3, 3, 33),
        layers=[(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 1, 48), (3, 1, 64), (1, 1, 48)],
        losses=block_losses,
        batch=96,
        steps=5000,
    ),
    "verifier": Recipe(
        patch=(32, 32, 6),
        labels=(1, 1, 33),
        layers=[(4, 2, 16), (3, 2, 48), (3, 1, 48), (3, 1, 64), (3, 1, 96), (1, 1, 48)],
        losses=block_losses,
        batch=128,
        steps=18_000,
    ),
    "classifier": Recipe(
        patch=(40, 40, 6),
        labels=(1, 1, 1),
        layers=[(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 2, 64), (3, 1, 64), (1, 1, 16)],
        losses=cell_losses,
        batch=128,
        steps=26_000,
    ),
    "disc_finder": Recipe(
        patch=(120, 132, 3),
        labels=(6, 7, 1),
        layers=[(3, 3, 32), (2, 2, 32), (2, 2, 48), (3, 1, 48), (3, 1, 48), (1, 1, 16)],
        losses=disc_losses,
        batch=16,
        steps=26_000,
    ),
}


class Network(nn.Module):
    """network.hpp's network, with a batch normalization after each hidden layer."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        inputs = [recipe.patch[2], *(outputs for _, _, outputs in recipe.layers)]
        *self.hidden, self.last = (
            nn.Conv2d(inputs[at], outputs, kernel, stride, bias=at == len(recipe.layers) - 1)
            for at, (kernel, stride, outputs) in enumerate(recipe.layers)
        )
        self.norms = [nn.BatchNorm2d(layer.out_channels) for layer in self.hidden]
        stages = zip(self.hidden, self.norms, strict=True)
        self.body = nn.Sequential(*(nn.Sequential(*stage, nn.ReLU(True)) for stage in stages))

    def forward(self, patches: Tensor) -> Tensor:
        centred = patches.contiguous().bfloat16().sub_(38.4).div_(96)
        with torch.autocast("cpu", torch.bfloat16):
            features = self.body(centred.permute(0, 3, 1, 2))
        outputs: Tensor = self.last(features.float())
        return outputs.permute(0, 2, 3, 1)

    def stored(self) -> bytes:
        self.eval()
        layers = [*map(nn.utils.fuse_conv_bn_eval, self.hidden, self.norms), self.last]
        data = bytes([2, len(layers)])
        for layer in layers:
            data += bytes([layer.kernel_size[0], layer.stride[0], *layer.weight.shape[1::-1]])
            for numbers in (layer.weight.permute(2, 3, 1, 0), layer.bias):
                data += numbers.detach().numpy().astype("<f2").tobytes()
        return data


def orthogonalize(weight: Tensor, momentum: Tensor) -> None:
    """Replaces a gradient by Muon's step, with which a short training gets much further."""
    step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1)
    step /= step.norm() + 1e-7
    for _ in range(5):  # Newton-Schulz iteration.
        gram = step @ step.T
        step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
    weight.grad.copy_(step.view(weight.shape))


def train(network: Network, recipe: Recipe, path: Path) -> None:
    record = np.dtype([("patch", "u1", recipe.patch), ("labels", "f4", recipe.labels)])
    examples = np.memmap(path, record, "r", shape=path.stat().st_size // record.itemsize)
    momenta = {layer.weight: torch.zeros_like(layer.weight) for layer in network.hidden}
    others = [parameter for parameter in network.parameters() if parameter not in momenta]
    optimizers = [
        torch.optim.SGD(momenta, 0.03, weight_decay=0.02),
        torch.optim.Adam(others, 0.004),
    ]

    def pace(step: int) -> float:
        return min((step + 1) / 50, 1.3 * (1 - step / recipe.steps), 1)

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimizer, pace) for optimizer in optimizers]
    # Most examples soon become easy, so those that were last hard are drawn more often.
    hardness = torch.full((len(examples),), 0.5)
    period = 100
    for first in range(0, recipe.steps, period):
        draws = torch.multinomial(hardness + 0.1, period * recipe.batch, replacement=True)
        totals = torch.zeros(2)
        for chosen in draws.view(period, -1):
            patches, labels = (
                torch.from_numpy(examples[part][chosen.numpy()]) for part in ("patch", "labels")
            )
            symmetry = Symmetry(*(torch.rand(3) < 0.5).tolist())
            decisions, further = recipe.losses(network, patches, labels, symmetry)
            network.zero_grad()
            loss = (decisions + further).mean()
            loss.backward()
            for weight, momentum in momenta.items():
                orthogonalize(weight, momentum)
            for stepper in (*optimizers, *schedules):
                stepper.step()
            hardness[chosen] = decisions.detach().clamp(max=0.6)
            totals += torch.stack([decisions.mean(), loss]).detach() / period
        print(f"{path.stem} {first + period}: losses {totals[0]:.3f}, {totals[1]:.3f}", flush=True)


def main(generator: str, work: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    work.mkdir(parents=True, exist_ok=True)

    def generate(first: int, *kind: Path | str) -> None:
        if not (done := work / f"{first}.drawn").exists():
            subprocess.run([generator, work, str(first), str(PICTURES), *kind], check=True)
            done.touch()

    def learn(name: str) -> None:
        if not (weights := work / f"{name}.bin").exists():
            network = Network(RECIPES[name]).to(memory_format=torch.channels_last)
            train(network, RECIPES[name], work / f"{name}.examples")
            weights.write_bytes(network.stored())

    generate(FIRST_SEED)
    learn("scanner")
    generate(FIRST_SEED + PICTURES, work / "scanner.bin")
    generate(FIRST_SEED + 2 * PICTURES, "racks")
    for name in ("verifier", "disc_finder", "classifier"):
        learn(name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))

"""The value and policy network for five in a row: engine/heuristic/gomoku_weights.hpp."""

import ctypes
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import Optimizer

from train.cell_layer import CellLayer
from train.head import POLICY_SHARE, HeadedModel
from train.run import Run
from train.samples import Batch, Samples
from train.weights_file import StoredTensor

ROUNDS = 26


class GomokuNetwork(HeadedModel):
    batch_size = 512
    learning_rate = 0.01

    def __init__(self, generators: Path, samples: Samples) -> None:
        super().__init__()
        self.kernels = ctypes.CDLL(str(generators.absolute() / "train_cell_layer.so"))
        features, hidden, shapes, self.unit = samples.constant("sizes").tolist()
        self.weight_limit, self.mixing_limit = samples.constant("limits").tolist()
        self.pooling_scale = float(samples.constant("pooling_scale"))
        # By rule, side and pattern, a 1 for its shape.
        self.has_shape = F.one_hot(samples.constant("shapes").long(), shapes).float()[:, None]

        by_shape = torch.empty(2, shapes, features).uniform_(-0.5, 0.5)
        by_shape[:, :2] /= 10  # Most patterns have these shapes, whose sum must not drown others.
        self.by_pattern = nn.Parameter(torch.zeros(2, self.has_shape.shape[2], features))
        self.by_shape = nn.Parameter(by_shape - 0.02)
        self.mixing = nn.Parameter(torch.empty(features // 2).uniform_(-0.4, 0.4))
        # The sums differ widely in size, and unless they are normalized learning is far slower.
        self.norm = nn.BatchNorm1d(features, eps=0.001, momentum=0.02, affine=False)
        self.add_head(features, hidden)

    def rounded(self, rows: Tensor) -> Tensor:
        """As the engine has them. A common row is added hundreds of times, and its error too."""
        return rows + ((rows * self.unit).round() / self.unit - rows).detach()

    def table(self) -> Tensor:
        rows = self.rounded(self.by_pattern) + self.has_shape @ self.rounded(self.by_shape)
        return rows.flatten(0, 2)

    def pool(self, batch: Batch) -> tuple[CellLayer, Tensor]:
        cells = CellLayer(self.kernels, batch, self.norm.num_features)
        return cells, cells.pool(self.table(), self.mixing) * self.pooling_scale

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of each position's value, and of each of its cells' being the best move."""
        cells, pooled = self.pool(batch)
        values, wanted = self.head(self.norm(pooled))
        counts = batch["item_count"].long()
        scores = cells.score(wanted).masked_fill(batch["is_move"] == 0, -1e9)
        is_cell = torch.arange(int(counts.max())) < counts[:, None]
        return values, torch.full(is_cell.shape, -1e9).masked_scatter(is_cell, scores)

    def loss(self, batch: Batch) -> Tensor:
        values, moves = self(batch)
        value = F.binary_cross_entropy_with_logits(
            values, batch["score"], batch["is_quiet"].float()
        )
        policy = F.cross_entropy(moves, batch["best"].long(), ignore_index=-1, reduction="none")
        return value + POLICY_SHARE * policy.mean()

    def optimizers(self) -> list[Optimizer]:
        # The epsilon is large, so that a rare pattern learns slowly and stays near its shape.
        adam = partial(
            torch.optim.AdamW, betas=(0.9, 0.995), eps=0.005 / self.batch_size, weight_decay=0.03
        )
        head = [weights for layer in self.children() for weights in layer.parameters()]
        rate = self.learning_rate
        return [adam(self.parameters(recurse=False), rate), adam(head, 0.4 * rate)]

    def step(self, optimizers: list[Optimizer]) -> None:
        super().step(optimizers)
        for rows in self.by_pattern, self.by_shape:
            rows.data.clamp_(-self.weight_limit, self.weight_limit)
        self.mixing.data.clamp_(-self.mixing_limit, self.mixing_limit)

    def stored_tensors(self) -> dict[str, StoredTensor]:
        """The engine does not normalize, so the first layer does that too."""
        weight = self.first.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return super().stored_tensors() | {
            "by_pattern": StoredTensor(self.by_pattern, self.unit),
            "by_shape": StoredTensor(self.by_shape, self.unit),
            "first.weight": StoredTensor(weight.T),
            "first.bias": StoredTensor(self.first.bias - weight @ self.norm.running_mean),
        }

    def restore(self, stored: Mapping[str, StoredTensor], typical: Batch) -> None:
        """The reverse of `stored_tensors`, with the normalization that suits `typical`."""
        for name, (values, _) in super().stored_tensors().items():
            values.data.copy_(stored[name].values.view(values.shape))
        variance, mean = torch.var_mean(self.pool(typical)[1].detach(), 0)
        self.norm.running_var, self.norm.running_mean = variance, mean
        self.first.bias.data += self.first.weight.data @ mean
        self.first.weight.data *= (variance + self.norm.eps).sqrt()


def recipe(run: Run) -> list[Path]:
    """Each round learns on from the newer games. Meanwhile the next round's are played, with the
    weights of the round before, and with more nodes for each move."""
    network = partial(GomokuNetwork, run.generator.parent)
    shards = [run.generate("01", 30_000, nodes=200)]
    last = None
    for number in range(1, (run.rounds or ROUNDS) + 1):
        count, nodes = min(30_000 * number, 160_000), min(150 + 90 * number, 3000)
        with run.generating(shards, f"{number + 1:02}", count, weights=last, nodes=nodes):
            last = run.learn(f"{number:02}", network, shards[number // 2 :], 6 * count, last)
    return [run.learn(f"{number:02}-last", network, shards[number // 2 :], 10_000_000, last)]

"""The value and policy network for every game with gravity: engine/heuristic/rack_network.hpp."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import Optimizer

from train.head import POLICY_SHARE, HeadedModel, dense
from train.run import Run
from train.samples import Batch, Samples
from train.sums import sum_rows, sum_runs
from train.weights_file import StoredTensor

ROUNDS = 24


class RackNetwork(HeadedModel):
    batch_size = 512

    def __init__(self, samples: Samples) -> None:
        super().__init__()
        self.shared_rows = samples.constant("shared_rows").long()
        self.is_own = (self.shared_rows != torch.arange(len(self.shared_rows)))[:, None]
        column_rows, width, features, hidden, self.unit = samples.constant("sizes").tolist()
        self.weight_limit = float(samples.constant("weight_limit"))
        self.pooling_scale = float(samples.constant("pooling_scale"))

        cells = torch.empty(len(self.shared_rows), width).uniform_(-0.1, 0.1)
        self.cells = nn.Parameter(cells * ~self.is_own)
        self.columns = nn.Parameter(torch.zeros(column_rows, features))
        self.column = dense(width, features, 0.15)
        self.add_head(features, hidden)

    def cell_rows(self) -> Tensor:
        """A pattern of four in a row starts from the row that it would share in another game."""
        rows = self.cells.index_select(0, self.shared_rows) + self.cells * self.is_own
        return rows.clamp(-self.weight_limit, self.weight_limit)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of each position's value, and of each of its columns' being the best move."""
        is_open = batch["cell_counts"] > 0
        cells = F.relu_(sum_rows(self.cell_rows(), batch["rows"]))
        columns = self.column(sum_runs(cells, batch["cell_counts"][is_open].long()))
        columns = F.relu(columns + sum_rows(self.columns, batch["column_rows"][is_open]))

        counts = is_open.sum(1)
        values, wanted = self.head(sum_runs(columns, counts) * self.pooling_scale)
        wanted = wanted.index_select(0, torch.repeat_interleave(counts))
        moves = torch.full(is_open.shape, -1e9)
        moves[is_open] = (columns * wanted).sum(1)
        return values, moves

    def loss(self, batch: Batch) -> Tensor:
        values, moves = self(batch)
        is_best = batch["is_best"].float()
        policy = -(moves.log_softmax(1) * is_best).sum(1) / is_best.sum(1).clamp(min=1)
        value = F.binary_cross_entropy_with_logits(values, batch["score"])
        return value + POLICY_SHARE * policy.mean()

    def optimizers(self) -> list[Optimizer]:
        epsilon = 0.02 / self.batch_size
        return [torch.optim.AdamW(self.parameters(), 0.004, (0.9, 0.995), epsilon, 0.05)]

    def stored_tensors(self) -> dict[str, StoredTensor]:
        return super().stored_tensors() | {"cells": StoredTensor(self.cell_rows(), self.unit)}


def recipe(run: Run) -> list[Path]:
    """Each round learns on from the newer games. Meanwhile a second core plays the next round's,
    with the weights of the round before."""
    shards = [run.generate("01", 50_000, nodes=100)]
    last = None
    for number in range(1, (run.rounds or ROUNDS) + 1):
        count, nodes = min(50_000 * number, 250_000), min(150 + 15 * number, 450)
        with run.generating(shards, f"{number + 1:02}", count, weights=last, nodes=nodes):
            last = run.learn(f"{number:02}", RackNetwork, shards[number // 3 :], 8 * count, last)
    return [run.learn(f"{number:02}-last", RackNetwork, shards[number // 3 :], 8_000_000, last)]

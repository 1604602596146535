"""The value and policy network for five in a row: engine/heuristic/gomoku_weights.hpp."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import Optimizer

from train.loop import Model
from train.run import Run
from train.samples import Batch, Samples
from train.weights_file import StoredTensor

ROUNDS = 24
UNIT = 16384
POLICY_SHARE = 0.15  # The two losses share the features, and the policy's gradients are larger.


def dense(inputs: int, outputs: int, size: float) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.uniform_(layer.weight, -size, size)
    nn.init.zeros_(layer.bias)
    return layer


class GomokuNetwork(Model):
    batch_size = 256

    def __init__(self, samples: Samples) -> None:
        super().__init__()
        self.shapes = samples.constant("shapes").long()  # Of each pattern, under each rule.
        features, hidden, shapes = samples.constant("features_hidden_shapes").tolist()
        self.feature_limit = float(samples.constant("feature_limit"))
        self.pooling_scale = float(samples.constant("pooling_scale"))
        self.weight_limit = float(samples.constant("weight_limit"))

        by_shape = torch.empty(2, shapes, features).uniform_(-0.5, 0.5)
        by_shape[:, :2] /= 10  # Most patterns have these shapes, whose sum must not drown others.
        self.by_pattern = nn.Parameter(torch.zeros(2, self.shapes.shape[1], features))
        self.by_shape = nn.Parameter(by_shape)
        self.first = dense(features, hidden, 0.15)
        self.second = dense(hidden, hidden, 0.3)
        self.policy = dense(hidden, features, 0.1)
        self.value = dense(hidden, 1, 0.2)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of each position's value, and of each of its cells' being the best move."""
        rows = torch.cat([self.by_pattern + self.by_shape[:, shapes] for shapes in self.shapes])
        cells = F.embedding_bag(batch["patterns"].long(), rows.flatten(0, 1), mode="sum")
        cells = F.hardtanh(cells, 0, self.feature_limit)

        counts = batch["item_count"].long()
        owners = torch.repeat_interleave(counts)
        pooled = torch.zeros(len(counts), cells.shape[1]).index_add(0, owners, cells)
        first = F.relu(self.first(pooled * self.pooling_scale))
        values = self.value(F.relu(self.second(first))).flatten()

        scores = (cells * self.policy(first).index_select(0, owners)).sum(1)
        is_cell = torch.arange(int(counts.max())) < counts[:, None]
        moves = torch.full(is_cell.shape, -1e9)
        moves[is_cell] = scores.masked_fill(batch["is_move"] == 0, -1e9)
        return values, moves

    def loss(self, batch: Batch) -> Tensor:
        values, moves = self(batch)
        value = F.binary_cross_entropy_with_logits(
            values, batch["score"], batch["is_quiet"].float()
        )
        policy = F.cross_entropy(moves, batch["best"].long(), ignore_index=-1, reduction="none")
        return value + POLICY_SHARE * policy.mean()

    def optimizers(self) -> list[Optimizer]:
        # The epsilon is large, so that a rare pattern learns slowly and stays near its shape.
        epsilon = 0.02 / self.batch_size
        return [torch.optim.AdamW(self.parameters(), 0.003, (0.9, 0.995), epsilon, 0.05)]

    def step(self, optimizers: list[Optimizer]) -> None:
        super().step(optimizers)
        for parameter in self.parameters():
            parameter.data.clamp_(-self.weight_limit, self.weight_limit)

    def stored_tensors(self) -> dict[str, StoredTensor]:
        return {
            name: StoredTensor(values.T if name.endswith(".weight") else values, UNIT)
            for name, values in self.named_parameters()
        }


def recipe(run: Run) -> list[Path]:
    """Each round plays with the last one's weights, and learns on from the newer games."""
    shards: list[Path] = []
    weights: list[Path] = []
    for number in range(1, (run.rounds or ROUNDS) + 1):
        stage = f"{number:02}"
        last = weights[-1] if weights else None
        nodes = min(200 + 60 * number, 3000)
        shards.append(run.generate(stage, 20_000, weights=last, nodes=nodes))
        draws = min(150_000 + 15_000 * number, 600_000)
        weights.append(run.learn(stage, GomokuNetwork, shards[number * 2 // 5 :], draws, last))
    return weights[-1:]

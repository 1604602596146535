"""The networks that order moves in exact searches: engine/core/policy_network.hpp."""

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


class PolicyNetwork(Model):
    """Learns odds that fall with the nodes of a move's proof, to the power `sharpness`."""

    batch_size = 256

    def __init__(self, samples: Samples, sharpness: float) -> None:
        super().__init__()
        rows, width, self.unit = samples.constant("rows_width_unit").tolist()
        self.rows = nn.Parameter(torch.empty(rows, width).uniform_(-0.05, 0.05))
        self.sharpness = sharpness

    def forward(self, batch: Batch) -> Tensor:
        """Each move's score. A sample's features are its position's, and then each move's."""
        counts = batch["feature_counts"].long()
        offsets = counts.flatten().cumsum(0) - counts.flatten()
        sums = F.embedding_bag(batch["feature"].long(), self.rows, offsets, mode="sum")
        sums = sums.view(*counts.shape, -1)
        hidden = F.relu(sums[:, :1] + sums[:, 1:])
        return (hidden * F.embedding(batch["output_rows"].long(), self.rows)).sum(-1)

    def loss(self, batch: Batch) -> Tensor:
        is_absent = batch["nodes"] == 0
        logits = (self(batch) + batch["priors"]).masked_fill(is_absent, -1e9)
        wanted = (-self.sharpness * batch["nodes"].log()).masked_fill(is_absent, -1e9)
        return F.cross_entropy(logits, wanted.softmax(1))

    def optimizers(self) -> list[Optimizer]:
        # Adagrad, because most features are rare, and Adam would move those too far.
        start = 0.01 / self.batch_size**2
        return [torch.optim.Adagrad(self.parameters(), 0.055, initial_accumulator_value=start)]

    def stored_tensors(self) -> dict[str, StoredTensor]:
        return {"rows": StoredTensor(self.rows, self.unit)}


def train_in_rounds(
    run: Run, rounds: int, positions: int, draws: int, sharpness: float, **options: object
) -> list[Path]:
    """A move's cost depends on how the search below it is ordered, so each round measures new
    `positions` with the last round's network. A new network then learns from all rounds so far."""
    model = partial(PolicyNetwork, sharpness=sharpness)
    shards: list[Path] = []
    weights: list[Path] = []
    for number in range(1, (run.rounds or rounds) + 1):
        stage = f"{number:02}"
        latest = weights[-1] if weights else None
        shards.append(run.generate(stage, positions, weights=latest, **options))
        weights.append(run.learn(stage, model, shards, draws * number))
    return weights[-1:]


def connect4(run: Run, rack: str = "7x6") -> list[Path]:
    return train_in_rounds(
        run, rounds=3, positions=200_000, draws=1_000_000, sharpness=5, rack=rack
    )


def defence(run: Run) -> list[Path]:
    return train_in_rounds(run, rounds=5, positions=40_000, draws=400_000, sharpness=3)

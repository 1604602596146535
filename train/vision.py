"""The recipe of the three networks that read a picture, and the two that find its blocks."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from torch import Tensor
from torch.nn import functional as F

from train.board import BoardNetwork
from train.convolution import Convolutions, MuonModel, Symmetry
from train.run import Run
from train.samples import Batch, Samples
from train.weights_file import StoredTensor

BLOCK_PICTURES = 36_000  # In each of two stages.
CELL_PICTURES = 80_000
BOARDS_SHOWN = 1_000_000


@dataclass(frozen=True)
class Design:
    label_side: int
    layers: list[tuple[int, int, int]]
    batch_size: int
    steps: int


DESIGNS = {
    "scanner": Design(
        label_side=3,
        layers=[(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 1, 48), (3, 1, 64), (1, 1, 48)],
        batch_size=96,
        steps=8000,
    ),
    "verifier": Design(
        label_side=1,
        layers=[(4, 2, 16), (3, 2, 48), (3, 1, 48), (3, 1, 64), (3, 1, 96), (1, 1, 48)],
        batch_size=128,
        steps=26_000,
    ),
}


class BlockNetwork(MuonModel):
    """Says whether a window is on three by three cells of a board, and where their corners lie."""

    def __init__(self, samples: Samples, design: Design) -> None:
        super().__init__()
        self.design, self.batch_size = design, design.batch_size
        self.layers = Convolutions(int(samples.constant("channels")), design.layers)
        self.set_hidden([layer.weight for layer in self.layers.hidden], 0.03)

    def loss(self, batch: Batch) -> Tensor:
        side, symmetry = self.design.label_side, Symmetry.any()
        outputs = self.layers(symmetry.of_edges(batch["patch"]))
        labels = symmetry.of_blocks(batch["labels"].unflatten(1, (side, side, -1)))
        truth = labels[..., 0]
        decisions = F.binary_cross_entropy_with_logits(
            outputs[..., 0], truth.clamp(min=0), weight=(truth >= 0).float(), reduction="none"
        ).sum((1, 2))
        misses = F.smooth_l1_loss(outputs[..., 1:33], labels[..., 1:], beta=0.15, reduction="none")
        # Most samples soon become easy, so those that were last hard are drawn more often.
        batch.priorities = (decisions.detach().clamp(max=0.6) + 0.1) / 0.6
        return (decisions + 2 * (misses.mean(-1) * (truth > 0)).sum((1, 2))).mean()

    def stored_tensors(self) -> dict[str, StoredTensor]:
        return self.layers.stored_tensors()


def recipe(run: Run) -> list[Path]:
    """The scanner comes first, so that the verifier can learn from the places that it proposes."""

    def learn(name: str, *shards: Path) -> Path:
        design = DESIGNS[name]
        model, folders = partial(BlockNetwork, design=design), [shard / name for shard in shards]
        return run.learn(name, model, folders, design.steps * design.batch_size)

    first = run.generate("first", BLOCK_PICTURES)
    scanner = learn("scanner", first)
    second = run.generate("second", BLOCK_PICTURES, weights=scanner)
    verifier = learn("verifier", first, second)
    cells = run.generate("cells", CELL_PICTURES, cells=True)
    return [scanner, verifier, run.learn("board", BoardNetwork, [cells / "board"], BOARDS_SHOWN)]

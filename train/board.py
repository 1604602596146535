"""The network that reads a board's cells together: vision/network/board_network.hpp."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from train.convolution import Convolutions, MuonModel, Symmetry
from train.samples import Batch, Samples
from train.weights_file import StoredTensor

WIDTH = 64
HEADS = 4
SUREST = 8  # The log-odds that two stones of the very same look are of one side.
EMPTY, X, O_MARK, UNCLEAR = range(4)  # The generator's contents.
HEIGHT, RING = 2, 3  # Among a place's features.


def normalized(rows: Tensor) -> Tensor:
    return rows * torch.rsqrt((rows * rows).mean(-1, keepdim=True) + 1e-5)


class Boards:
    """Lays the cells of a batch out by board, padded to the largest."""

    def __init__(self, counts: Tensor, in_ring: Tensor) -> None:
        self.present = torch.arange(int(counts.max())) < counts[:, None]
        self.slots = self.present.flatten().nonzero()[:, 0]
        self.within = self.padded(~in_ring)

    def padded(self, rows: Tensor) -> Tensor:
        slots = rows.new_zeros(self.present.numel(), *rows.shape[1:])
        return slots.index_copy(0, self.slots, rows).unflatten(0, self.present.shape)

    def flat(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.slots)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project, self.merge = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, stream: Tensor, boards: Boards) -> Tensor:
        projected = boards.padded(self.project(normalized(stream)))
        queries, keys, values = projected.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        scores = queries @ keys.transpose(2, 3) / 4 - 1e4 * ~boards.within[:, None, None]
        mixed = (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)
        stream = stream + self.merge(boards.flat(mixed))
        return stream + self.narrow(self.widen(normalized(stream)).relu())


def binary_losses(log_odds: Tensor, labels: Tensor) -> Tensor:
    """A label of -1 has none."""
    truth, weight = (labels > 0).float(), (labels >= 0).float()
    return F.binary_cross_entropy_with_logits(log_odds, truth, weight, reduction="none")


class BoardNetwork(MuonModel):
    batch_size = 32

    def __init__(self, samples: Samples) -> None:
        super().__init__()
        layers = [(4, 3, 32), (3, 2, 48), (3, 1, 64), (3, 1, 128), (1, 1, WIDTH)]
        self.encoder = Convolutions(int(samples.constant("channels")), layers)
        self.place = nn.Linear(7, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(3))
        self.head = nn.Linear(WIDTH, 16)
        matrices = [weight for weight in self.blocks.parameters() if weight.dim() == 2]
        self.set_hidden([*(layer.weight for layer in self.encoder.hidden), *matrices], 0.02)

    def forward(self, patches: Tensor, places: Tensor, counts: Tensor) -> tuple[Tensor, Boards]:
        boards = Boards(counts, places[:, RING] > 0)
        stream = self.encoder(patches).flatten(1) + self.place(places)
        for block in self.blocks:
            stream = block(stream, boards)
        return self.head(normalized(stream)), boards

    def loss(self, batch: Batch) -> Tensor:
        counts = batch["item_count"].long()
        outputs, boards = self(*self.augmented(batch, counts), counts)
        outputs, within = boards.padded(outputs), boards.within
        content = boards.padded(batch["content"].long() + 1) - 1
        labels = batch["labels"]
        is_stone = (content == X) | (content == O_MARK)

        kinds = torch.tensor([0, 1, 1, 2, -1])[content]
        cells = F.cross_entropy(
            outputs[..., :3].transpose(1, 2), kinds, ignore_index=-1, reduction="none"
        )
        cells = cells + 0.5 * binary_losses(outputs[..., 3], boards.padded(batch["inside"] + 1) - 1)
        is_letter = is_stone & (labels[:, 1:2] > 0)
        cells = cells + binary_losses(
            outputs[..., 4], torch.where(is_letter, (content == X).long(), -1)
        )

        looks = outputs[..., 8:]
        same = SUREST - ((looks[:, :, None] - looks[:, None]) ** 2).sum(-1)
        pairs = is_stone[:, :, None] & is_stone[:, None] & (labels[:, 1, None, None] == 0)
        truth = torch.where(pairs, (content[:, :, None] == content[:, None]).long(), -1)
        cells = cells + binary_losses(same, truth).sum(2) / is_stone.sum(1, keepdim=True).clamp(
            min=1
        )

        means = (outputs[..., 5:8] * within[..., None]).sum(1) / within.sum(1, keepdim=True)
        losses = cells.sum(1) + binary_losses(means, labels).sum(1)
        # Most boards soon become easy, so those that were last hard are drawn more often.
        batch.priorities = (losses.detach().clamp(max=1) + 0.3) / 1.3
        return losses.mean() / 4

    def augmented(self, batch: Batch, counts: Tensor) -> tuple[Tensor, Tensor]:
        """In any symmetry and at times in other colours. A few pictures are not upright."""
        symmetry = Symmetry.any()
        colours = (5 + torch.randperm(3)).tolist() if torch.rand(1) < 0.25 else [5, 6, 7]
        places = batch["place"].clone()
        chance = torch.rand(len(counts)).repeat_interleave(counts)
        places[:, HEIGHT] = torch.where(chance < 0.02, places[:, 0], places[:, HEIGHT])
        places[:, HEIGHT] *= 1 - 2 * ((chance > 0.01) & (chance < 0.035))
        places[:, :2] *= torch.tensor([1 - 2 * symmetry.mirrored, 1 - 2 * symmetry.flipped])
        if symmetry.transposed:
            places[:, :2] = places[:, :2].flip(1)
        return symmetry.of_edges(batch["patch"], [4, *colours]), places

    def stored_tensors(self) -> dict[str, StoredTensor]:
        tensors = self.encoder.stored_tensors()
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear):
                tensors[f"{name}.weight"] = StoredTensor(layer.weight.T)
                tensors[f"{name}.bias"] = StoredTensor(layer.bias)
        return tensors

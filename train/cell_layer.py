"""The features of the cells of a batch of gomoku positions, which cell_layer.cpp computes."""

import ctypes
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from train.samples import Batch


class CellLayer:
    """Call `pool`, and then `score` with what is computed from its result."""

    def __init__(self, kernels: ctypes.CDLL, batch: Batch, width: int) -> None:
        self.kernels = kernels
        self.positions = len(batch["item_count"])
        starts = F.pad(batch["item_count"].cumsum(0), (1, 0))
        self.features = torch.empty(len(batch["place"]), width)
        self.arrays = starts, batch["rows"], batch["place"], self.features
        # Scoring's backward step comes first, and leaves these for pooling's.
        self.wanted = torch.zeros(self.positions, width)
        self.by_scores = torch.zeros(len(self.features))

    def pool(self, table: Tensor, mixing: Tensor) -> Tensor:
        """The sum of each position's features."""
        return _Pool.apply(self, table, mixing)

    def score(self, wanted: Tensor) -> Tensor:
        """Each cell's features times those that its position wants."""
        return _Score.apply(self, wanted)

    def call(self, kernel: str, *tensors: Tensor) -> None:
        batch = (ctypes.c_int64 * 5)(self.positions, *(each.data_ptr() for each in self.arrays))
        packed = [each.contiguous() for each in tensors]
        self.kernels[kernel](batch, *(ctypes.c_void_p(each.data_ptr()) for each in packed))


class _Pool(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, cells: CellLayer, table: Tensor, mixing: Tensor) -> Tensor:
        context.cells, context.rows, context.mixing = cells, table.shape, mixing
        pooled = torch.empty(cells.wanted.shape)
        cells.call("pool", table, mixing, pooled)
        return pooled

    @staticmethod
    def backward(context: Any, by_pooled: Tensor) -> tuple[None, Tensor, Tensor]:
        cells, mixing = context.cells, context.mixing
        gradients = torch.zeros(context.rows), torch.empty(mixing.shape)
        cells.call("feature_gradient", mixing, by_pooled, cells.wanted, cells.by_scores, *gradients)
        return None, *gradients


class _Score(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, cells: CellLayer, wanted: Tensor) -> Tensor:
        context.cells, cells.wanted = cells, wanted.detach()
        scores = torch.empty(len(cells.features))
        cells.call("score", wanted, scores)
        return scores

    @staticmethod
    def backward(context: Any, by_scores: Tensor) -> tuple[None, Tensor]:
        cells = context.cells
        cells.by_scores, by_wanted = by_scores, torch.empty(cells.wanted.shape)
        cells.call("score_gradient", by_scores, by_wanted)
        return None, by_wanted

"""Sums of rows, with gradients that are several times as fast on a processor as PyTorch's own."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F


def _bags(table: Tensor, rows: Tensor, counts: Tensor) -> Tensor:
    return F.embedding_bag(rows, table.detach(), counts.cumsum(0) - counts, mode="sum")


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, rows: Tensor) -> Tensor:
        context.rows, context.size = rows, len(table)
        return F.embedding_bag(rows.long(), table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        # NumPy sorts 16-bit numbers by radix, which is where the time is saved.
        rows = context.rows.numpy()
        users = np.argsort(rows, axis=None, kind="stable") // rows.shape[1]
        counts = np.bincount(rows.ravel(), minlength=context.size)
        return _bags(gradient.contiguous(), torch.from_numpy(users), torch.from_numpy(counts)), None


class _SumRuns(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, items: Tensor, counts: Tensor) -> Tensor:
        context.counts = counts
        return _bags(items, torch.arange(len(items)), counts)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return gradient.index_select(0, torch.repeat_interleave(context.counts)), None


def sum_rows(table: Tensor, rows: Tensor) -> Tensor:
    """For each line of 16-bit `rows`, the sum of those rows of `table`."""
    return _SumRows.apply(table, rows)


def sum_runs(items: Tensor, counts: Tensor) -> Tensor:
    """The sum of the first `counts[0]` items, of the next `counts[1]`, and so on."""
    return _SumRuns.apply(items, counts)

"""Reads the shards that generators/shard.hpp describes, without loading them into memory."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor


@dataclass
class Batch:
    """Some samples' arrays by name. An array of items has those of all the samples, in order."""

    arrays: dict[str, Tensor]
    priorities: Tensor

    def __getitem__(self, name: str) -> Tensor:
        return self.arrays[name]


class Shard:
    def __init__(self, folder: Path) -> None:
        self.arrays: dict[str, dict[str, NDArray[Any]]] = defaultdict(dict)
        for path in folder.glob("*.npy"):
            kind, name = path.stem.split(".")
            self.arrays[kind][name] = np.asarray(np.load(path, mmap_mode="r"))
        self.priorities = self.arrays["sample"].pop("priority")
        self.item_counts = self.arrays["sample"]["item_count"]
        self.item_ends = self.item_counts.cumsum()

    def gather(self, samples: NDArray[np.int64]) -> dict[str, list[NDArray[Any]]]:
        """The pieces of each array."""
        ends = self.item_ends[samples]
        runs = list(map(slice, (ends - self.item_counts[samples]).tolist(), ends.tolist()))
        return {name: [array[samples]] for name, array in self.arrays["sample"].items()} | {
            name: list(map(array.__getitem__, runs)) for name, array in self.arrays["item"].items()
        }


class Samples:
    """The samples of several shards, numbered in one series."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.shards = [Shard(folder) for folder in folders]
        self.starts = np.cumsum([0, *(len(shard.priorities) for shard in self.shards)])

    def constant(self, name: str) -> Tensor:
        return torch.tensor(self.shards[0].arrays["constant"][name][0])

    def priorities(self) -> Tensor:
        return torch.from_numpy(np.concatenate([shard.priorities for shard in self.shards]))

    def batch(self, ascending: Tensor, priorities: Tensor) -> Batch:
        numbers = ascending.numpy()
        by_shard = np.split(numbers, np.searchsorted(numbers, self.starts[1:-1]))
        parts = [
            shard.gather(by_shard[at] - self.starts[at]) for at, shard in enumerate(self.shards)
        ]
        arrays = {
            name: np.concatenate([piece for part in parts for piece in part[name]])
            for name in parts[0]
        }
        return Batch({name: torch.from_numpy(array) for name, array in arrays.items()}, priorities)

"""Writes the weights format of docs/formats.md, which base/weights_file.hpp reads."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from torch import Tensor

SIGNATURE = b"oxo weights 2\n"
ALIGNMENT = 64


class StoredTensor(NamedTuple):
    values: Tensor
    unit: int = 0  # The 16-bit integer that stands for 1, or 0 for 16-bit floats.


def encode(tensors: Mapping[str, StoredTensor]) -> bytes:
    data = _padded(SIGNATURE)
    for name, (values, unit) in tensors.items():
        numbers = values.detach().numpy()
        numbers = np.rint(numbers * unit) if unit else numbers
        if not (np.abs(numbers) < 2**15).all():
            raise ValueError(f"{name} has a number that does not fit 16 bits")
        shape = [*numbers.shape, 1, 1, 1][:4]
        data += struct.pack("<44s5I", name.encode(), unit, *shape)
        data += _padded(numbers.astype("<i2" if unit else "<f2").tobytes())
    return data + struct.pack("<Q", _fnv1a(data))


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGNMENT)


def _fnv1a(data: bytes) -> int:
    result = 0xCBF29CE484222325
    for byte in data:
        result = (result ^ byte) * 0x100000001B3 % 2**64
    return result

"""Writes and reads the weights format of docs/formats.md, as base/weights_file.hpp does."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

SIGNATURE = b"oxo weights 2\n"
ALIGNMENT = 64
HEADER = struct.Struct("<44s5I")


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
        data += HEADER.pack(name.encode(), unit, *shape)
        data += _padded(numbers.astype("<i2" if unit else "<f2").tobytes())
    return data + struct.pack("<Q", _fnv1a(data))


def decode(data: bytes) -> dict[str, StoredTensor]:
    """Every tensor has four dimensions."""
    tensors = {}
    at = ALIGNMENT
    while at + HEADER.size < len(data):
        name, unit, *shape = HEADER.unpack_from(data, at)
        numbers = np.frombuffer(data, "<i2" if unit else "<f2", np.prod(shape), at + HEADER.size)
        values = torch.tensor(numbers.reshape(shape) / (unit or 1), dtype=torch.float)
        tensors[name.rstrip(b"\0").decode()] = StoredTensor(values, unit)
        at += HEADER.size + len(_padded(numbers.tobytes()))
    return tensors


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGNMENT)


def _fnv1a(data: bytes) -> int:
    result = 0xCBF29CE484222325
    for byte in data:
        result = (result ^ byte) * 0x100000001B3 % 2**64
    return result

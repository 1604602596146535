"""Questions to the engine in JSON, by oxo_ask. The options and their defaults are the engine's."""

from __future__ import annotations

import ctypes
import json
from typing import Any

from oxo._library import USUAL, Error, lib
from oxo._watch import watch


def _as_plain(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise Error(f"give text, numbers, a list or an array, not a {type(value).__name__}")


def as_json(value: object) -> str:
    return json.dumps(value, default=_as_plain, ensure_ascii=False)


def as_bytes(position: object) -> bytes:
    """A position in any form, as the engine reads it."""
    if isinstance(position, bytes):
        return position
    text = position if isinstance(position, str) else as_json(position)
    return text.encode(errors="surrogatepass")


def ask(solver: int, text: bytes, *, seconds: float | None = USUAL, **question: object) -> Any:
    """`solver` is 0 for a question that needs no search."""
    answer, limits = ctypes.c_char_p(), watch.limits(seconds)
    watch.check(lib.oxo_ask(solver, as_bytes(question), text, len(text), limits, answer))
    return json.loads(answer.value or b"")

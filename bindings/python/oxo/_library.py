"""The C library, as api/include/oxo.h declares it. ctypes releases the GIL for each call."""

from __future__ import annotations

import ctypes
import json
import sys
from ctypes import POINTER, c_char, c_char_p, c_double, c_int8, c_int32, c_uint64, c_void_p
from numbers import Integral
from pathlib import Path
from typing import Any

MAX_CELLS = 400


class _Usual:
    def __repr__(self) -> str:
        return "USUAL"

    def __reduce__(self) -> str:
        return "USUAL"


USUAL: Any = _Usual()
"""For `seconds`: the time that the engine gives that call, as in the command."""


class Error(ValueError):
    """Bad input. The message names the cause, and `code` its kind, such as "illegal_move"."""

    def __init__(self, message: str, code: str = "invalid_argument") -> None:
        super().__init__(message)
        self.code = code


class CPosition(ctypes.Structure):
    _fields_ = (
        *((name, c_int32) for name in ("columns", "rows", "k", "gravity", "exact", "turn")),
        ("cells", c_int8 * MAX_CELLS),
    )


class CMove(ctypes.Structure):
    _fields_ = (("cell", c_int32), ("name", c_char * 4))


class CDescription(ctypes.Structure):
    _fields_ = (
        *((name, c_int32) for name in ("is_over", "winner", "move_count")),
        ("moves", CMove * MAX_CELLS),
        ("game", c_char * 32),
        ("board", c_char * 420),
    )


class COptions(ctypes.Structure):
    _fields_ = tuple((name, c_int32) for name in ("memory_mib", "threads", "no_book"))


class CProgress(ctypes.Structure):
    _fields_ = (("user", c_void_p), ("done", c_uint64))


ShouldStop = ctypes.CFUNCTYPE(c_int32, POINTER(CProgress))


class CLimits(ctypes.Structure):
    _fields_ = (
        ("seconds", c_double),
        ("nodes", c_uint64),
        ("should_stop", ShouldStop),
        ("user", c_void_p),
    )


class CEvaluation(ctypes.Structure):
    _fields_ = (("value", c_int32), ("plies", c_int32))


class CBoards(ctypes.Structure):
    _fields_ = (
        ("game", c_char_p),
        ("cells", c_void_p),
        ("turns", c_void_p),
        ("count", ctypes.c_size_t),
    )


_FILE = {"win32": "oxo.dll", "darwin": "liboxo.dylib"}.get(sys.platform, "liboxo.so")
lib = ctypes.CDLL(str(Path(__file__).with_name("lib") / _FILE))

_Position, _Limits, _Options = POINTER(CPosition), POINTER(CLimits), POINTER(COptions)
_Boards, _Text = POINTER(CBoards), POINTER(c_char_p)
lib.oxo_version.restype = lib.oxo_error_json.restype = c_char_p
lib.oxo_read.argtypes = c_char_p, c_char_p, c_char_p, c_int32, _Position
lib.oxo_play.argtypes = _Position, c_char_p
lib.oxo_describe.argtypes = _Position, POINTER(CDescription)
lib.oxo_canonical.argtypes = (_Position,)
lib.oxo_solver_new.argtypes = _Options, POINTER(c_uint64)
lib.oxo_solver_free.argtypes = lib.oxo_clear.argtypes = lib.oxo_cancel.argtypes = (c_uint64,)
lib.oxo_solve.argtypes = c_uint64, _Position, c_int32, _Limits, POINTER(CEvaluation)
lib.oxo_label_boards.argtypes = _Boards, _Options, _Limits, c_void_p, c_void_p
lib.oxo_choose_boards.argtypes = _Boards, c_char_p, c_uint64, _Options, _Limits, c_void_p
lib.oxo_ask.argtypes = c_uint64, c_char_p, c_char_p, ctypes.c_size_t, _Limits, _Text
lib.oxo_follower_new.argtypes = c_char_p, POINTER(c_uint64)
lib.oxo_follower_free.argtypes = (c_uint64,)
lib.oxo_follow.argtypes = c_uint64, c_char_p, ctypes.c_size_t, c_int32, c_int32, _Text


def check(status: int) -> None:
    if status != 0:
        refusal = json.loads(lib.oxo_error_json())
        raise Error(refusal["error"], refusal["code"])


def version() -> str:
    return str(lib.oxo_version().decode())


def c_text(name: str, text: object) -> bytes:
    """C would end the text at a zero, and read another position than was given."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if not isinstance(data, bytes):
        raise Error(f"the {name} must be a string, not {type(text).__name__}")
    if b"\0" in data:
        raise Error(f"the {name} holds a zero byte, so it is not UTF-8 text", "bad_notation")
    return data


def whole_number(name: str, number: object, least: int, most: int) -> int:
    """ctypes would silently wrap a number that is out of range."""
    if not isinstance(number, Integral) or not least <= int(number) <= most:
        raise Error(f"{name} must be a whole number from {least} to {most}, not {number!r}")
    return int(number)


def c_options(memory_mib: int, threads: int, book: bool) -> COptions:
    every_core = -1
    return COptions(
        whole_number("memory_mib", memory_mib, 1, 1 << 30),
        whole_number("threads", threads, 0, 256) or every_core,
        not book,
    )

"""The C library, as api/include/oxo.h declares it. ctypes releases the GIL for each call."""

from __future__ import annotations

import ctypes
import sys
from ctypes import POINTER, c_char, c_char_p, c_double, c_int8, c_int32, c_uint64, c_void_p
from numbers import Integral
from pathlib import Path

MAX_CELLS = 400
MAX_ESTIMATES = 5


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


class CEstimate(ctypes.Structure):
    _fields_ = (("score", c_double), ("line_length", c_int32), ("line", CMove * MAX_CELLS))


class CAnalysis(ctypes.Structure):
    _fields_ = (
        ("evaluation", CEvaluation),
        ("move_count", c_int32),
        ("line_length", c_int32),
        ("moves", CMove * MAX_CELLS),
        ("evaluations", CEvaluation * MAX_CELLS),
        ("line", CMove * MAX_CELLS),
        ("estimate_count", c_int32),
        ("estimates", CEstimate * MAX_ESTIMATES),
    )


class CChoice(ctypes.Structure):
    _fields_ = (("move", CMove), ("proved", c_int32))


class CTreeOptions(ctypes.Structure):
    _fields_ = tuple(
        (name, c_int32)
        for name in ("alpha_beta", "faster_wins", "depth", "step", "levels", "blank")
    )


class CReading(ctypes.Structure):
    _fields_ = (
        ("position", CPosition),
        ("corners", c_double * 8),
        ("confidence", c_double),
        ("colours", c_char * 8 * 2),
        ("needs_turn", c_int32),
    )


_FILE = {"win32": "oxo.dll", "darwin": "liboxo.dylib"}.get(sys.platform, "liboxo.so")
lib = ctypes.CDLL(str(Path(__file__).with_name("lib") / _FILE))

_Position, _Limits, _Options = POINTER(CPosition), POINTER(CLimits), POINTER(COptions)
lib.oxo_version.restype = lib.oxo_error_message.restype = c_char_p
lib.oxo_read.argtypes = c_char_p, c_char_p, c_char_p, c_int32, _Position
lib.oxo_play.argtypes = _Position, c_char_p
lib.oxo_describe.argtypes = _Position, POINTER(CDescription)
lib.oxo_solver_new.argtypes = _Options, POINTER(c_uint64)
lib.oxo_solver_free.argtypes = lib.oxo_clear.argtypes = lib.oxo_cancel.argtypes = (c_uint64,)
lib.oxo_solve.argtypes = c_uint64, _Position, c_int32, _Limits, POINTER(CEvaluation)
lib.oxo_analyze.argtypes = c_uint64, _Position, c_int32, _Limits, POINTER(CAnalysis)
lib.oxo_choose.argtypes = c_uint64, _Position, c_char_p, c_uint64, _Limits, POINTER(CChoice)
lib.oxo_label.argtypes = c_char_p, c_void_p, ctypes.c_size_t, _Options, _Limits, c_void_p, c_void_p
_Text = POINTER(c_char_p)
lib.oxo_explain.argtypes = c_uint64, _Position, c_char_p, _Limits, _Text
lib.oxo_review.argtypes = c_uint64, c_char_p, c_char_p, c_char_p, c_int32, _Limits, _Text
lib.oxo_puzzle.argtypes = c_uint64, c_char_p, c_int32, c_uint64, _Limits, _Text
lib.oxo_tree_svg.argtypes = _Position, POINTER(CTreeOptions), _Text
lib.oxo_see.argtypes = c_char_p, ctypes.c_size_t, c_char_p, c_void_p, c_char_p, POINTER(CReading)

# By status: the code's name, and what helps in Python.
_ERRORS = {
    2: ("invalid_argument", ""),
    3: ("bad_notation", ""),
    4: ("needs_columns0", '; if they count from 0, pass notation="columns0"'),
    5: ("needs_xy", '; if it is 0,0 at the top left, pass notation="xy"'),
    6: ("needs_by_column", '; for columns from the bottom up, pass notation="by-column"'),
    7: ("wrong_size", "; for another size, give that game"),
    8: ("illegal_move", ""),
    9: ("impossible_position", ""),
    10: ("game_over", ""),
    11: ("unsupported_game", ""),
    12: ("out_of_memory", "; pass a smaller memory_mib"),
    13: ("cancelled", ""),
    14: ("bad_image", ""),
    15: ("no_board", "; if a board is there, pass its corners and its game"),
}


def check(status: int) -> None:
    if status != 0:
        code, hint = _ERRORS.get(status, ("failed", ""))
        raise Error(lib.oxo_error_message().decode(errors="replace") + hint, code)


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

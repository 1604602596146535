from __future__ import annotations

from ctypes import c_char_p

from oxo._library import CTreeOptions, check, lib, whole_number
from oxo._position import Position, c_position


def tree_svg(
    position: Position,
    *,
    alpha_beta: bool = False,
    faster_wins: bool = False,
    depth: int | None = None,
    step: int | None = None,
    levels: int | None = None,
    blank: bool = False,
) -> str:
    """Minimax's tree as a standalone picture. The options are those of `oxo tree`."""
    numbers = (
        0 if number is None else whole_number(name, number, 1, 2**31 - 1)
        for name, number in (("depth", depth), ("step", step), ("levels", levels))
    )
    options = CTreeOptions(bool(alpha_beta), bool(faster_wins), *numbers, bool(blank))
    svg = c_char_p()
    check(lib.oxo_tree_svg(c_position(position), options, svg))
    return (svg.value or b"").decode()

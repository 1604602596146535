from __future__ import annotations

from oxo._position import Position, ask_about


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
    flags = {"alpha_beta": bool(alpha_beta), "faster_wins": bool(faster_wins), "blank": bool(blank)}
    found = ask_about(0, position, ask="tree", depth=depth, step=step, levels=levels, **flags)
    return str(found["svg"])

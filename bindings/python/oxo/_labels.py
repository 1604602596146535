from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from oxo._library import Error, c_options, c_text, lib
from oxo._position import Position
from oxo._watch import Watch

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

ILLEGAL = -128
"""In `Labels.values`, a move that cannot be played."""

UNKNOWN = -127
"""In `Labels.values`, a move that was not solved within the limits."""


class Labels(NamedTuple):
    """Arrays of shape (boards, moves). A move is a column under gravity, and otherwise a cell in
    reading order.

    `values` has 1, 0 or -1 for the side that plays the move, or ILLEGAL or UNKNOWN. `plies` counts
    both sides' moves to the end, that one included, and has 0 where there is no such distance. It
    is None if only values were asked for.
    """

    values: NDArray[np.int8]
    plies: NDArray[np.int16] | None


def _as_cells(boards: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int8]:
    import numpy as np

    try:
        array = np.asarray(boards)
    except ValueError as error:
        raise Error(f"the boards do not all have one shape: {error}", "wrong_size") from None
    if array.shape == (0,):
        array = array.reshape(0, *shape)
    if array.shape[1:] != shape:
        wanted = f"(N, {shape[0]}, {shape[1]})"
        raise Error(
            f"the boards have the shape {array.shape}, but the game needs {wanted}", "wrong_size"
        )
    if array.dtype.kind not in "iuf":
        raise Error(f"the boards hold {array.dtype}; give numbers: 0, 1 for X, and 2 or -1 for O")
    # A cast could turn 257 or 1.5 into a stone, so all such become a 3, which is refused.
    is_cell = np.isin(array, (-1, 0, 1, 2))
    return np.ascontiguousarray(np.where(is_cell, array, 3), dtype=np.int8)


def label(
    boards: ArrayLike,
    game: str = "tictactoe",
    *,
    weak: bool = False,
    threads: int = 0,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mib: int = 1024,
    book: bool = True,
    progress: bool = True,
) -> Labels:
    """Solves every move of every board.

    Args:
        boards: Of shape (N, rows, columns) with the top row first: 0 for empty, 1 for X, and 2 or
            -1 for O. X began.
        game: As for `Position`.
        weak: Find only the values, which is several times as fast.
        threads: 0 is every core.
        seconds: For each move. One that takes longer is UNKNOWN.
        nodes: The same, by work.
        memory_mib: The most that all threads' tables take together.
        book: Whether to use the built-in Connect Four opening book.
        progress: Show a bar once the work has taken two seconds.

    Raises:
        Error: With the index of the first bad board, before any is solved.
    """
    import numpy as np
    from tqdm import tqdm

    empty = Position(game)
    cells = _as_cells(boards, empty.board.shape)
    values = np.empty((len(cells), len(empty.moves)), dtype=np.int8)
    plies = None if weak else np.empty(values.shape, dtype=np.int16)

    with tqdm(total=len(cells), unit=" boards", delay=2, disable=not progress) as bar:
        watch = Watch(lambda done: bar.update(done - bar.n))
        status = lib.oxo_label(
            c_text("game", empty.game),
            cells.ctypes.data,
            len(cells),
            c_options(memory_mib, threads, book),
            watch.limits(seconds, nodes),
            values.ctypes.data,
            None if plies is None else plies.ctypes.data,
        )
        watch.check(status)
        bar.update(len(cells) - bar.n)
    return Labels(values, plies)

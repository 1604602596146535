"""Answers for many boards at once, on every core."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from oxo._library import USUAL, CBoards, CPosition, Error, c_options, c_text, lib, whole_number
from oxo._position import Position, c_position
from oxo._solver import Level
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


class _Boards:
    """Positions or an array, as the C library takes them."""

    def __init__(self, boards: Sequence[Position] | ArrayLike, game: str | None) -> None:
        import numpy as np

        items = (
            boards.tolist() if isinstance(boards, np.ndarray) and boards.dtype == object else boards
        )
        self._turns = None
        if isinstance(items, Sequence) and any(isinstance(item, Position) for item in items):
            structs = [c_position(item) for item in items]  # type: ignore[arg-type]
            empty = Position(items[0].game if game is None else game)  # type: ignore[union-attr]
            rules = _rules_of(c_position(empty))
            for index, struct in enumerate(structs):
                if _rules_of(struct) != rules:
                    raise Error(f"board {index} is not of the game {empty.game}", "wrong_size")
            size = empty.board.size
            cells = b"".join(bytes(struct.cells)[:size] for struct in structs)
            self._cells = np.frombuffer(cells, dtype=np.int8)
            self._turns = np.array([struct.turn for struct in structs], dtype=np.int8)
        else:
            empty = Position(game)
            self._cells = _as_cells(items, empty.board.shape)  # type: ignore[arg-type]
        self.count, self.width = self._cells.size // empty.board.size, len(empty.moves)
        turns = None if self._turns is None else self._turns.ctypes.data
        self.c = CBoards(c_text("game", empty.game), self._cells.ctypes.data, turns, self.count)

    @contextmanager
    def watched(self, progress: bool) -> Iterator[Watch]:
        from tqdm import tqdm

        with tqdm(total=self.count, unit=" boards", delay=2, disable=not progress) as bar:
            yield Watch(lambda done: bar.update(done - bar.n))
            bar.update(self.count - bar.n)


def _rules_of(struct: CPosition) -> tuple[int, ...]:
    return struct.columns, struct.rows, struct.k, struct.gravity, struct.exact


def label(
    boards: Sequence[Position] | ArrayLike,
    game: str | None = None,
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
        boards: Positions of one game; or an array of shape (N, rows, columns) with the top row
            first, of 0 for empty, 1 for X, and 2 or -1 for O, where X began.
        game: As for `Position`. Positions bring their own.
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

    given = _Boards(boards, game)
    values = np.empty((given.count, given.width), dtype=np.int8)
    plies = None if weak else np.empty(values.shape, dtype=np.int16)
    outputs = values.ctypes.data, None if plies is None else plies.ctypes.data
    options = c_options(memory_mib, threads, book)
    with given.watched(progress) as watch:
        watch.check(lib.oxo_label_boards(given.c, options, watch.limits(seconds, nodes), *outputs))
    return Labels(values, plies)


def moves(
    boards: Sequence[Position] | ArrayLike,
    game: str | None = None,
    *,
    level: Level | int = "perfect",
    seed: int = 0,
    threads: int = 0,
    seconds: float | None = USUAL,
    memory_mib: int = 1024,
    progress: bool = True,
) -> NDArray[np.int16]:
    """A move at `level` for each board, as an index for `Position.step`; -1 where the game is over.

    Each board gets a seed of its own from `seed`. The other arguments are as for `label`.
    """
    import numpy as np

    given = _Boards(boards, game)
    chosen = np.empty(given.count, dtype=np.int16)
    how = c_text("level", str(level)), whole_number("seed", seed, 0, 2**64 - 1)
    options = c_options(memory_mib, threads, True)
    with given.watched(progress) as watch:
        limits = watch.limits(seconds)
        watch.check(lib.oxo_choose_boards(given.c, *how, options, limits, chosen.ctypes.data))
    return chosen

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Literal

from oxo._drawing import svg
from oxo._library import CDescription, CPosition, Error, c_text, check, lib

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Side = Literal["x", "o"]
Notation = Literal["standard", "columns0", "xy", "by-column"]

_SIDES: dict[int, Side] = {1: "x", 2: "o"}


def _as_plain(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise Error(f"a position cannot hold a {type(value).__name__}; give text, a list or an array")


def c_written(
    game: str | None, position: str | bytes | ArrayLike, turn: Side | None, notation: Notation
) -> tuple[bytes | None, bytes, bytes, int]:
    """The arguments with which C reads a position."""
    if not isinstance(position, (str, bytes)):
        position = json.dumps(position, default=_as_plain, ensure_ascii=False)
    if turn not in (None, "x", "o", "X", "O"):
        raise Error(f"{turn!r} is not a side; give 'x' or 'o'")
    return (
        None if game is None else c_text("game", game),
        c_text("position", position),
        c_text("notation", notation),
        0 if turn is None else " xo".index(turn.lower()),
    )


def c_position(position: Position) -> CPosition:
    if not isinstance(position, Position):
        raise Error(f"give an oxo.Position(game, ...), not a {type(position).__name__}")
    return position._c


class Position:
    """A board and the side to move. It never changes: `play` returns another.

    Args:
        game: "tictactoe", "connect4", "gomoku", or a size such as "4,4,3" or "8,7,4,gravity".
            None is tic-tac-toe, unless `position` is a link or a saved game, which has its own.
        position: Moves ("4453", "b2 a1", [4, 4, 5, 3]), a board ("xo./.x./..o", an array with the
            top row first), or anything else that the `oxo` command reads.
        turn: Who moves when the counts are equal, or starts a list of moves.
        notation: A convention that the position cannot show, such as columns that count from 0.
    """

    __slots__ = ("_c",)

    def __init__(
        self,
        game: str | None = None,
        position: str | bytes | ArrayLike = "",
        *,
        turn: Side | None = None,
        notation: Notation = "standard",
    ) -> None:
        self._c = CPosition()
        check(lib.oxo_read(*c_written(game, position, turn, notation), self._c))

    def play(self, move: str | int) -> Position:
        """The position after a cell such as "b2", or a number from 1: under gravity, a column."""
        after = object.__new__(Position)
        after._c = CPosition.from_buffer_copy(self._c)
        check(lib.oxo_play(after._c, c_text("move", str(move))))
        return after

    @property
    def game(self) -> str:
        """The rules, as in "7,6,4,gravity"."""
        return str(self._describe().game.decode())

    @property
    def turn(self) -> Side:
        """The side to move. On a won board, the loser."""
        return _SIDES[self._c.turn]

    @property
    def is_over(self) -> bool:
        """Whether a side has won, or the board is full."""
        return bool(self._describe().is_over)

    @property
    def winner(self) -> Side | None:
        """None for a draw, and while the game goes on."""
        return _SIDES.get(self._describe().winner)

    @property
    def moves(self) -> list[str]:
        """The names of the legal moves."""
        return list(self.actions)

    @property
    def actions(self) -> dict[str, int]:
        """Each legal move's index in `label`'s arrays: from 0, its column under gravity, and
        otherwise its cell in reading order."""
        description = self._describe()
        return {
            move.name.decode(): move.cell % self._c.columns if self._c.gravity else move.cell
            for move in description.moves[: description.move_count]
        }

    @property
    def board(self) -> NDArray[np.int8]:
        """A new array with the top row first: 0 for empty, 1 for X and 2 for O."""
        import numpy as np

        return np.array(self._rows(), dtype=np.int8)

    def _rows(self) -> list[list[int]]:
        width = self._c.columns
        return [self._c.cells[row * width : (row + 1) * width] for row in range(self._c.rows)]

    def _describe(self) -> CDescription:
        description = CDescription()
        check(lib.oxo_describe(self._c, description))
        return description

    def __str__(self) -> str:
        return str(self._describe().board.decode())

    def __repr__(self) -> str:
        return f"oxo.Position({self.game!r}, {str(self)!r}, turn={self.turn!r})"

    def _repr_svg_(self) -> str:
        return svg(self._rows(), gravity=bool(self._c.gravity))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return bytes(self._c) == bytes(other._c)

    def __hash__(self) -> int:
        return hash(bytes(self._c))

    def __reduce__(self) -> tuple[type[Position], tuple[str, str]]:
        return Position, (self.game, f"{self.turn}:{self}")

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from oxo._drawing import svg
from oxo._library import CDescription, CPosition, Error, c_text, check, lib
from oxo._questions import as_bytes, ask

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Side = Literal["x", "o"]
Notation = Literal["standard", "columns0", "xy", "by-column"]

_SIDES: dict[int, Side] = {1: "x", 2: "o"}


def c_position(position: Position) -> CPosition:
    if not isinstance(position, Position):
        raise Error(f"give an oxo.Position(game, ...), not a {type(position).__name__}")
    return position._c


def ask_about(solver: int, position: Position, /, **question: Any) -> Any:
    """Puts a question about a position to the engine."""
    c_position(position)
    described = position._describe()
    return ask(
        solver, described.board, game=described.game.decode(), turn=position.turn, **question
    )


def move_name(move: object) -> str:
    if isinstance(move, str):
        return move
    raise Error(
        f"the move {move!r} could count from 0 or from 1; give notation as text, as in "
        'play("b2") or play("4"), or an index from 0 to step, as in step(3)'
    )


class Position:
    """A board and the side to move. It never changes: `play` returns another.

    Args:
        game: "tictactoe", "connect4", "gomoku", "renju", or a size such as "8,7,4,gravity".
            None is tic-tac-toe, unless `position` is a link or a saved game, which has its own.
        position: Moves ("4453", "b2 a1", [4, 4, 5, 3]), a board ("xo./.x./..o", an array with the
            top row first), or anything else that the `oxo` command reads.
        turn: Who moves on a board, or starts a list of moves: "x", "o", or a disc's colour.
        began: Who made the first move, named in the same way.
        game_number: Which game of a file that holds several, from 1.
        notation: A convention that the position cannot show, such as columns that count from 0.
    """

    __slots__ = ("_c",)

    def __init__(
        self,
        game: str | None = None,
        position: str | bytes | ArrayLike = "",
        *,
        turn: str | None = None,
        began: str | None = None,
        game_number: int | None = None,
        notation: Notation = "standard",
    ) -> None:
        text = as_bytes(position)
        # oxo_read is far quicker, but has room for only the usual options.
        if turn not in (None, "x", "o") or began is not None or game_number is not None:
            options: Any = {"turn": turn, "began": began, "game_number": game_number}
            found: Any = ask(0, text, ask="position", game=game, notation=notation, **options)
            game, text, turn = found["game"], found["position"].encode(), found["turn"]
            notation = "standard"
        self._c = CPosition()
        rules = None if game is None else c_text("game", game)
        side = " xo".index(turn or " ")
        check(
            lib.oxo_read(
                rules, c_text("position", text), c_text("notation", notation), side, self._c
            )
        )

    def play(self, move: str) -> Position:
        """The position after a cell such as "b2", or a number from "1": under gravity, a column."""
        after = self._copy()
        check(lib.oxo_play(after._c, c_text("move", move_name(move))))
        return after

    def step(self, action: SupportsIndex) -> Position:
        """The position after the move with this index from 0, as in `actions` and `label`."""
        count = self._c.columns * (1 if self._c.gravity else self._c.rows)
        try:
            index = operator.index(action)
        except TypeError:
            raise Error(f"{action!r} is no index; give a move's name to play") from None
        if not 0 <= index < count:
            raise Error(
                f"an index goes from 0 to {count - 1}, so it cannot be {index}", "illegal_move"
            )
        if self._c.gravity and self._c.cells[index] and not self.is_over:
            raise Error(f"the column with the index {index} is full", "illegal_move")
        return self.play(str(index + 1))

    def canonical(self) -> Position:
        """The same Position for all of this one's mirror images."""
        image = self._copy()
        check(lib.oxo_canonical(image._c))
        return image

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
    def winning_cells(self) -> list[str]:
        """The cells of the rows that won; empty until then."""
        return list(ask_about(0, self, ask="position")["winning_cells"]) if self.winner else []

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

    def _copy(self) -> Position:
        copy = object.__new__(Position)
        copy._c = CPosition.from_buffer_copy(self._c)
        return copy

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

from __future__ import annotations

import os
from collections.abc import Sequence
from ctypes import c_double
from dataclasses import dataclass, field
from pathlib import Path

from oxo._library import CReading, Error, c_text, check, lib
from oxo._position import _SIDES, Position, Side


@dataclass(frozen=True)
class Reading:
    """What a picture shows."""

    game: str
    board: str
    """The rows from the top, as in "xo./.x./..o": what is drawn, legal or not."""
    corners: tuple[tuple[float, float], ...]
    """Of the cells, in pixels of the upright picture, clockwise from the top left."""
    colours: dict[Side, str]
    """The name of each side's colour of disc, for those that have a disc on the board."""
    confidence: float
    _turn: Side | None = field(repr=False)
    _needs_turn: bool = field(repr=False)

    @property
    def position(self) -> Position:
        """Raises `Error` if no game leads to the board, or if it does not show who moves."""
        if self._needs_turn:
            raise Error(
                "there are as many discs of each colour, so say who moves: "
                f"pass turn={self.colours['x']!r} or turn={self.colours['o']!r} to see"
            )
        return Position(self.game, self.board, turn=self._turn)


def see(
    picture: str | os.PathLike[str] | bytes,
    game: str | None = None,
    *,
    corners: Sequence[Sequence[float]] | None = None,
    turn: str | None = None,
) -> Reading:
    """Finds and reads the board in a screenshot or a photograph. In doubt it raises `Error`.

    Args:
        picture: A file's path, or its bytes.
        game: The game that the board must fit. With `corners` the default is tic-tac-toe.
        corners: The four (x, y) of the cells' outer corners, in any order. Skips the search.
        turn: Who moves: "x", "o", or a colour of disc such as "red".
    """
    if isinstance(picture, (str, os.PathLike)):
        picture = Path(picture).read_bytes()
    if not isinstance(picture, (bytes, bytearray, memoryview)):
        raise Error(f"give a picture's path or its file's bytes, not a {type(picture).__name__}")
    file = bytes(picture)
    seen = CReading()
    check(
        lib.oxo_see(
            file,
            len(file),
            None if game is None else c_text("game", game),
            None if corners is None else (c_double * 8)(*_numbers_of(corners)),
            None if turn is None else c_text("turn", turn),
            seen,
        )
    )
    drawn = seen.position
    cells = "".join(".xo"[cell] for cell in drawn.cells[: drawn.columns * drawn.rows])
    rules = ",gravity" * drawn.gravity + ",exact" * drawn.exact
    names = {side: seen.colours[number - 1].value.decode() for number, side in _SIDES.items()}
    return Reading(
        f"{drawn.columns},{drawn.rows},{drawn.k}{rules}",
        "/".join(cells[at : at + drawn.columns] for at in range(0, len(cells), drawn.columns)),
        tuple(zip(seen.corners[::2], seen.corners[1::2])),
        {side: name for side, name in names.items() if name},
        seen.confidence,
        _SIDES.get(drawn.turn),
        bool(seen.needs_turn),
    )


def _numbers_of(corners: Sequence[Sequence[float]]) -> list[float]:
    try:
        numbers = [float(number) for x, y in corners for number in (x, y)]
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) != 8:
        raise Error(f"the corners must be four pairs of x and y, not {corners!r}")
    return numbers

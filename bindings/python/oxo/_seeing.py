from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from oxo._library import Error
from oxo._pictures import picture_bytes
from oxo._position import Position, Side
from oxo._questions import ask

if TYPE_CHECKING:
    from oxo._pictures import Picture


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
    _refusal: dict[str, str] | None = field(repr=False)

    @property
    def position(self) -> Position:
        """Raises `Error` if no game leads to the board, or if it does not show who moves."""
        if self._refusal:
            raise Error(self._refusal["error"], self._refusal["code"])
        return Position(self.game, self.board, turn=self._turn)


def see(
    picture: Picture,
    game: str | None = None,
    *,
    corners: Sequence[Sequence[float]] | None = None,
    box: Sequence[float] | None = None,
    turn: str | None = None,
    began: str | None = None,
) -> Reading:
    """Finds and reads the board in a screenshot or a photograph. In doubt it raises `Error`.

    Args:
        picture: A file's path, its bytes, or an RGB array of shape (height, width, 3).
        game: The game that the board must fit. With `corners` the default is tic-tac-toe.
        corners: The four (x, y) of the cells' outer corners, in any order. Skips the search.
        box: The same for an upright board: the left edge, the top edge, the width and the height.
        turn: Who moves: a colour of disc such as "red", or "x" or "o".
        began: Who made the first move. Unless a side is named as "x" or "o", the colour that
            began is X.
    """
    data, width, height = picture_bytes(picture)
    options: Any = {"game": game, "corners": corners, "box": box, "turn": turn, "began": began}
    seen = ask(0, data, ask="see", width=width, height=height, **options)
    return Reading(
        seen["game"],
        seen["board"],
        tuple((float(x), float(y)) for x, y in seen["corners"]),
        {side: colour["name"] for side, colour in seen.get("colours", {}).items()},
        seen["confidence"],
        seen.get("turn"),
        seen.get("refusal"),
    )

from __future__ import annotations

import ctypes
import json
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

from oxo._library import check, lib
from oxo._pictures import picture_bytes
from oxo._position import Position, Side
from oxo._questions import as_bytes

if TYPE_CHECKING:
    from oxo._pictures import Picture


@dataclass(frozen=True)
class Seen:
    """What one frame added to the game."""

    found: bool
    """False if it shows no settled board of the game. The game is then kept."""
    position: Position | None
    """The game so far. None until a board has been found."""
    moves: list[str]
    begins_game: bool
    """True for the first board, and for one that replaces the game so far."""
    turn_known: bool
    """False while either colour could have begun. The next move settles that."""
    colours: dict[Side, str]
    corners: tuple[tuple[float, float], ...]
    """Where the board was last found, clockwise from the top left."""
    reason: str | None
    """Why it was not found."""


class Follower:
    """Follows a game through the frames of a camera or a screen.

    The arguments are those of `see`. `corners` and `box` hold for the first frame, and `turn` and
    `began` for the first game.
    """

    def __init__(
        self,
        game: str | None = None,
        *,
        corners: Sequence[Sequence[float]] | None = None,
        box: Sequence[float] | None = None,
        turn: str | None = None,
        began: str | None = None,
    ) -> None:
        options = {"game": game, "corners": corners, "box": box, "turn": turn, "began": began}
        number = ctypes.c_uint64()
        check(lib.oxo_follower_new(as_bytes(options), number))
        self._number = number.value
        weakref.finalize(self, lib.oxo_follower_free, self._number)

    def see(self, frame: Picture) -> Seen:
        """`frame` is a file's path, its bytes, or an RGB array of shape (height, width, 3)."""
        data, width, height = picture_bytes(frame)
        answer = ctypes.c_char_p()
        check(lib.oxo_follow(self._number, data, len(data), width, height, answer))
        seen = json.loads(answer.value or b"")
        return Seen(
            seen["found"],
            Position(seen["game"], seen["position"], turn=seen["turn"]) if "game" in seen else None,
            seen["moves"],
            seen["begins_game"],
            seen.get("turn_known", False),
            {side: colour["name"] for side, colour in seen.get("colours", {}).items()},
            tuple((float(x), float(y)) for x, y in seen.get("corners", ())),
            seen.get("reason"),
        )

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Follower cannot be copied or pickled; make one in each process")

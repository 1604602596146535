"""The coach's answers, from the JSON of the C library."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oxo._position import Position, Side

if TYPE_CHECKING:
    from oxo._solver import Value


@dataclass(frozen=True)
class Reason:
    """Why a move has its value. It prints as its `text`.

    `kind` is such as "fork", or "none" where there is no short reason. `line` is best play, as far
    as it is known. `cells` are those that it turns on, and `rows` would win there.
    """

    text: str
    kind: str
    line: list[str]
    cells: list[str]
    rows: list[list[str]]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """A move, its value for the side that plays it, and the reason."""

    move: str
    value: Value
    plies: int | None
    reason: Reason


@dataclass(frozen=True)
class Mistake:
    """A move that lowered its side's value. Plies count from 1."""

    ply: int
    side: Side
    move: str
    before: Value
    after: Value
    better: list[str]
    reason: Reason


@dataclass(frozen=True)
class Review:
    """A game's proved mistakes, the plies that could not be judged, and guesses among those."""

    mistakes: list[Mistake]
    unproved: list[int]
    likely_mistakes: list[Mistake]


@dataclass(frozen=True)
class Puzzle:
    """A position in which `solution` alone wins in `plies`."""

    position: Position
    solution: str
    plies: int
    reason: Reason


def _reason_from(found: dict[str, Any]) -> Reason:
    return Reason(found["reason"], found["kind"], found["line"], found["cells"], found["rows"])


def explanation_from(found: dict[str, Any]) -> Explanation:
    return Explanation(found["move"], found["value"], found["plies"], _reason_from(found))


def _mistakes_from(found: list[dict[str, Any]]) -> list[Mistake]:
    return [
        Mistake(m["ply"], m["side"], m["move"], m["from"], m["to"], m["better"], _reason_from(m))
        for m in found
    ]


def review_from(found: dict[str, Any]) -> Review:
    likely = _mistakes_from(found["likely_mistakes"])
    return Review(_mistakes_from(found["mistakes"]), found["unproved"], likely)


def puzzle_from(found: dict[str, Any]) -> Puzzle:
    position = Position(found["game"], found["position"], turn=found["turn"])
    return Puzzle(position, found["solution"], found["plies"], _reason_from(found))

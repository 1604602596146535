"""The engine's answers, from its JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from oxo._position import Position, Side

Value = Literal["win", "draw", "loss", "unknown"]


class Evaluation(NamedTuple):
    """What perfect play gives the side to move. Any `value` but "unknown" is proved.

    `plies` counts both sides' moves to the end. It is None for a draw, and where it was not
    established.
    """

    value: Value
    plies: int | None


class MoveEvaluation(NamedTuple):
    """A move, valued for the side that plays it. The move itself counts among the plies.

    Where the best move is not proved, the best five have an `estimate`, a guess at the points to
    expect from 0 to 1, and the `line` of play that the search expects.
    """

    move: str
    value: Value
    plies: int | None
    estimate: float | None = None
    line: list[str] | None = None


class Analysis(NamedTuple):
    """A position's evaluation, every legal move with the best first, and a best line."""

    value: Value
    plies: int | None
    moves: list[MoveEvaluation]
    line: list[str]


class Choice(NamedTuple):
    """A cell's name, and whether that move is known to keep the position's value."""

    move: str
    proved: bool


@dataclass(frozen=True)
class Reason:
    """Why a move has its value. It prints as its `text`.

    `kind` is such as "fork", or "none" where there is no short reason. `line` is best play, as far
    as it is known. `cells` are those that it turns on, and `rows` would win there. For a "pairing"
    or a "follow_up", `owner` answers either cell of a pair with the other, after `line`.
    """

    text: str
    kind: str
    line: list[str]
    cells: list[str]
    rows: list[list[str]]
    pairs: list[list[str]] | None = None
    owner: Side | None = None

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
    """A game's proved mistakes, the plies that could not be judged, and guesses among those.

    `oversights` are the missed wins in one and missed blocks that are not among the `mistakes`.
    `quick_losses` ended a lost game far sooner. `lessons` has the plies of at most three of all
    these, the easiest to see first. `accuracy` is each side's share of the judged moves that kept
    the value.
    """

    mistakes: list[Mistake]
    unproved: list[int]
    likely_mistakes: list[Mistake]
    oversights: list[Mistake]
    quick_losses: list[Mistake]
    lessons: list[int]
    accuracy: dict[Side, float | None]


@dataclass(frozen=True)
class Puzzle:
    """A position in which `solution` alone wins in `plies`."""

    position: Position
    solution: str
    plies: int
    reason: Reason


def analysis_from(found: dict[str, Any]) -> Analysis:
    moves = [MoveEvaluation(*map(move.get, MoveEvaluation._fields)) for move in found["moves"]]
    return Analysis(found["value"], found["plies"], moves, found["line"])


def _reason_from(found: dict[str, Any]) -> Reason:
    always = (found[name] for name in ("reason", "kind", "line", "cells", "rows"))
    return Reason(*always, *map(found.get, ("pairs", "owner")))


def explanation_from(found: dict[str, Any]) -> Explanation:
    return Explanation(found["move"], found["value"], found["plies"], _reason_from(found))


def _mistakes_from(found: list[dict[str, Any]]) -> list[Mistake]:
    return [
        Mistake(m["ply"], m["side"], m["move"], m["from"], m["to"], m["better"], _reason_from(m))
        for m in found
    ]


def review_from(found: dict[str, Any]) -> Review:
    lists = ("mistakes", "likely_mistakes", "oversights", "quick_losses")
    fields: dict[str, Any] = {name: _mistakes_from(found[name]) for name in lists}
    fields |= {name: found[name] for name in ("unproved", "lessons", "accuracy")}
    return Review(**fields)


def puzzle_from(found: dict[str, Any]) -> Puzzle:
    position = Position(found["game"], found["position"], turn=found["turn"])
    return Puzzle(position, found["solution"], found["plies"], _reason_from(found))

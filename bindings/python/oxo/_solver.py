from __future__ import annotations

import ctypes
import json
import threading
import weakref
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from oxo._coach import Explanation, Puzzle, Review, explanation_from, puzzle_from, review_from
from oxo._library import (
    CAnalysis,
    CChoice,
    CEstimate,
    CEvaluation,
    c_options,
    c_text,
    check,
    lib,
    whole_number,
)
from oxo._position import Notation, Position, Side, c_position, c_written
from oxo._watch import Watch

Value = Literal["win", "draw", "loss", "unknown"]
Level = Literal["easy", "medium", "hard", "perfect"]

DEFAULT_SECONDS = 2.5

_VALUES: dict[int, Value] = {1: "win", 0: "draw", -1: "loss"}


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


def _evaluation(found: CEvaluation) -> Evaluation:
    return Evaluation(_VALUES.get(found.value, "unknown"), None if found.plies < 0 else found.plies)


def _line(found: CAnalysis | CEstimate) -> list[str]:
    return [move.name.decode() for move in found.line[: found.line_length]]


class Solver:
    """Answers questions about positions of any game, and remembers its work from call to call.

    A search releases the GIL, and Ctrl-C stops it. It gives up after `seconds` or `nodes`, and what
    it has not proved by then is "unknown". Calls from several threads take turns, so give each
    thread a solver of its own. A pickled solver keeps its options, but not its work.

    Args:
        memory_mib: The most that its tables take. A small size costs time, never correctness.
        threads: For games with gravity, and for the heuristic search. 0 is every core.
        book: Whether to use the built-in Connect Four opening book.
    """

    def __init__(self, *, memory_mib: int = 256, threads: int = 1, book: bool = True) -> None:
        handle = ctypes.c_uint64()
        check(lib.oxo_solver_new(c_options(memory_mib, threads, book), handle))
        weakref.finalize(self, lib.oxo_solver_free, handle.value)
        self._handle = handle.value
        self._remake = partial(Solver, memory_mib=memory_mib, threads=threads, book=book)
        self._watch = Watch()
        self._turn = threading.Lock()  # Unlike the library's own, Ctrl-C ends a wait for this one.

    def solve(
        self,
        position: Position,
        *,
        weak: bool = False,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Evaluation:
        """Who wins, and how soon. With `weak` only who wins, which is faster."""
        found, limits = CEvaluation(), self._watch.limits(seconds, nodes)
        with self._turn:
            self._watch.check(
                lib.oxo_solve(self._handle, c_position(position), bool(weak), limits, found)
            )
        return _evaluation(found)

    def analyze(
        self,
        position: Position,
        *,
        weak: bool = False,
        seconds: float | None = DEFAULT_SECONDS,
        nodes: int | None = None,
    ) -> Analysis:
        """What every move leads to. With `weak` there are no plies, and the line is one move."""
        found, limits = CAnalysis(), self._watch.limits(seconds, nodes)
        with self._turn:
            self._watch.check(
                lib.oxo_analyze(self._handle, c_position(position), bool(weak), limits, found)
            )
        estimates = {
            guess.line[0].cell: (guess.score, _line(guess))
            for guess in found.estimates[: found.estimate_count]
        }
        moves = [
            MoveEvaluation(
                move.name.decode(),
                *_evaluation(found.evaluations[i]),
                *estimates.get(move.cell, (None, None)),
            )
            for i, move in enumerate(found.moves[: found.move_count])
        ]
        return Analysis(*_evaluation(found.evaluation), moves, _line(found))

    def move(
        self,
        position: Position,
        *,
        level: Level | int = "perfect",
        seed: int = 0,
        seconds: float | None = DEFAULT_SECONDS,
        nodes: int | None = None,
    ) -> Choice:
        """The move of a player at `level`: a name, or 1 to 8. A `seed` always gives the same."""
        found, limits = CChoice(), self._watch.limits(seconds, nodes)
        how = c_text("level", str(level)), whole_number("seed", seed, 0, 2**64 - 1)
        with self._turn:
            self._watch.check(
                lib.oxo_choose(self._handle, c_position(position), *how, limits, found)
            )
        return Choice(found.move.name.decode(), bool(found.proved))

    def explain(
        self,
        position: Position,
        move: str | int | None = None,
        *,
        seconds: float | None = DEFAULT_SECONDS,
    ) -> Explanation:
        """Why `move`, or by default a best move, has its value."""
        name = None if move is None else c_text("move", str(move))
        return explanation_from(self._ask(lib.oxo_explain, (c_position(position), name), seconds))

    def review(
        self,
        game: str | None,
        moves: str | bytes | Sequence[str] | Sequence[int],
        *,
        turn: Side | None = None,
        notation: Notation = "standard",
        seconds: float | None = 15,
    ) -> Review:
        """The mistakes of a game, finished or not, which is given as to `Position`."""
        written = c_written(game, moves, turn, notation)
        return review_from(self._ask(lib.oxo_review, written, seconds))

    def puzzle(
        self, game: str = "tictactoe", moves: int = 2, *, seed: int = 0, seconds: float | None = 60
    ) -> Puzzle:
        """A win in `moves` with one solution. The same `seed` gives the same puzzle."""
        wanted = (
            c_text("game", game),
            whole_number("moves", moves, 1, 12),
            whole_number("seed", seed, 0, 2**64 - 1),
        )
        return puzzle_from(self._ask(lib.oxo_puzzle, wanted, seconds))

    def _ask(
        self, function: Callable[..., int], arguments: tuple[object, ...], seconds: float | None
    ) -> Any:
        text, limits = ctypes.c_char_p(), self._watch.limits(seconds, None)
        with self._turn:
            self._watch.check(function(self._handle, *arguments, limits, text))
        return json.loads(text.value or b"")

    def cancel(self) -> None:
        """Makes a search that another thread is running return with what it knows."""
        check(lib.oxo_cancel(self._handle))

    def clear(self) -> None:
        """Forgets all earlier work."""
        with self._turn:
            check(lib.oxo_clear(self._handle))

    def __reduce__(self) -> tuple[partial[Solver], tuple[()]]:
        return self._remake, ()

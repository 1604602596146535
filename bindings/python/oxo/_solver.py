from __future__ import annotations

import ctypes
import weakref
from collections.abc import Sequence
from functools import partial
from typing import Literal

from oxo._answers import (
    Analysis,
    Choice,
    Evaluation,
    Explanation,
    Puzzle,
    Review,
    Value,
    analysis_from,
    explanation_from,
    puzzle_from,
    review_from,
)
from oxo._library import USUAL, CEvaluation, c_options, check, lib
from oxo._position import Notation, Position, ask_about, c_position, move_name
from oxo._questions import as_bytes, ask
from oxo._watch import watch

Level = Literal["easy", "medium", "hard", "perfect", "testing"]

_VALUES: dict[int, Value] = {1: "win", 0: "draw", -1: "loss"}


class Solver:
    """Answers questions about positions of any game, and remembers its work from call to call.

    A search releases the GIL, and Ctrl-C stops it. It gives up after `seconds` or `nodes`, and what
    it has not proved by then is "unknown". None is no limit, and the usual time is the command's:
    2.5 s, but 15 s for `review`, 60 s for `puzzle`, and no limit for `solve`. Calls from several
    threads take turns, so give each thread a solver of its own. A pickled solver keeps its options,
    but not its work.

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

    def solve(
        self,
        position: Position,
        *,
        weak: bool = False,
        seconds: float | None = USUAL,
        nodes: int | None = None,
    ) -> Evaluation:
        """Who wins, and how soon. With `weak` only who wins, which is faster."""
        # By its own C function, since JSON would take longer than most solves.
        found, limits = CEvaluation(), watch.limits(seconds, nodes)
        watch.check(lib.oxo_solve(self._handle, c_position(position), bool(weak), limits, found))
        plies = None if found.plies < 0 else found.plies
        return Evaluation(_VALUES.get(found.value, "unknown"), plies)

    def analyze(
        self,
        position: Position,
        *,
        weak: bool = False,
        seconds: float | None = USUAL,
        nodes: int | None = None,
    ) -> Analysis:
        """What every move leads to. With `weak` there are no plies, and the line is one move."""
        options = {"weak": bool(weak), "seconds": seconds, "nodes": nodes}
        return analysis_from(ask_about(self._handle, position, ask="analyze", **options))

    def move(
        self,
        position: Position,
        *,
        level: Level | int = "perfect",
        seed: int | None = None,
        vary: bool = False,
        testing: bool = False,
        seconds: float | None = USUAL,
        nodes: int | None = None,
    ) -> Choice:
        """The move of a player at `level`: a name, or 1 to 8.

        A position and a `seed` always give the same move. With `vary` each call chooses afresh.
        `testing`, or the level "testing", plays perfectly, and sets traps where it cannot win.
        """
        options = {
            "level": level,
            "seed": seed,
            "vary": bool(vary),
            "testing": bool(testing),
            "nodes": nodes,
        }
        return Choice(**ask_about(self._handle, position, ask="move", seconds=seconds, **options))

    def explain(
        self, position: Position, move: str | None = None, *, seconds: float | None = USUAL
    ) -> Explanation:
        """Why `move`, or by default a best move, has its value."""
        name = None if move is None else move_name(move)
        found = ask_about(self._handle, position, ask="explain", move=name, seconds=seconds)
        return explanation_from(found)

    def review(
        self,
        game: str | None,
        moves: str | bytes | Sequence[str] | Sequence[int],
        *,
        turn: str | None = None,
        game_number: int | None = None,
        notation: Notation = "standard",
        seconds: float | None = USUAL,
    ) -> Review:
        """The mistakes of a game, finished or not, which is given as to `Position`."""
        options = {"game": game, "turn": turn, "game_number": game_number, "notation": notation}
        found = ask(self._handle, as_bytes(moves), ask="review", seconds=seconds, **options)
        return review_from(found)

    def puzzle(
        self,
        game: str = "tictactoe",
        moves: int | None = None,
        *,
        seed: int | None = None,
        seconds: float | None = USUAL,
    ) -> Puzzle:
        """A win in `moves`, by default 2, with one solution. A `seed` always gives the same."""
        options = {"game": game, "moves": moves, "seed": seed}
        return puzzle_from(ask(self._handle, b"", ask="puzzle", seconds=seconds, **options))

    def cancel(self) -> None:
        """Makes a search that another thread is running return with what it knows."""
        check(lib.oxo_cancel(self._handle))

    def clear(self) -> None:
        """Forgets all earlier work."""
        check(lib.oxo_clear(self._handle))

    def __reduce__(self) -> tuple[partial[Solver], tuple[()]]:
        return self._remake, ()

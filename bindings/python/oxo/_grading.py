"""Positions from plausible play, and how well an agent does in them."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, SupportsIndex

from oxo._labels import UNKNOWN, label
from oxo._library import Error, whole_number
from oxo._position import Position
from oxo._solver import Solver

_STAGES = ("opening", "middle", "end")


class Stage(NamedTuple):
    """Of the `positions` in which a mistake was possible, those where the value was `kept`."""

    kept: int
    positions: int

    @property
    def rate(self) -> float:
        """From 0 to 1, or NaN if there were no positions."""
        return self.kept / self.positions if self.positions else float("nan")


class Grade(NamedTuple):
    """An agent's results in each third of the way to a full board. It prints as a table.

    Positions that could not be solved in time are `unsolved`, and count for nothing. `illegal`
    moves count as mistakes too.
    """

    opening: Stage
    middle: Stage
    end: Stage
    illegal: int
    unsolved: int

    @property
    def overall(self) -> Stage:
        """The three stages together."""
        stages = self.opening, self.middle, self.end
        return Stage(sum(stage.kept for stage in stages), sum(stage.positions for stage in stages))

    def __str__(self) -> str:
        lines = []
        for name in (*_STAGES, "overall"):
            stage: Stage = getattr(self, name)
            rate = f"{stage.rate:.0%}" if stage.positions else "-"
            lines.append(f"{name:<8}{rate:>5}  kept the value in {stage.kept} of {stage.positions}")
        if self.illegal or self.unsolved:
            lines.append(f"{self.illegal} illegal moves; {self.unsolved} positions left unsolved")
        return "\n".join(lines)


def _play_game(game: str, solver: Solver, chance: random.Random) -> list[Position]:
    """Random moves alone would seldom last into an endgame, and a level alone repeats itself."""
    positions = [Position(game)]
    while not positions[-1].is_over:
        position = positions[-1]
        if chance.random() < (0.7 if len(positions) <= 6 else 0.1):
            move = chance.choice(position.moves)
        else:
            move = solver.move(position, level="medium", seed=chance.getrandbits(64)).move
        positions.append(position.play(move))
    return positions[:-1]


def _staged_positions(game: str, seed: int) -> Iterator[tuple[int, Position]]:
    """Distinct positions from the three stages in turn, until many games bring no new one."""
    chance, solver = random.Random(seed), Solver(memory_mib=1)
    cells = Position(game).board.size
    seen: set[Position] = set()
    counts = [0, 0, 0]
    idle_games = 0
    while idle_games < 200:
        positions = _play_game(game, solver, chance)
        idle_games += 1
        for stage in range(3):
            fresh = [
                p for n, p in enumerate(positions) if 3 * n // cells == stage and p not in seen
            ]
            # A stage that is rare, or has few positions, holds the others back only for a while.
            if fresh and counts[stage] <= min(counts) + idle_games * len(seen) // 50:
                seen.add(position := chance.choice(fresh))
                counts[stage] += 1
                idle_games = 0
                yield stage, position


def sample(game: str = "tictactoe", count: int = 1000, *, seed: int = 0) -> list[Position]:
    """Distinct unfinished positions from all stages of games between careless players. X began.

    The same `seed` gives the same ones. A small game may have fewer than `count`.
    """
    positions = islice(_staged_positions(game, seed), whole_number("count", count, 0, 10**9))
    return [position for _, position in positions]


def grade(
    agent: Callable[[Position], str | SupportsIndex],
    game: str = "tictactoe",
    *,
    count: int = 600,
    seed: int = 1,
    seconds: float | None = 5,
    threads: int = 0,
) -> Grade:
    """How often `agent` keeps the value of a position: a win a win, and a draw a draw.

    Args:
        agent: Takes a Position. Returns a cell's name, or an index from 0 as in `label`'s arrays.
        game: As for `Position`.
        count: How many positions to `sample`. Those in which all moves are alike are left out.
        seed: For `sample`. Train on another, or the agent will have seen these positions.
        seconds: For solving each move.
        threads: 0 is every core.
    """
    staged = list(islice(_staged_positions(game, seed), whole_number("count", count, 0, 10**9)))
    boards = [position.board for _, position in staged]
    labels = label(boards, game, weak=True, seconds=seconds, threads=threads)

    kept, asked = [0, 0, 0], [0, 0, 0]
    illegal = unsolved = 0
    for (stage, position), row in zip(staged, labels.values):
        actions = position.actions
        values = {action: int(row[action]) for action in actions.values()}
        if UNKNOWN in values.values():
            unsolved += 1
        elif len(set(values.values())) > 1:
            value = values.get(_action_of(agent(position), actions))
            asked[stage] += 1
            kept[stage] += value == max(values.values())
            illegal += value is None
    opening, middle, end = map(Stage, kept, asked)
    return Grade(opening, middle, end, illegal, unsolved)


def _action_of(answer: object, actions: dict[str, int]) -> int:
    if isinstance(answer, str):
        return actions.get(answer.strip().lower(), -1)
    if isinstance(answer, SupportsIndex):
        return int(answer)
    raise Error(f"the agent returned {answer!r}; it must return a cell's name or an index")

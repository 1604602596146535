"""Positions from plausible play, and how well an agent does in them."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, SupportsIndex, Union

from oxo._boards import UNKNOWN, label
from oxo._library import Error, whole_number
from oxo._position import Position
from oxo._questions import ask

Agent = Callable[[Position], Union[str, SupportsIndex]]

_STAGES = ("opening", "middle", "end")


class Stage(NamedTuple):
    """Of the `positions` in which a mistake was possible, those where the value was `kept`."""

    kept: int
    positions: int

    @property
    def rate(self) -> float:
        """From 0 to 1, or NaN if there were no positions."""
        return self.kept / self.positions if self.positions else float("nan")

    @property
    def error(self) -> float:
        """The standard error of `rate`."""
        return math.sqrt(self.rate * (1 - self.rate) / max(self.positions, 1))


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
            rate = f"{stage.rate:>5.0%} ± {100 * stage.error:<2.0f}" if stage.positions else "    -"
            lines.append(
                f"{name:<8}{rate:<10}  kept the value in {stage.kept} of {stage.positions}"
            )
        if self.illegal or self.unsolved:
            lines.append(f"{self.illegal} illegal moves; {self.unsolved} positions left unsolved")
        return "\n".join(lines)


def _staged_positions(game: str, seed: int, per_game: int) -> Iterator[tuple[int, Position]]:
    """Distinct positions from the three stages in turn, until many games bring no new one.

    Few games reach the last stage, so taking `per_game` from each stage saves most of the games.
    """
    chance, cells = random.Random(seed), Position(game).board.size
    seen: set[Position] = set()
    counts = [0, 0, 0]
    idle_games = 0
    while idle_games < 200:
        moves = ask(0, b"", ask="sample", game=game, seed=chance.getrandbits(64))["moves"]
        idle_games += 1
        for stage in [0, 1, 2] * per_game:
            # A stage that is rare, or has few positions, holds the others back only for a while.
            if counts[stage] > min(counts) + idle_games * len(seen) // 50:
                continue
            plies = [ply for ply in range(len(moves)) if 3 * ply // cells == stage]
            chance.shuffle(plies)
            positions = (Position(game, " ".join(moves[:ply])) for ply in plies)
            if position := next((fresh for fresh in positions if fresh not in seen), None):
                seen.add(position)
                counts[stage] += 1
                idle_games = 0
                yield stage, position


def sample(
    game: str = "tictactoe", count: int = 1000, *, seed: int = 0, progress: bool = True
) -> list[Position]:
    """Distinct unfinished positions from all stages of games between careless players. X began.

    The same `seed` gives the same ones. A small game may have fewer than `count`. With `progress`
    a bar shows once the work has taken two seconds.
    """
    from tqdm import tqdm

    staged = islice(_staged_positions(game, seed, 4), whole_number("count", count, 0, 10**9))
    shown = tqdm(staged, total=count, unit=" positions", delay=2, disable=not progress)
    return [position for _, position in shown]


def grade(
    agent: Agent,
    game: str = "tictactoe",
    *,
    count: int = 600,
    seed: int = 1,
    exclude: Iterable[Position] = (),
    seconds: float | None = 5,
    threads: int = 0,
) -> Grade:
    """How often `agent` keeps the value of a position: a win a win, and a draw a draw.

    Args:
        agent: Takes a Position. Returns a cell's name, or an index from 0 as for `Position.step`.
        game: As for `Position`.
        count: How many positions to grade, in each of which some move is a mistake. There are
            fewer only if the game has no more, or if as many could not be solved.
        seed: Chooses the positions.
        exclude: Positions to leave out with their mirror images, such as the agent's training set.
        seconds: For solving each move.
        threads: 0 is every core.
    """
    wanted = whole_number("count", count, 0, 10**9)
    left_out = {
        (item if isinstance(item, Position) else Position(game, item)).canonical()
        for item in exclude
    }
    # One from each stage of a game, so that they are as independent as the error bars assume.
    supply = (
        pair for pair in _staged_positions(game, seed, 1) if pair[1].canonical() not in left_out
    )

    kept, asked = [0, 0, 0], [0, 0, 0]
    illegal = unsolved = 0
    while unsolved < wanted and (staged := list(islice(supply, wanted - sum(asked)))):
        positions = [position for _, position in staged]
        labels = label(positions, weak=True, seconds=seconds, threads=threads)
        for (stage, position), row in zip(staged, labels.values):
            values = {action: int(row[action]) for action in position.actions.values()}
            if UNKNOWN in values.values():
                unsolved += 1
            elif len(set(values.values())) > 1:
                action = action_of(agent, position)
                asked[stage] += 1
                kept[stage] += action is not None and values[action] == max(values.values())
                illegal += action is None
    opening, middle, end = map(Stage, kept, asked)
    return Grade(opening, middle, end, illegal, unsolved)


def action_of(agent: Agent, position: Position) -> int | None:
    """The index of the agent's move, or None if that is illegal."""
    answer: object = agent(position)
    actions = position.actions
    if isinstance(answer, str) and answer in actions:
        return actions[answer]
    if isinstance(answer, str):
        try:
            after = position.play(answer)
        except Error:
            return None
        return next(index for index in actions.values() if position.step(index) == after)
    if isinstance(answer, SupportsIndex):
        return int(answer) if int(answer) in actions.values() else None
    raise Error(f"the agent returned {answer!r}; it must return a cell's name or an index")

"""Whole games between an agent and a level."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

from oxo._grading import Agent, action_of
from oxo._library import USUAL, whole_number
from oxo._position import Position
from oxo._solver import Level, Solver

# The share of the points that each level takes from the one below; docs/coach.md has the method.
_LADDERS = {
    "7,6,4,gravity": (0.76, 0.79, 0.76, 0.79, 0.80, 0.76, 0.75, 0.77, 0.75),
    "8,7,4,gravity": (0.82, 0.81, 0.77, 0.84, 0.83, 0.84, 0.88, 0.79),
    "9,7,4,gravity": (0.84, 0.80, 0.76, 0.81, 0.81, 0.80, 0.74, 0.77),
    "3,3,3": (0.71, 0.70, 0.64, 0.64, 0.55, 0.55, 0.51, 0.50, 0.50),
    "15,15,5": (0.99, 0.71, 0.77, 0.74, 0.76, 0.69, 0.80, 0.72),
}
_NUMBERS = {"easy": 2, "medium": 4, "hard": 5, "perfect": 9, "testing": 10} | {
    str(n): n for n in range(1, 9)
}


def _elo_difference(points: float) -> float:
    return 400 * math.log10(points / (1 - points))


def elo(level: Level | int, game: str = "connect4") -> float | None:
    """A level's Elo rating, where random moves have 0. None where it has not been measured."""
    number = whole_number("level", _NUMBERS.get(str(level).lower(), level), 1, 10)
    ladder = _LADDERS.get(Position(game).game, ())
    return sum(map(_elo_difference, ladder[:number])) if number <= len(ladder) else None


class MatchResult(NamedTuple):
    """An agent's results against a level. A game that ends in an `illegal` move is a loss too."""

    wins: int
    draws: int
    losses: int
    illegal: int
    opponent_elo: float | None

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        """The agent's share of them, from 0 to 1."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def error(self) -> float:
        """The standard error of `points`."""
        mean_square = (self.wins + self.draws / 4) / self.games
        return math.sqrt(max(mean_square - self.points**2, 0) / self.games)

    @property
    def elo_difference(self) -> float:
        """How far the agent is above the level. A clean sweep counts as half a point less."""
        half_point = min(0.5 / self.games, 0.25)
        return _elo_difference(min(max(self.points, half_point), 1 - half_point))

    @property
    def elo(self) -> float | None:
        """The agent's rating on the scale of `oxo.elo`, where the level has one."""
        return None if self.opponent_elo is None else self.opponent_elo + self.elo_difference

    def __str__(self) -> str:
        rating = "" if self.elo is None else f", Elo {self.elo:.0f}"
        return (
            f"{self.points:.0%} ± {100 * self.error:.0f} of the points: won {self.wins}, "
            f"drawn {self.draws}, lost {self.losses}{rating}"
        )


def match(
    agent: Agent,
    game: str = "tictactoe",
    *,
    level: Level | int = "perfect",
    games: int = 100,
    seed: int = 0,
    seconds: float | None = USUAL,
    progress: bool = True,
) -> MatchResult:
    """Plays `agent` against a level. X begins each game, and the agent is X in every other one.

    Args:
        agent: Takes a Position. Returns a cell's name, or an index from 0 as for `Position.step`.
        game: As for `Position`.
        level: A name, or 1 to 8.
        games: How many to play.
        seed: Makes the level's moves repeat.
        seconds: For each of the level's moves.
        progress: Show a bar once the match has taken two seconds.
    """
    from tqdm import trange

    solver, chance, rating = Solver(), random.Random(seed), elo(level, game)
    outcomes = []
    count = whole_number("games", games, 1, 10**9)
    for number in trange(count, unit=" games", delay=2, disable=not progress):
        position, side, is_legal = Position(game), "xo"[number % 2], True
        while is_legal and not position.is_over:
            if position.turn != side:
                seed = chance.getrandbits(64)
                choice = solver.move(position, level=level, seed=seed, seconds=seconds)
                position = position.play(choice.move)
            elif (action := action_of(agent, position)) is not None:
                position = position.step(action)
            else:
                is_legal = False
        outcome = {side: "win", None: "draw"}.get(position.winner, "loss")
        outcomes.append(outcome if is_legal else "illegal")
    wins, draws, losses, illegal = map(outcomes.count, ("win", "draw", "loss", "illegal"))
    return MatchResult(wins, draws, losses + illegal, illegal, rating)

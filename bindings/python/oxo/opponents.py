"""Opponents for PettingZoo, OpenSpiel and Kaggle's ConnectX. oxo needs none of those installed.

Each takes a `level`, a `seed` that makes its games repeat, and the `seconds` that a move may take.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from typing import Any

from oxo._library import Error
from oxo._position import Position
from oxo._solver import DEFAULT_SECONDS, Level, Solver

__all__ = ["connectx", "open_spiel", "pettingzoo"]


class _Player:
    def __init__(self, level: Level | int, seed: int | None, seconds: float) -> None:
        self._solver = Solver()
        self._solver.move(Position(), level=level, seconds=seconds)  # A typo shows before any game.
        self._level, self._seconds, self._chance = level, seconds, random.Random(seed)

    def act(self, position: Position) -> int:
        seed = self._chance.getrandbits(64)
        choice = self._solver.move(position, level=self._level, seed=seed, seconds=self._seconds)
        return position.actions[choice.move]

    def on_observation(self, observation: Mapping[str, Any]) -> int:
        planes = observation["observation"]  # The mover's stones, and then the opponent's.
        game = {(3, 3, 2): "tictactoe", (6, 7, 2): "connect4"}.get(planes.shape)
        if game is None:
            raise Error("oxo plays PettingZoo's tictactoe and connect_four", "unsupported_game")
        return self.act(Position(game, planes[:, :, 0] + 2 * planes[:, :, 1], turn="x"))


def pettingzoo(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = DEFAULT_SECONDS
) -> Callable[[Mapping[str, Any]], int]:
    """A policy for `connect_four_v3` and `tictactoe_v3`: `env.step(policy(observation))`."""
    return _Player(level, seed, seconds).on_observation


def connectx(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = 1
) -> Callable[[Mapping[str, Any], Mapping[str, Any]], int]:
    """An agent for `kaggle_environments`, on any size of board: `env.run([agent, "random"])`."""
    player = _Player(level, seed, seconds)

    def agent(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
        game = "{columns},{rows},{inarow},gravity".format_map(configuration)
        board = "".join(".xo"[mark] for mark in observation["board"])
        return player.act(Position(game, board, turn="x" if observation["mark"] == 1 else "o"))

    return agent


def _open_spiel_game(game: Any) -> str:
    name, given = game.get_type().short_name, game.get_parameters()
    if name == "tic_tac_toe":
        return "tictactoe"
    if name == "mnk":
        return "{m},{n},{k}".format_map(given)
    if name == "connect_four":
        usual = {"columns": 7, "rows": 6, "x_in_row": 4}
        return "{columns},{rows},{x_in_row},gravity".format_map({**usual, **given})
    raise Error(f"oxo plays tic_tac_toe, mnk and connect_four, not {name}", "unsupported_game")


def open_spiel(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = DEFAULT_SECONDS
) -> Any:
    """A `pyspiel.Bot` for `connect_four`, `tic_tac_toe` and `mnk`: `bot.step(state)`."""
    import pyspiel

    player = _Player(level, seed, seconds)

    class Bot(pyspiel.Bot):  # type: ignore[misc]
        def step(self, state: Any) -> int:
            moves = " ".join(map(str, state.history()))
            return player.act(
                Position(_open_spiel_game(state.get_game()), moves, notation="columns0")
            )

        def restart_at(self, state: Any) -> None:
            """Each step reads the whole state, so there is nothing to reset."""

    return Bot()

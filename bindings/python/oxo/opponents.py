"""Opponents for PettingZoo, OpenSpiel and Kaggle's ConnectX. oxo needs none of those installed.

Each takes a `level`, a `seed` that makes its games repeat, and the `seconds` that a move may take.
The level "testing" is the hardest to beat. They can be pickled, and so sent to other processes.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from typing import Any

from oxo._library import USUAL, Error
from oxo._position import Position
from oxo._solver import Level, Solver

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


class _PettingZoo(_Player):
    def __call__(self, observation: Mapping[str, Any]) -> int:
        planes = observation["observation"]  # The mover's stones, and then the opponent's.
        game = {(3, 3, 2): "tictactoe", (6, 7, 2): "connect4"}.get(planes.shape)
        if game is None:
            raise Error("oxo plays PettingZoo's tictactoe and connect_four", "unsupported_game")
        return self.act(Position(game, planes, turn="x"))


def pettingzoo(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = USUAL
) -> Callable[[Mapping[str, Any]], int]:
    """A policy for `connect_four_v3` and `tictactoe_v3`: `env.step(policy(observation))`."""
    return _PettingZoo(level, seed, seconds)


class _ConnectX(_Player):
    def __call__(self, observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
        game = "{columns},{rows},{inarow},gravity".format_map(configuration)
        board = "".join(".xo"[mark] for mark in observation["board"])
        return self.act(Position(game, board, turn="x" if observation["mark"] == 1 else "o"))


def connectx(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = 1
) -> Callable[[Mapping[str, Any], Mapping[str, Any]], int]:
    """An agent for `kaggle_environments`, on any size of board: `env.run([agent, "random"])`."""
    return _ConnectX(level, seed, seconds)


_OPEN_SPIEL_GAMES = {
    "tic_tac_toe": "tictactoe",
    "mnk": "{m},{n},{k}",
    "connect_four": "{columns},{rows},{x_in_row},gravity",
    "gomoku": "{size},{size},{connect}",
}


def _open_spiel_position(state: Any) -> Position:
    """From the printed board, since a state that was restored from JSON has no history."""
    game = state.get_game()
    name = game.get_type().short_name
    settings = {"x_in_row": 4, **game.get_type().parameter_specification, **game.get_parameters()}
    if name not in _OPEN_SPIEL_GAMES:
        raise Error(f"oxo plays {', '.join(_OPEN_SPIEL_GAMES)}, not {name}", "unsupported_game")
    if settings.get("anti") or settings.get("wrap") or settings.get("dims", 2) != 2:
        raise Error("oxo plays gomoku in two dimensions, without anti or wrap", "unsupported_game")
    board = str(state)
    if name == "gomoku":
        board = board.split("\n", 1)[1].replace("b", "x").replace("w", "o")
    rules = _OPEN_SPIEL_GAMES[name].format_map(settings)
    return Position(rules, board, turn={0: "x", 1: "o"}.get(state.current_player()))


def _open_spiel_bot(player: _Player) -> Any:
    import pyspiel

    class Bot(pyspiel.Bot):  # type: ignore[misc]
        def step(self, state: Any) -> int:
            return player.act(_open_spiel_position(state))

        def restart_at(self, state: Any) -> None:
            """Each step reads the whole state, so there is nothing to reset."""

        def __reduce__(self) -> tuple[Callable[[_Player], Any], tuple[_Player]]:
            return _open_spiel_bot, (player,)

    return Bot()


def open_spiel(
    level: Level | int = "perfect", *, seed: int | None = None, seconds: float = USUAL
) -> Any:
    """A `pyspiel.Bot` for `connect_four`, `tic_tac_toe`, `mnk` and `gomoku`: `bot.step(state)`."""
    return _open_spiel_bot(_Player(level, seed, seconds))

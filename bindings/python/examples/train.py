"""Labels Connect Four positions, trains a small network on them, and grades it.

Needs scikit-learn. Usage: python train.py [GAME [POSITIONS]]
"""

import sys

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

import oxo


def features(position: oxo.Position) -> NDArray[np.bool_]:
    """The mover's stones and then the opponent's, so that one network serves both sides."""
    mine = 1 if position.turn == "x" else 2
    return np.stack([position.board == mine, position.board == 3 - mine]).ravel()


def main(game: str = "connect4", count: str = "20000") -> None:
    positions = oxo.sample(game, int(count), seed=0)
    values = oxo.label(positions, weak=True).values
    is_best = values == values.max(axis=1, keepdims=True)

    network = MLPClassifier((256,), alpha=0.01, max_iter=1000, tol=1e-3, random_state=0)
    network.fit([features(position) for position in positions], is_best)

    def agent(position: oxo.Position) -> int:
        scores = network.predict_proba([features(position)])[0]
        return max(position.actions.values(), key=scores.__getitem__)

    print("Always the first move:", oxo.grade(lambda position: position.moves[0], game), sep="\n")
    print("The network:", oxo.grade(agent, game, exclude=positions), sep="\n")
    print("Against level 3:", oxo.match(agent, game, level=3))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Gomoku's network for Black to move and for White, each trained on from gomoku's weights."""

from pathlib import Path

from train import weights_file
from train.gomoku import GomokuNetwork
from train.run import Run
from train.samples import Samples

ROUNDS = 10
GOMOKU = Path(__file__).parents[1] / "engine/heuristic/gomoku.weights"


def gomoku_network(samples: Samples) -> GomokuNetwork:
    network, stored = GomokuNetwork(samples), weights_file.decode(GOMOKU.read_bytes())
    for name, (values, _) in network.stored_tensors().items():
        values.data.copy_(stored[name].values.view(values.shape))
    return network


def recipe(run: Run) -> list[Path]:
    """Each round plays with the last one's weights, and learns on from the newer games."""
    shards: list[Path] = []
    sides: dict[str, Path] = {}
    both = GOMOKU
    for number in range(1, (run.rounds or ROUNDS) + 1):
        stage = f"{number:02}"
        shards.append(run.generate(stage, 20_000, weights=both, nodes=1000, renju=True))
        draws = min(60_000 * number, 400_000)
        for side in "black", "white":
            folders = [shard / side for shard in shards[number // 4 :]]
            sides[side] = run.learn(
                f"{stage}-{side}", gomoku_network, folders, draws, sides.get(side)
            )
        tensors = {
            f"{side}.{name}": tensor
            for side, weights in sides.items()
            for name, tensor in weights_file.decode(weights.read_bytes()).items()
        }
        both = run.folder / f"{stage}.weights"
        both.write_bytes(weights_file.encode(tensors))
    return [both]

"""Gomoku's network for Black to move and for White, each trained on from gomoku's weights."""

from pathlib import Path

import torch

from train import weights_file
from train.gomoku import GomokuNetwork
from train.run import Run
from train.samples import Samples

ROUNDS = 5
GOMOKU = Path(__file__).parents[1] / "engine/heuristic/gomoku.weights"


def recipe(run: Run) -> list[Path]:
    """Each round learns from all the games so far. Meanwhile the next round's are played."""

    def gomoku_network(samples: Samples) -> GomokuNetwork:
        network, priorities = GomokuNetwork(run.generator.parent, samples), samples.priorities()
        some = torch.randperm(len(priorities))[:4096].sort()[0]
        network.restore(weights_file.decode(GOMOKU.read_bytes()), samples.batch(some, priorities))
        network.learning_rate /= 3  # It has far fewer games than gomoku had, and must not forget.
        return network

    def learn(stage: str, draws: int) -> Path:
        tensors = {}
        for side in "black", "white":
            folders = [shard / side for shard in shards]
            weights = run.learn(f"{stage}-{side}", gomoku_network, folders, draws)
            for name, tensor in weights_file.decode(weights.read_bytes()).items():
                tensors[f"{side}.{name}"] = tensor
        both = run.folder / f"{stage}.weights"
        both.write_bytes(weights_file.encode(tensors))
        return both

    shards = [run.generate("01", 20_000, weights=GOMOKU, nodes=600, renju=True)]
    last = GOMOKU
    for number in range(1, (run.rounds or ROUNDS) + 1):
        count, nodes = min(20_000 * number, 60_000), min(500 + 150 * number, 3000)
        with run.generating(
            shards, f"{number + 1:02}", count, weights=last, nodes=nodes, renju=True
        ):
            last = learn(f"{number:02}", 150_000 * number)
    return [learn(f"{number:02}-last", 1_200_000)]

"""Trains one of oxo's networks from nothing. Run it again to resume."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from train import gomoku, policy, rack, renju, vision
from train.run import Run, TrainingError

RACKS = {f"connect4-{size}": partial(policy.connect4, rack=size) for size in ("7x7", "8x6", "9x5")}
RECIPES: dict[str, Callable[[Run], list[Path]]] = {
    "connect4": policy.connect4,
    **RACKS,
    "defence": policy.defence,
    "gomoku": gomoku.recipe,
    "rack": rack.recipe,
    "renju": renju.recipe,
    "vision": vision.recipe,
}
# The recipes that use another's generator.
GENERATORS = dict.fromkeys(RACKS, "connect4") | {"renju": "gomoku"}


def main() -> None:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser("python3 -m train", description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("--out", type=Path, help=f"default: {cache}/oxo/train/RECIPE")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    parser.add_argument(
        "--scale", type=float, default=1, help="multiplies the numbers of samples and steps"
    )
    parser.add_argument("--rounds", type=int, help="of sampling and learning; not for vision")
    parser.add_argument(
        "--generators",
        type=Path,
        default=Path(__file__).parents[1] / "build/release/bench",
        help="the folder of the train_RECIPE programs",
    )
    options = parser.parse_args()
    if options.scale <= 0 or options.seed < 0:
        parser.error("--scale must be positive, and --seed must not be negative")
    if options.rounds is not None and (options.rounds < 1 or options.recipe == "vision"):
        parser.error("--rounds must be positive, and vision takes none")

    torch.set_num_threads(1)  # With more, the order of sums and so the weights would vary.
    torch.set_flush_denormal(True)
    run = Run(
        recipe=options.recipe,
        folder=options.out or cache / "oxo/train" / options.recipe,
        generator=options.generators / f"train_{GENERATORS.get(options.recipe, options.recipe)}",
        seed=options.seed,
        scale=options.scale,
        rounds=options.rounds,
    )
    try:
        run.open()
        for weights in RECIPES[options.recipe](run):
            print(f"Trained {weights}")
    except (TrainingError, OSError) as error:
        sys.exit(f"train: {error}")


main()

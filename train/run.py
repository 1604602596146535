"""The folder of one training run.

A recipe is a series of stages, each of which generates samples or fits a model. A stage has a seed
of its own and is skipped if its output exists, so a resumed run ends as an unbroken one does.
"""

import math
import shutil
import subprocess
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import torch

from train import weights_file
from train.loop import Model, fit
from train.samples import Samples


class TrainingError(Exception):
    """A fault that the user can correct."""


@dataclass(frozen=True)
class Run:
    recipe: str
    folder: Path
    generator: Path
    seed: int
    scale: float
    rounds: int | None

    def open(self) -> None:
        """Makes the folder, or checks that it holds the start of the same run."""
        if not self.generator.exists():
            raise TrainingError(f"{self.generator} is missing; build it as docs/training.md says")
        self.folder.mkdir(parents=True, exist_ok=True)
        settings = f"{self.recipe} --seed {self.seed} --scale {self.scale:g}"
        record = self.folder / "settings"
        if not record.exists():
            record.write_text(settings)
        elif record.read_text() != settings:
            raise TrainingError(
                f"{self.folder} holds a run of {record.read_text()}; pass another --out"
            )

    def scaled(self, count: float) -> int:
        return math.ceil(count * self.scale)

    def generate(self, stage: str, count: int, **options: object) -> Path:
        """Has the C++ generator write a shard of samples, and returns its folder."""
        shard = self.folder / f"{stage}.samples"
        if not shard.exists():
            print(f"{stage}: generating samples", flush=True)
            draft = shard.with_suffix(".part")
            shutil.rmtree(draft, ignore_errors=True)
            options |= {"out": draft, "seed": self._seed_of(shard), "count": self.scaled(count)}
            words = [f"--{name}={value}" for name, value in options.items() if value is not None]
            if subprocess.run([self.generator, *words], check=False).returncode != 0:
                raise TrainingError(f"{self.generator} failed")
            draft.rename(shard)
        return shard

    @contextmanager
    def generating(
        self, shards: list[Path], stage: str, count: int, **options: object
    ) -> Iterator[None]:
        """Generates while the block runs, and then appends the shard to `shards`."""
        with ThreadPoolExecutor() as beside:
            shard = beside.submit(self.generate, stage, count, **options)
            yield
            shards.append(shard.result())

    def learn(
        self,
        stage: str,
        make_model: Callable[[Samples], Model],
        shards: Sequence[Path],
        draws: int,
        start: Path | None = None,
    ) -> Path:
        """Fits a model, fresh or from an earlier stage's weights, and returns its weights file."""
        weights = self.folder / f"{stage}.weights"
        if not weights.exists():
            torch.manual_seed(self._seed_of(weights))
            samples = Samples(shards)
            model = make_model(samples)
            if start:
                model.load_state_dict(torch.load(start.with_suffix(".pt")))
            fit(stage, model, samples, math.ceil(self.scaled(draws) / model.batch_size))
            torch.save(model.state_dict(), weights.with_suffix(".pt"))
            draft = weights.with_suffix(".part")
            draft.write_bytes(weights_file.encode(model.stored_tensors()))
            draft.rename(weights)
        return weights

    def _seed_of(self, output: Path) -> int:
        # Far from the small seeds of the tests and benchmarks.
        return 2**40 + 2**20 * zlib.crc32(f"{self.seed} {output.name}".encode())

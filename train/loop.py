"""The training loop that all networks share."""

from abc import ABC, abstractmethod

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from train.samples import Batch, Samples
from train.weights_file import StoredTensor

WARM_UP_STEPS = 50
STEPS_PER_DRAW = 100
STEPS_PER_REPORT = 1000


class Model(nn.Module, ABC):
    """A network, with its loss and its optimizers."""

    batch_size: int

    @abstractmethod
    def loss(self, batch: Batch) -> Tensor:
        """The mean loss. It may change `batch.priorities`, and so how often a sample is drawn."""

    @abstractmethod
    def optimizers(self) -> list[Optimizer]: ...

    @abstractmethod
    def stored_tensors(self) -> dict[str, StoredTensor]:
        """The weights, named and laid out as the C++ network reads them."""

    def step(self, optimizers: list[Optimizer]) -> None:
        for optimizer in optimizers:
            optimizer.step()


def fit(name: str, model: Model, samples: Samples, steps: int) -> None:
    """Learns from batches drawn by priority. The learning rate rises, holds, and falls to zero."""

    def rate_factor(step: int) -> float:
        return min((step + 1) / WARM_UP_STEPS, 1, 1.3 * (1 - step / steps))

    optimizers = model.optimizers()
    schedules = [torch.optim.lr_scheduler.LambdaLR(each, rate_factor) for each in optimizers]
    priorities = samples.priorities()
    losses = []
    for step in range(steps):
        if step % STEPS_PER_DRAW == 0:
            count = STEPS_PER_DRAW * model.batch_size
            draws = torch.multinomial(priorities, count, True).view(STEPS_PER_DRAW, -1).sort()[0]
        chosen = draws[step % STEPS_PER_DRAW]
        batch = samples.batch(chosen, priorities[chosen])
        model.zero_grad()
        loss = model.loss(batch)
        loss.backward()
        model.step(optimizers)
        for schedule in schedules:
            schedule.step()
        priorities[chosen] = batch.priorities

        losses.append(loss.item())
        if len(losses) == STEPS_PER_REPORT or step + 1 == steps:
            mean = sum(losses) / len(losses)
            print(f"{name}: step {step + 1} of {steps}, loss {mean:.4f}", flush=True)
            losses.clear()

"""The dense layers that the value and policy networks share: engine/heuristic/layers.hpp."""

from torch import Tensor, nn
from torch.nn import functional as F

from train.loop import Model
from train.weights_file import StoredTensor

POLICY_SHARE = 0.15  # The two losses share the features, and the policy's gradients are larger.


def dense(inputs: int, outputs: int, size: float) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.uniform_(layer.weight, -size, size)
    nn.init.zeros_(layer.bias)
    return layer


class HeadedModel(Model):
    def add_head(self, features: int, hidden: int) -> None:
        self.first = dense(features, hidden, 0.15)
        self.second = dense(hidden, hidden, 0.3)
        self.policy = dense(hidden, features, 0.1)
        self.value = dense(hidden, 1, 0.2)

    def head(self, pooled: Tensor) -> tuple[Tensor, Tensor]:
        """The logit of each position's value, and the features that it wants in a move."""
        first = F.relu(self.first(pooled))
        return self.value(F.relu(self.second(first))).flatten(), self.policy(first)

    def stored_tensors(self) -> dict[str, StoredTensor]:
        return {
            name: StoredTensor(values.T if name.endswith(".weight") else values)
            for name, values in self.named_parameters()
        }

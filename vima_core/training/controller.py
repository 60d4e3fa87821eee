"""The controller's losses."""

import torch
from torch import nn
from torch.nn import functional as F

from vima_core.models.planner.config import CONTROLLER
from vima_core.models.planner.controller import Controller
from vima_core.models.policy.network import Trunk
from vima_core.training.data.dataset import Batch
from vima_core.training.loop import Losses
from vima_core.training.losses import classification, imitation
from vima_core.training.warm_start import warm_start


class ControllerTraining(nn.Module):
    def __init__(self, device: torch.device, start: Trunk) -> None:
        super().__init__()
        self.controller = Controller(CONTROLLER)
        warm_start(self.controller, start)
        self.to(device)

    def networks(self) -> dict[str, nn.Module]:
        return {"controller": self.controller}

    def forward(self, data: Batch) -> Losses:
        assert data.instructions is not None
        controller, steps = self.controller, data.steps
        cache = controller.begin(data.prompt, data.instructions)
        output, askew = controller.act(data.history, steps["parts"], data.instructions, cache)
        stuck = F.binary_cross_entropy_with_logits(
            controller.stuck(output.decoded.own_states())[..., 0],
            steps["stuck"].float(),
            (steps["stop"] & data.history.decides).float(),
            reduction="sum",
        )
        return imitation(controller, output.decoded, data) | {
            "stuck": 0.5 * stuck,
            "askew": 0.05 * classification(askew, steps["askew"]),
        }

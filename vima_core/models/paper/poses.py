"""Between the paper's discrete action, which is a bin for each coordinate, and ours."""

import numpy as np

from vima_core.models.learned import Mixture
from vima_core.models.paper.network import POSES
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.workspace import X_RANGE, Y_RANGE, Action, wrap_degrees

Bins = dict[str, Ints]

_LOW, _HIGH = np.array([X_RANGE, Y_RANGE], np.float32).T


def shares_of(bins: Bins) -> dict[str, Floats]:
    return {name: np.divide(bins[name], sizes, dtype=np.float32) for name, sizes in POSES.items()}


def poses_of(bins: Bins) -> dict[str, Floats]:
    """VIMA-Bench's action dictionary. A bin stands for its lower edge, and quaternions are of any length."""
    return {
        name: share * (_HIGH - _LOW) + _LOW if name.endswith("position") else share * 2 - 1
        for name, share in shares_of(bins).items()
    }


def bins_of(poses: dict[str, Floats]) -> Bins:
    def share(name: str) -> Floats:
        return (poses[name] - _LOW) / (_HIGH - _LOW) if name.endswith("position") else (poses[name] + 1) / 2

    return {
        name: (share(name) * sizes).round().clip(0, np.subtract(sizes, 1)).astype(int)
        for name, sizes in POSES.items()
    }


def _yaw(x: Floats, y: Floats, z: Floats, w: Floats) -> Floats:
    return np.degrees(np.arctan2(2 * (x * y + z * w), w * w + x * x - y * y - z * z))


def action_of(poses: dict[str, Floats]) -> Action:
    """Our tool stays upright, so only the turn about the vertical counts."""
    (x0, y0), (x1, y1) = poses["pose0_position"].tolist(), poses["pose1_position"].tolist()
    return Action(
        (x0, y0),
        (x1, y1),
        wrap_degrees(float(_yaw(*poses["pose1_rotation"]) - _yaw(*poses["pose0_rotation"]))),
    )


def grid_of(chances: list[Floats]) -> Mixture:
    """The two heads of a position are independent."""
    cells = np.argwhere(np.ones(sizes := [len(each) for each in chances]))
    return Mixture(cells / sizes * (_HIGH - _LOW) + _LOW, np.outer(*chances).ravel())


def turns_of(chances: list[Floats], poses: dict[str, Floats]) -> Floats:
    """The distribution of the turn that follows from the last two heads of the second rotation."""
    values = np.arange(len(chances[2])) / len(chances[2]) * 2 - 1
    x, y = poses["pose1_rotation"][:2]
    turns = _yaw(x, y, values[:, None], values) - _yaw(*poses["pose0_rotation"])
    bins = (turns * TURN_BINS / 360).round().astype(int) % TURN_BINS
    return np.bincount(bins.ravel(), np.outer(*chances[2:]).ravel(), TURN_BINS).astype(float)

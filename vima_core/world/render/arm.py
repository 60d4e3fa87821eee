"""The UR5, posed for display from its published link lengths, with its tool pointing down."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from vima_core.utils.arrays import Floats
from vima_core.world.render.mesh_batch import Part
from vima_core.world.scene import Pose
from vima_core.world.shapes.builders import blade
from vima_core.world.shapes.mesh import Mesh, lathe
from vima_core.world.textures import SIZE
from vima_core.world.workspace import Tool

SHOULDER_HEIGHT, UPPER_ARM, FOREARM = 0.089159, 0.425, 0.39225
WRIST_1, WRIST_2, WRIST_3 = 0.10915, 0.09465, 0.0823
TOOL_LENGTH = 0.1

_METAL, _HOUSING, _CAP, _RUBBER = (214, 218, 224), (112, 118, 130), (122, 172, 222), (44, 47, 54)
_CROSS = np.cross(np.eye(3), (0.48, 0.6, 0.64))
"""It takes the cross product with a direction that no rod has."""
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


class Rod(NamedTuple):
    start: Floats
    end: Floats
    radius: float
    colour: tuple[int, int, int]
    buried: tuple[bool, bool] = (False, False)
    """Whether each end lies within another rod, and so needs no triangles."""


def rods(tip: Floats) -> list[Rod]:
    """The arm, for a tool tip at (x, y, z, ...). The last rod ends at the tool."""
    return _rods(*_solved(tip))


def _solved(tip: Floats) -> Floats:
    """Return the arguments of `_rods`, with the elbow up."""
    x, y, z = tip[:3].tolist()
    reach = math.sqrt(max(x * x + y * y - WRIST_1**2, 1e-6))
    heading = math.atan2(y, x) - math.atan2(WRIST_1, reach)
    out, rise = reach - WRIST_2, z + TOOL_LENGTH + WRIST_3 - SHOULDER_HEIGHT
    span = math.hypot(out, rise)
    lift = math.atan2(rise, out) + math.acos(
        min((UPPER_ARM**2 + span**2 - FOREARM**2) / (2 * UPPER_ARM * span), 1)
    )
    cos, sin = math.cos(heading), math.sin(heading)
    raised = cos * math.cos(lift), sin * math.cos(lift), math.sin(lift)
    return np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1), raised, (cos * out, sin * out, rise)])


def _rods(forward: Floats, side: Floats, up: Floats, raised: Floats, to_wrist: Floats) -> list[Rod]:
    """Their ends are linear in the arguments. `raised` is the way of the upper arm."""
    shoulder = SHOULDER_HEIGHT * up
    elbow, wrist = shoulder + UPPER_ARM * raised, shoulder + to_wrist
    bend = wrist + WRIST_1 * side
    hand = bend + WRIST_2 * forward

    def joint(centre: Floats, axis: Floats, first: float, last: float, radius: float) -> list[Rod]:
        cap = last + math.copysign(0.012, last - first)
        return [
            Rod(centre + first * axis, centre + last * axis, radius, _HOUSING),
            Rod(centre + (2 * last - cap) * axis, centre + cap * axis, radius * 0.93, _CAP, (True, False)),
        ]

    return [
        Rod(0 * up, 0.022 * up, 0.076, _METAL),
        *joint(shoulder, up, -0.07, 0.062, 0.058),
        *joint(shoulder, side, 0.03, 0.192, 0.056),
        Rod(shoulder + 0.135 * side, elbow + 0.135 * side, 0.04, _METAL, (True, True)),
        *joint(elbow, side, 0.075, 0.19, 0.052),
        *joint(elbow, side, 0.077, -0.028, 0.048),
        Rod(elbow + 0.016 * side, wrist + 0.016 * side, 0.032, _METAL, (True, True)),
        *joint(wrist, side, 0.085, -0.026, 0.038),
        *joint(bend, forward, 0.07, -0.042, 0.038),
        *joint(hand, up, -0.066, 0.04, 0.038),
        Rod(hand - 0.06 * up, hand - WRIST_3 * up, 0.032, _METAL, (True, False)),
        Rod(hand - 0.075 * up, hand - (WRIST_3 + 0.035) * up, 0.022, _RUBBER, (True, False)),
    ]


_STARTS, _ENDS = np.array([rod[:2] for rod in _rods(*np.eye(5))]).swapaxes(0, 1)
"""What each rod's ends have of each argument of `_rods`."""


@cache
def arm_parts(tool: Tool) -> list[Part]:
    """The arm's meshes, in the order of `arm_matrices`. Each rod's mesh is one unit long."""
    parts = [(_rounded(rod), rod.colour) for rod in rods(np.array([0.5, 0.0, 0.1]))]
    cup = [(0, 0), (0.014, 0), (0.013, 0.004), (0.006, 0.013), (0.006, 0.08)]
    parts.append((lathe(cup, 14), (236, 120, 72)) if tool == "suction" else (blade().mesh, _METAL))
    return [(mesh, np.full((SIZE, SIZE, 3), colour, np.uint8)) for mesh, colour in parts]


def arm_matrices(tip: Floats) -> list[Floats]:
    """Pose the arm for a tool tip at (x, y, z, yaw)."""
    solved = _solved(tip)
    starts, axes = _STARTS @ solved, (_ENDS - _STARTS) @ solved
    across = axes @ _CROSS
    third = axes[:, _NEXT] * across[:, _LAST] - axes[:, _LAST] * across[:, _NEXT]
    unit = [each / np.sqrt((each * each).sum(1, keepdims=True)) for each in (across, third)]
    return [*np.stack([*unit, axes, starts], axis=-1), Pose.flat((tip[0], tip[1]), tip[3], tip[2]).matrix]


def _rounded(rod: Rod) -> Mesh:
    """A cylinder with bevelled ends. Its normals make up for being stretched to the rod's length."""
    length, radius, bevel = float(np.linalg.norm(rod.end - rod.start)), rod.radius, 0.004
    lower, upper = (
        [(radius, 0)] if it else [(0, 0), (radius - bevel, 0), (radius, bevel)] for it in rod.buried
    )
    mesh = lathe([*lower, *((r, length - z) for r, z in reversed(upper))], 20)
    kept = np.cross(*np.diff(mesh.corners, axis=1).swapaxes(0, 1)).any(1)  # those on the axis have no area
    squeeze = np.array([1, 1, 1 / length])
    return Mesh(mesh.corners[kept] * squeeze, mesh.normals[kept] * squeeze, mesh.uv[kept])

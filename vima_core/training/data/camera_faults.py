"""What real camera pictures have and our clean ones lack: an arm in the way, and JPEG's artefacts."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from vima_core.world.render.arm import arm_matrices, arm_parts
from vima_core.world.render.encoding import as_jpeg
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Body
from vima_core.world.workspace import X_RANGE, Y_RANGE, Views, clamp_to_table

ARM_SHARE, JPEG_SHARE = 0.3, 0.35


def faulty_views(rng: Generator, bodies: Sequence[Body], arm: float = ARM_SHARE) -> Views:
    """Some are clean. The masks are those of what the arm leaves in sight."""
    views = _under_arm(rng, bodies) if rng.random() < arm else table_views(bodies)
    if rng.random() < JPEG_SHARE:
        quality = int(rng.integers(60, 92))
        return views._replace(rgb=np.stack([as_jpeg(each, quality) for each in views.rgb]))
    return views


def _under_arm(rng: Generator, bodies: Sequence[Body]) -> Views:
    """It waits over the object that it has just set down, or anywhere. Its parts are any greys."""
    at = rng.uniform(*np.transpose([X_RANGE, Y_RANGE]))
    if bodies and rng.random() < 0.5:
        at = rng.normal(bodies[int(rng.integers(len(bodies)))].at, 0.03)
    tip = np.array([*clamp_to_table(*at), rng.uniform(0.2, 0.38), rng.uniform(0, 360)])
    greys = rng.integers(25, 70), rng.integers(25, 130), rng.integers(150, 250)
    parts = arm_parts("suction" if rng.random() < 0.7 else "spatula")
    if rng.random() < 0.85:
        parts = [(mesh, np.full_like(skin, rng.choice(greys, p=[0.45, 0.25, 0.3]))) for mesh, skin in parts]
    return table_views(bodies, list(zip(parts, arm_matrices(tip), strict=True)))

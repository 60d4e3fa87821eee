"""A PyBullet world of named bodies."""

import importlib
import math
import os
from collections.abc import Iterable
from functools import lru_cache
from types import ModuleType

import numpy as np

from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body, Pose, Quaternion, Scene

STEP_RATE = 250
_MARGIN = 0.0002
_STILL_SPEED, _STILL_SPIN = 0.003, 0.06


def _import_quietly() -> ModuleType:
    """PyBullet prints its build date from C, where `contextlib.redirect_stderr` does not reach."""
    stderr = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        return importlib.import_module("pybullet")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


p = _import_quietly()


@lru_cache(maxsize=2048)
def _points(vertices: bytes) -> list[list[float]]:
    """PyBullet never lets go of the points that it is given, so each episode is given the same ones."""
    return np.frombuffer(vertices).reshape(-1, 3).tolist()


class Bullet:
    """PyBullet places a body by its centre of mass; this class speaks of origins, as `Pose` does."""

    def __init__(self, scene: Scene) -> None:
        self._client = {"physicsClientId": p.connect(p.DIRECT)}
        p.setGravity(0, 0, -9.8, **self._client)
        p.setPhysicsEngineParameter(
            fixedTimeStep=1 / STEP_RATE,
            numSolverIterations=30,
            deterministicOverlappingPairs=1,
            **self._client,
        )
        floor = p.createCollisionShape(p.GEOM_BOX, halfExtents=(5, 5, 0.5), **self._client)
        ground = p.createMultiBody(
            0, floor, basePosition=(0, 0, -0.5), useMaximalCoordinates=True, **self._client
        )
        p.changeDynamics(ground, -1, lateralFriction=1.0, **self._client)
        self._bodies: dict[str, Body] = {}
        self._movers: dict[str, int] = {}
        self._placed: dict[str, object] = {}
        """What PyBullet last said of each mover."""
        self._pieces = [ground]
        for name, body in scene.items():
            self.add(name, body)

    def add(self, name: str, body: Body) -> None:
        self._bodies[name] = body
        self._pieces += [self._add_piece(body, hull) for hull in body.shape.hulls]
        if body.shape.movable:
            self._movers[name] = self._pieces[-1]

    def close(self) -> None:
        p.disconnect(**self._client)

    def _add_piece(self, body: Body, hull: Floats) -> int:
        vertices = np.subtract(hull, (0, 0, body.shape.height / 2), dtype=float)
        collision = p.createCollisionShape(p.GEOM_MESH, vertices=_points(vertices.tobytes()), **self._client)
        piece: int = p.createMultiBody(
            body.shape.mass,
            collision,
            basePosition=body.middle,
            baseOrientation=body.pose.quaternion,
            useMaximalCoordinates=True,
            **self._client,
        )
        p.changeDynamics(
            piece,
            -1,
            lateralFriction=body.shape.friction,
            collisionMargin=_MARGIN,
            angularDamping=0.3,
            **self._client,
        )
        return piece

    def scene(self) -> Scene:
        for name, piece in self._movers.items():
            placed = p.getBasePositionAndOrientation(piece, **self._client)
            if placed != self._placed.get(name):
                self._placed[name], body = placed, self._bodies[name]
                (x, y, z), (qx, qy, qz, qw) = placed
                half = body.shape.height / 2
                at = x - 2 * (qx * qz + qy * qw) * half, y - 2 * (qy * qz - qx * qw) * half
                pose = Pose(at, z - (1 - 2 * (qx * qx + qy * qy)) * half, placed[1])
                self._bodies[name] = Body(body.shape, body.texture, pose)
        return dict(self._bodies)

    def step(self, count: int = 1) -> None:
        for _ in range(count):
            p.stepSimulation(**self._client)

    def still(self, but: str | None = None) -> bool:
        speeds = (
            p.getBaseVelocity(piece, **self._client) for name, piece in self._movers.items() if name != but
        )
        return all(
            math.hypot(*speed) < _STILL_SPEED and math.hypot(*spin) < _STILL_SPIN for speed, spin in speeds
        )

    def first_hit(self, at: Point, height: float) -> tuple[str | None, float]:
        """Drop a ray. Return the mover that it meets first, if it meets one, and the height of the hit."""
        piece, _, _, (_, _, z), _ = p.rayTest((*at, height), (*at, -0.01), **self._client)[0]
        return next((name for name, own in self._movers.items() if own == piece), None), max(z, 0.0)

    def put(
        self, name: str, middle: Floats, quaternion: Quaternion, velocity: Iterable[float] = (0, 0, 0)
    ) -> None:
        p.resetBasePositionAndOrientation(self._movers[name], middle, quaternion, **self._client)
        p.resetBaseVelocity(self._movers[name], tuple(velocity), (0, 0, 0), **self._client)

    def gap(self, name: str, within: float, movers_only: bool = False) -> float:
        """The distance from a mover to the nearest other thing, up to `within`."""
        own = self._movers[name]
        points = (
            point
            for other in (self._movers.values() if movers_only else self._pieces)
            if other != own
            for point in p.getClosestPoints(own, other, within, **self._client)
        )
        return min((float(point[8]) for point in points), default=within)

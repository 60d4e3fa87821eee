"""Crowded tables for training perception: nested, stacked, touching, tilted and look-alike."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from vima_core import shapes, textures
from vima_core.scene import Body, Pose, lowered
from vima_core.shapes.mesh import rotation_2d
from vima_core.workspace import X_RANGE, Y_RANGE, clamp_to_table

RANDOM_MOVERS = shapes.random_shape_names(400, movable=True)
RANDOM_BASES = shapes.random_shape_names(80, movable=False)
RANDOM_TEXTURES = textures.random_texture_names(1500)
SHAPES = (*shapes.CATALOGUE, *RANDOM_MOVERS, *RANDOM_BASES)
TEXTURES = (*textures.CATALOGUE, *RANDOM_TEXTURES)

MOST_BODIES = 14

_PILES = 6
_BASE_POOLS = {tuple(shapes.CONTAINERS): 0.65, tuple(shapes.MARKINGS): 0.12, RANDOM_BASES: 0.23}
_MOVER_POOLS = {tuple(shapes.MOVERS): 0.64, ("small block",): 0.04, RANDOM_MOVERS: 0.32}
_TEXTURE_POOLS = {tuple(textures.LIGHT): 0.35, tuple(textures.CATALOGUE): 0.3, RANDOM_TEXTURES: 0.35}


def cluttered_table(rng: Generator) -> list[Body]:
    bodies: list[Body] = []
    for pools in [_BASE_POOLS] * rng.integers(0, 5) + [_MOVER_POOLS] * rng.integers(3, 11):
        body = Body(shapes.get_shape(_draw(rng, pools)), _draw(rng, _TEXTURE_POOLS), Pose((0, 0)))
        bodies.append(lowered(_placed(rng, body, bodies), bodies))
    hover = 0.018 if rng.random() < 0.2 else 0.0  # VIMA-Bench pictures its objects before they settle
    return [_varied(rng, body, hover) for body in bodies]


def piled_table(rng: Generator) -> list[Body]:
    """Piles as the robot builds them. Their objects share a centre, which is the detector's hardest case."""
    bodies: list[Body] = []
    for y in np.linspace(-0.4, 0.4, _PILES) + rng.uniform(-0.04, 0.04, _PILES):
        at = rng.uniform(0.3, 0.7), y
        shape, yaw = _draw(rng, _MOVER_POOLS), rng.uniform(0, 360)
        for _ in range(min(rng.choice([1, 2, 2, 2, 3, 3]), MOST_BODIES - len(bodies))):
            shape = shape if rng.random() < 0.4 else _draw(rng, _MOVER_POOLS)
            yaw = yaw if rng.random() < 0.35 else rng.uniform(0, 360)
            pose = Pose.flat(tuple(rng.normal(at, 0.001)), yaw)
            bodies.append(lowered(Body(shapes.get_shape(shape), _draw(rng, _TEXTURE_POOLS), pose), bodies))
    return bodies


def _draw(rng: Generator, pools: dict[tuple[str, ...], float]) -> str:
    pool = list(pools)[rng.choice(len(pools), p=list(pools.values()))]
    return pool[rng.integers(len(pool))]


def _placed(rng: Generator, body: Body, earlier: list[Body]) -> Body:
    yaw = rng.uniform(0, 360) if rng.random() < 0.8 else 90.0 * rng.integers(4)
    way = rng.random()
    if earlier and way < 0.5:
        other = earlier[rng.integers(len(earlier))]
        if rng.random() < 0.08:
            body = replace(body, texture=other.texture)
        if body.shape.movable == other.shape.movable and rng.random() < 0.4:
            body, yaw = replace(body, shape=other.shape), other.pose.yaw if rng.random() < 0.7 else yaw
        if way < 0.28 and body.shape.movable:
            return body.posed(clamp_to_table(*rng.normal(other.at, rng.choice([0.001, 0.008, 0.025]))), yaw)
        return _touching(rng, body.posed(other.at, yaw), other)
    for _ in range(6):
        body = body.posed((rng.uniform(*X_RANGE) * 0.85 + 0.075, rng.uniform(*Y_RANGE) * 0.93), yaw)
        if not any(body.overlaps(other) for other in earlier):
            break
    return body


def _touching(rng: Generator, body: Body, other: Body) -> Body:
    direction = rotation_2d(rng.uniform(0, 360))[0]
    distance = body.shape.radius + other.shape.radius
    for _ in range(2):
        distance -= body.posed(other.at + direction * distance).silhouette.distance(other.silhouette)
    return body.posed(clamp_to_table(*(other.at + direction * (distance + rng.uniform(0, 0.012)))))


def _varied(rng: Generator, body: Body, hover: float) -> Body:
    """Vary what differs between worlds: sizes, how the texture is laid on, and how objects rest."""
    shape, pose = body.shape, body.pose
    if rng.random() < 0.4:
        shape = shape.scaled(rng.uniform(0.85, 1.15), rng.uniform(0.35, 2.4) if rng.random() < 0.2 else 1.0)
    if rng.random() < 0.65:
        uv = shape.mesh.uv.copy()
        on_top = shape.mesh.normals[:, 0, 2] > 0.9
        for faces, stretch in ((on_top, 0.3), (~on_top, 0.6)):
            uv[faces] = uv[faces] @ rotation_2d(rng.uniform(0, 360)) * np.exp(rng.uniform(-stretch, stretch))
        if not shape.movable and rng.random() < 0.3:
            uv += rng.uniform(0.01, 0.06) * np.sin(rng.uniform(30, 90) * shape.mesh.corners[..., 1::-1])
        shape = replace(shape, mesh=replace(shape.mesh, uv=uv + rng.random(2)))
    if shape.movable:
        pose = replace(pose, z=pose.z + hover)
        if rng.random() < (0.2 if body.pose.z else 0.02):
            tilt = Rotation.from_rotvec([*rng.normal(0, 0.2, 2), 0]) * Rotation.from_quat(pose.quaternion)
            pose = Pose(pose.at, pose.z + 0.008, tuple(tilt.as_quat()))
    return Body(shape, body.texture, pose)

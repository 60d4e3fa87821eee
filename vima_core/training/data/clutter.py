"""Crowded tables for training perception: nested, stacked, touching, crossing, tilted and look-alike."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from vima_core.training.data.random_cutouts import COUNT, random_sticker
from vima_core.world import shapes, textures
from vima_core.world.scene import Body, Pose, lowered
from vima_core.world.shapes.mesh import rotation_2d
from vima_core.world.textures.catalogue import COLOURS
from vima_core.world.textures.partition import SEEN
from vima_core.world.workspace import X_RANGE, Y_RANGE, clamp_to_table

Pools = dict[tuple[str, ...], float]
"""Pools of names, each with the odds of drawing from it."""

MAX_BODIES = 14


class ObjectPools(NamedTuple):
    movers: Pools
    containers: Pools
    markings: Pools
    textures: Pools
    resized: float
    """The share of the bodies that get any size that the editor allows."""
    stickers: float = 0.0
    """The share of the random movers that are like users' own pictures. They have no name."""

    def shape_names(self) -> list[str]:
        names = self.movers | self.containers | self.markings
        return [name for pool in names for name in pool if len(pool) > 1]

    def texture_names(self) -> list[str]:
        return [name for pool in self.textures for name in pool]


@cache
def object_pools(held_out: bool) -> ObjectPools:
    """Unless `held_out`, it holds no shape or texture that VIMA-Bench keeps out of training."""
    movers, containers = (
        tuple(name for name in family if held_out or name not in shapes.HELD_OUT)
        for family in (shapes.MOVERS, shapes.CONTAINERS)
    )
    markings = tuple(shapes.MARKINGS) if held_out else ("line", "three-sided rectangle")
    more = 0.2 * held_out
    return ObjectPools(
        {
            movers: 0.5 + more,
            ("small block",): 0.03,
            shapes.random_shape_names(500, "mover"): 0.47 - more,
        },
        {containers: 0.55 + more, shapes.random_shape_names(150, "base"): 0.45 - more},
        {markings: 0.6, shapes.random_shape_names(24, "marking"): 0.4},
        {
            tuple(textures.CATALOGUE) if held_out else SEEN: 0.42 + more,
            textures.coined_texture_names(): 0.18,
            textures.random_texture_names(1500): 0.4 - more,
        },
        0.15 * held_out,
    )


def any_table(rng: Generator, pools: ObjectPools, hard: bool = False) -> list[Body]:
    """`hard` favours what a detector gets wrong the longest."""
    if pools.resized and hard and rng.random() < 0.6:
        return _tidied(rng, pools)
    makers = (_cluttered, _piled, _marked, _shelved, _nested)
    odds = (0.24, 0.26, 0.1, 0.08, 0.32) if hard else (0.56, 0.24, 0.12, 0.08)
    return makers[rng.choice(len(odds), p=odds)](rng, pools)


def _cluttered(rng: Generator, pools: ObjectPools) -> list[Body]:
    bases = [pools.markings if rng.random() < 0.08 else pools.containers for _ in range(rng.integers(0, 5))]
    bodies: list[Body] = []
    for names in bases + [pools.movers] * rng.integers(3, 11):
        bodies.append(lowered(_placed(rng, _body(rng, pools, _draw(rng, names)), bodies), bodies))
    hover = 0.018 if rng.random() < 0.2 else 0.0  # VIMA-Bench pictures its objects before they settle
    return [_varied(rng, body, hover) for body in bodies]


def _piled(rng: Generator, pools: ObjectPools) -> list[Body]:
    """Piles as the robot builds them. Their objects share a centre, which is the detector's hardest case."""
    bodies: list[Body] = []
    for y in np.linspace(-0.4, 0.4, 6) + rng.uniform(-0.04, 0.04, 6):
        at = rng.uniform(0.3, 0.7), y
        shape, yaw = _draw(rng, pools.movers), rng.uniform(0, 360)
        for _ in range(min(rng.choice([1, 2, 2, 2, 3, 3]), MAX_BODIES - len(bodies))):
            shape = shape if rng.random() < 0.4 else _draw(rng, pools.movers)
            yaw = yaw if rng.random() < 0.35 else rng.uniform(0, 360)
            bodies.append(lowered(_body(rng, pools, shape).posed(tuple(rng.normal(at, 0.001)), yaw), bodies))
    return bodies


def _tidied(rng: Generator, pools: ObjectPools) -> list[Body]:
    """What people's prompts bring about: anything on anything.

    Nothing takes the texture of what it lies on. That is invisible from above, and would teach guessing.
    """
    bodies: list[Body] = []
    places = [(x, y) for x in (0.37, 0.63) for y in (-0.375, -0.125, 0.125, 0.375)]
    for index in rng.permutation(len(places)):
        at, pile = rng.normal(places[index], 0.02), list[Body]()
        if rng.random() < 0.35:
            pile.append(_body(rng, pools, _draw(rng, pools.containers)))
        for _ in range(rng.choice([0, 0, 1, 1, 2] if pile else [1, 1, 1, 2, 2, 3])):
            mover = _body(
                rng, pools, rng.choice([*shapes.BLOCKS, _draw(rng, pools.movers)], p=[0.1] * 3 + [0.7])
            )
            tall = rng.random() < 0.08
            pile.append(replace(mover, shape=mover.shape.scaled(1, 2.2)) if tall else mover)
        for part in pile[: MAX_BODIES - len(bodies)]:
            posed = part.posed(tuple(rng.normal(at, rng.choice([0.002, 0.008]))), rng.uniform(0, 360))
            bodies.append(lowered(posed, bodies))
    return bodies


def _marked(rng: Generator, pools: ObjectPools) -> list[Body]:
    """Markings that cross, and flocks of identical small blocks among them."""
    bodies: list[Body] = []
    for y in rng.uniform(-0.1, 0.1) + np.array([-0.22, 0.22]):
        at, yaw = np.array([rng.uniform(0.38, 0.6), y]), 0.0 if rng.random() < 0.7 else rng.uniform(0, 360)
        usual = rng.random() < 0.6
        for shape in ("three-sided rectangle", "line"):
            marking = _body(rng, pools, shape if usual else _draw(rng, pools.markings))
            shift = np.array([rng.uniform(-0.08, 0.12), rng.normal(0, 0.01)]) @ rotation_2d(yaw)
            bodies.append(marking.posed(tuple(at + shift * (shape == "line")), yaw, 0.0003 * len(bodies)))
        block, centre = _body(rng, pools, "small block"), at + rng.uniform(-0.12, 0.15, 2)
        for _ in range(rng.integers(2, 6)):
            block = block if rng.random() < 0.7 else _body(rng, pools, "small block")
            posed = block.posed(clamp_to_table(*rng.normal(centre, 0.045)), rng.uniform(0, 90))
            if not any(other.shape.movable and posed.overlaps(other) for other in bodies):
                bodies.append(posed)
    return [_varied(rng, body, 0.0) for body in bodies]


def _shelved(rng: Generator, pools: ObjectPools) -> list[Body]:
    """Rows of containers of one shape, which nearly touch, with something in a few of them."""
    shape, pitch, bodies = _draw(rng, pools.containers), rng.uniform(0.245, 0.26), list[Body]()
    places = [(x, y) for x in (0.375, 0.625) for y in np.array([-1, 0, 1]) * pitch + rng.uniform(-0.1, 0.1)]
    yaw = 0.0 if rng.random() < 0.7 else 90.0 * rng.integers(4)
    bodies += [_body(rng, pools, shape).posed(at, yaw) for at in places]
    for index in rng.integers(len(places), size=rng.integers(2, 7)):
        at = rng.normal(places[index], rng.choice([0.002, 0.025]))
        bodies.append(
            lowered(_body(rng, pools, _draw(rng, pools.movers)).posed(tuple(at), rng.uniform(0, 360)), bodies)
        )
    return [_varied(rng, body, 0.0) for body in bodies]


def _nested(rng: Generator, pools: ObjectPools) -> list[Body]:
    """Objects in the middle of containers, and tall ones that look like piles from the front."""
    bodies: list[Body] = []
    places = [(x, y) for x in (0.37, 0.63) for y in (-0.375, -0.125, 0.125, 0.375)]
    for index in rng.permutation(len(places)):
        at, parts = rng.normal(places[index], 0.012), list[Body]()
        if rng.random() < 0.7:
            parts.append(
                _body(
                    rng,
                    pools,
                    rng.choice(["bowl", "container", _draw(rng, pools.containers)], p=[0.2, 0.2, 0.6]),
                )
            )
        for _ in range(1 + (bool(parts) and rng.random() < 0.3)):
            mover = _body(rng, pools, _draw(rng, pools.movers))
            if rng.random() < (0.1 if parts else 0.8):
                mover = replace(mover, shape=mover.shape.scaled(1, rng.choice([0.35, 2.35, 2.35])))
            parts.append(mover)
        for part in parts[: MAX_BODIES - len(bodies)]:
            posed = part.posed(tuple(rng.normal(at, rng.choice([0.001, 0.01]))), rng.uniform(0, 360))
            bodies.append(lowered(posed, bodies))
    return [_varied(rng, body, 0.0) if rng.random() < 0.5 else body for body in bodies]


def matched_table(rng: Generator, pools: ObjectPools) -> list[Body]:
    """Containers that hold what is hard to see: a thing of their own colour, or a small one on a pattern."""
    bodies: list[Body] = []
    places = [(x, y) for x in (0.37, 0.63) for y in (-0.33, 0, 0.33)]
    for index in rng.permutation(len(places))[: rng.integers(3, 6)]:
        at, plain = rng.normal(places[index], 0.02), rng.random() < 0.65
        base = _body(
            rng, pools, rng.choice(["bowl", "bowl", "bowl", "pan", "container", _draw(rng, pools.containers)])
        )
        base = replace(base, texture=rng.choice(list(COLOURS))) if plain else base
        bodies.append(base.posed(tuple(at), rng.uniform(0, 360)))
        for _ in range(min(rng.choice([0, 1, 1, 1, 2]), MAX_BODIES - 1 - len(bodies))):
            shape = rng.choice(
                ["block", "small block", _draw(rng, pools.movers)],
                p=[0.45, 0.1, 0.45] if plain else [0.1, 0.7, 0.2],
            )
            mover = _body(rng, pools, shape)
            if shape == "block":
                mover = replace(mover, shape=shapes.get_shape(shape, size=rng.choice([0.6, 0.7, 0.8, 1])))
            if plain and mover.texture and rng.random() < 0.65:
                mover = replace(mover, texture=base.texture)
            bodies.append(lowered(mover.posed(tuple(rng.normal(at, 0.005)), rng.uniform(0, 360)), bodies))
    return bodies


def _draw(rng: Generator, names: Pools) -> str:
    pool = list(names)[rng.choice(len(names), p=list(names.values()))]
    return pool[rng.integers(len(pool))]


def _body(rng: Generator, pools: ObjectPools, shape: str) -> Body:
    resized = pools.resized and rng.random() < pools.resized and shape != "small block"
    size = rng.choice([0.6, 0.7, 0.8, 1.3, 1.5]) if resized else 1.0
    if pools.stickers and shape.startswith("random mover") and rng.random() < pools.stickers:
        return Body(random_sticker(int(rng.integers(COUNT))).scaled(size, 1), "", Pose((0, 0)))
    return Body(shapes.get_shape(shape, size=size), _draw(rng, pools.textures), Pose((0, 0)))


def _placed(rng: Generator, body: Body, earlier: list[Body]) -> Body:
    yaw = rng.uniform(0, 360) if rng.random() < 0.8 else 90.0 * rng.integers(4)
    way = rng.random()
    if earlier and way < 0.5:
        other = earlier[rng.integers(len(earlier))]
        if rng.random() < 0.08 and other.texture:
            body = replace(body, texture=other.texture)
        if body.texture and body.shape.movable == other.shape.movable and rng.random() < 0.4:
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
        shape = shape.scaled(rng.uniform(0.85, 1.15), rng.uniform(0.3, 2.4) if rng.random() < 0.3 else 1.0)
    if shape.skin is None and rng.random() < 0.65:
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

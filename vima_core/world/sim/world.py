"""The robot's primitives. The tool follows its path exactly, and physics does the rest."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from vima_core.utils.arrays import Floats
from vima_core.world.scene import Body, Pose, Quaternion, Scene
from vima_core.world.shapes.builders import blade
from vima_core.world.sim.bullet import STEP_RATE, Bullet
from vima_core.world.sim.hand import carried, changed
from vima_core.world.workspace import BLADE_BEHIND, BLADE_SHORT, FRAME_RATE, HOME, Action, Tool, wrap_degrees

_SUBSTEPS = STEP_RATE // FRAME_RATE
_MAX_SETTLING_FRAMES = 3 * FRAME_RATE
_TOUCH = 0.0006
_LOWEST_CRUISE = 0.17
_BLADE_HEIGHT, _SHOVES_ASIDE = 0.005, 0.032
"""The blade comes down to the first height, and shoves aside anything lower than the second."""
_BLADE = "{blade}"  # no object's name can hold a brace


class Moment(NamedTuple):
    """One video frame of a trajectory: the tool's tip, as (x, y, z, yaw in degrees), and the objects."""

    tool: Floats
    scene: Scene


@dataclass(frozen=True)
class _Load:
    """What the tool carries, and how that lies relative to the tip at yaw 0."""

    name: str
    offset: Floats
    rotation: Rotation
    _turned: dict[float, tuple[Floats, Quaternion]] = field(default_factory=dict)

    def at(self, tool: Floats) -> tuple[Floats, Quaternion]:
        if (yaw := tool[3]) not in self._turned:
            turn = Rotation.from_rotvec((0, 0, math.radians(yaw)))
            self._turned[yaw] = turn.apply(self.offset), tuple((turn * self.rotation).as_quat())
        offset, quaternion = self._turned[yaw]
        return tool[:3] + offset, quaternion


class World:
    """A table with settled objects. Every limit counts simulation steps, so a run repeats exactly."""

    def __init__(self, scene: Scene, tool: Tool = "suction") -> None:
        self._tool_kind = tool
        self._tool = HOME.copy()
        self._load: _Load | None = None
        self._bullet = Bullet(scene)
        if tool == "spatula":
            self._bullet.add(_BLADE, Body(blade(), "", Pose.flat((HOME[0], HOME[1]), z=HOME[2])))
            self._grip(_BLADE)
        self._astir = False
        self._read()
        for _ in self._settle():
            pass

    def close(self) -> None:
        self._bullet.close()

    @property
    def moment(self) -> Moment:
        return Moment(self._tool, self.scene)

    def act(self, action: Action) -> Iterator[Moment]:
        """Carry out an action, one video frame at a time, until everything is at rest again."""
        tallest = max((body.middle[2] + body.shape.height / 2 for body in self.scene.values()), default=0.0)
        cruise = max(_LOWEST_CRUISE, tallest + 0.1)
        yield from (self._pick_and_place if self._tool_kind == "suction" else self._sweep)(action, cruise)
        yield from self._settle()

    def interfere(self, name: str, body: Body | None) -> Iterator[Moment]:
        """A person sets an object down, or takes it away. What lay on it falls."""
        if body is None and name not in self.scene:
            return
        after = changed(self.scene, name, body)
        yield from (Moment(self._tool, scene) for scene in carried(self.scene, after, name))
        held = {_BLADE: self._bullet.scene()[_BLADE]} if self._load else {}
        old, self._bullet = self._bullet, Bullet({**after, **held})
        old.close()
        self._read()
        yield from self._settle()

    def go_home(self) -> Iterator[Moment]:
        yield from self._move(HOME)

    def _pick_and_place(self, action: Action, cruise: float) -> Iterator[Moment]:
        yield from self._move((*action.pose0, cruise, 0))
        name, height = self._bullet.first_hit(action.pose0, cruise)
        yield from self._move((*action.pose0, height, 0))
        if name is None:
            yield from self._move((*action.pose0, cruise, 0))
            return
        self._grip(name)
        yield from self._move((*action.pose0, cruise, 0))
        yield from self._move((*action.pose1, cruise, action.turn))
        yield from self._move((*action.pose1, self._touchdown(), action.turn))
        self._load, self._astir = None, True
        yield from self._move((*action.pose1, cruise, action.turn))

    def _sweep(self, action: Action, cruise: float) -> Iterator[Moment]:
        stroke = np.subtract(action.pose1, action.pose0)
        heading = math.atan2(stroke[1], stroke[0])
        along, yaw = (
            np.array([math.cos(heading), math.sin(heading)]),
            wrap_degrees(math.degrees(heading), 180),
        )
        first = action.pose0 - BLADE_BEHIND * along
        last = first + max(float(np.linalg.norm(stroke)) + BLADE_BEHIND - BLADE_SHORT, 0) * along
        yield from self._move((*first, cruise, yaw))
        height = _BLADE_HEIGHT if (touch := self._touchdown()) <= _SHOVES_ASIDE else touch
        yield from self._move((*first, height, yaw))
        yield from self._move((*last, height, yaw), speed=0.2)
        yield from self._move((*last, cruise, yaw))

    def _grip(self, name: str) -> None:
        body = self._bullet.scene()[name]
        self._load = _Load(name, body.middle - self._tool[:3], Rotation.from_quat(body.pose.quaternion))

    def _touchdown(self) -> float:
        """Return the height of the tip at which its load first touches something."""
        assert self._load is not None
        probe = self._tool.copy()
        while True:
            self._bullet.put(self._load.name, *self._load.at(probe))
            gap = self._bullet.gap(self._load.name, within=0.2)
            if gap <= _TOUCH:
                self._bullet.put(self._load.name, *self._load.at(self._tool))
                return float(probe[2])
            probe[2] -= max(gap - _TOUCH / 2, _TOUCH)

    def _move(self, goal: Floats | tuple[float, ...], speed: float = 1.1) -> Iterator[Moment]:
        start, change = self._tool, np.subtract(goal, self._tool)
        seconds = 0.14 + max(float(np.linalg.norm(change[:3])) / speed, abs(change[3]) / 300)
        shares = np.linspace(0, 1, round(seconds * FRAME_RATE) + 1)[1:, None]
        for tool in start + change * shares**2 * (3 - 2 * shares):
            self._advance(tool)
            yield self.moment

    def _advance(self, tool: Floats) -> None:
        """Play one frame. While nothing touches the load and all else is at rest, physics has no work."""
        before, self._tool, load = self._tool, tool, self._load
        if load is None:
            if self._astir:
                self._bullet.step(_SUBSTEPS)
        else:
            (first, _), (last, rotation) = load.at(before), load.at(tool)
            reach = math.dist(first, last) + 0.002
            # A load on its way down is released at the first touch, and so disturbs nothing.
            descending = tool[2] < before[2]
            if (load.name == _BLADE or not descending) and self._bullet.gap(
                load.name, reach, movers_only=True
            ) < reach:
                self._astir = True
            if self._astir:
                for middle in np.linspace(first, last, _SUBSTEPS, endpoint=False):
                    self._bullet.put(load.name, middle, rotation, (last - first) * FRAME_RATE)
                    self._bullet.step()
            self._bullet.put(load.name, last, rotation)
        if load or self._astir:
            self._read()
        self._astir = self._astir and not self._bullet.still(but=load.name if load else None)

    def _settle(self) -> Iterator[Moment]:
        for _ in range(_MAX_SETTLING_FRAMES):
            self._astir = True
            self._advance(self._tool)
            yield self.moment
            if not self._astir:
                break
        self._astir = False

    def _read(self) -> None:
        self.scene: Scene = {name: body for name, body in self._bullet.scene().items() if name != _BLADE}

"""Checks the policy's first action on episodes recorded from the real VIMA-Bench, given RGB alone.

python benchmarks/recorded.py FOLDER [POLICY [clean|jpeg|dim]]

docs/results.md gives the files' layout, and what counts as right.
"""

import json
import math
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from vima_core.evaluation.wrappers import CameraFault, degraded
from vima_core.models.checkpoint import DEFAULT_POLICY
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE
from vima_core.utils.arrays import Floats
from vima_core.vimabench import Agent
from vima_core.world.scene import Pose
from vima_core.world.workspace import VIEWS, wrap_degrees

Record = dict[str, Any]

_ANY_ORDER = ("rearrange", "rearrange_then_restore", "twist", "same_texture", "same_shape")
_CLEAR = 0.1
"""How far from every other object, and from where it was, a blocker must be parked."""


def first_action(agent: Agent, arrays: Record, meta: Record, camera: CameraFault) -> dict[str, Floats] | None:
    def rgb(prefix: str, index: slice | int) -> Record:
        return {
            view: degraded(arrays[f"{prefix}rgb_{view}"][index], camera).transpose(2, 0, 1) for view in VIEWS
        }

    assets = {
        name: {"rgb": rgb(f"asset/{name}/", slice(None)), "placeholder_type": placeholder["kind"]}
        for name, placeholder in meta["placeholders"].items()
    }
    agent.reset(meta["prompt"], assets)
    return agent.act({"rgb": rgb("", 0), "ee": int(arrays["ee"])})


def movers_of(meta: Record) -> list[Record]:
    return [each for each in meta["objects"] if each["body"] == "rigid"]


def candidates(meta: Record) -> list[Record]:
    """The objects that a right first action may move."""
    movers = movers_of(meta)
    first = max(movers, key=lambda each: _motion(each, 0))
    if meta["end_effector"] == "spatula":
        return [
            each
            for each in movers
            if each["texture"] == meta["placeholders"]["swept_obj"]["objects"][0]["texture"]
        ]
    if meta["task"] in _ANY_ORDER and not _is_blocker(first, meta):
        return [each for each in movers if max(_motion(each, step) for step in range(meta["steps"])) > 0.02]
    return [first]


def has_one_answer(meta: Record) -> bool:
    first, *others = candidates(meta)
    return not others and not _is_blocker(first, meta) and meta["task"] != "sweep_without_touching"


def fault(action: dict[str, Floats] | None, meta: Record) -> str | None:
    """Compare an action with what the benchmark's oracle did to each object."""
    if action is None:
        return "stopped"
    pick, place = action["pose0_position"], action["pose1_position"]
    picked = min(movers_of(meta), key=lambda each: math.dist(each["position"][0][:2], pick))
    start = np.array(picked["position"][0][:2])
    if math.dist(start, pick) > POSITION_TOLERANCE:
        return "picked beside every object"
    if picked not in candidates(meta):
        return "picked the wrong object"
    if meta["end_effector"] == "spatula":
        return _sweep_fault(pick, place, meta)
    arrival, step = start + place - pick, next(n for n in range(meta["steps"]) if _motion(picked, n) > 0.02)
    if _is_blocker(picked, meta):
        clear = all(math.dist(arrival, each["position"][0][:2]) > _CLEAR for each in movers_of(meta))
        return None if clear else "parked the blocker too close to something"
    if meta["task"] in ("rotate", "twist"):
        turn = Pose((0, 0), 0, tuple(action["pose1_rotation"])).yaw
        error = wrap_degrees(turn - math.degrees(picked["yaw"][step + 1] - picked["yaw"][step]))
        return f"turned {error:.0f}° wrong" if abs(error) > TURN_TOLERANCE else _missed(arrival, start)
    goal = picked["position"][step + 1]
    if bases := [each for each in meta["objects"] if each["body"] == "fixed"]:
        goal = min(map(_visible_centre, bases), key=lambda centre: math.dist(centre, goal[:2]))
    return _missed(arrival, goal)


def _motion(record: Record, step: int) -> float:
    turn = wrap_degrees(math.degrees(record["yaw"][step + 1] - record["yaw"][step]))
    return math.dist(record["position"][step][:2], record["position"][step + 1][:2]) + abs(turn) / 1000


def _is_blocker(record: Record, meta: Record) -> bool:
    return meta["task"].startswith("rearrange") and all(
        (each["shape"], each["texture"]) != (record["shape"], record["texture"])
        for each in meta["placeholders"]["scene"]["objects"]
    )


def _sweep_fault(pick: Floats, place: Floats, meta: Record) -> str | None:
    """A block ends about 0.03 short of the stroke's end. Only task 12 has one right way to go."""
    end = place - 0.03 * (place - pick) / math.dist(place, pick)
    line = next(each for each in meta["objects"] if each["shape"] == "line")["position"][0]
    if meta["task"] == "sweep_without_touching":
        path = np.linspace(pick, end, 100)
        return "crosses the line" if (np.abs(path - line[:2]) < (0.035, 0.109)).all(axis=1).any() else None
    return None if line[0] + 0.05 < end[0] < 0.545 and abs(end[1]) < 0.12 else "ends outside the zone"


def _visible_centre(base: Record) -> Floats:
    """The benchmark's bowl lies to one side of its own pose, and a pan's box holds its handle."""
    centre: Floats = (
        np.array(base["position"][0]) if base["shape"] == "pan" else np.mean(base["aabb"][0], axis=0)
    )
    return centre[:2]


def _missed(arrival: Floats, goal: Floats) -> str | None:
    distance = math.dist(arrival, goal[:2])
    return f"placed {100 * distance:.1f} cm away" if distance > POSITION_TOLERANCE else None


def main(folder: str, policy: str = DEFAULT_POLICY, camera: Any = "clean") -> None:
    agent, wrong, groups = Agent(policy, "detector"), {}, defaultdict(list)
    for path in sorted(Path(folder).rglob("*.npz")):
        with np.load(path) as file:
            arrays = dict(file)
        meta = json.loads(str(arrays["meta"]))
        if cause := fault(first_action(agent, arrays, meta, camera), meta):
            wrong[f"{path.parent.name}/{path.stem}"] = cause
        for group in ("all", meta["task"], *["one answer"] * has_one_answer(meta)):
            groups[group].append(cause is None)
    print(
        json.dumps({"right": {name: [sum(each), len(each)] for name, each in groups.items()}, "wrong": wrong})
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Plays a document and writes down what happens."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np

from vima_core.arrays import Floats
from vima_core.choices import intent, options
from vima_core.diagnosis import explain
from vima_core.narration import narrate
from vima_core.perception import features as f
from vima_core.perception.crops import measure
from vima_core.perception.sight import Sight
from vima_core.policy.interface import Controller, Decision, Mixture
from vima_core.prompt import Document
from vima_core.record import (
    DecisionRecord,
    ObjectState,
    ReadingRecord,
    RunRecord,
    SightRecord,
    StepRecord,
    ViewRecord,
    Weights,
)
from vima_core.render.files import data_uri
from vima_core.rollout import Choice, LearnedPilot, Stepped, make_pilot, play
from vima_core.scene import Scene
from vima_core.sim import Moment
from vima_core.workspace import X_RANGE, Y_RANGE, MaskSource, Tool

_CELL = 0.01
_BLUR = 0.016


def record(
    document: Document, policy: str, masks: MaskSource
) -> Iterator[Moment | ReadingRecord | DecisionRecord | StepRecord | RunRecord]:
    """Yield each moment and each part of the record as it comes about, and the whole record last."""
    pilot = make_pilot(document, policy, masks)
    reading, sha256 = None, None
    if isinstance(pilot, LearnedPilot):
        reading, sha256 = reading_record(pilot.controller), pilot.models.sha256
        yield reading
    steps: list[StepRecord] = []
    decisions: list[DecisionRecord] = []
    heights: list[float] = []
    scene: Scene = {}
    for event in play(document, pilot):
        if isinstance(event, Moment):
            heights.append(float(event.tool[2]))
            scene = event.scene
            yield event
        elif isinstance(event, Choice):
            if event.decision:
                decisions.append(decision_record(event.decision, scene))
                yield decisions[-1]
        elif isinstance(event, Stepped):
            steps.append(_step(event, document.tool, heights, steps[-1].last_frame if steps else 0))
            yield steps[-1]
        else:
            yield RunRecord(
                document=document,
                policy=Path(policy).name,  # a shared run must not tell where its author keeps files
                masks=Path(masks).name,
                checkpoint_sha256=sha256,
                versions=_versions(),
                verdict=event.verdict,
                ended=event.ended,
                faults=event.faults,
                start=states(event.history[0]),
                steps=steps,
                reading=reading,
                decisions=decisions,
                frames=len(heights),
                stops=pilot.stops,
                blame=explain(document, policy, masks, event),
            )


@cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in ("vima-studio", "pybullet", "torch")}


def _rounded(values: tuple[float, ...], digits: int = 4) -> tuple[float, ...]:
    return tuple(round(value, digits) + 0.0 for value in values)


def states(scene: Scene) -> dict[str, ObjectState]:
    found = {}
    for name, body in scene.items():
        x, y, z = _rounded((*body.at, body.pose.z))
        state = {"at": (x, y), "z": max(z, 0.0), "yaw": round(body.pose.yaw, 1) + 0.0}
        found[name] = ObjectState.model_validate({**state, "quaternion": _rounded(body.pose.quaternion, 5)})
    return found


def _step(event: Stepped, tool: Tool, heights: list[float], first_frame: int) -> StepRecord:
    """`heights` has the tool's in each frame so far."""
    action, before, after = event
    rises = np.diff(heights[first_frame:]).round(6)
    arrives, leaves = (rises[:-1] < 0) & (rises[1:] >= 0), (rises[:-1] <= 0) & (rises[1:] > 0)
    low = np.array(heights[first_frame + 1 : -1]) < heights[-1] - 0.02
    lows = np.flatnonzero((arrives | leaves) & low) + first_frame + 1
    return StepRecord(
        pose0=action.pose0,
        pose1=action.pose1,
        turn=action.turn,
        objects=states(after),
        sentence=narrate(before, after, tool),
        last_frame=len(heights) - 1,
        touches=sorted({*lows[:1].tolist(), *lows[-1:].tolist()}),
    )


def _sight(sight: Sight) -> SightRecord:
    views = [
        ViewRecord(
            image=data_uri(rgb, "png"),
            masks=data_uri(found.masks.astype(np.uint8), "png"),
            boxes=measure(found.masks, len(found.scores))[0].tolist(),
            scores=list(_rounded(tuple(found.scores.tolist()), 3)),
        )
        for rgb, found in zip(sight.rgb, sight.detections, strict=True)
    ]
    # The inverse of the scaling in `crops.cut`.
    crops = np.concatenate([(sight.crops[..., :3] + 2) / 4, sight.crops[..., 3:]], -1).clip(0, 1)
    strip = data_uri((255 * np.hstack([*crops])).astype(np.uint8), "png") if len(crops) else None
    return SightRecord(views=views, labels=sight.labels.tolist(), crops=strip)


def reading_record(controller: Controller) -> ReadingRecord:
    return ReadingRecord(pieces=controller.pieces, pictures=[_sight(each) for each in controller.pictures])


def decision_record(decision: Decision, scene: Scene) -> DecisionRecord:
    def weights(values: Floats) -> Weights:
        nested: Weights = values.astype(float).round(4).tolist()
        return nested

    picks = decision.pick or Mixture(decision.sight.tokens[:, f.AT], decision.picks)
    return DecisionRecord(
        stops=decision.action is None,
        confidence=round(decision.confidence, 4),
        sight=_sight(decision.sight),
        on_prompt=weights(decision.on_prompt),
        on_history=weights(decision.on_history),
        on_objects=weights(decision.on_objects),
        picks=list(_rounded(tuple(decision.picks.tolist()))),
        pick_map=_heat_map(picks) if decision.place else None,
        place_map=_heat_map(decision.place) if decision.place else None,
        intent=intent(decision, scene),
        options=options(decision, scene),
    )


def _heat_map(mixture: Mixture) -> str:
    rows, columns = (
        np.exp(-0.5 * ((np.arange(low + _CELL / 2, high, _CELL) - points[:, None]) / _BLUR) ** 2)
        for points, (low, high) in zip(mixture.points.T, (X_RANGE, Y_RANGE), strict=True)
    )
    grid = (rows.T * mixture.weights) @ columns
    return data_uri((255 * grid / max(grid.max(), 1e-9)).round().astype(np.uint8), "png")

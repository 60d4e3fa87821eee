"""Work on a run or a prompt that needs the models or the physics, which the server leaves to its workers.

Each imports what it needs when it is called.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from vima_core.analysis.sweep import Perturbation
from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.runs.record import Answer, Attempt, ReadBackRecord, Removal, RunRecord, WhatIf
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.utils.seeds import Stream
from vima_core.world.pictures import marks
from vima_core.world.render.display import Camera
from vima_core.world.render.packing import PackedPose, packed_pose
from vima_core.world.workspace import FRAME_RATE, MaskSource

from ..errors import storing
from ..library.experiment_record import Episodes

if TYPE_CHECKING:
    from vima_core.runs.policies import PolicyLike


def read_back(document: Document, policy: str, masks: MaskSource) -> ReadBackRecord | None:
    from vima_core.analysis import read_back
    from vima_core.models.loading import load_policy

    return read_back.read_back(document, load_policy(policy, masks))


def what_if(record: RunRecord, policy: str, question: WhatIf) -> Answer:
    from vima_core.analysis import counterfactuals

    return counterfactuals.what_if(record, policy, question)


def evidence(
    record: RunRecord, policy: str, step: int, masks: MaskSource | None, prompt: int = 0
) -> Iterator[Removal]:
    from vima_core.analysis import counterfactuals

    return counterfactuals.evidence(record, policy, step, masks, prompt)


def inspect(record: RunRecord, policy: str, masks: MaskSource) -> RunRecord:
    from vima_core.analysis import counterfactuals

    return counterfactuals.inspected(record, policy, masks)


def attempt(
    prompt: Document | Episodes,
    seed: int,
    layout: int,
    policy: "PolicyLike",
    masks: MaskSource,
    how: Perturbation | None = None,
) -> Attempt:
    from vima_core.analysis import experiment
    from vima_core.tasks.benchmark import TASKS

    if is_episode := isinstance(prompt, Episodes):
        prompt = TASKS[prompt.task].example(Stream.EXPERIMENTS.rng(seed, layout), prompt.level)
    try:
        return experiment.attempt(
            prompt if is_episode else experiment.layout(prompt, seed, layout), policy, masks, how
        )
    except UserError as error:  # the other prompts and policies go on
        return Attempt(
            document=prompt,
            verdict="unscored",
            faults=[str(error)],
            blame=None,
            steps=0,
            objects={},
            traceback=getattr(error, "traceback", ""),
        )


def cut_out_marked(content: bytes, marked: marks.Marks) -> str:
    from vima_core.models.device import release_memory
    from vima_core.models.segmenter import segment

    try:
        return marks.cut_out_marked(content, marked, segment)
    finally:
        release_memory()


def motion(record: RunRecord) -> list[PackedPose]:
    from vima_core.runs.replay import moments_of

    poses = []
    for moment in moments_of(record):
        stop_if_cancelled()
        poses.append(packed_pose(*moment))
    return poses


def film(record: RunRecord, camera: Camera, scale: int, captioned: bool, path: Path) -> None:
    import numpy as np

    from vima_core.runs.footage import footage_frames
    from vima_core.runs.replay import moments_of
    from vima_core.world.render.display import SceneRenderer
    from vima_core.world.render.video import video_writer

    from .captions import captions

    (width, height), document = (scale * side for side in camera.size), record.document
    bands = captions(document, width, scale) if captioned else [np.zeros((0, width, 4), np.uint8)]
    ends = [turn.last_frame for turn in record.turns[: len(bands) - 1]]
    renderer = SceneRenderer(document.table(), document.tool, replace(camera, size=(width, height)))
    pictures = (
        (each.repeat(scale, 0).repeat(scale, 1) for each in footage_frames(record))
        if record.footage
        else (renderer.draw(*each) for each in moments_of(record))
    )
    with storing("the data folder"), video_writer(path, (width, height + len(bands[0])), FRAME_RATE) as add:
        for number, picture in enumerate(pictures):
            stop_if_cancelled()
            add(frame := np.vstack([picture, bands[bisect_left(ends, number)]]))
        for _ in range(FRAME_RATE * captioned):  # time to see the result, before a loop begins again
            add(frame)

import math
import pickle
from functools import partial

import numpy as np
import pytest

from vima_core.datasets.demonstrations import DatasetConfig, demonstrate
from vima_core.datasets.vima_layout import VimaLayout
from vima_core.errors import UserError
from vima_core.runs.task_sources import task_sources
from vima_studio.exchange.importing import files_in
from vima_studio.exchange.published_import import read_published
from vima_studio.studio import Studio


def written(folder, task):
    shown = demonstrate(DatasetConfig(0, "expert", "detector", True), *task_sources([task], None), 0)
    VimaLayout(folder, [task]).add(VimaLayout.encode(shown))
    return folder / task / "000000", shown


def rewrite(path, change):
    change(fields := pickle.loads(path.read_bytes()))
    path.write_bytes(pickle.dumps(fields))


def as_published(folder, document):
    """Without our own fields, with a height in each position, and with objects that are not plain values."""

    def trajectory(fields):
        del fields["prompt_file"], fields["object_poses"]
        for info in fields["obj_id_to_info"].values():
            info["obj_replace_fn"] = partial(print, end="")
        for name, asset in zip(document.slots(), fields["prompt_assets"].values(), strict=True):
            if thing := document.objects.get(name):
                asset["segm"]["obj_info"] |= {"obj_name": thing.shape, "obj_color": thing.texture}

    def action(fields):
        fields |= {key: np.pad(it, ((0, 0), (0, 1))) for key, it in fields.items() if "position" in key}

    rewrite(folder / "trajectory.pkl", trajectory)
    rewrite(folder / "action.pkl", action)


def test_our_own_data_set_comes_back_with_its_prompt(home, tmp_path):
    (folder, shown), studio = written(tmp_path / "data", "rearrange"), Studio(home)
    assert [*files_in(tmp_path / "data")] == [folder]
    record = studio.record(studio.import_file(folder).ids[0])
    assert (record.document.goal, len(record.steps)) == (shown.document.goal, len(shown.outcome.actions))
    assert studio.import_file(folder).runs == 0


@pytest.mark.parametrize("task", ["visual_manipulation", "follow_order", "sweep_without_exceeding"])
def test_poses_are_found_in_the_masks(task, tmp_path):
    folder, shown = written(tmp_path, task)
    as_published(folder, shown.document)
    record = read_published(folder).record
    assert [it.pose1 for it in record.steps] == [it.pose1 for it in shown.outcome.actions]
    for states, scene in zip(record.states(), shown.outcome.history, strict=True):
        assert len(states) == len(scene)
        for body in scene.values():
            assert min(math.dist(body.at, it.at) for it in states.values()) < 0.012


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("obs.pkl", b"junk", "obs.pkl cannot be read: it is cut short"),
        ("action.pkl", pickle.dumps(print), "holds no dictionary"),
        ("action.pkl", pickle.dumps({}), "no array 'pose0_position'"),
        ("trajectory.pkl", pickle.dumps({}), "trajectory.pkl: prompt: Field required"),
        ("rgb_top/1.jpg", b"", "rgb_top/1.jpg: is missing"),
    ],
    ids=range(5),
)
def test_a_damaged_episode_is_refused_by_its_file(file, content, message, tmp_path):
    folder, _ = written(tmp_path, "rotate")
    (folder / file).write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_published(folder)

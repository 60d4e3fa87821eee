import io
import json
import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import numpy as np
import own_policies
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image
from support import STAR

from vima_core.datasets import lerobot_layout, pickles, writer
from vima_core.datasets.demonstrations import DatasetConfig, demonstrate
from vima_core.datasets.lerobot_layout import LeRobotLayout
from vima_core.datasets.vima_layout import VimaLayout
from vima_core.errors import UserError
from vima_core.parallel import Pool
from vima_core.runs.task_sources import task_sources

EXPERT = DatasetConfig(0, "expert", "detector", True)


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    @contextmanager
    def pool_at(*_):
        with ThreadPoolExecutor(1) as threads:
            yield Pool(threads.submit, 1)

    monkeypatch.setattr(writer, "pool_at", pool_at)


def write(layout, folder, episodes, config=EXPERT, names=("rearrange", STAR)):
    tasks = task_sources(names, None)
    return writer.write_dataset(layout(folder, [it.name for it in tasks]), tasks, episodes, config, None)


def contents(folder):
    return {str(it.relative_to(folder)): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def test_an_episode_has_the_published_layout(tmp_path):
    write(VimaLayout, tmp_path, 1)
    files = contents(tmp_path / "star-into-bowl" / "000000")
    obs, action, meta = (pickle.loads(files[f"{it}.pkl"]) for it in ("obs", "action", "trajectory"))
    assert (obs["segm"]["front"].shape, obs["ee"].tolist()) == ((2, 128, 256), [0, 0])
    assert (action["pose1_position"].shape, action["pose0_rotation"].shape) == ((1, 2), (1, 4))
    assert (meta["prompt"], meta["success"]) == ("Put the {picture_0} into the {picture_1}.", True)
    assert meta["prompt_assets"]["picture_0"]["rgb"]["top"].shape == (3, 128, 256)
    x, y = action["pose0_position"][0]
    pixel = round(63 + 251 * (x - 0.5)), round(128 + 251 * y)
    assert meta["obj_id_to_info"][obs["segm"]["top"][0][pixel]] == {"obj_name": "star", "texture_name": "red"}
    assert np.argmax(Image.open(io.BytesIO(files["rgb_top/0.jpg"])).getpixel(pixel[::-1])) == 0
    assert b"_core" not in files["obs.pkl"] + files["trajectory.pkl"]  # NumPy 1 has no such module


@pytest.mark.parametrize("layout", [VimaLayout, LeRobotLayout])
def test_an_interrupted_data_set_resumes_to_the_same(layout, tmp_path, monkeypatch):
    def interrupted(config, task, index):
        if index == 1:
            raise KeyboardInterrupt
        return demonstrate(config, task, index)

    monkeypatch.setattr(lerobot_layout, "_EPISODES_PER_FILE", 2)
    write(layout, tmp_path / "whole", 2)
    with monkeypatch.context() as patch:
        patch.setattr(writer, "demonstrate", interrupted)
        with pytest.raises(KeyboardInterrupt):
            write(layout, tmp_path / "parts", 2)
    assert write(layout, tmp_path / "parts", 2) == (4, 2)
    assert contents(tmp_path / "parts") == contents(tmp_path / "whole")


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    write(VimaLayout, tmp_path / "a", 1, names=["rotate"])
    before = contents(tmp_path)
    for layout, folder, config, message in (
        (VimaLayout, tmp_path, EXPERT, "holds other files"),
        (VimaLayout, tmp_path / "a", DatasetConfig(1, "expert", "detector", True), "begun with --seed 0"),
        (LeRobotLayout, tmp_path / "a", EXPERT, "begun with --format vima"),
    ):
        with pytest.raises(UserError, match=message):
            write(layout, folder, 1, config)
    assert contents(tmp_path) == before


def test_lerobot_s_tables_agree_with_each_other(tmp_path):
    write(LeRobotLayout, tmp_path, 2)
    info, stats = (json.loads((tmp_path / f"meta/{it}.json").read_text()) for it in ("info", "stats"))
    frames, episodes = (pq.read_table(tmp_path / it).to_pandas() for it in ("data", "meta/episodes"))
    prompts = pq.read_table(tmp_path / "meta/tasks.parquet").to_pandas()
    assert ([*frames], [*frames["index"]]) == ([*info["features"]], [*range(info["total_frames"])])
    assert stats["action"]["mean"] == pytest.approx(np.stack(frames.action).mean(0), abs=1e-4)
    for episode in episodes.itertuples():
        own = frames[episode.dataset_from_index : episode.dataset_to_index]
        assert {*own.episode_index} == {episode.episode_index}
        assert [it[-1] for it in own.action] == [*own["next.success"]] == [0] * (episode.length - 1) + [1]
        assert prompts.index[own.task_index.iloc[0]] == episode.tasks[0]
        assets = np.load(tmp_path / f"prompt_assets/episode_{episode.episode_index:06d}.npz")
        assert assets["picture_0/segm/top"].shape == np.stack(own["masks.top"].iloc[0]).shape == (128, 256)


def test_another_policy_s_failures_are_marked_or_drawn_again():
    (task,), policy = task_sources([STAR], None), own_policies.Once()
    assert not demonstrate(DatasetConfig(0, policy, "detector", False), task, 0).success
    (task,) = task_sources([lambda rng: task_sources([STAR], None)[0].prompts[0]], None)
    assert demonstrate(DatasetConfig(0, policy, "detector", True), task, 0).success


def test_a_policy_s_error_costs_one_episode_unless_it_persists():
    class Shaky(own_policies.Once):
        faults = 2

        def act(self, obs):
            self.faults -= 1
            return "nonsense" if self.faults >= 0 else None

    (task,) = task_sources(["rotate"], None)
    assert demonstrate(DatasetConfig(0, Shaky(), "detector", False), task, 0).outcome.ended == "stopped"
    with pytest.raises(UserError, match="raised KeyError"):
        demonstrate(DatasetConfig(0, own_policies.Raises(), "detector", False), task, 0)


@given(
    arrays(st.sampled_from(["u1", "<f4", ">i8", "?"]), array_shapes(min_dims=0, min_side=0)),
    st.sampled_from([pickles.dumps, *(partial(pickle.dumps, protocol=n) for n in range(2, 6))]),
)
def test_arrays_come_back_from_any_pickle(array, dumps):
    back = pickles.loads(dumps({"a": [array, array.T, np.float32(0.5)]}))["a"]
    np.testing.assert_equal(back, [array, array.T, 0.5])


def test_nothing_in_a_pickle_is_run(tmp_path):
    class Maker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    content = pickle.dumps({"a": Maker(), "b": np.array([Maker()]), "c": 1})
    assert pickles.loads(content) == {"a": None, "b": None, "c": 1}
    assert not (tmp_path / "made").exists()
    with pytest.raises(ValueError, match="cut short"):
        pickles.loads(content[:-9])

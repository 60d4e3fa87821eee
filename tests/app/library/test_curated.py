import pytest

from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark import TASKS
from vima_studio.library.examples import FOLDER, curated_collections

EXAMPLES = [example for collection in curated_collections() for example in collection.examples]


def test_every_file_and_every_task_is_in_a_collection():
    files = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.yaml")} - {"collections.yaml"}
    assert sorted(files) == sorted(example.file for example in EXAMPLES if not example.compared)
    assert len(files) >= 40
    assert [example.task for example in EXAMPLES if example.task] == list(TASKS)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.key)
def test_each_ends_as_stated_and_can_be_done(example):
    prompt = example.document()
    verdicts = [outcome_of(prompt, each).verdict for each in (example.policy, "expert")]
    assert verdicts == [example.outcome, "success"]

import pytest

from vima_core.rollout import make_pilot, outcome_of
from vima_core.tasks import TASKS
from vima_studio.examples import FOLDER, shelves

EXAMPLES = [example for shelf in shelves() for example in shelf.examples]


def test_every_file_and_every_task_is_in_a_collection():
    files = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.yaml")} - {"collections.yaml"}
    assert sorted(files) == sorted(example.file for example in EXAMPLES)
    assert len(files) >= 40
    assert [example.task for example in EXAMPLES if example.task] == list(TASKS)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.file)
def test_each_ends_as_stated_and_can_be_done(example):
    prompt = example.document()
    verdicts = [
        outcome_of(prompt, make_pilot(prompt, each, "detector")).verdict for each in ("studio", "expert")
    ]
    assert verdicts == [example.outcome, "success"]

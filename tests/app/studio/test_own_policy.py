import json

import own_policies
import pytest
import yaml
from support import STAR

from vima_core.errors import UserError
from vima_core.runs.record import WhatIf
from vima_studio.library import VISITOR
from vima_studio.studio import Studio

FILE = own_policies.__file__


def test_what_a_policy_tells_is_kept_with_its_run(home):
    studio = Studio(home)
    record = studio.record(studio.run(STAR, f"{FILE}:Tells", video=False).run)
    step, stop = record.reports
    assert (record.policy, record.verdict) == ("own_policies.py:Tells", "success")
    assert (step.notes, step.detections[0].box, [*step.attention]) == (
        "<b>the red one</b>",
        [66, 38, 90, 62],
        ["top"],
    )
    assert (stop.notes, [*stop.images]) == ("", ["top", "front"])
    with pytest.raises(UserError, match="Only a checkpoint"):
        studio.what_if(record, WhatIf())


def test_a_traceback_is_for_the_owner_and_is_never_stored(home, caplog):
    studio = Studio(home)
    result = studio.run(STAR, own_policies.Raises(), video=False)
    assert (result.record.policy, result.record.verdict) == ("Raises", "failure")
    assert "a secret" in result.summary()["traceback"]
    assert "a secret" in caplog.text
    assert "secret" not in result.record.model_dump_json() + studio.record(result.run).traceback
    visit = studio.acting_as(VISITOR).run(STAR, own_policies.Raises(), video=False, save=False)
    assert "secret" not in json.dumps(visit.summary())


def test_an_experiment_goes_on_past_a_bad_policy(home):
    studio, policies = Studio(home), [own_policies.Raises(), own_policies.Raises(), "expert"]
    cells = [*studio.experiment([STAR], 2, policies)]
    assert [(it.policy, it.tally.successes, it.tally.judged) for it in cells[-3:]] == [
        ("Raises", 0, 2),
        ("Raises 2", 0, 2),
        ("expert", 2, 2),
    ]
    assert "secret" not in "".join(it.model_dump_json() for it in cells)


@pytest.mark.parametrize(("texts", "steps"), [(["raise", "go", "go"], 0), (["go", "raise", "go"], 1)])
def test_an_error_ends_a_conversation_and_its_record_opens(home, texts, steps):
    prompt = yaml.safe_load(STAR.read_text()) | {"text": texts[0], "turns": texts[1:]}
    studio = Studio(home)
    record = studio.record(studio.run(prompt, own_policies.Moody(), video=False).run)
    assert (record.verdict, record.ended, len(record.steps)) == ("failure", "error", steps)

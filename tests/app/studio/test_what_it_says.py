import pytest
from support import STAR, document
from talking import NO_MOON, outspoken

from vima_core.runs.record import RunRecord
from vima_studio.cli.check import _report as checked
from vima_studio.cli.run import _report as reported
from vima_studio.home import Home
from vima_studio.studio import Studio


@pytest.fixture
def studio(tmp_path):
    return Studio(Home(tmp_path))


@pytest.fixture
def speaking(monkeypatch):
    policy = outspoken()
    monkeypatch.setattr("vima_core.models.loading.load_policy", lambda *_: policy)


@pytest.mark.usefixtures("speaking")
def test_a_run_tells_one_confidence_and_the_reason(studio):
    result = studio.run(STAR, video=False, save=False)
    told = result.summary()
    assert (told["confidence"], told["sure"], [step["sure"] for step in told["steps"]]) == (0.81, 0.9, [0.9])
    assert told["declined"] == NO_MOON._asdict()
    lines = [*reported(result)]
    assert "confidence 81%" in lines[0]
    assert f"  declined: {NO_MOON.message}" in lines
    assert RunRecord.from_json(result.record.model_dump_json().encode()) == result.record


def test_the_expert_has_no_confidence_and_no_reading(studio):
    told = studio.run(STAR, "expert", video=False, save=False).summary()
    assert (told["confidence"], told["declined"], told["steps"][0]["sure"]) == (None, None, None)
    assert studio.read_back(STAR, "expert") is None
    assert studio.read_back(STAR, "bench") is None


@pytest.mark.usefixtures("speaking")
def test_phrases_are_found_in_the_text_as_it_was_written(studio):
    found = studio.read_back(document(text="{{Put}} 🙂  the { star } {bowl} on the moon"))
    assert [(it.text, it.objects, it.moves) for it in found.phrases] == [
        ("the { star }", ["star"], True),
        ("the moon", [], False),
    ]
    assert all(found.text[it.start : it.end] == it.text for it in found.phrases)
    assert [*checked(found)] == [
        "valid (confidence 75%)",
        "  “the star” means star",
        "  “the moon” means nothing on the table",
        f"  would decline: {NO_MOON.message}",
    ]

import imageio.v3 as iio
import numpy as np
import pytest
from support import STAR, client_of

from vima_core.errors import UserError
from vima_core.prompt import parse_document, read_document
from vima_core.prompt.writing import to_yaml
from vima_core.runs.recent import record_and_keep
from vima_core.runs.record import WhatIf
from vima_core.runs.recorder import record
from vima_core.world.render.display import SceneRenderer
from vima_core.world.sim import Moment
from vima_studio.home import Home
from vima_studio.library import Query
from vima_studio.studio import Studio
from vima_studio.workers.run_job import RunJob
from vima_studio.workers.running import run_job

FIRST = read_document(STAR)
MOVE = {"pick": FIRST.objects["star"].at, "place": FIRST.objects["bowl"].at}
EVENT = {"after": 1, "move": "star", "to": [0.33, -0.3]}
TALK = parse_document(
    FIRST.model_dump() | {"turns": ["Kindly rotate the {star} 90 degrees."], "events": [EVENT]}
)


@pytest.fixture
def studio(tmp_path):
    return Studio(Home(tmp_path / "home"))


def test_a_conversation_is_saved_found_exported_and_asked_about(studio, tmp_path):
    result = studio.run(TALK, video=False)
    record, told = result.record, result.summary()
    assert [step["prompt"] for step in told["steps"]][:2] == [0, 0]
    assert (told["turns"][0]["verdict"], told["events"]) == (
        "success",
        [{"index": 0, "after": 1, "prompt": 0}],
    )
    decisions = [*record.decisions_of(0), *record.decisions_of(1)]
    assert [each.stops for each in decisions].count(True) == 2
    assert told["confidence"] <= min(each.confidence for each in decisions)
    for prompt, step in ((0, 1), (0, 2), (1, 0)):
        again = studio.what_if(record, WhatIf(prompt=prompt, step=step)).decision
        made = record.decisions_of(prompt)[step]
        assert (again.sight, again.intent) == (made.sight, made.intent)
        assert again.confidence == pytest.approx(made.confidence, abs=0.01)
    assert studio.evidence(record, 0, prompt=1)[0].text == "Kindly"
    with pytest.raises(UserError, match="prompts 0 to 1"):
        studio.evidence(record, 0, prompt=2)

    assert [entry.id for entry in studio.library.entries(query=Query(text="kindly"))] == [result.id]
    studio.export(tmp_path / "a.zip", [result.id])
    other = Studio(Home(tmp_path / "other"))
    other.import_file(tmp_path / "a.zip")
    assert other.record(result.id) == record


def test_a_run_that_goes_on_sends_only_new_frames_and_has_the_whole_video(tmp_path):
    short = FIRST.model_copy(update={"events": TALK.events})
    *whole, record = run_job(RunJob(short, "expert", "detector", tmp_path / "a.mp4", True))
    first = record.steps[0].last_frame + 1
    *rest, again = run_job(RunJob(short, "expert", "detector", tmp_path / "b.mp4", True, first))
    assert (again, rest[0].first_frame) == (record, first)
    assert [it for each in rest for it in each.frames] == [it for each in whole for it in each.frames][first:]
    assert_alike(tmp_path / "a.mp4", tmp_path / "b.mp4")
    assert sorted(it.name for it in tmp_path.iterdir()) == ["a.mp4", "b.mp4"]


def assert_alike(first, second):
    one, other = (iio.imread(it, plugin="pyav")[:, ::2, ::2].astype(np.int16) for it in (first, second))
    assert one.shape == other.shape
    assert (np.abs(one - other).max(-1) > 70).sum((1, 2)).max() < 10
    assert iio.immeta(first, plugin="pyav")["duration"] == iio.immeta(second, plugin="pyav")["duration"]


@pytest.mark.parametrize(
    ("change", "seen", "reused"),
    [
        ({"events": [EVENT]}, 0, False),
        ({"events": [EVENT]}, -14, True),
        ({"turns": [{"text": "Out.", "goal": [{"on": ["star", "heart"]}]}]}, 0, True),
        ({}, 0, True),
        ({"goal": [{"inside": ["heart", "bowl"]}]}, -7, False),
        (
            {"objects": {**FIRST.objects, "star": {"shape": "star", "texture": "blue", "at": MOVE["pick"]}}},
            0,
            False,
        ),
    ],
)
def test_an_earlier_video_is_reused_only_where_it_shows_the_same(studio, monkeypatch, change, seen, reused):
    *_, earlier = studio.watch(FIRST, "expert")
    later, first = parse_document(FIRST.model_dump() | change), earlier.record.frames + seen
    *_, whole = studio.watch(later, "expert")
    drawn, draw = [], SceneRenderer.draw
    monkeypatch.setattr(SceneRenderer, "draw", lambda *given: drawn.append(1) or draw(*given))
    *_, held = studio.watch(later, "expert", from_frame=first, after=earlier.token)
    assert len(drawn) == held.record.frames - first * reused
    assert_alike(studio.video(whole.token), studio.video(held.token))


def test_a_kept_run_goes_on_as_if_it_were_repeated(monkeypatch):
    def told(parts):
        return [part.scene if isinstance(part, Moment) else part for part in parts]

    events = [{"prompt": 1, "remove": "heart"}]
    longer = parse_document(FIRST.model_dump() | {"turns": TALK.turns, "events": events})
    repeated = told(record(longer, "studio", "detector"))
    told(record_and_keep(FIRST, "studio", "detector"))
    monkeypatch.setattr("vima_core.runs.recent.Episode", None)  # so it cannot begin again
    assert told(record_and_keep(longer, "studio", "detector")) == repeated


def test_a_demonstration_is_judged_compared_and_made_into_a_prompt(studio):
    away = {"pick": MOVE["place"], "place": [0.33, -0.3]}
    shown = studio.demonstrate(FIRST, [MOVE, away], video=False, save=False).record
    assert (shown.policy, shown.verdict, len(shown.steps)) == ("Person", "failure", 2)
    by_expert = studio.run(FIRST, "expert", video=False, save=False).record
    assert studio.compare(shown, by_expert).parting_step == 1
    for keep_text, frames in ((False, 2), (True, 1)):
        made = studio.as_prompt(shown, keep_text)
        assert (len(made.frames), made.text == FIRST.text) == (frames, keep_text)
        assert studio.demonstrate(made, [MOVE, away], video=False, save=False).record.verdict == "success"
        assert studio.demonstrate(made, [MOVE], video=False, save=False).record.verdict == "failure"
    for moves in ([], [MOVE] * 13, [{"pick": [9, 9]}]):
        with pytest.raises(UserError, match="moves: give"):
            studio.demonstrate(FIRST, moves)


def test_http_does_the_same(url):
    with client_of(url) as client:
        told = client.post("/api/run?video=false&save=false", content=to_yaml(TALK)).json()
        assert (len(told["turns"]), told["steps"][1]["prompt"], len(told["events"])) == (2, 0, 1)
        body = {"prompt": FIRST.model_dump(mode="json"), "moves": [MOVE]}
        shown = client.post("/api/demonstrate?video=false&save=false", json=body).json()
        assert shown["verdict"] == "success"
        assert client.get(f"/api/runs/{shown['run']}/as-prompt").json()["goal"] == [{"like": "frame 1"}]

import socket
import threading
from contextlib import contextmanager

import numpy as np
import own_policies
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import STAR, episode
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from vima_core.environment import VimaEnv
from vima_core.errors import UserError
from vima_core.external.calls import TIMEOUT_VARIABLE, PolicyError
from vima_core.external.layout import bench_prompt
from vima_core.external.names import is_external, public_name
from vima_core.external.openpi import pack, unpack
from vima_core.external.replies import as_vector, read_reply
from vima_core.prompt import read_document
from vima_core.prompt.text import split_text
from vima_core.runs.policies import prepare_policy
from vima_core.runs.rollout import outcome_of
from vima_core.serving import policy_server
from vima_core.vimabench import Agent
from vima_core.world.workspace import Action

FILE = own_policies.__file__


def star(text=None):
    document = read_document(STAR)
    return document.model_copy(update={"text": text or document.text})


@contextmanager
def served(policy, masks="detector"):
    listener = socket.create_server(("127.0.0.1", 0))
    with policy_server(listener, policy, masks) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{listener.getsockname()[1]}"


@pytest.mark.parametrize("policy", [f"{FILE}:Moody", "own_policies:Once", own_policies.Once()])
def test_a_file_a_module_and_an_object_all_play(policy):
    outcome = outcome_of(star(), policy)
    assert (outcome.verdict, outcome.ended, len(outcome.actions)) == ("success", "stopped", 1)


@pytest.mark.parametrize(
    ("mood", "fault", "told"),
    [
        ("raise", "raised KeyError in act", "KeyError: 'a secret'"),
        ("hang", "no answer to act within 2 s", "own_policies.py"),
        ("die", "process died in act", ""),
        ("babble", "pose0_position.0: input should be a finite number", ""),
    ],
)
def test_a_bad_policy_fails_one_run(mood, fault, told, monkeypatch):
    assert outcome_of(star(), f"{FILE}:Moody").verdict == "success"
    with monkeypatch.context() as patch:
        patch.setenv(TIMEOUT_VARIABLE, "2" if mood == "hang" else "60")
        outcome = outcome_of(star(mood), f"{FILE}:Moody")
    assert (outcome.verdict, outcome.ended) == ("failure", "error")
    assert fault in outcome.faults[0]
    assert "secret" not in outcome.faults[0]
    assert told in outcome.traceback
    assert "vima_core" not in outcome.traceback or mood == "hang"
    assert outcome_of(star(), f"{FILE}:Moody").verdict == "success"


def test_an_object_that_hangs_is_left_behind(monkeypatch):
    monkeypatch.setenv(TIMEOUT_VARIABLE, "0.5")
    outcome = outcome_of(star("hang"), own_policies.Moody())
    assert (outcome.ended, "time.sleep" in outcome.traceback) == ("error", True)


def test_an_edit_takes_effect_at_the_next_run(tmp_path):
    (file := tmp_path / "random.py").write_text("from own_policies import Raises\nclass P(Raises): pass")
    assert outcome_of(star(), f"{file}:P").ended == "error"
    file.write_text("from own_policies import Once\nclass P(Once): pass")
    assert outcome_of(star(), f"{file}:P").verdict == "success"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nowhere.py:P", "no file nowhere.py"),
        ("nowhere.at_all:P", "no module 'nowhere'"),
        (f"{FILE}:Onse", "Did you mean 'Once'"),
        (f"{FILE}:Unbuilt", "raised FileNotFoundError in its start"),
        ("collections:Counter", "has no method reset"),
        ("ws://:80", "not like ws://HOST:PORT"),
    ],
)
def test_a_wrong_name_is_refused_before_the_work(name, message):
    with pytest.raises(UserError, match=message):
        prepare_policy(name)


def test_names_keep_folders_and_passwords_to_themselves():
    names = ["/home/me/p.py:P", "a.b:P", "ws://me:pw@host:1/x?token=t"]
    assert [*map(public_name, names)] == ["p.py:P", "a.b:P", "ws://host:1/x"]
    assert not any(map(is_external, ["studio", "a/b.safetensors", r"C:\b.ckpt", "runs/12:30.ckpt"]))


@pytest.mark.parametrize("masks", ["detector", "simulator"])
def test_our_policy_acts_the_same_through_a_server(masks):
    document = episode("rearrange")
    with served("bench", masks) as url:
        assert outcome_of(document, url).actions == outcome_of(document, "bench", masks).actions != []


def test_a_server_s_faults_fail_one_run():
    with served(f"{FILE}:Moody") as url:
        failed = outcome_of(star("raise"), url)
        assert (failed.ended, "KeyError" in failed.traceback) == ("error", True)
        assert outcome_of(star(), url).verdict == "success"
        with connect(url, proxy=None) as client:
            assert unpack(client.recv())["stops"]
            client.send(pack({"rgb": {}}))
            assert client.recv() == "The observation has no key 'prompt'."
        with pytest.raises(InvalidStatus, match="403"):
            connect(url, proxy=None, origin="https://example.org")


def test_the_wire_has_openpi_s_arrays_and_no_objects():
    wire = b"\x84\xc4\x0b__ndarray__\xc3\xc4\x04data\xc4\x02\x01\x02\xc4\x05dtype\xa3|u1\xc4\x05shape\x91\x02"
    assert (pack(np.uint8([1, 2])), unpack(wire).tolist()) == (wire, [1, 2])
    with pytest.raises(ValueError, match="not msgpack"):
        unpack(wire.replace(b"|u1", b"|O8"))


_PLACES = st.tuples(st.floats(0.25, 0.75), st.floats(-0.5, 0.5))


@given(st.builds(Action, _PLACES, _PLACES, st.floats(-179, 179)).map(Action.rounded))
def test_an_action_survives_both_forms(action):
    for answer in (action.poses(), {"actions": as_vector(action)[None]}):
        assert read_reply(answer).action.rounded() == action


_KEYS = st.sampled_from([*own_policies.MOVE, "pose1_rotation", "actions", "attention", "top", "detections"])


@given(
    st.recursive(st.none() | st.floats() | st.text(), lambda it: st.lists(it) | st.dictionaries(_KEYS, it))
)
def test_any_answer_is_an_action_on_the_table_or_a_policy_error(answer):
    agent = own_policies.Once()
    agent.reply = lambda: own_policies.MOVE | answer if isinstance(answer, dict) else answer
    outcome = outcome_of(star().model_copy(update={"objects": {}, "text": "Go.", "goal": []}), agent)
    assert outcome.ended == "error" or all(0.25 <= it.pose0[0] <= 0.75 for it in outcome.actions)


@given(st.text(min_size=1))
def test_words_stay_words(text):
    assert split_text(bench_prompt([text])[0]) == [text]


def test_the_agent_gives_the_benchmark_an_action_and_nothing_else():
    with VimaEnv("rotate") as env:
        obs, info = env.reset(seed=0)
        (agent := Agent(f"{FILE}:Tells")).reset(info["prompt"], info["prompt_assets"])
        assert env.action_space.contains(agent.act(obs) | {"stop": 0})
        (agent := Agent(f"{FILE}:Raises")).reset("", {})
        with pytest.raises(PolicyError, match="KeyError"):
            agent.act(obs)


@pytest.mark.parametrize("masks", ["detector", "simulator"])
def test_the_agent_takes_other_resolutions(masks):
    def scaled(source, rows, columns):
        def grown(it):
            return it.repeat(rows, -2).repeat(columns, -1) if isinstance(it, np.ndarray) else it

        return source | {key: {k: grown(it) for k, it in source[key].items()} for key in ("rgb", "segm")}

    def first_action(*factors):
        agent.reset(info["prompt"], {k: scaled(it, *factors) for k, it in info["prompt_assets"].items()})
        return read_reply(agent.act(scaled(obs, *factors))).action

    with VimaEnv("visual_manipulation") as env:
        (obs, info), agent = env.reset(seed=0), Agent("bench", masks)
    assert first_action(3, 3) == first_action(1, 1) is not None
    with pytest.raises(UserError, match="twice as wide as high"):
        first_action(2, 1)


@pytest.mark.parametrize("key", ["note", "detection", "pose1_rotaton"])
def test_a_misspelt_key_is_named_and_a_server_s_own_is_let_be(key):
    assert read_reply(own_policies.MOVE | {"policy_timing": {}, "state": [0]}).action
    with pytest.raises(ValueError, match=f"'{key}' is no key"):
        read_reply({"pose0_position": [0.5, 0], "pose1_position": [0.5, 0.1], key: []})

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import av
import pytest
from support import COMMAND, STAR

from vima_studio.cli import main


@pytest.fixture
def cli(monkeypatch, capsys):
    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["vima-studio", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return call


def test_run_prints_the_documented_json_and_saves(cli):
    status, out, _ = cli("run", STAR, "--json")
    result = json.loads(out)
    assert (status, result["file"], result["verdict"], result["ended"]) == (
        0,
        str(STAR),
        "success",
        "stopped",
    )
    (step,) = result["steps"]
    assert step.keys() == {"pose0", "pose1", "turn", "prompt", "sure", "objects"}
    assert step["objects"] == result["objects"]
    assert result["objects"].keys() == {"bowl", "star", "other star", "heart"}
    assert result["objects"]["heart"] == {
        "at": pytest.approx([0.62, -0.05], abs=1e-3),
        "z": pytest.approx(0, abs=1e-3),
        "yaw": 0,
    }
    assert result["objects"]["star"]["at"] == pytest.approx([0.5, 0.25], abs=0.02)
    assert Path(result["video"]).is_absolute()
    with av.open(result["video"]) as file:
        (video,) = file.streams
        assert (video.average_rate, video.width, video.height, video.name) == (25, 640, 360, "h264")
        assert len({frame.to_ndarray().tobytes() for frame in file.decode()}) > 40
    entry, *curated = json.loads(cli("library", "list", "--json")[1])
    assert (len(curated) >= 40, all(each["curated"] for each in curated)) == (True, True)
    assert (entry["id"], entry["title"]) == (result["id"], "A star into a bowl")
    assert entry["text"] == "Put the {star} into the {bowl}."


@pytest.mark.parametrize(
    ("option", "off", "on"), [("--no-video", "video", "id"), ("--no-save", "id", "video")]
)
def test_video_and_saving_switch_off_separately(cli, option, off, on):
    result = json.loads(cli("run", STAR, "--json", "--policy", "expert", option)[1])
    assert result[off] is None
    assert result[on]
    assert len(json.loads(cli("library", "list", "--json", "--author", "owner")[1])) == (on == "id")


def test_a_bad_file_is_refused_and_the_others_still_run(cli, tmp_path):
    bad = tmp_path / "bad.yaml"
    bad.write_text(STAR.read_text().replace("0.45", "4.5"))
    status, out, err = cli("run", bad, tmp_path / "absent.yaml", STAR, "--json", "--no-video")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 2
    assert [sorted(line) for line in lines[:2]] == [["error", "file"]] * 2
    assert lines[2]["verdict"] == "success"
    assert err.startswith(f"{bad}: objects.star.at: '4.5'")


def test_a_failure_is_work_done_and_says_why(cli, tmp_path):
    path = tmp_path / "a.yaml"
    text = STAR.read_text().replace("[star, bowl]", "[heart, bowl]")
    path.write_text(text.replace("A star into a bowl", r'"[red]\e[2J"'))
    status, out, _ = cli("run", path, "--no-video")
    assert status == 0
    assert all(words in out for words in ("failure", "1. Moved star into bowl", "cm outside bowl"))
    assert "[red]\N{REPLACEMENT CHARACTER}[2J" in cli("library", "list")[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", STAR, "--policy", "studoi"], "no policy 'studoi'"),
        (["run", STAR, "--policy", STAR], "not a VIMA Studio checkpoint"),
        (["run", STAR, "--masks", "maskrcnn"], "micromamba create"),
        (["eval", "--level", "L1", "--task", "rotat"], "'rotate'"),
        (["eval", "--level", "L4", "--task", "rotate"], "not a task of L4"),
        (["eval", "--level", "L1", "--world", "vimabench"], "No module named 'vima_bench'"),
        (["eval", "--level", "L1", "--world", "vimabench", "--python", "absent"], "cannot be started"),
        (["eval", "--level", "L1", "--episodes", "0"], "--episodes"),
        (["eval"], "--wording held-out"),
        (["eval", "--wording", "trained", "--task", "set"], "'sets'"),
        (["eval", "--wording", "trained", "--suite", "visitors"], "--wording validation"),
        (["eval", "--level", "L1", "--camera", "arm"], "--world vimabench"),
        (["train", "everything"], "detector"),
    ],
)
def test_bad_options_give_status_2(cli, arguments, words):
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert words in err


def test_a_busy_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = cli("--port", taken.getsockname()[1])
    assert status == 2
    assert "--port" in err


def test_eval_prints_the_documented_json(cli):
    status, out, _ = cli(
        "eval", "--level", "L3", "--task", "rotate", "--episodes", 4, "--policy", "expert", "--json"
    )
    expected = {"world": "own", "level": "L3", "policy": "expert", "masks": "detector", "mean": 1.0}
    expected["interval"] = pytest.approx([0.51, 1], abs=0.001)
    assert (status, json.loads(out)) == (
        0,
        {**expected, "causes": {}, "tasks": {"rotate": {"successes": 4, "episodes": 4}}},
    )


def test_eval_runs_the_wording_suite(cli):
    parts = ["--task", "nothing", "--task", "moving", "--task", "pair_not"]
    options = ["--wording", "validation", *parts, "--episodes", 3, "--policy", "expert", "--json"]
    result = json.loads(cli("eval", *options)[1])
    assert (result["wording"], result["kinds"], result["refused"]) == ("validation", 1.0, 0.0)
    assert list(result["tasks"]) == parts[1::2]


def test_eval_runs_what_visitors_type(cli):
    options = ["--suite", "visitors", "--task", "do", "--episodes", 2, "--policy", "expert", "--json"]
    result = json.loads(cli("eval", "--wording", "validation", *options)[1])
    assert (result["suite"], result["mean"], result["wrong_moves"]) == ("visitors", 1.0, 0.0)


def test_doing_nothing_is_reported_with_how_sure_it_was(cli):
    absent = STAR.parent / "writing" / "14-absent.yaml"
    result = json.loads(cli("run", absent, "--json", "--no-video")[1])
    assert (result["steps"], result["ended"], result["verdict"]) == ([], "stopped", "success")
    assert 0.5 < result["sure"] <= 1


def test_eval_keeps_its_failures_as_prompt_files(cli, tmp_path):
    options = ["--task", "twist", "--episodes", 3, "--blank-prompt", "--keep-failures", tmp_path / "kept"]
    status, out, _ = cli("eval", "--level", "L1", *options)
    kept = sorted((tmp_path / "kept").iterdir())
    assert (status, f"{3 - len(kept)}/3" in out, "no prompt" in out) == (0, True, True)
    assert (
        json.loads(cli("run", kept[0], "--policy", "expert", "--no-video", "--json")[1])["verdict"]
        == "success"
    )


def test_eval_drives_a_benchmark_in_another_process(cli, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "stand_in"))
    options = ["--world", "vimabench", "--task", "rotate", "--episodes", 3, "--json"]
    result = json.loads(cli("eval", "--level", "L3", *options)[1])
    assert (result["world"], result["tasks"]) == ("vimabench", {"rotate": {"successes": 3, "episodes": 3}})


def test_another_process_gives_the_same_run_and_video(cli):
    arguments = ["run", STAR.with_name("clear-the-way.yaml"), "--json"]
    there, here = json.loads(subprocess.check_output([*COMMAND, *arguments])), json.loads(cli(*arguments)[1])
    assert there.pop("id") != here.pop("id")
    assert there == here  # a video is named by its content


def test_the_library_commands(cli, tmp_path, monkeypatch):
    (tmp_path / "bad.zip").write_bytes(b"PK")
    status, out, err = cli("library", "import", tmp_path / "bad.zip", STAR.parent / "pictures", STAR, STAR)
    assert (status, out.count("added 1 prompt"), "already" in out, "bad.zip: is cut short" in err) == (
        2,
        5,
        True,
        True,
    )
    listed = cli("library", "list", "--json")[1]
    collections = json.loads(cli("library", "list", "--collections", "--json")[1])
    (first_steps,) = (each["id"] for each in collections if each["title"] == "First steps")
    for command in (
        ("export", tmp_path / "all.zip"),
        ("backup", tmp_path / "copy"),
        ("site", first_steps, tmp_path / "site"),
        ("check",),
        ("clean",),
    ):
        assert cli("library", *command)[0] == 0
    assert "A quarter turn" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    for command in (("import", tmp_path / "all.zip"), ("restore", tmp_path / "copy")):
        monkeypatch.setenv("VIMA_STUDIO_HOME", str(tmp_path / command[0]))
        assert (cli("library", *command)[0], cli("library", "list", "--json")[1]) == (0, listed)


def test_an_experiment_prints_its_rates_and_writes_its_rows(cli, tmp_path):
    status, out, _ = cli(
        "experiment", STAR, "--layouts", "3", "--policy", "expert", "--csv", tmp_path / "a.csv"
    )
    assert (status, "3/3" in out, (tmp_path / "a.csv").read_bytes().count(b"success")) == (0, True, 3)
    assert [each["done"] for each in json.loads(cli("library", "list", "--experiments", "--json")[1])] == [3]


def test_without_t5_or_a_network_it_says_what_to_download(tmp_path):
    empty = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    done = subprocess.run([*COMMAND, "run", STAR], env=os.environ | empty, capture_output=True, text=True)
    assert done.returncode == 2
    assert "hf download google/flan-t5-small" in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    "arguments",
    ["--help", "library list", f"library import {STAR.name}", "library export {}/a.zip", "library check"],
)
def test_light_commands_import_neither_torch_nor_gradio(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(STAR.parent)
    command = [
        sys.executable,
        "-X",
        "importtime",
        *COMMAND[1:],
        *(each.format(tmp_path) for each in arguments.split()),
    ]
    imported = {
        line.split("|")[-1].strip()
        for line in subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    }
    assert "typer" in imported
    assert not imported & {"torch", "gradio", *["numba"] * ("import" not in arguments)}

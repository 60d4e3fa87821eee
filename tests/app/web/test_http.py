import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import Annotated

import httpx
import pytest
from fastapi import APIRouter, Body, FastAPI
from pydantic import AfterValidator, PlainSerializer
from support import STAR, client_of, owner_link

from vima_core.models.checkpoint import locate
from vima_core.prompt import read_document
from vima_studio.web.api import ROUTERS
from vima_studio.web.routing import ThreadedRoute


@pytest.fixture
def call(url):
    def request(path, body=None, **headers):
        connection = HTTPConnection(url.removeprefix("http://"))
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        named["Authorization"] = f"Bearer {owner_link(url).partition('token=')[2]}"
        if isinstance(body, dict):
            body, named["Content-Type"] = json.dumps(body), "application/json"
        connection.request("GET" if body is None else "POST", path, body, named)
        with connection.getresponse() as response:
            content = response.read()
        connection.close()
        is_json = response.headers["content-type"] == "application/json"
        return response.status, json.loads(content) if is_json else content

    return request


def test_a_posted_prompt_runs_and_is_saved(call):
    status, result = call("/api/run", STAR.read_bytes())
    assert (status, result["verdict"], len(result["steps"])) == (200, "success", 1)
    assert result["id"] == call("/api/library")[1][0]["id"]
    status, video = call(result["video"], Range="bytes=4-7")
    assert (status, video) == (206, b"ftyp")


def test_options_and_json(call):
    body = read_document(STAR).model_dump_json()
    result = call("/api/run?policy=expert&video=false&save=false", body, Content_Type="application/json")[1]
    assert (result["verdict"], result["id"], result["video"]) == ("success", None, None)


def test_a_bad_prompt_names_its_field(call):
    status, answer = call("/api/run", STAR.read_bytes().replace(b"0.45", b"9"))
    assert (status, answer["error"].split(":")[0]) == (400, "objects.star.at")


def test_a_caller_cannot_name_a_path(call):
    assert call(f"/api/run?policy={locate('studio')}", STAR.read_bytes())[0] == 400


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example"}, 403),
        ({"Content_Length": "5000000"}, 413),
    ],
)
def test_other_sites_and_huge_requests_are_refused(call, headers, status):
    before = call("/api/library")
    assert call("/api/run", STAR.read_bytes(), **headers)[0] == status
    assert call("/api/library") == before


def test_a_run_that_is_not_saved_can_still_be_looked_into(call):
    run = call("/api/run?save=false&video=false", STAR.read_bytes())[1]["run"]
    assert call(f"/api/runs/{run}")[1]["record"]["decisions"][0]["intent"] == "Move {star} into {bowl}"
    assert call(f"/api/runs/{run}/what-if", {"hidden": [0, 1, 2, 3]})[1]["decision"]["stops"]
    removals = call(f"/api/runs/{run}/evidence")[1]
    assert [each["text"] for each in removals if each["chip"]] == ["star", "bowl"]
    assert [*map(json.loads, call(f"/api/runs/{run}/evidence/watch")[1].splitlines())] == removals
    assert call(f"/api/runs/{run}/video.gif?camera=top")[1].startswith(b"GIF")
    assert call(f"/api/runs/{run}/compare/{run}")[1]["parting_step"] is None
    for path, body, words in (
        ("/evidence?step=7", None, "0 to 1"),
        ("/evidence/watch?step=7", None, "0 to 1"),
        ("/what-if", {"hidden": [9]}, "4 detections"),
        ("/what-if", {"step": "first"}, "step:"),
        ("/video.mp4?camera=above", None, "'above'"),
    ):
        status, answer = call(f"/api/runs/{run}{path}", body)
        assert (status, words in answer["error"]) == (400, True)


def test_an_experiment_streams_a_line_for_each_run(call):
    prompts = [read_document(STAR).model_dump(), {"task": "rotate", "level": "L2"}]
    lines = call("/api/experiment", {"prompts": prompts, "layouts": 2, "policies": ["expert"]})[
        1
    ].splitlines()
    cells = [json.loads(line) for line in lines]
    assert [(cell["layout"], cell["prompt"], cell["tally"]["successes"]) for cell in cells] == [
        (0, 0, 1),
        (0, 1, 1),
        (1, 0, 2),
        (1, 1, 2),
    ]
    assert "500 layouts" in call("/api/experiment", {"prompts": prompts, "layouts": 501})[1]["error"]
    assert call("/api/experiment", {"prompts": [{"text": "a"}]})[1]["error"].startswith("objects: is missing")


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"layouts": 2.5}, "layouts: 2.5 is not a whole number."),
        ({"distractors": 3}, "distractors: is not a known field."),
        ({"seed": -1}, "seed: -1 is not allowed. It should be greater than or equal to 0."),
    ],
)
def test_a_bad_field_is_named_in_plain_words(call, fields, error):
    status, answer = call("/api/experiment", {"prompts": [{"task": "rotate", "level": "L2"}], **fields})
    assert (status, answer["error"], answer["field"]) == (400, error, *fields)


def test_a_body_of_too_many_values_or_of_no_json_is_refused_in_the_usual_form(call):
    assert call("/api/advise", {"prompt": {"goal": [1] * 200_000}})[0] == 413
    assert call("/api/experiment", dict.fromkeys(range(5000)))[0] == 413
    for body in (b"{", b"[" * 50_000, b"\xff"):
        status, answer = call("/api/advise", body, Content_Type="application/json")
        assert (status, next(iter(answer))) == (400, "error")


def test_a_prompt_is_checked_and_an_answer_is_encoded_off_the_event_loop():
    threads, router = [], APIRouter(route_class=ThreadedRoute)

    def note(value):
        threads.append(threading.current_thread())
        return value

    @router.post("/")
    def echo(
        number: Annotated[int, AfterValidator(note), Body()],
    ) -> Annotated[int, PlainSerializer(note, int)]:
        return number

    async def ask():
        (app := FastAPI()).include_router(router)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            return (await client.post("/", json=7)).json(), threading.current_thread()

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop in this thread
        answer, loop = pool.submit(asyncio.run, ask()).result()
    assert (answer, len(threads), loop in threads) == (7, 2, False)
    assert {type(route) for each in ROUTERS for route in each.routes} == {ThreadedRoute}


def test_head_answers_as_get_does(url):
    with client_of(url) as client:
        ref = client.get("/api/prompts?limit=1").json()[0]["ref"]
        for path in ("/healthz", f"/p/{ref}", f"/p/{ref}/card.jpg"):
            head, get = client.head(path), client.get(path)
            assert (head.status_code, head.content, int(head.headers["content-length"])) == (
                200,
                b"",
                len(get.content),
            )


def test_an_archive_is_imported_by_a_worker(url):
    content = (STAR.parents[1] / "tests" / "stored" / "bundle-1-experiment.zip").read_bytes()
    with client_of(url) as client:
        assert (
            "a.zip: is cut short"
            in client.post("/api/import?name=a.zip", content=content[:-9]).json()["error"]
        )
        *_, experiment = client.post("/api/import?name=a.zip", content=content).json()["ids"]
        assert len(client.get(f"/api/experiments/{experiment}/results.csv").text.splitlines()) == 3


def test_every_route_of_the_api_is_in_its_schema_and_in_the_docs(call):
    paths = call("/api/openapi.json")[1]["paths"]
    docs = (STAR.parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    assert len(paths) > 20
    assert [path for path in paths if f" {path}`" not in docs] == []

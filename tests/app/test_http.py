import json
from http.client import HTTPConnection

import pytest
from support import STAR, server

from vima_core.checkpoint import locate
from vima_core.prompt import read_document


@pytest.fixture(scope="module")
def call(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VIMA_STUDIO_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("VIMA_STUDIO_DATABASE_URL", raising=False)
        with server() as url:

            def request(path, body=None, **headers):
                connection = HTTPConnection(url.removeprefix("http://"))
                named = {name.replace("_", "-"): value for name, value in headers.items()}
                connection.request("GET" if body is None else "POST", path, body, named)
                with connection.getresponse() as response:
                    content = response.read()
                connection.close()
                return response.status, json.loads(content) if "json" in response.headers[
                    "content-type"
                ] else content

            yield request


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
        ({"Content_Length": "2000000"}, 413),
    ],
)
def test_other_sites_and_huge_requests_are_refused(call, headers, status):
    before = call("/api/library")
    assert call("/api/run", STAR.read_bytes(), **headers)[0] == status
    assert call("/api/library") == before

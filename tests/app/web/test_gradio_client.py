import pytest
import yaml
from gradio_client import Client
from gradio_client.exceptions import AppError
from support import STAR, client_of, owner_link


def gradio(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else None
    return Client(
        url, headers=headers, verbose=False, analytics_enabled=False, httpx_kwargs={"trust_env": False}
    )


def test_it_runs_a_prompt_under_the_rules_of_access(url):
    options = {"policy": "expert", "video": False, "api_name": "/run"}
    visitor, owner = gradio(url), gradio(url, owner_link(url).partition("token=")[2])
    unsaved = visitor.predict(STAR.read_text(), **options)
    saved = owner.predict(yaml.safe_load(STAR.read_text()), **options)
    assert (unsaved["verdict"], unsaved["id"], saved["verdict"]) == ("success", None, "success")
    with client_of(url) as own, client_of(url, owner=False) as other:
        assert [it.get(f"/api/prompts/{saved['id']}").status_code for it in (own, other)] == [200, 404]
        own.delete(f"/api/prompts/{saved['id']}")
    for client, prompt, policy, message in (
        (gradio(url, "wrong"), STAR.read_text(), "", "token is wrong"),
        (visitor, "text: Hi.", "", "objects: is missing"),
        (owner, STAR.read_text(), "own_policies:Once", "has no policy"),
        (owner, {"path": str(STAR), "meta": {}}, "", "path"),
    ):
        with pytest.raises(AppError, match=message):
            client.predict(prompt, policy, api_name="/run")


def test_gradio_is_never_handed_a_file_s_description(url):
    file = {"path": str(STAR), "meta": {"_type": "gradio.FileData"}}
    call = {"data": ["text: Hi.", file, "", True, True], "fn_index": 0, "session_hash": "a"}
    with client_of(url) as client:
        assert client.post("/gradio_api/queue/join", json=call).status_code == 400

"""Every route, tried as each role on a server that is open to the world."""

import io
import zipfile
from types import SimpleNamespace

import httpx
import pytest
from pages import drawing
from support import DATABASES, STAR, document, new_home, server

from vima_core.models.checkpoint import locate
from vima_core.runs.record import Attempt
from vima_studio.library import Standing
from vima_studio.library.experiment_record import Setup
from vima_studio.library.tables import new_id
from vima_studio.studio import Studio
from vima_studio.web.api import ROUTERS
from vima_studio.web.page_data import page_routes
from vima_studio.web.page_pictures import picture_routes

ROLES = ("visitor", "other", "curator", "author", "owner")
"""`author` made the work that is asked for, and `other` is another author."""
PASSWORD, SECRET = "a long password", "zebrasecret"
PUBLIC_URL = "http://vima.example"

ANYONE = (200,) * 5
SIGNED_IN = (401, 200, 200, 200, 200)
OWNER_ALONE = (401, 403, 403, 403, 200)
PRIVATE_READ, PRIVATE_WRITE = (404, 404, 404, 200, 200), (401, 404, 404, 200, 200)
PUBLIC_WRITE = (401, 403, 403, 200, 200)

PROMPT = {"prompt": document([{"inside": ["star", "bowl"]}]).model_dump(mode="json")}
QUICK = "policy=expert&video=false"

MOVES = {"moves": [{"pick": [0.3, 0], "place": [0.3, 0.1]}]}
READS = [
    ("GET", "/api/prompts/{ref}", None),
    ("GET", "/api/prompts/{ref}/versions", None),
    ("GET", "/api/prompts/{ref}/runs", None),
    ("GET", "/api/prompts/{ref}/diff/{other}", None),
    ("GET", "/api/runs/{run}", None),
    ("POST", "/api/runs/{run}/what-if", {}),
    ("GET", "/api/runs/{run}/evidence", None),
    ("GET", "/api/runs/{run}/evidence/watch", None),
    ("GET", "/api/runs/{run}/video.{kind}", None),
    ("GET", "/page/motion/{run}", None),
    ("GET", "/api/runs/{run}/compare/{other}", None),
    ("GET", "/api/runs/{run}/as-prompt", None),
    ("GET", "/videos/{name}.mp4", None),
    ("GET", "/p/{ref}", None),
    ("GET", "/p/{ref}/card.jpg", None),
    ("GET", "/c/{collection}", None),
    ("GET", "/api/collections/{collection}", None),
    ("GET", "/api/collections/{collection}/site.zip", None),
    ("GET", "/api/export?prompt={ref}", None),
    ("GET", "/api/export?collection={collection}", None),
    ("GET", "/api/export?experiment={experiment}", None),
    ("GET", "/api/experiments/{experiment}", None),
    ("GET", "/api/experiments/{experiment}/cells", None),
    ("GET", "/api/experiments/{experiment}/results.csv", None),
    ("POST", "/api/take-frame", PROMPT | {"run": "{run}", "steps": 1}),
]
WRITES = [
    ("POST", "/api/prompts/{ref}/measure?policy=expert", None),
    ("PATCH", "/api/prompts/{ref}", {"tags": ["new"]}),
    ("PUT", "/api/prompts/{ref}/notes", {"notes": "New"}),
    ("POST", "/api/prompts/{ref}/revert", None),
    ("PUT", "/api/prompts/{ref}", PROMPT),
    ("PUT", "/api/collections/{collection}", {"title": "New"}),
    ("PATCH", "/api/collections/{collection}", {"notes": "New"}),
    ("PATCH", "/api/experiments/{experiment}", {"title": "New"}),
    ("POST", "/api/experiments/{experiment}/resume", None),
    ("DELETE", "/api/experiments/{experiment}", None),
    ("PUT", "/api/experiments/{experiment}/standing", {"deleted": False}),
    ("DELETE", "/api/prompts/{ref}", None),
    ("PUT", "/api/prompts/{ref}/standing", {"deleted": False}),
    ("DELETE", "/api/collections/{collection}", None),
    ("PUT", "/api/collections/{collection}/standing", {"deleted": False}),
]
OTHERS = [
    ("GET", "/healthz", None, ANYONE),
    ("GET", "/api/me", None, ANYONE),
    ("GET", "/api/library", None, ANYONE),
    ("GET", "/api/prompts", None, ANYONE),
    ("GET", "/api/collections", None, ANYONE),
    ("GET", "/api/experiments", None, ANYONE),
    ("GET", "/e/{experiment}", None, (404, 404, 404, 307, 307)),
    ("POST", f"/api/run?{QUICK}", PROMPT["prompt"], ANYONE),
    ("POST", f"/api/watch?{QUICK}", PROMPT["prompt"], ANYONE),
    ("POST", f"/api/demonstrate?{QUICK}", PROMPT | MOVES, ANYONE),
    ("POST", "/api/demonstrate/watch", PROMPT | MOVES, ANYONE),
    ("POST", "/api/experiment", {"prompts": [PROMPT["prompt"]], "layouts": 1}, ANYONE),
    ("POST", "/api/runs/{run}/inspect", None, (404, 404, 404, 400, 400)),
    ("POST", "/api/advise", PROMPT, ANYONE),
    ("POST", "/api/read-back", PROMPT, ANYONE),
    ("POST", "/api/shuffle", PROMPT, ANYONE),
    ("POST", "/api/write", PROMPT, ANYONE),
    ("POST", "/api/cut-out", {"file": drawing()}, ANYONE),
    ("POST", "/api/photo", {"file": drawing()}, (400,) * 5),
    ("POST", "/api/read", {"file": STAR.read_bytes()}, ANYONE),
    ("POST", "/api/prompts", PROMPT, SIGNED_IN),
    ("POST", "/api/prompts", PROMPT | {"source": "{ref}"}, SIGNED_IN),
    ("POST", "/api/prompts", PROMPT | {"run": "{run}"}, SIGNED_IN),
    ("POST", "/api/collections", {"title": "Mine"}, SIGNED_IN),
    ("POST", "/api/collections", {"title": "Mine", "prompts": ["{ref}"]}, PRIVATE_WRITE),
    ("POST", "/api/import?name=a.json", PROMPT["prompt"], SIGNED_IN),
    ("GET", "/api/export", None, SIGNED_IN),
    ("GET", "/api/teachings", None, SIGNED_IN),
    ("POST", "/api/teachings", {"name": "none", "prompts": []}, (401, 400, 400, 400, 400)),
    ("GET", "/api/teachings/{name}/checkpoint", None, (401, 404, 404, 404, 404)),
    ("DELETE", "/api/teachings/{name}", None, (401, 404, 404, 404, 404)),
    ("DELETE", "/api/bin", None, SIGNED_IN),
    ("GET", "/api/users", None, OWNER_ALONE),
    ("POST", "/api/users", {"name": "New", "password": PASSWORD}, OWNER_ALONE),
    ("PATCH", "/api/users/{user}", {"role": "author"}, OWNER_ALONE),
    ("POST", "/api/session", {"name": "author", "password": "a wrong password"}, (401,) * 5),
    ("GET", "/sign-in?token=wrong", None, (401,) * 5),
    ("GET", "/page/catalogue", None, ANYONE),
    ("GET", "/page/models", None, ANYONE),
    ("GET", "/page/shape?name=star", None, ANYONE),
    ("GET", "/page/examples/{task}?level=L1", None, ANYONE),
    ("GET", "/page/writing/{name}", None, (400,) * 5),
    ("GET", "/page/{kind}.png?shape=star&texture=red", None, (400,) * 5),
    ("POST", "/page/still", PROMPT | {"camera": "top"}, ANYONE),
    ("GET", "/page/guide/{chapter}", None, ANYONE),
    ("POST", "/page/suggestions", PROMPT, ANYONE),
    ("POST", "/page/meshes", PROMPT, ANYONE),
    ("POST", "/page/pose", PROMPT, ANYONE),
    ("POST", "/page/previews", None, ANYONE),
    ("POST", "/gradio_api/upload", {"files": b"x"}, (404,) * 5),
    ("GET", "/gradio_api/file=library.db", None, (404,) * 5),
]


@pytest.fixture(scope="module", params=DATABASES)
def world(request, tmp_path_factory):
    with (
        new_home(tmp_path_factory.mktemp("home"), request.param) as home,
        server(home, "--public-url", PUBLIC_URL, "--visitor-runs", "12") as served,
    ):
        studio = Studio(home)
        users = {
            name: studio.library.accounts.add(name, PASSWORD, "curator" if name == "curator" else "author")
            for name in ROLES[1:4]
        }
        tokens = {"owner": served.link.partition("token=")[2]}
        for name in users:
            tokens[name] = httpx.post(
                f"{served.url}/api/session", json={"name": name, "password": PASSWORD}, trust_env=False
            ).json()["token"]
        headers = {role: {"Authorization": f"Bearer {token}"} for role, token in tokens.items()}
        clients = {
            role: httpx.Client(base_url=served.url, headers=headers.get(role), trust_env=False, timeout=120)
            for role in ROLES
        }
        yield SimpleNamespace(
            **clients, served=served, studio=studio, users=users, hers=studio.acting_as(users["author"])
        )


@pytest.fixture
def make(world, filmed, tmp_path):
    def work(visibility):
        library, (prompt, record, video) = world.hers.library, filmed
        (copy := tmp_path / "a.mp4").write_bytes(
            video.read_bytes() + str(tmp_path).encode() + visibility.encode()
        )
        entry = library.annotate(
            library.add(prompt, record, copy).id, SECRET if visibility == "private" else "Open"
        )
        shelf = library.collections.save(entry.notes, [entry.id])
        library.set_standing(entry.id, Standing(visibility))
        library.collections.set_standing(shelf.id, Standing(visibility))
        ids = {"ref": entry.id, "other": entry.version, "run": entry.run, "collection": shelf.id}
        setup = Setup(
            title=entry.notes, prompts=[prompt], layouts=1, policies=["expert"], masks="detector", seed=0
        )
        cell = Attempt(document=prompt, verdict="success", faults=[], blame=None, steps=1, objects={})
        library.experiments.add_cell(experiment := new_id(), setup, 0, cell)
        library.experiments.set_standing(experiment, Standing(visibility))
        return ids | {
            "experiment": experiment,
            "name": entry.video[:-4],
            "kind": "mp4",
            "user": world.users["other"].id,
            "task": "twist",
        }

    return work


def statuses(world, method, path, body, ids):
    def filled(value):
        if isinstance(value, list):
            return [*map(filled, value)]
        return value.format(**ids) if isinstance(value, str) and value[1:-1] in ids else value

    files = body and any(isinstance(value, bytes) for value in body.values())
    sent = (
        {"files": body} if files else {"json": body and {key: filled(value) for key, value in body.items()}}
    )
    answers = [getattr(world, role).request(method, path.format(**ids), **sent) for role in ROLES]
    for answer in answers[:3]:
        is_zip = answer.content.startswith(b"PK")
        assert SECRET.encode() not in (
            zipfile.ZipFile(io.BytesIO(answer.content)).read(
                min(zipfile.ZipFile(io.BytesIO(answer.content)).namelist())
            )
            if is_zip
            else answer.content
        )
    return tuple(answer.status_code for answer in answers)


def test_the_table_has_every_route():
    routes = [
        (prefix, each)
        for prefix, routers in (("", ROUTERS), ("/page", [page_routes(), picture_routes()]))
        for router in routers
        for each in router.routes
    ]
    tried = {(method, path.partition("?")[0]) for method, path, *_ in (*READS, *WRITES, *OTHERS)}
    tried.add(("DELETE", "/api/session"))  # it would end the tokens, so test_sign_in.py has it
    assert {(method, prefix + route.path) for prefix, route in routes for method in route.methods} <= tried


@pytest.mark.parametrize(
    ("visibility", "reads", "writes"),
    [("private", PRIVATE_READ, PRIVATE_WRITE), ("public", ANYONE, PUBLIC_WRITE)],
)
def test_reading_and_changing_someones_work(world, make, visibility, reads, writes):
    ids = make(visibility)
    assert {row[1]: statuses(world, *row, ids) for row in READS} == {row[1]: reads for row in READS}
    found = {row[:2]: statuses(world, *row, ids) for row in WRITES}
    in_the_bin = {key: (401, 404, 404, 200, 200) for key in found if key[1].endswith("standing")}
    assert found == dict.fromkeys(found, writes) | in_the_bin


def test_a_search_finds_only_what_is_published_or_ones_own(world, make):
    for visibility, seen in (("private", [0, 0, 0, 1, 1]), ("link", [0, 0, 0, 1, 1]), ("public", [1] * 5)):
        ids = make(visibility)
        for path in (
            "/api/prompts?author=author",
            "/api/library?text=star",
            "/api/prompts?verdict=success",
            "/api/collections",
        ):
            key = ids["collection" if "collections" in path else "ref"]
            assert [key in getattr(world, role).get(path).text for role in ROLES] == seen
    world.author.delete(f"/api/prompts/{ids['ref']}")
    assert [ids["ref"] in getattr(world, role).get("/api/prompts?within=bin").text for role in ROLES] == [
        0,
        0,
        0,
        1,
        1,
    ]
    assert statuses(world, "GET", "/p/{ref}", None, ids) == PRIVATE_READ


def test_a_shared_collection_opens_only_what_it_shows(world, make):
    ids, library = make("private"), world.hers.library
    early = library.entry(ids["ref"]).version
    library.annotate(ids["ref"], "For the class")
    library.edit(ids["ref"], document(text=SECRET))
    library.collections.save("Class", [ids["ref"]], ids["collection"])
    library.collections.set_standing(ids["collection"], Standing("link"))
    for path in (
        "/c/{collection}",
        "/p/{run}",
        "/api/prompts/{run}/versions",
        "/api/export?prompt={run}",
        "/videos/{name}.mp4",
    ):
        assert statuses(world, "GET", path, None, ids) == ANYONE
    for ref in (ids["ref"], early):
        assert statuses(world, "GET", f"/api/prompts/{ref}", None, ids) == PRIVATE_READ
    library.collections.set_standing(ids["collection"], Standing("private"))
    assert statuses(world, "GET", "/p/{run}", None, ids) == PRIVATE_READ


def test_only_curators_feature_and_only_what_is_published(world, make):
    for kind, key in (("prompts", "ref"), ("collections", "collection")):
        path = f"/api/{kind}/{{{key}}}/standing"
        assert statuses(world, "PUT", path, {"featured": True}, make("public")) == (401, 403, 200, 403, 200)
        assert statuses(world, "PUT", path, {"featured": True}, make("link")) == (401, 403, 400, 403, 400)
        assert statuses(world, "PUT", path, {"visibility": "link"}, make("public")) == PUBLIC_WRITE


def test_a_run_that_is_not_saved_is_its_authors(world):
    result = world.author.post("/api/run?save=false&policy=expert", content=STAR.read_bytes()).json()
    for path in (f"/api/runs/{result['run']}", result["video"]):
        assert statuses(world, "GET", path, None, {}) == PRIVATE_READ


def test_nobody_names_a_path_on_the_server(world):
    for field in ("policy", "masks"):
        assert (
            statuses(world, "POST", f"/api/run?{field}={locate('studio')}", PROMPT["prompt"], {})
            == (400,) * 5
        )
    named = b"text: a\nobjects: {a: {image: ../../library.db}}"
    assert "outside" in world.author.post("/api/import?name=a.yaml", content=named).json()["error"]


def test_sessions_end_with_the_password_or_the_role(world):
    with httpx.Client(base_url=world.served.url, trust_env=False) as browser:

        def role():
            return browser.get("/api/me").json()["user"]["role"]

        key = world.owner.post("/api/users", json={"name": "Zoë", "password": PASSWORD}).json()["id"]
        for change in ({"password": PASSWORD}, {"role": "visitor"}):
            browser.post("/api/session", json={"name": "ZOË", "password": PASSWORD})
            assert role() == "author"
            world.owner.patch(f"/api/users/{key}", json=change)
            assert role() == "visitor"
        tries = [browser.post("/api/session", json={"name": "Zoë", "password": PASSWORD}) for _ in range(9)]
        assert [each.status_code for each in tries] == [401] * 8 + [429]
        browser.get(world.served.link.removeprefix(PUBLIC_URL))
        assert role() == "owner"
        assert (
            browser.post("/api/users", json={}, headers={"Origin": "https://evil.example"}).status_code == 403
        )


def test_a_visitor_runs_within_a_limit_and_saves_nothing(world):
    with httpx.Client(base_url=world.served.url, trust_env=False, timeout=120) as browser:
        browser.get("/api/me")
        answers = [browser.post(f"/api/run?{QUICK}", content=STAR.read_bytes()) for _ in range(13)]
    assert [each.status_code for each in answers] == [200] * 12 + [429]
    held = [world.visitor.get(f"/api/runs/{each.json()['run']}").is_success for each in answers[:-1]]
    assert held == [False] * 8 + [True] * 4
    assert (answers[0].json()["id"], "Try again in" in answers[-1].json()["error"]) == (None, True)
    assert (
        world.visitor.post("/api/experiment", json={"prompts": [PROMPT["prompt"]], "layouts": 13}).status_code
        == 429
    )


def test_the_other_routes(world, make):
    ids = make("private") | {"chapter": 1}
    assert [(*row[:2], statuses(world, *row[:3], ids)) for row in OTHERS] == [
        (*row[:2], row[3]) for row in OTHERS
    ]


def test_another_site_may_link_to_a_page_and_do_no_more(url):
    def status(path, mode):
        return httpx.get(
            url + path, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": mode}, trust_env=False
        ).status_code

    assert [
        status("/", "navigate"),
        status("/api/export", "navigate"),
        status("/api/library", "no-cors"),
    ] == [200, 403, 403]

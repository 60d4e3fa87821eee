"""Sign-in, links and live runs behind a real nginx with HTTPS, set up as the docs say."""

import base64
import json
import os
import shutil
import socket
import ssl
import subprocess
import time
from types import SimpleNamespace

import httpx
import pytest
from itsdangerous import TimestampSigner
from support import ROOT, STAR, own, server

from vima_core.prompt import read_document
from vima_studio.home import Home
from vima_studio.library import OWNER, Library
from vima_studio.library.accounts import TOKEN_SECONDS

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
TOWER = STAR.with_name("build-a-tower.yaml").read_bytes()
CONFIG = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    {location} }}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=127.0.0.1 "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
)

pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx; .ci/run installs it")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home, url = Home(folder / "home"), f"https://127.0.0.1:{port}"
    with server(home, "--public-url", url, "--policy", "expert") as served:
        location = (
            (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8").split("```nginx")[1].split("```")[0]
        )
        location = location.replace("http://127.0.0.1:7860", served.url)
        (folder / "nginx.conf").write_text(CONFIG.format(port=port, location=location))
        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_for(lambda: listens(port))
                trust = ssl.create_default_context(cafile=folder / "cert.pem")
                yield SimpleNamespace(
                    url=url, inner=served.url, trust=trust, link=served.link, home=home, library=Library(home)
                )
            finally:
                nginx.terminate()


def browser_at(site):
    return httpx.Client(
        base_url=site.url, verify=site.trust, headers={"Origin": site.url}, trust_env=False, timeout=120
    )


@pytest.fixture
def owner(site):
    with browser_at(site) as client:
        client.get(site.link)
        yield client


def role(client):
    return client.get("/api/me").json()["user"]["role"]


def test_the_printed_link_signs_in_with_a_cookie_for_https_alone(site):
    with browser_at(site) as client:
        assert role(client) == "visitor"
        answer = client.get(site.link)
        assert {"secure", "httponly"} <= set(answer.headers["set-cookie"].lower().split("; "))
        assert (answer.headers["location"], role(client)) == ("/", "owner")
        assert client.delete("/api/bin", headers={"Origin": "https://elsewhere.example"}).status_code == 403
        client.delete("/api/session")
        assert role(client) == "visitor"


def test_the_page_names_the_public_address_even_if_a_proxy_rewrites_the_host(site):
    page = httpx.get(site.inner, headers={"X-Forwarded-For": "127.0.0.1"}, trust_env=False).text
    assert site.url in page
    assert site.inner not in page


def test_a_live_run_is_saved_and_its_link_plays_for_a_visitor(site, owner):
    with owner.stream("POST", "/api/watch", content=STAR.read_bytes()) as answer:
        *updates, last = map(json.loads, answer.iter_lines())
    run = last["finished"]
    assert sum(len(each["update"]["frames"]) for each in updates) == run["record"]["frames"]
    saved = owner.post(
        "/api/prompts", json={"prompt": read_document(STAR).model_dump(), "run": run["id"]}
    ).json()
    link = f"/p/{saved['ref']}"
    with browser_at(site) as visitor:
        assert visitor.get(link).status_code == 404
        owner.put(f"/api/prompts/{saved['id']}/standing", json={"visibility": "link"})
        assert f"{site.url}{link}/card.jpg" in visitor.get(link).text
        assert visitor.get(saved["video"], headers={"Range": "bytes=4-7"}).content == b"ftyp"
        assert visitor.head(saved["video"]).headers["content-type"] == "video/mp4"


@pytest.mark.parametrize("path", ["/api/watch", "/api/run"])
def test_a_run_stops_when_its_caller_leaves(site, owner, path):
    def files():
        return {*(site.home.folder / "unsaved").iterdir()}

    before, saved = files(), own(site.library)
    head = f"POST {path} HTTP/1.1\r\nHost: vima\r\nContent-Length: {len(TOWER)}\r\n"
    head += f"Authorization: Bearer {site.link.partition('token=')[2]}\r\n\r\n"
    with site.trust.wrap_socket(socket.socket(), server_hostname="127.0.0.1") as connection:
        connection.connect(("127.0.0.1", httpx.URL(site.url).port))
        connection.sendall(head.encode() + TOWER)
        wait_for(lambda: files() - before)  # its video is begun
    wait_for(lambda: not files() - before)
    assert own(site.library) == saved


@pytest.mark.parametrize(
    ("token_age", "cookie_age", "expected"),
    [
        (TOKEN_SECONDS - 600, TOKEN_SECONDS - 600, ("owner", 200)),
        (TOKEN_SECONDS + 600, 0, ("visitor", 401)),
        (0, TOKEN_SECONDS + 600, ("visitor", 401)),
    ],
)
def test_a_session_expires_after_thirty_days_however_often_its_cookie_is_renewed(
    site, owner, monkeypatch, token_age, cookie_age, expected
):
    def go_back(age):
        monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time()) - age)

    go_back(token_age)
    session = json.dumps({"token": site.library.accounts.token(OWNER)}).encode()
    go_back(cookie_age)
    cookie = TimestampSigner(site.library.database.secret).sign(base64.b64encode(session)).decode()
    owner.headers["Cookie"] = f"{next(iter(owner.cookies))}={cookie}"
    assert (role(owner), owner.get("/api/users").status_code) == expected

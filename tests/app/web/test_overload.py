"""A real server under a full queue, closed tabs and SIGTERM."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import published
import pytest
from pages import button, opened, run
from playwright.sync_api import expect
from support import STAR, client_of, own, server

from vima_studio.library import Library
from vima_studio.workers.queue import MAX_WAITING

TOWER = STAR.with_name("build-a-tower.yaml").read_bytes()

pytestmark = pytest.mark.slow


def test_the_queue_tells_positions_refuses_past_its_limit_and_frees_what_is_left(browser, home):
    with server(home) as (url, _, process), client_of(url) as client, opened(browser, url) as page:
        (worker,) = (
            it for it in psutil.Process(process.pid).children() if "spawn_main" in " ".join(it.cmdline())
        )
        with ExitStack() as tabs, ThreadPoolExecutor(1) as pool:
            worker.suspend()  # a stalled machine
            first = pool.submit(client.post, "/api/run?video=false", content=STAR.read_bytes())
            time.sleep(1)
            button(page, "Run").click()
            expect(page.locator(".badge.live")).to_have_text("Next in the queue")
            streams = [
                tabs.enter_context(client.stream("POST", "/api/watch", content=TOWER)).iter_lines()
                for _ in range(MAX_WAITING - 1)
            ]
            assert [json.loads(next(each))["update"]["position"] for each in streams] == [
                *range(2, MAX_WAITING + 1)
            ]
            refused = client.post("/api/run", content=STAR.read_bytes())
            assert (refused.status_code, "busy" in refused.json()["error"]) == (503, True)
            tabs.close()
            time.sleep(1)
            with client.stream("POST", "/api/watch", content=TOWER) as last:
                assert json.loads(next(last.iter_lines()))["update"]["position"] == 2
            worker.resume()
        assert first.result().json()["verdict"] == "success"
        expect(page.locator(".player .badge.success")).to_be_visible()


def test_sigterm_finishes_the_save_in_progress_and_turns_the_rest_away(home):
    with server(home) as (url, _, process), client_of(url) as client, ThreadPoolExecutor(4) as pool:
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children()]
        posts = [pool.submit(client.post, "/api/run", content=TOWER) for _ in range(4)]
        next(as_completed(posts))
        for each in family:
            each.send_signal(signal.SIGTERM)
        answers = sorted((post.result() for post in posts), key=lambda answer: answer.status_code)
        assert process.wait(60) == 0
    assert [answer.status_code for answer in answers] == [200, 200, 503, 503]
    assert {answer.json()["id"] for answer in answers[:2]} == {
        entry.id for entry in own(Library(home)) if entry.video
    }
    assert psutil.wait_procs(family, 20)[1] == []


def test_the_page_runs_a_published_checkpoint_and_tells_how_to_get_mask_r_cnn(browser, home, tmp_path):
    path = published.write(tmp_path / "2M.ckpt", [(0.45, -0.2), (0.5, 0.25)])
    with server(home, "--policy", path) as (url, *_), opened(browser, url) as page:
        choice = page.locator("option[value=maskrcnn]")
        expect(choice).to_be_disabled()
        expect(choice).to_contain_text("micromamba create -f environment.yml")
        page.locator(".keeping input[type=file]").set_input_files(STAR)
        expect(page.get_by_label("Title", exact=True)).to_have_value("A star into a bowl")
        run(page, "Success")
        expect(page.locator(".outcome")).to_contain_text(
            "cannot stop, so the run ended when the goal was met"
        )
        expect(page.get_by_role("img", name="Heat map of where to pick")).to_be_visible()
        button(page, "Attention").click()
        expect(page.locator(".token.pictured")).to_have_count(2)
        button(page, "Evidence").click()
        expect(page.locator(".removal")).to_have_count(7)


def test_an_idle_connection_outlasts_the_five_seconds_that_httpx_keeps_it(home):
    with server(home) as (url, _, _), closing(HTTPConnection(url.removeprefix("http://"))) as connection:
        for pause in (0, 6):
            time.sleep(pause)
            connection.request("GET", "/api/me")
            answer = connection.getresponse()
            assert (answer.status, bool(answer.read())) == (200, True)

"""Starts the real server for a benchmark, and drives its page."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil
from playwright.sync_api import Page, sync_playwright

COMMAND = [sys.executable, "-m", "vima_studio"]
_WATCH_RUN = """async (whole) => {
  const [canvas, times] = [document.querySelector('.screen canvas').getContext('2d'), []];
  canvas.drawImage = (image, ...at) => {
    CanvasRenderingContext2D.prototype.drawImage.call(canvas, image, ...at);
    times.push(performance.now());
  };
  const start = performance.now();
  document.querySelector('.button.run').click();
  do await new Promise((done) => setTimeout(done, 100));
  while (document.querySelector('.player .badge.live') && (whole || times.length < 2));
  if (!whole) document.querySelector('.button.run').click();
  return times.map((each) => (each - start) / 1000);
}"""


class Running(NamedTuple):
    url: str
    link: str
    """The owner's, to sign in."""
    process: psutil.Process
    page_seconds: float
    ready_seconds: float

    def memory(self) -> list[int]:
        """The resident bytes of the server, and then of each of its own processes."""
        return [each.memory_info().rss for each in (self.process, *self.process.children())]


def environment(home: Path) -> dict[str, str]:
    """Python's own cache of compiled modules is one of those that must be warm."""
    own = {"VIMA_STUDIO_HOME": str(home), "VIMA_STUDIO_DATABASE_URL": "", "PYTHONDONTWRITEBYTECODE": ""}
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    return {**os.environ, **own, "OMP_NUM_THREADS": "1", "TMPDIR": str(home / "tmp")}


@contextmanager
def server(home: Path, *options: str) -> Iterator[Running]:
    start, command = time.perf_counter(), [*COMMAND, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(home)) as process:
        try:
            assert process.stdout
            url, link = (re.findall(r"http://\S+", process.stdout.readline())[0] for _ in range(2))
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                client.get("/").raise_for_status()
                page = time.perf_counter() - start
                while client.get("/healthz").is_error:
                    time.sleep(0.03)
            yield Running(url, link, psutil.Process(process.pid), page, time.perf_counter() - start)
        finally:
            process.terminate()


@contextmanager
def browser_at(link: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            viewport={"width": 1440, "height": 900}
        )
        page.goto(link)
        page.wait_for_selector(".plan .object")
        yield page


def frame_times(page: Page, whole: bool = True) -> list[float]:
    """Press Run, and return the seconds at which each new frame was painted. The second shows motion."""
    page.wait_for_timeout(700)
    return list(page.evaluate(_WATCH_RUN, whole))

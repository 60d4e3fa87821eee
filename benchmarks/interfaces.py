"""Times the features through Python, HTTP, the command line and the page, on small and large inputs.

python benchmarks/interfaces.py

Each figure is the median of three, on inputs that differ a little, so that no cache answers.
"""

import io
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import serving
from PIL import Image, ImageDraw
from playwright.sync_api import Page

from vima_core.prompt import Document, parse_document
from vima_core.prompt.writing import to_yaml
from vima_studio.home import Home
from vima_studio.studio import Studio, WhatIf

SHAPES = (
    "star",
    "heart",
    "cross",
    "hexagon",
    "flower",
    "ring",
    "letter T",
    "triangle",
    "pentagon",
    "diamond",
    "block",
)
COLOURS = ("red", "green", "yellow", "purple", "orange", "pink", "cyan")
FILLER = "Take your time and be as careful as you like, as there is no hurry at all today. "
_fresh = count()


def prompt(objects: int, text: str, **more: Any) -> Document:
    """The bowl moves a little each time, and the text gains a full stop."""
    turn = next(_fresh)
    places = [(x, y) for y in (-0.4, -0.24, -0.08, 0.08) for x in (0.33, 0.5, 0.67)]
    things = {
        shape: {"shape": shape, "texture": COLOURS[index % 7], "at": at}
        for index, (shape, at) in enumerate(zip(SHAPES[: objects - 1], places, strict=False))
    }
    bowl = {"shape": "bowl", "texture": "blue", "at": [0.5, 0.3 + turn / 10_000]}
    return parse_document({"text": text + "." * (turn % 4), "objects": {"bowl": bowl, **things}, **more})


def twenty_steps() -> Document:
    there_and_back = [{"inside": ["star", "bowl"]}, "then", {"at": ["star", [0.4, -0.2]]}, "then"]
    return prompt(2, "To and fro", goal=(there_and_back * 10)[:-1], max_steps=20)


CASES: dict[str, tuple[Callable[[], Document], str]] = {
    "2 objects, 5 tokens, 1 step": (lambda: prompt(2, "Put {star} in {bowl}"), "studio"),
    "12 objects": (lambda: prompt(12, "Put {star} in {bowl}"), "studio"),
    "200 tokens": (lambda: prompt(2, FILLER * 9 + "Put {star} in {bowl}", max_steps=1), "studio"),
    "20 steps (expert)": (twenty_steps, "expert"),
}


def picture(size: tuple[int, int]) -> bytes:
    image, buffer, (width, height) = Image.new("RGB", size, "white"), io.BytesIO(), size
    ImageDraw.Draw(image).regular_polygon((width / 2, height / 2, height / 3), 5, next(_fresh), "teal")
    image.save(buffer, "jpeg")
    return buffer.getvalue()


def row(name: str, make: Callable[[], Any], **ways: Callable[[Any], object]) -> None:
    def seconds(way: Callable[[Any], object]) -> float:
        given = make()
        start, told = time.perf_counter(), way(given)
        return told if isinstance(told, float) else time.perf_counter() - start

    cells = (
        f"{median(seconds(ways[key]) for _ in range(3)):9.2f}" if key in ways else " " * 9
        for key in ("python", "http", "command", "page")
    )
    print(f"{name:48}{''.join(cells)}", flush=True)


def measure(folder: Path, http: httpx.Client, page: Page) -> None:
    studio = Studio(Home(folder))

    def command(*arguments: object) -> None:
        subprocess.run(
            [*serving.COMMAND, *map(str, arguments)],
            env=serving.environment(folder),
            check=True,
            capture_output=True,
        )

    def file_of(document: Document) -> Path:
        (path := folder / "prompt.yaml").write_text(to_yaml(document), encoding="utf-8")
        return path

    def in_page(document: Document, policy: str) -> float:
        page.locator(".keeping input[type=file]").set_input_files(file_of(document))
        page.get_by_label("Policy", exact=True).select_option(policy)
        page.wait_for_timeout(500)
        return serving.frame_times(page, whole=False)[1]

    def runs(name: str, make: Callable[[], Document], policy: str, video: bool) -> None:
        row(
            f"{name}, {'with video' if video else 'no video'}",
            make,
            python=lambda it: studio.run(it, policy, video=video),
            http=lambda it: http.post(f"/api/run?policy={policy}&video={video}", content=to_yaml(it)),
            command=lambda it: command("run", file_of(it), "--policy", policy, *["--no-video"] * (not video)),
            **({"page": lambda it: in_page(it, policy)} if video else {}),
        )
        if video and policy != "expert":

            def saved() -> str:
                return studio.run(make(), video=False).id or ""

            row(
                "  what-if",
                saved,
                python=lambda it: studio.what_if(studio.record(it), WhatIf()),
                http=lambda it: http.post(f"/api/runs/{it}/what-if", json={}),
            )
            row(
                "  evidence",
                saved,
                python=lambda it: studio.evidence(studio.record(it), 0),
                http=lambda it: http.get(f"/api/runs/{it}/evidence"),
            )
            row("  link page", saved, http=lambda it: http.get(f"/p/{it}"))

    def upload_in_page(content: bytes) -> float:
        page.get_by_role("button", name="Picture", exact=True).click()
        start = time.perf_counter()
        page.locator("dialog input[type=file]").set_input_files(
            {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content}
        )
        page.wait_for_selector(".cutout img")
        seconds = time.perf_counter() - start
        page.keyboard.press("Escape")
        return seconds

    studio.run(prompt(2, "Put {star} in {bowl}"))
    print(f"{'Seconds':48}{'Python':>9}{'HTTP':>9}{'command':>9}{'page':>9}")
    for name, case in CASES.items():
        for video in (False, True):
            runs(name, *case, video)
    for name, size in (("0.1 megapixels", (400, 300)), ("20 megapixels", (5472, 3648))):
        row(
            f"cut-out, {name}",
            partial(picture, size),
            python=studio.cut_out,
            http=lambda it: http.post("/api/cut-out", files={"file": it}),
            page=upload_in_page,
        )
    row(
        "experiment, 20 layouts",
        lambda: prompt(4, "Put {star} in {bowl}", goal={"inside": ["star", "bowl"]}),
        python=lambda it: [*studio.experiment([it], 20)],
        http=lambda it: http.post("/api/experiment", json={"prompts": [it.model_dump()]}),
        command=lambda it: command("experiment", file_of(it)),
    )
    row(
        "search",
        str,
        python=lambda _: studio.library.entries(24),
        http=lambda _: http.get("/api/prompts?text=star"),
        command=lambda _: command("library", "list", "--search", "star"),
    )
    bundle = folder / "all.zip"
    row(
        f"export of {len(studio.library.entries())} prompts",
        str,
        python=lambda _: studio.export(bundle),
        http=lambda _: http.get("/api/export"),
        command=lambda _: command("library", "export", bundle),
    )
    row(
        "their import",
        lambda: Studio(Home(folder / str(next(_fresh)))),
        python=lambda it: it.import_file(bundle),
    )
    row("--help", str, command=lambda _: command("--help"))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving.server(Path(folder)) as server,
        serving.browser_at(server.link) as page,
    ):
        hooks: dict[str, list[Callable[..., Any]]] = {"response": [httpx.Response.raise_for_status]}
        with httpx.Client(base_url=server.url, trust_env=False, timeout=300, event_hooks=hooks) as http:
            http.headers["Authorization"] = f"Bearer {server.link.partition('token=')[2]}"
            measure(Path(folder), http, page)


if __name__ == "__main__":
    main()

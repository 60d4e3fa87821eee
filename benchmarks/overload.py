"""Sends the costliest requests to a real server whose process may use 1 GB, and watches /healthz meanwhile.

python benchmarks/overload.py [AT_ONCE]

It fails if input past a limit is not refused within a second, or /healthz ever takes over 0.3 s. Linux only.
"""

import base64
import io
import json
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import numpy as np
import serving
from PIL import Image, ImageDraw

from vima_core.prompt import parse_document
from vima_core.runs.record import RunRecord
from vima_studio.home import Home
from vima_studio.studio import Studio

CAP_BYTES, MAX_REFUSAL_SECONDS, MAX_HEALTH_SECONDS = 10**9, 1, 0.3


class Case(NamedTuple):
    name: str
    path: str
    sent: dict[str, Any]
    """With nothing to send, it is a GET."""
    past_a_limit: bool = False


def picture(mode: str, side: int, kind: str, seed: int = 0, **options: Any) -> bytes:
    image, buffer = Image.new(mode, (side, side), "white"), io.BytesIO()
    ImageDraw.Draw(image).ellipse((side // 4 + seed, side // 4, side * 3 // 4, side * 3 // 4), "black")
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def pictured(contents: list[bytes]) -> dict[str, Any]:
    uris = [f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in contents]
    return {"text": "Go.", "objects": {f"o{n}": {"image": uri} for n, uri in enumerate(uris)}}


def crowded() -> dict[str, Any]:
    """The most objects, in the most frames, with the most chips."""
    shapes, textures = (
        ("star", "heart", "ring", "cross", "flower", "diamond"),
        ("red", "green", "blue", "pink"),
    )
    places = [[0.31 + 0.125 * (n // 6), -0.4 + 0.16 * (n % 6)] for n in range(24)]
    return {
        "text": " ".join(f"{{f{n % 12}}}" for n in range(32)) + " a b" * 300,
        "objects": {
            f"o{n}": {"shape": shapes[n % 6], "texture": textures[n // 6], "at": places[n]} for n in range(24)
        },
        "frames": {
            f"f{k}": {f"o{n}": {"at": places[(n + k + 1) % 24]} for n in range(24)} for k in range(12)
        },
    }


def longest_run(home: Path) -> str:
    """Store a run with as many attention weights as that prompt gives in 50 steps, without the wait."""
    studio = Studio(Home(home))
    small = parse_document({**crowded(), "text": "Move {o0}.", "max_steps": 1})
    record: RunRecord = studio.run(small, video=False, save=False).record
    weights = np.random.default_rng(0).dirichlet(np.ones(1300), (6, 4, 2)).round(4).tolist()
    decision = record.decisions[0].model_copy(update={"on_prompt": weights, "on_history": weights})
    return studio.library.add(
        parse_document(crowded()), record.model_copy(update={"decisions": [decision] * 50})
    ).ref


def cases(run: str) -> Iterator[Case]:
    def as_json(name: str, path: str, body: object, past: bool = False) -> Case:
        return Case(
            name, path, {"content": json.dumps(body), "headers": {"Content-Type": "application/json"}}, past
        )

    def as_file(name: str, path: str, content: bytes | str, past: bool = False) -> Case:
        return Case(name, path, {"files": {"file": ("a", content)}}, past)

    huge, objects = picture("1", 8000, "png"), "\nobjects: {a: {shape: star, texture: red}}"
    yield as_json("24 PNGs of 64 megapixels", "/api/advise", {"prompt": pictured([huge] * 24)}, True)
    yield as_file("a PNG of 81 megapixels", "/api/cut-out", picture("1", 9000, "png"), True)
    yield as_file(
        "4,000 aliases of 100 KB", "/api/read", f"text: &a {'x' * 10**5}\ngoal: [{'*a,' * 4000}]", True
    )
    yield as_file("200,000 YAML values", "/api/read", f"goal: [{'1,' * 200_000}]", True)
    yield as_file("8,000 unclosed curly quotes", "/api/read", "goal: [" + "\u201ca, " * 8000 + "]", True)
    yield as_file(
        "a million accents", "/api/read", "text: a" + "\u0301" * 500_000 + "\u0323" * 500_000 + objects, True
    )
    yield as_json("a million JSON lists", "/api/advise", {"prompt": [[]] * 900_000}, True)
    yield as_json("55,000 unknown fields", "/api/experiment", dict.fromkeys(map(str, range(55_000)), 0), True)
    yield as_file("a 1-bit PNG of 64 megapixels", "/api/cut-out", huge)
    yield as_file(
        "an RGBA PNG of 64 megapixels", "/api/cut-out", picture("RGBA", 8000, "png", compress_level=1)
    )
    yield as_file(
        "a progressive JPEG of 64",
        "/api/cut-out",
        picture("RGB", 8000, "jpeg", progressive=True, subsampling=0),
    )
    yield as_file("a WebP of 25 megapixels", "/api/cut-out", picture("RGB", 5000, "webp", method=0))
    yield as_json(
        "24 PNGs of 5 megapixels",
        "/api/advise",
        {"prompt": pictured([picture("1", 2300, "png", n) for n in range(24)])},
    )
    yield as_file(
        "4 MB of YAML",
        "/api/read",
        "text: Go."
        + objects
        + "\n# \u201ca\u201d, and so on, to the very end of a long line of remarks." * 19_000
        + "\n# "
        + "x" * 2 * 10**6,
    )
    yield as_json("a full table, shuffled", "/api/shuffle", {"prompt": crowded()})
    yield Case("its link's card", f"/p/{run}/card.jpg", {})
    yield Case("its link", f"/p/{run}", {})
    yield Case("its longest run", f"/api/runs/{run}", {})


def measure(server: serving.Running, client: httpx.Client, case: Case, at_once: int) -> bool:
    def send() -> tuple[int, float]:
        start = time.perf_counter()
        with client.stream("POST" if case.sent else "GET", case.path, **case.sent) as answer:
            for _ in answer.iter_raw():
                pass
        return answer.status_code, time.perf_counter() - start

    status, waits, used = (
        Path(f"/proc/{server.process.pid}/status"),
        [0.0],
        sum(server.process.cpu_times()[:2]),
    )
    status.with_name("clear_refs").write_text("5")  # the peak of its memory begins anew
    with ThreadPoolExecutor(at_once) as pool:
        sending = [pool.submit(send) for _ in range(at_once)]
        while not all(each.done() for each in sending):
            waits.append(client.get("/healthz").raise_for_status().elapsed.total_seconds())
            time.sleep(0.02)
    code, seconds = map(max, zip(*(each.result() for each in sending), strict=True))
    used, peak = (
        sum(server.process.cpu_times()[:2]) - used,
        int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024,
    )
    print(
        case.name,
        code,
        *(f"{it:.2f}" for it in (seconds, used / at_once, max(waits))),
        peak // 10**6,
        sep=" | ",
        flush=True,
    )
    answered = 400 <= code < 500 and seconds < MAX_REFUSAL_SECONDS if case.past_a_limit else code == 200
    return answered and max(waits) < MAX_HEALTH_SECONDS and peak < CAP_BYTES


def main(at_once: str = "1") -> None:
    with tempfile.TemporaryDirectory() as folder:
        run = longest_run(home := Path(folder))
        with serving.server(home, "--workers", "1", "--no-previews") as server:
            server.process.rlimit(resource.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))
            headers = {"Authorization": f"Bearer {server.link.partition('token=')[2]}"}
            print("Request | Status | Seconds | CPU seconds each | Slowest /healthz | Peak MB")
            with httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=300) as client:
                results = [measure(server, client, case, int(at_once)) for case in cases(run)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main(*sys.argv[1:])

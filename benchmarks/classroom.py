"""A class of visitors at one address, each of whom runs a prompt about every 30 seconds, and browses.

python benchmarks/classroom.py [USERS] [MINUTES]

Every third of them follows each run up twice.
A run's wait is from the request to its last line, with the video made. The same prompts are first
run alone. The exit status is 1 on an error, a mixed-up run, or a 95th percentile over 5 lone runs.
"""

import json
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean, quantiles
from typing import NamedTuple

import httpx
import serving

from vima_core.prompt import Document
from vima_core.prompt.document import Turn
from vima_studio.library.examples import curated_collections

FOLLOW_UPS = [Turn(text="No, the other one."), Turn(text="Undo that.")]
PAUSE_SECONDS, MAX_RATIO = 30, 5
PROMPTS = [it.document() for each in curated_collections() for it in each.examples if not it.compared]


class Waited(NamedTuple):
    first_frame: float
    whole: float
    outcome: object
    frames: int
    id: str


def run(client: httpx.Client, prompt: Document, mark: str, earlier: Waited | None = None) -> Waited:
    start, first, frames = time.perf_counter(), 0.0, earlier.frames if earlier else 0
    going_on = {"from_frame": str(earlier.frames), "after": earlier.id} if earlier else {}
    body = prompt.model_copy(update={"title": mark}).model_dump(mode="json")
    with client.stream("POST", "/api/watch", params={"patches": "true", **going_on}, json=body) as answer:
        for message in map(json.loads, answer.raise_for_status().iter_lines()):
            frames += len((message["update"] or {}).get("frames", []))
            first = first or (time.perf_counter() - start) * bool(frames)
    whole, record = time.perf_counter() - start, message["finished"]["record"]
    client.get(message["finished"]["video"]).raise_for_status()
    if (record["document"], record["frames"]) != (body, frames):
        raise ValueError(f"{mark} got another run than its own")
    return Waited(first, whole, record["steps"], frames, message["finished"]["id"])


def browse(client: httpx.Client, rng: random.Random) -> None:
    client.post("/page/previews").raise_for_status()
    client.get("/api/collections?items=1").raise_for_status()
    found = client.get(
        "/api/prompts", params={"text": rng.choice(["", "star", "bowl", "put"])}
    ).raise_for_status()
    client.get(f"/p/{rng.choice(found.json())['id']}").raise_for_status()


def visit(
    url: str, user: int, until: float, lone: list[Waited], faults: list[str]
) -> list[tuple[int, Waited]]:
    rng, waits = random.Random(user), list[tuple[int, Waited]]()
    with httpx.Client(base_url=url, trust_env=False, timeout=300) as client:
        client.get("/api/me")
        due = time.monotonic() + rng.uniform(0, PAUSE_SECONDS)
        while due < until:
            time.sleep(max(due - time.monotonic(), 0))
            due += PAUSE_SECONDS * rng.uniform(0.7, 1.3)
            turns = len(waits) % (len(FOLLOW_UPS) + 1) if user % 3 == 0 else 0
            index, seen = waits[-1] if turns else (rng.randrange(len(PROMPTS)), None)
            prompt = PROMPTS[index].model_copy(update={"turns": FOLLOW_UPS[:turns]})
            try:
                waits.append((index, run(client, prompt, f"user {user}, run {len(waits)}", seen)))
                if not turns and waits[-1][1].outcome != lone[index].outcome:
                    raise ValueError(f"{PROMPTS[index].title} went another way than alone")
                time.sleep(rng.uniform(2, 10))
                browse(client, rng)
            except (httpx.HTTPError, KeyError, ValueError) as error:
                faults.append(repr(error))
    return waits


def main(users: str = "60", minutes: str = "10") -> None:
    faults: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        serving.server(Path(folder), "--public-url", "http://class.example") as server,
    ):
        lone, undone = [], []
        for index, prompt in enumerate(PROMPTS):
            with httpx.Client(base_url=server.url, trust_env=False, timeout=300) as client:
                client.get("/api/me")
                lone.append(run(client, prompt, "alone"))
                if index % 3 == 0 and lone[-1].outcome:
                    longer = prompt.model_copy(update={"turns": FOLLOW_UPS[1:]})
                    undone.append((lone[-1].first_frame, run(client, longer, "alone", lone[-1]).first_frame))
        until = time.monotonic() + 60 * float(minutes)
        with ThreadPoolExecutor(int(users)) as pool:
            visits = [pool.submit(visit, server.url, user, until, lone, faults) for user in range(int(users))]
            while time.monotonic() < until:
                time.sleep(60)
                held = sum(
                    path.stat().st_size for path in (Path(folder) / "unsaved").iterdir() if path.exists()
                )
                temporary = sum(1 for _ in Path(folder, "tmp").rglob("*"))
                memory = " + ".join(f"{each / 1e6:.0f}" for each in server.memory())
                print(
                    f"memory {memory} MB, unsaved runs {held / 1e6:.0f} MB, temporary files {temporary}",
                    flush=True,
                )
        waits = [wait for each in visits for _, wait in each.result()]
    print(f"{len(waits)} runs, {len(faults)} faults", *faults[:5], sep="\n")
    first, later = map(fmean, zip(*undone, strict=True))
    print(f"Alone, {len(undone)} prompts moved after {first:.2f} s, and their follow-ups after {later:.2f} s")
    ratios = {}
    for field in ("first_frame", "whole"):
        alone, cuts = (
            fmean(getattr(each, field) for each in lone),
            quantiles([getattr(each, field) for each in waits], n=20),
        )
        ratios[field] = cuts[18] / fmean(each.whole for each in lone)
        print(f"{field}: alone {alone:.2f} s; in class: median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s")
    print(f"The 95th percentile is {ratios['whole']:.1f} lone runs.")
    sys.exit(bool(faults) or ratios["whole"] > MAX_RATIO)


if __name__ == "__main__":
    main(*sys.argv[1:])

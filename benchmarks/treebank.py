"""Success on crowd-written commands from the Robot Commands Treebank (Kais Dukes, SemEval-2014 task 6).

python benchmarks/treebank.py FILE [POLICY]

FILE is a JSON list, which is not part of this project. Each item has a `kind`, a `prompt` document, the
object to `move`, and the one to put it `onto`.
"""

import json
import math
import sys
from collections import Counter
from pathlib import Path

from vima_core.models.checkpoint import DEFAULT_POLICY
from vima_core.models.device import use_one_thread
from vima_core.prompt import parse_document
from vima_core.runs.episode import Outcome
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE

_NEAR = 0.04


def is_met(outcome: Outcome, move: str, onto: str) -> bool:
    start, end = outcome.history[0], outcome.history[-1]
    stayed = (math.dist(start[name].at, end[name].at) <= POSITION_TOLERANCE for name in start if name != move)
    return outcome.ended == "stopped" and math.dist(end[move].at, start[onto].at) <= _NEAR and all(stayed)


def main(file: str, policy: str = DEFAULT_POLICY) -> None:
    use_one_thread()
    met, asked = Counter[str](), Counter[str]()
    for item in json.loads(Path(file).read_bytes()):
        asked[item["kind"]] += 1
        met[item["kind"]] += is_met(
            outcome_of(parse_document(item["prompt"]), policy), item["move"], item["onto"]
        )
    for kind, count in asked.items():
        print(f"{kind}: {met[kind]} of {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])

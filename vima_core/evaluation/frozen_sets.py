"""Two fixed lists of prompts on given tables: what visitors type, and what should be declined."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from vima_core.evaluation.cases import Case, CaseSuite
from vima_core.prompt import parse_document
from vima_core.tasks.language.patterns import load_wordings

_STEPS = 20


@cache
def _by_part(name: str, wordings: str) -> dict[str, list[dict[str, Any]]]:
    parts = defaultdict(list)
    for table in load_wordings(f"{name}-{wordings}"):
        for prompt in table["prompts"]:
            if name == "declines":
                part = prompt["decline"][0]
            elif prompt.get("goals"):
                part = "do_or_decline" if prompt.get("decline") else "do"
            else:
                part = "decline"
            parts[part].append({"objects": table["objects"], **prompt})
    return dict(sorted(parts.items()))


@dataclass(frozen=True)
class FrozenSet(CaseSuite):
    name: str
    """`visitors` or `declines`."""

    @property
    def _prompts(self) -> dict[str, list[dict[str, Any]]]:
        return _by_part(self.name, self.config.wordings)

    def parts(self) -> Sequence[str]:
        return [*self._prompts]

    def size(self, part: str, episodes: int | None) -> int:
        return len(self._prompts[part][:episodes])

    def case(self, part: str, index: int) -> Case:
        prompt = self._prompts[part][index]
        fields = {
            "text": prompt["text"],
            "objects": prompt["objects"],
            "max_steps": prompt.get("max_steps", _STEPS),
        }
        goals = prompt.get("goals") or [[{"idle": True}]]
        return Case(
            [parse_document({**fields, "goal": goal}) for goal in goals], tuple(prompt.get("decline", ()))
        )

"""The stored form of an experiment. Libraries and bundles keep these, so a new field needs a default."""

from collections.abc import Generator, Iterable
from itertools import cycle, product, starmap
from operator import not_
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, field_serializer

from vima_core.analysis.sweep import Perturbation, Sweep
from vima_core.errors import UserError
from vima_core.external.names import public_name
from vima_core.prompt import Document
from vima_core.runs.record import Attempt

MAX_PROMPTS, MAX_LAYOUTS, MAX_CELLS = 12, 500, 3000


class Episodes(BaseModel, extra="forbid"):
    """One of the 17 tasks. Each of its layouts is a new episode."""

    task: str
    level: str


class Place(NamedTuple):
    layout: int
    perturbation: Perturbation | None
    prompt: int
    policy: str


class Setup(BaseModel):
    title: str = ""
    prompts: list[Document | Episodes]
    layouts: int
    policies: list[str]
    masks: str
    seed: int
    perturb: Sweep | None = Field(None, exclude_if=not_)

    @field_serializer("policies", "masks")
    def _without_folders(self, value: list[str] | str) -> list[str] | str:
        return Path(value).name if isinstance(value, str) else [*map(public_name, value)]

    def texts(self) -> list[str]:
        return [each.text if isinstance(each, Document) else each.task for each in self.prompts]

    def steps(self) -> list[Perturbation | None]:
        return [*self.perturb.steps()] if self.perturb else [None]

    def runs(self) -> int:
        return len(self.prompts) * self.layouts * len(self.policies) * len(self.steps())

    def grid(self) -> list[Place]:
        """Its cells, in the order in which they are run."""
        return [
            *starmap(
                Place, product(range(self.layouts), self.steps(), range(len(self.prompts)), self.policies)
            )
        ]

    def check_size(self) -> None:
        for name, count, most in (
            ("prompts", len(self.prompts), MAX_PROMPTS),
            ("layouts", self.layouts, MAX_LAYOUTS),
            ("runs", self.runs(), MAX_CELLS),
        ):
            if not 1 <= count <= most:
                raise UserError(f"An experiment has 1 to {most:,} {name}, and this one would have {count:,}.")

    @staticmethod
    def pack(attempt: Attempt) -> dict[str, Any]:
        """Leave out the pictures, which are the prompt's on every layout."""
        pictures: Any = {"document": {"photos": True, "objects": {"__all__": {"image"}}}}
        return attempt.model_dump(mode="json", exclude=pictures, exclude_defaults=True)

    def unpack(self, cells: Iterable[dict[str, Any]]) -> Generator[Attempt]:
        prompts = cycle(prompt for prompt in self.prompts for _ in self.policies)
        for cell, prompt in zip(cells, prompts, strict=False):
            attempt = Attempt.model_validate(cell)
            if isinstance(prompt, Document):
                images = {name: {"image": thing.image} for name, thing in prompt.objects.items()}
                objects = {
                    name: it.model_copy(update=images.get(name))
                    for name, it in attempt.document.objects.items()
                }
                attempt.document = attempt.document.model_copy(
                    update={"objects": objects, "photos": prompt.photos}
                )
            yield attempt

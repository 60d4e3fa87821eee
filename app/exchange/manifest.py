"""The layout of a bundle: a zip of `manifest.json` and the folders `prompts`, `experiments` and `media`.

Users keep bundles, so a new field needs a default, and any other change a new `format`.
"""

from typing import Annotated, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, Field

from ..library.access import ID
from ..library.collections import MAX_ITEMS

NAME, FORMAT = "manifest.json", 1

Id = Annotated[str, Field(pattern=f"^{ID}$")]
Items = TypeVar("Items")
FailFast = Annotated[Items, Field(fail_fast=True)]
"""A list of a million bad items would otherwise give a million errors."""
Count = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[AwareDatetime, Field(ge="0002-01-01T00:00:00Z", le="9998-01-01T00:00:00Z")]


class Run(BaseModel):
    id: Id
    created: Time
    record: Annotated[str, Field(pattern=r"^[0-9a-f]{64}\.json\.gz$")]
    video: Annotated[str, Field(pattern=r"^[0-9a-f]{64}\.mp4$")] | None = None


class Rate(BaseModel):
    policy: str
    successes: Count
    judged: Annotated[Count, Field(ge=1)]


class Version(BaseModel):
    id: Id
    parent: Id | None = None
    created: Time
    notes: str = ""
    tags: FailFast[list[str]] = []
    runs: FailFast[list[Run]] = []
    rate: Rate | None = None

    @property
    def file(self) -> str:
        return f"prompts/{self.id}.json"


class Prompt(BaseModel):
    id: Id
    created: Time
    author: str
    task: Annotated[str, Field(pattern=r"^\w{1,64}$")] | None = None
    source: Id | None = None
    source_version: Id | None = None
    versions: Annotated[list[Version], Field(min_length=1, fail_fast=True)]
    """The latest is last."""


class Item(BaseModel):
    prompt: Id
    run: Id | None = None


class Collection(BaseModel):
    id: Id
    created: Time
    author: str
    title: str
    notes: str = ""
    items: Annotated[list[Item], Field(max_length=MAX_ITEMS)]


class Experiment(BaseModel):
    id: Id
    created: Time
    author: str

    @property
    def file(self) -> str:
        """Lines of JSON: the set-up, and then each cell, as `library.experiment_record` defines them."""
        return f"experiments/{self.id}.jsonl"


class Manifest(BaseModel):
    kind: Literal["vima-studio bundle"] = "vima-studio bundle"
    format: int = FORMAT
    prompts: FailFast[list[Prompt]] = []
    collections: FailFast[list[Collection]] = []
    experiments: FailFast[list[Experiment]] = []

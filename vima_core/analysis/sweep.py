"""The ways to make a policy's work harder, and how much of one to try. Experiments store these."""

from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, model_validator

from vima_core.errors import UserError, suggest

Name = Literal["distractors", "mask_words", "swap_words", "nonsense", "missed_detections", "false_detections"]
MAX_VALUES = 12


class Kind(NamedTuple):
    label: str
    most: int
    """1 for a share; more for a count."""
    usual: tuple[float, ...]


KINDS: dict[Name, Kind] = {
    "distractors": Kind("Objects added to the table", 10, (0, 2, 4, 8)),
    "mask_words": Kind("Share of the words masked", 1, (0, 0.2, 0.5, 1)),
    "swap_words": Kind("Share of the words swapped", 1, (0, 0.2, 0.5, 1)),
    "nonsense": Kind("Share of the words made nonsense", 1, (0, 0.2, 0.5, 1)),
    "missed_detections": Kind("Share of the detections missed", 1, (0, 0.1, 0.2, 0.5)),
    "false_detections": Kind("False detections in each look", 10, (0, 1, 2, 4)),
}


class Perturbation(BaseModel, frozen=True):
    name: Name
    value: float

    def __str__(self) -> str:
        return f"{self.name}={self.value:g}"


class Sweep(BaseModel, extra="forbid"):
    name: Name
    values: list[float]

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        self.values, most = sorted(set(self.values)), KINDS[self.name].most
        if not 1 <= len(self.values) <= MAX_VALUES:
            raise UserError(f"{self.name}: give 1 to {MAX_VALUES} values.")
        for value in self.values:
            if not 0 <= value <= most or (self.name == "distractors" and value % 1):
                noun = "share" if most == 1 else "whole number" if self.name == "distractors" else "number"
                raise UserError(f"{self.name}: give a {noun} from 0 to {most}, not {value:g}.")
        return self

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `NAME=VALUE,VALUE`, in which a share may be a percentage."""
        name, _, listed = text.partition("=")
        if (name := name.strip().lower().replace("-", "_")) not in KINDS:
            raise UserError(f"There is no perturbation {name!r}. {suggest(name, KINDS)}")
        words = listed.replace(",", " ").split()
        try:
            values = [float(it.removesuffix("%")) / (100 if it.endswith("%") else 1) for it in words]
        except ValueError:
            values = []
        if not values:
            usual = ",".join(f"{it:g}" for it in KINDS[name].usual)
            raise UserError(f"{name}: give numbers, as in {name}={usual}.")
        return cls(name=name, values=values)

    def steps(self) -> list[Perturbation]:
        return [Perturbation(name=self.name, value=value) for value in self.values]

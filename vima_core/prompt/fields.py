"""The kinds of value in a prompt document, and the base class of its parts."""

import re
from collections.abc import Container, Iterator
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, model_validator

from vima_core.world.workspace import X_RANGE, Y_RANGE

MAX_OBJECTS = 24

Name = Annotated[str, Field(min_length=1, max_length=80)]
Source = Annotated[str, Field(min_length=1)]
"""The name of a picture file, or a data URI."""
Degrees = Annotated[float, Field(ge=-3600, le=3600)]
Height = Annotated[float, Field(ge=0.25, le=3)]
"""A factor on a shape's usual height."""
Size = Annotated[float, Field(ge=0.6, le=1.5)]
"""A factor on its usual width."""
Place = tuple[
    Annotated[float, Field(ge=X_RANGE[0], le=X_RANGE[1])],
    Annotated[float, Field(ge=Y_RANGE[0], le=Y_RANGE[1])],
]


def lowered(value: object) -> object:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _with_field_names(data: dict[object, object], fields: Container[str]) -> dict[object, object]:
    spelt: dict[object, object] = {}
    for key, value in data.items():
        field = re.sub(r"[ -]", "_", str(lowered(key)))
        if (name := field if field in fields else key) in spelt:
            raise ValueError(f"give `{name}` once, and not also as `{key}`")
        spelt[name] = value
    return spelt


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    def __repr_args__(self) -> Iterator[tuple[str | None, object]]:
        """A picture would fill the screen."""
        for name, value in super().__repr_args__():
            yield (
                name,
                f"{value[:24]}…" if isinstance(value, str) and value.startswith("data:image/") else value,
            )

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: object) -> object:
        """A field left blank is a field left out. A field's name may be in any case, and have spaces."""
        if isinstance(data, dict):
            if not data.keys() <= cls.model_fields.keys():
                data = _with_field_names(data, cls.model_fields)
            blank = [key for key in cls.model_fields if data.get(key) is None]
            blank += [key for key in ("shape", "texture") if data.get("image") and data.get(key) == ""]
            return {key: value for key, value in data.items() if key not in blank}
        return {} if data is None else data

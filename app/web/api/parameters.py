"""Types that several routes take."""

from typing import Annotated

from fastapi import Body, Query
from pydantic import Field, PlainValidator

from vima_core.prompt import Document, parse_document

Checked = Annotated[
    Document, PlainValidator(lambda data: parse_document(data), json_schema_input_type=Document)
]
Prompt = Annotated[Checked, Body(embed=True)]
Key = Annotated[
    str | None,
    Field(max_length=64, description="Any text. A request that is repeated with it makes nothing twice."),
]
Count = Annotated[int, Query(ge=0, le=10**9)]
PageSize = Annotated[int, Query(ge=1, le=100)]


def raw_body(*kinds: str) -> dict[str, object]:
    """Describes a body that a route reads for itself."""
    return {
        "requestBody": {"required": True, "content": {kind: {"schema": {"type": "string"}} for kind in kinds}}
    }

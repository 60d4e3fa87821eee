"""Writes a document as a prompt file."""

import yaml

from vima_core.prompt.document import Document


def to_yaml(document: Document) -> str:
    fields = {"format": document.format, **document.model_dump(mode="json", exclude_defaults=True)}
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)

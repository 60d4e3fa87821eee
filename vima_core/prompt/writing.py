"""Writes a document as a prompt file."""

import yaml

from vima_core.prompt.document import Document
from vima_core.prompt.typed_text import CURLY


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Outside straight quotes, curly ones would be read as quoting."""
        return super().represent_scalar(tag, value, '"' if set(value) & set(CURLY) else style)


def to_yaml(document: Document) -> str:
    fields = {"format": document.format, **document.model_dump(mode="json", exclude_defaults=True)}
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )

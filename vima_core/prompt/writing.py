"""Writes a document as a prompt file."""

import yaml

from vima_core.prompt.document import Document
from vima_core.prompt.yaml_syntax import CURLY


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Text that begins with a curly quote would otherwise be read as being inside it."""
        return super().represent_scalar(tag, value, '"' if value.startswith(tuple(CURLY)) else style)


def to_yaml(document: Document) -> str:
    fields = {"format": document.format, **document.model_dump(mode="json", exclude_defaults=True)}
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )

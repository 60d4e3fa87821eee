"""The prompt document: text, objects, demo frames and an optional goal."""

from vima_core.errors import PromptError
from vima_core.prompt.document import Document
from vima_core.prompt.reading import parse_document, read_document

__all__ = ["Document", "PromptError", "parse_document", "read_document"]

"""The prompt library: rows in a database, and media in files named by their content."""

from .store import Entry, Library

__all__ = ["Entry", "Library"]

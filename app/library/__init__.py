"""The prompt library: rows in a database, and media in files named by their content."""

from .collections import Collection
from .entries import Entry
from .store import Library

__all__ = ["Collection", "Entry", "Library"]

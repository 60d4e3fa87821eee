"""The prompt library: rows in a database, and media in files named by their content."""

from .access import OWNER, VISITOR, Standing, User
from .collections import Collection
from .entries import Entry
from .search import Query
from .store import Library

__all__ = ["OWNER", "VISITOR", "Collection", "Entry", "Library", "Query", "Standing", "User"]

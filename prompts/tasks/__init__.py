"""One episode of each of the 17 tasks."""

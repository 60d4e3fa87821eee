"""Prompt files that ship with the package."""

"""Prompts that show what to do in demo frames."""

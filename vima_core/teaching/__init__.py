"""Teaches a policy a few prompts, and measures what that did."""

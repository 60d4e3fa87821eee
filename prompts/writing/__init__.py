"""The examples of "Writing prompts"."""

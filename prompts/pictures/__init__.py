"""Prompts whose objects are cut out of model-drawn pictures."""

"""Moves work in and out of a library: bundles, prompt files and recorded episodes."""

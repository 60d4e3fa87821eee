"""The learned policy. It decides from object tokens and words alone."""

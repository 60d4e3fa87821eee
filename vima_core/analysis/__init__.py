"""Questions about a prompt or a run: warnings, counterfactuals and experiments."""

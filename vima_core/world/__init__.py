"""The simulated table: its objects, their physics and their pictures."""

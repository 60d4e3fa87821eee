"""The networks and their checkpoints. They get pixels and words, and never the world's state."""

"""Playing a prompt with a policy: the loop, its record, and replay."""

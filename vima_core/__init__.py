"""The world, tasks, perception, policy, training and evaluation behind VIMA Studio."""

"""The policy of the VIMA paper, which runs the checkpoints that its authors published."""

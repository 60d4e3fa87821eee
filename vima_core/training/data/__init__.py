"""What the models train on: random tables, and the expert's demonstrations with their labels."""

"""The default policy: a reader writes a plan from the prompt, and a controller carries it out clause by clause."""

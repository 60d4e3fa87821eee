"""The default policy: a reader writes a plan, and a controller carries it out clause by clause."""

"""Free wording: a tree of clauses gives a goal on a table, and many ways to ask for it."""

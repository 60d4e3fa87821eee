"""Users' own policies: a class, an object or a server, each with VIMA-Bench's observations and actions."""

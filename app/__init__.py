"""VIMA Studio: the page, the HTTP API, the command line and the prompt library."""

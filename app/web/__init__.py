"""The web server: the HTTP API, sign-in, security and rate limits."""

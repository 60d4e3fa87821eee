"""The image's health check. It fails unless the server on this port, or on 7860, can run prompts."""

import sys
from http.client import HTTPConnection

connection = HTTPConnection("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 7860, timeout=10)
connection.request("GET", "/healthz")
sys.exit(connection.getresponse().status != 200)

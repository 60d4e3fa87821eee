"""The process in which a user's class runs. It answers pickled requests on its standard streams."""

import faulthandler
import os
import pickle
import signal
import sys
from pathlib import Path

from vima_core.errors import UserError
from vima_core.external.calls import DirectClient, PolicyError, users_code
from vima_core.external.importing import named_code


def _build(name: str) -> tuple[DirectClient, str | None]:
    """The policy, and the file that holds its class."""
    maker = named_code(name, PolicyError)
    with users_code("its start"):
        built = maker()
    return DirectClient(built), getattr(sys.modules.get(maker.__module__), "__file__", None)


def main(name: str, crash_log: str) -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what the policy prints must spoil neither the answers nor the caller's JSON
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends with its caller, which may first finish a run
    faulthandler.enable(log := Path(crash_log).open("w"))  # noqa: SIM115
    client, answer = None, object()
    while requests.peek(1):
        call, arguments, seconds = pickle.load(requests)
        # This watchdog needs no lock of Python's, and works even if the caller has been killed.
        faulthandler.dump_traceback_later(seconds, exit=True, file=log)
        try:
            if client:
                answer = getattr(client, call)(*arguments)
            else:
                client, source = _build(name)
                answer = client.stops, source
        except UserError as error:
            answer = error
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.flush()
        pickle.dump(answer, answers)
        answers.flush()
    Path(crash_log).unlink(missing_ok=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

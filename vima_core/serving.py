"""Serves a policy by openpi's websocket protocol. Each connection plays episodes of its own."""

import logging
import socket
import threading
import time
from contextlib import nullcontext, suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.sync.server import Server, ServerConnection, serve

from vima_core.errors import UserError
from vima_core.external.calls import PolicyError
from vima_core.external.names import is_external, public_name
from vima_core.external.openpi import MAX_MESSAGE_BYTES, pack, unpack
from vima_core.external.replies import ACTION_NAMES, as_vector
from vima_core.vimabench import Agent
from vima_core.world.workspace import MaskSource

log = logging.getLogger(__name__)


def policy_server(listener: socket.socket, policy: str, masks: MaskSource) -> Server:
    """A policy that cannot be loaded is refused here. Call `serve_forever` on the result."""
    metadata = {"policy": public_name(policy), "stops": Agent(policy, masks).stops, "actions": ACTION_NAMES}
    turn = nullcontext() if is_external(policy) else threading.Lock()  # connections share our weights

    def handle(connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                with turn:
                    session = _Session(policy, masks)
                connection.send(pack(metadata))
                for message in connection:
                    with turn:
                        answer = session.infer(message)
                    connection.send(pack(answer))
            except UserError as error:
                log.error("%s", f"{error}\n{error.traceback}" if isinstance(error, PolicyError) else error)
                connection.send(str(error))
                connection.close(CloseCode.INTERNAL_ERROR)

    # Only browsers send an origin, and no web site has business here.
    return serve(
        handle,
        sock=listener,
        origins=[None],
        compression=None,
        ping_interval=None,
        max_size=MAX_MESSAGE_BYTES,
    )


class _Session:
    def __init__(self, policy: str, masks: MaskSource) -> None:
        if not is_external(policy):
            from vima_core.models.device import use_one_thread

            use_one_thread()
        self._agent, self._prompt = Agent(policy, masks), None

    def infer(self, message: str | bytes) -> dict[str, Any]:
        began = time.monotonic()
        try:
            obs = unpack(message.encode() if isinstance(message, str) else message)
            if not isinstance(obs, dict):
                raise ValueError("it must be a dictionary")
            self._take_prompt(obs)
            reply = self._agent.reply({"ee": 0} | obs)
        except KeyError as error:
            raise UserError(f"The observation has no key {error}.") from error
        except (IndexError, TypeError, ValueError) as error:
            raise UserError(f"The observation cannot be read: {error}.") from error
        return {
            **(reply.bench_action() or {}),
            "stop": not reply.action,
            "actions": as_vector(reply.action)[None],
            **reply.model_dump(exclude={"poses"}, exclude_defaults=True),
            "server_timing": {"infer_ms": 1000 * (time.monotonic() - began)},
        }

    def _take_prompt(self, obs: dict[str, Any]) -> None:
        """Remove its keys. An episode begins with `reset`, or with a prompt that is not the last one."""
        prompt = obs.pop("prompt") if self._prompt is None else obs.pop("prompt", self._prompt)
        assets, reset, follow_up = (obs.pop(key, None) for key in ("prompt_assets", "reset", "follow_up"))
        if follow_up:
            self._agent.follow_up(prompt, assets or {})
        elif reset or prompt != self._prompt:
            self._agent.reset(prompt, assets or {})
        self._prompt = prompt

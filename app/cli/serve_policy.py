"""`vima-studio serve-policy`."""

from contextlib import suppress

from vima_core.models.checkpoint import DEFAULT_POLICY

from .options import Host, Masks, Policy, Port, listen


def serve_policy(
    policy: Policy = DEFAULT_POLICY, masks: Masks = "detector", host: Host = "127.0.0.1", port: Port = 8000
) -> None:
    """Serve a policy by openpi's websocket protocol."""
    with listen(host, port) as listener:
        from vima_core.serving import policy_server

        with policy_server(listener, policy, masks) as server, suppress(KeyboardInterrupt):
            address = f"[{host}]" if ":" in host else host
            print(
                f"The policy is at ws://{address}:{listener.getsockname()[1]}  (Ctrl+C stops it)", flush=True
            )
            server.serve_forever()

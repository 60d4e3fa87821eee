"""A user's policy behind our own interface."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from vima_core.external.calls import AgentLike, Client, ThreadClient
from vima_core.external.layout import bench_observation, bench_prompt
from vima_core.external.names import check_name, file_of, is_server
from vima_core.external.openpi import WebsocketClient
from vima_core.external.process import ProcessClient
from vima_core.external.replies import Reply
from vima_core.models.checkpoint import STAND_INS
from vima_core.models.interface import Decision, Observation, Picture, Policy
from vima_core.utils.arrays import Pixels


def here(name: str) -> str:
    """On a cluster's node, name the copy of the file that came with the job."""
    copy: Path | None = STAND_INS.get(file_of(name))
    name = f"{copy}:{name.rpartition(':')[2]}" if copy else name
    check_name(name)
    return name


def client_for(policy: str | AgentLike) -> Client:
    if not isinstance(policy, str):
        return ThreadClient(policy)
    name = here(policy)
    return WebsocketClient(name) if is_server(name) else ProcessClient(name)


@dataclass(frozen=True)
class ExternalDecision(Decision):
    reply: Reply
    rgb: Pixels
    """What it was shown."""


class ExternalPolicy(Policy):
    def __init__(self, policy: str | AgentLike) -> None:
        self._client = client_for(policy)
        self.stops = self._client.stops

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self._client.reset(*bench_prompt(prompt), follow_up=False)

    def follow_up(self, prompt: Iterable[str | Picture]) -> None:
        self._client.reset(*bench_prompt(prompt), follow_up=True)

    def act(self, observation: Observation) -> ExternalDecision:
        reply = self._client.act(bench_observation(observation))
        return ExternalDecision(reply.action, reply, observation.views.rgb, declined=reply.declined)

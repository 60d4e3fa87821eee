"""What a running server offers: the studio on warm workers, and the models that callers may name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from vima_core.errors import UserError, suggest
from vima_core.external.names import public_name
from vima_core.models.checkpoint import EXPERT, at_hand
from vima_core.models.perception import mask_sources

from ..home import TAUGHT, Home
from ..studio import Studio
from ..studio.teachings import Teachings
from ..workers.pool import WorkerPool
from .previews import Previews
from .rate_limit import RateLimit


@dataclass(frozen=True)
class Options:
    policies: Sequence[str]
    """Offered beside the shipped ones. The first is the default; likewise for `masks`."""
    masks: Sequence[str]
    public_url: str | None
    visitor_runs: int
    ray: str | None
    previews: bool


def video_url(name: str) -> str:
    """Where the server offers a video, saved or not."""
    return f"/videos/{name}"


class Service:
    """Callers choose policies and masks by name, and can never give a path, a class or a server."""

    def __init__(self, home: Home, workers: WorkerPool, options: Options) -> None:
        policy, source = options.policies[0], options.masks[0]
        self.workers, self.options = workers, options
        self._named = {public_name(each): each for each in (*at_hand(), EXPERT, *options.policies)}
        self.masks = {Path(each).name: each for each in (*mask_sources.NAMES, *options.masks)}
        self.default_policy, self.default_masks = public_name(policy), Path(source).name
        self.studio = Studio(home, workers, options.ray)
        self.teachings = Teachings(home.subfolder(TAUGHT))
        self.secret = self.studio.library.database.secret
        self.previews = Previews(self.studio, self.workers, None, options.previews)
        self.runs = RateLimit("runs", options.visitor_runs, " Signing in lifts it.")
        self.heavy_requests = RateLimit("heavy requests", 60)
        self.read_backs = RateLimit("read-backs", 60)
        self.requests, self.passwords = RateLimit("requests", 600), RateLimit("sign-ins", 10, browsers=5)

    @property
    def policies(self) -> dict[str, str]:
        taught = self.teachings.checkpoints()
        return self._named | {name: path for name, path in taught.items() if name not in self._named}

    def policy(self, name: str | None) -> str:
        return _offered("policy", name or self.default_policy, self.policies)

    def mask_source(self, name: str | None) -> str:
        return _offered("masks", name or self.default_masks, self.masks)

    def status(self) -> str:
        if not self.workers.ready:
            return "starting"
        return "the default policy cannot be loaded; the log tells why" if self.workers.fault else "ready"


def _offered(kind: str, name: str, choices: dict[str, str]) -> str:
    if name not in choices:
        raise UserError(f"This server has no {kind} {name[:80]!r}. {suggest(name, choices)}")
    return choices[name]

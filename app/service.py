"""What a running server offers: the studio on warm workers, and the policies that callers may name."""

from pathlib import Path

from vima_core import hub
from vima_core.checkpoint import EXPERT, Checkpoint, locate, shipped
from vima_core.errors import UserError, suggest
from vima_core.seeds import Stream
from vima_core.tasks import TASKS

from .home import Home
from .jobs import Job
from .studio import Studio
from .workers import Workers


def video_url(name: str) -> str:
    """Where the server offers a video, saved or not."""
    return f"/videos/{name}"


class Service:
    def __init__(self, home: Home, workers: int, policy: str) -> None:
        self._t5 = None if policy == EXPERT else Checkpoint(locate(policy)).config("policy")["t5"]
        self.default_policy = Path(policy).name
        self.policies = {**{name: name for name in (*shipped(), EXPERT)}, self.default_policy: policy}
        """From the names that callers see, to policies. Callers can never give a path."""
        self.studio = Studio(home)
        self.library = self.studio.library
        example = TASKS["visual_manipulation"].example(Stream.EXAMPLES.rng(0))
        self.workers = self.studio.performer = Workers(workers, [Job(example, policy, "detector", live=True)])

    def policy(self, name: str | None) -> str:
        name = name or self.default_policy
        if name not in self.policies:
            raise UserError(f"This server has no policy {name!r}. {suggest(name, self.policies)}")
        return self.policies[name]

    def status(self) -> str:
        if not self.workers.ready:
            return "starting"
        return "ready" if self._t5 is None or hub.cached(self._t5) else f"{self._t5} is not downloaded"

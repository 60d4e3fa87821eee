"""The video of a run. One that goes on from an earlier run begins with that one's frames."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from vima_core.runs.record import RunRecord
from vima_core.utils.arrays import Pixels
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.world.render.display import VIDEO_SIZE, SceneRenderer
from vima_core.world.render.video import join_videos, video_writer
from vima_core.world.sim import Moment
from vima_core.world.workspace import FRAME_RATE, Tool


class RunFilm:
    """Without a path, it only draws."""

    def __init__(self, path: Path | None, tool: Tool, stack: ExitStack) -> None:
        self._path, self._tool, self._stack = path, tool, stack
        self._writing = stack.enter_context(ExitStack())
        self._renderer: SceneRenderer | None = None
        self._add: Callable[[Pixels], None] | None = None
        self._new = path or Path()
        self._skipped, self._drawn = list[Moment](), 0

    @property
    def frames(self) -> int:
        return len(self._skipped) + self._drawn

    def skip(self, moment: Moment) -> None:
        """For the frames at the start, which have been seen before."""
        self._skipped.append(moment)

    def shoot(self, moment: Moment) -> Pixels:
        picture, self._drawn = self._draw(moment), self._drawn + 1
        if self._path:
            if not self._add:
                self._new = self._scratch("new") if self._skipped else self._path
                self._add = self._writing.enter_context(video_writer(self._new, VIDEO_SIZE, FRAME_RATE))
            self._add(picture)
        return picture

    def finish(self, record: RunRecord, earlier: tuple[Path, str] | None) -> None:
        """`earlier` is a video, with its run's `motion_until` the first new frame."""
        self._writing.close()
        if not (self._path and (count := len(self._skipped))):
            return
        new = {self._new: self._drawn} if self._drawn else {}
        if earlier and earlier[1] == record.motion_until(count):
            with suppress(FileNotFoundError):  # it may have been swept away since
                join_videos({earlier[0]: count, **new}, self._path)
                return
        with video_writer(opening := self._scratch("opening"), VIDEO_SIZE, FRAME_RATE) as add:
            for moment in self._skipped:
                stop_if_cancelled()
                add(self._draw(moment))
        join_videos({opening: count, **new}, self._path)

    def _draw(self, moment: Moment) -> Pixels:
        self._renderer = self._renderer or SceneRenderer(moment.scene, self._tool)
        return self._renderer.draw(*moment)

    def _scratch(self, name: str) -> Path:
        assert self._path
        path = self._path.with_suffix(f".{name}.mp4")
        self._stack.callback(path.unlink, missing_ok=True)
        return path

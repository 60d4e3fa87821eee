"""What `teach` tells while it works, and at the end."""

from pydantic import BaseModel, Field

from vima_core.prompt.document import Rules

MAX_LESSONS = 20


class Stage(BaseModel):
    doing: str
    done: int
    total: int


class Change(BaseModel):
    """Successes on the same fresh layouts."""

    name: str
    before: int
    after: int
    episodes: int


class LessonChange(Change):
    goal: Rules = Field(description="What it was judged by. A demonstration's is said in rules.")


class Report(BaseModel):
    lessons: list[LessonChange]
    tasks: list[Change] = Field(description="The 17 tasks.")

    def benchmark(self) -> Change:
        sums = {key: sum(getattr(it, key) for it in self.tasks) for key in ("before", "after", "episodes")}
        return Change(name=f"The {len(self.tasks)} tasks", **sums)

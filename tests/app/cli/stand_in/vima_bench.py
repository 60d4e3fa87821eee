"""Our own world behind VIMA-Bench's interface. Like the benchmark, it prints, and refuses some seeds."""

from types import SimpleNamespace

from vima_core.environment import VimaEnv

PARTITION_TO_SPECS = {"test": {"novel_object_generalization": {"rotate": {"level": "L3"}}}}
print("loaded")


class make(VimaEnv):
    task = SimpleNamespace(oracle_max_steps=3)

    def __init__(self, name, task_kwargs, seed, hide_arm_rgb):
        super().__init__(name, **task_kwargs)
        self._seed = seed

    def reset(self):
        if self._seed % 2:
            raise ValueError("no room")
        return super().reset(seed=self._seed)[0]

    def step(self, action):
        obs = super().step(action)[0]
        success = super().step(None)[4]["success"]
        return obs, 0, success, {"success": success}

"""Nothing that VIMA-Bench holds out reaches `bench` or its perception. The lists here are the benchmark's."""

import numpy as np
import pytest
from numpy.random import default_rng
from scipy import ndimage

from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.benchmark.splits import TRAINING, widened
from vima_core.training.data import clutter
from vima_core.training.data.mixes import BENCH
from vima_core.world import shapes, textures
from vima_core.world.render.policy_views import object_views
from vima_core.world.scene import Body, Pose
from vima_core.world.textures.partition import SET_1, SET_2

SHAPES = {"letter R", "diamond", "hexagon", "round", "star", "pallet", "pan"}
TEXTURES = {
    *("orange", "pink", "brick", "magma", "yellow swirl", "purple paisley"),
    *(
        "red and green stripe",
        "green and blue stripe",
        "red and purple polka dot",
        "yellow and green polka dot",
    ),
}
STOCK = clutter.object_pools(held_out=False)
DARK = {name for name in textures.CATALOGUE if name.startswith("dark ") and name[5:] not in SET_1}


@pytest.fixture(scope="module")
def pools():
    """Every name that perception's tables or the mix's splits can draw."""
    splits = [TRAINING, widened(False)]
    looks = {
        name
        for s in splits
        for name in s.mover_textures + s.base_textures + s.baseless_textures + s.stray_textures
    }
    darks = {f"dark {name}" for s in splits for name in s.mover_textures if textures.has_dark(name)}
    forms = {name for s in splits for name in s.movers + s.bases + s.asymmetric}
    return forms | set(STOCK.shape_names()), looks | darks | set(STOCK.texture_names())


def test_the_pools_hold_no_held_out_name(pools):
    assert set(textures.LIGHT) - set(SET_1) - set(SET_2) == TEXTURES
    assert not pools[0] & SHAPES
    assert not pools[1] & (TEXTURES | DARK)


def test_perceptions_tables_keep_to_the_pools(pools):
    bodies = [
        body for seed in range(150) for body in clutter.any_table(default_rng(seed), STOCK, hard=seed % 2)
    ]
    assert {body.shape.name for body in bodies} <= pools[0]
    assert {body.texture for body in bodies} <= pools[1]


def test_the_course_keeps_to_the_pools_and_to_the_training_tasks(pools):
    assert {TASKS[name].number for name in BENCH.weights} == set(range(1, 18)) - {8, 10, 13, 14}
    for seed in range(1200):
        _, prompt = BENCH.task(default_rng(seed))
        words = " ".join(part for part in prompt.parts() if isinstance(part, str)).lower()
        assert not any(
            word in words for word in ("texture", "motion", "touching", *TEXTURES & {"brick", "magma"})
        )
        assert not (" than " in words and ("is a " in words or "called" in words))
        for thing in prompt.objects.values():
            assert thing.shape.removeprefix("plate of ") in pools[0]
            assert thing.texture in pools[1]
        # L2 swaps the two sets of textures, so nothing that must move wears the second.
        movers = {rule.objects[0] for stage in prompt.stages() for rule in stage if rule.objects}
        assert not {prompt.objects[name].texture for name in movers} & set(SET_2)
        if len(prompt.frames) > 1 and len(list(prompt.stages())) > 1 and "start" not in prompt.frames:
            starts = {thing.at for thing in prompt.objects.values()}
            for frame in prompt.frames.values():
                assert {shown.at for name, shown in frame.items() if prompt.objects[name].at} <= starts | {
                    None
                }


def outline(name, yaw=0):
    """The rendered top view, centred and scaled to one area. It shares no code with the filter."""
    mask = object_views(Body(shapes.get_shape(name), "red", Pose((0, 0))), yaw).masks[0] > 0
    step = np.sqrt(mask.sum() / 500)
    grid = (np.mgrid[:64, :64] - 31.5) * step + np.array(ndimage.center_of_mass(mask))[:, None, None]
    return ndimage.map_coordinates(mask.astype(float), grid, order=1).ravel() > 0.5


def test_no_random_shape_is_nearer_to_a_held_out_one_than_the_seen_shapes_are(pools):
    own = {name: outline(name) for name in pools[0]}
    for held in SHAPES:
        turned = np.array([outline(held, yaw) for yaw in range(0, 360, 6)])
        overlaps = {
            name: ((turned & mask).sum(1) / (turned | mask).sum(1)).max()
            for name, mask in own.items()
            if shapes.get_shape(name).movable == (held in shapes.MOVERS)
        }
        seen = max(value for name, value in overlaps.items() if name in shapes.CATALOGUE)
        assert max(overlaps.values()) < max(seen, 0.8) + 0.02, held  # pixels blur the overlap a little


def test_no_invented_texture_has_the_colours_of_a_held_out_one(pools):
    def ordered(name):
        return np.sort(textures.get_texture(name)[::5, ::5].reshape(-1, 3), axis=0).astype(np.int16)

    held = np.array([ordered(name) for name in TEXTURES | DARK])
    invented = pools[1] - set(textures.CATALOGUE)
    assert min(np.abs(held - ordered(name)).mean(axis=(1, 2)).min() for name in invented) > 15

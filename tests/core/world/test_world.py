import gc
import math
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import document, thing

from vima_core.prompt.document import Thing
from vima_core.world import shapes, textures
from vima_core.world.render.arm import TOOL_LENGTH, rods
from vima_core.world.render.display import SceneRenderer, chip_picture
from vima_core.world.render.policy_views import object_views, table_views
from vima_core.world.sim import World
from vima_core.world.workspace import HOME, Action, top_view_to_table, wrap_degrees

PLACES = st.tuples(st.floats(0.32, 0.68), st.floats(-0.43, 0.43))


def after(scene, *actions, tool="suction"):
    with closing(World(scene, tool)) as world:
        for action in actions:
            list(world.act(action))
        return world.scene


def test_the_catalogue_is_whole_and_no_two_textures_are_alike():
    assert (len(shapes.MOVERS), len(shapes.CONTAINERS), len(shapes.MARKINGS)) == (21, 6, 4)
    assert len({textures.get_texture(name).tobytes() for name in textures.CATALOGUE}) == 49 + 33 + 1


@pytest.mark.parametrize("base", shapes.CONTAINERS)
def test_every_mover_can_be_put_in_every_container(base):
    for mover in shapes.MOVERS:
        table = document(bowl=thing(base, "blue", 0.5, 0.25), star=thing(mover, "red", 0.45, -0.25)).table()
        scene = after(table, Action((0.45, -0.25), (0.5, 0.25)))
        assert scene["star"].rests_on(scene["bowl"]), mover


@given(
    st.sampled_from([*shapes.MOVERS, *shapes.random_shape_names(20, "mover")]),
    PLACES,
    PLACES,
    st.floats(-180, 180),
)
def test_a_load_arrives_where_and_as_it_is_sent(shape, start, end, turn):
    body = Thing(shape=shape, texture="red", at=start, yaw=20).body()
    moved = after({"it": body}, Action(start, end, turn))["it"]
    assert math.dist(moved.at, end) < 0.003
    assert abs(wrap_degrees(moved.pose.yaw - 20 - turn)) < 1.5


@pytest.mark.parametrize("pick", [(0.3, 0.0), (0.5, 0.25)], ids=["the bare table", "a container"])
def test_a_grasp_at_nothing_movable_moves_nothing(pick):
    table = document().table()
    scene = after(table, Action(pick, (0.4, -0.4)))
    assert all(math.dist(scene[name].at, table[name].at) < 0.001 for name in table)


def test_a_load_set_on_an_edge_falls():
    table = document(heart=thing("block", "green", 0.6, 0.0), star=thing("block", "red", 0.4, -0.3)).table()
    centred, overhanging = (after(table, Action((0.4, -0.3), (0.6, y)))["star"] for y in (0.0, -0.055))
    assert centred.middle[2] == pytest.approx(0.105, abs=0.003)
    assert overhanging.middle[2] < 0.06


def test_the_spatula_pushes():
    table = {"it": Thing(shape="small block", texture="red", at=(0.6, 0.0)).body()}
    pushed = after(table, Action((0.62, 0.0), (0.4, 0.0)), tool="spatula")["it"]
    assert pushed.at == pytest.approx((0.43, 0.0), abs=0.012)


@given(PLACES)
def test_the_cameras_have_vima_benchs_geometry(at):
    rgb, masks = table_views([Thing(shape="block", texture="red", at=at).body()])
    rows, columns = np.nonzero(masks[0])
    assert top_view_to_table(rows.mean(), columns.mean()) == pytest.approx(at, abs=0.003)
    assert np.nonzero(masks[1])[0].max() == pytest.approx(63 + 177.8 * (at[0] + 0.035 - 0.41), abs=1.01)
    assert rgb[0, rows, columns].mean(axis=0) == pytest.approx(0.937 * np.array([255, 87, 89]), abs=1.5)


def test_every_shape_shows_in_a_prompt_picture_and_as_a_chip():
    for name in [*shapes.CATALOGUE, *shapes.random_shape_names(10, "base")]:
        body = Thing(shape=name, texture="random texture 3").body()
        rgb, masks = object_views(body)
        assert ((rgb.min(axis=-1) < 255) == (masks > 0)).all(), name
        alpha = chip_picture(body)[..., 3]
        assert alpha.min() == 0 < (alpha > 200).sum(), name


@given(PLACES, st.floats(0, 0.3))
def test_the_arm_reaches_the_tool_with_links_of_fixed_length(at, height):
    posed, resting = rods(np.array([*at, height, 0])), rods(HOME)
    assert posed[-2].end == pytest.approx([*at, height + TOOL_LENGTH], abs=1e-6)
    lengths = [[np.linalg.norm(rod.end - rod.start) for rod in arm] for arm in (posed, resting)]
    assert lengths[0] == pytest.approx(lengths[1])


def test_a_video_frame_follows_the_arm():
    table = document().table()
    renderer = SceneRenderer(table, "suction")
    resting, reaching = renderer.draw(HOME, table), renderer.draw(np.array([0.45, -0.25, 0.05, 0]), table)
    assert resting.shape == (360, 640, 4)
    assert 0.03 < (resting != reaching).any(axis=-1).mean() < 0.3
    assert (renderer.draw(HOME, table) == resting).all()


def test_worlds_leave_nothing_behind():
    def alive():
        World(document().table()).close()
        gc.collect()
        return len(gc.get_objects())

    alive()
    before = alive()
    assert [alive() for _ in range(3)][-1] - before < 30

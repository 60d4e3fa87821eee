"""Perception in dim light, on JPEG, under an arm, and where only the front view shows an object."""

import numpy as np
import pytest
from support import document, thing

from vima_core.evaluation.wrappers import degraded
from vima_core.models.loading import load_policy
from vima_core.models.perception import features as f
from vima_core.models.perception.backdrop import evenly_lit, off_white
from vima_core.models.perception.crops import measure
from vima_core.models.perception.front_only import front_only
from vima_core.world.render.arm import arm_matrices, arm_parts
from vima_core.world.render.policy_views import object_views, table_views


@pytest.mark.parametrize("light", [0.5, 0.75, 1, (0.9, 0.8, 0.7)])
def test_dim_or_tinted_light_is_evened_out(light):
    clean = table_views(document().table().values()).rgb
    assert (
        np.abs(
            evenly_lit((clean * np.array(light)).round().astype(np.uint8), False) - clean.astype(int)
        ).max()
        <= 2
    )


@pytest.mark.parametrize(("camera", "overlap"), [("clean", 1), ("jpeg", 0.85)])
@pytest.mark.parametrize(("shape", "texture"), [("star", "red"), ("frame", "blue"), ("bowl", "green swirl")])
def test_a_lone_object_is_told_from_its_white_ground(shape, texture, camera, overlap):
    views = object_views(document(it=thing(shape, texture)).objects["it"].body())
    found, true = off_white(degraded(views.rgb[0], camera)), views.masks[0] > 0
    assert (found & true).sum() >= overlap * (found | true).sum()


@pytest.mark.parametrize("shape", ["block", "heart", "small block", "letter M"])
def test_an_object_that_only_the_front_shows_is_placed_within_two_centimetres(shape):
    masks = table_views([document(it=thing(shape, "red", 0.4, -0.1)).table()["it"]]).masks
    boxes = [np.zeros((0, 4), int), measure(masks[1], 1)[0]]
    assert front_only([0], {}, [], boxes, anywhere=True)[0].at == pytest.approx((0.4, -0.1), abs=0.02)
    assert front_only([0], {}, [], boxes, anywhere=False) == {}


def test_dim_light_changes_no_token():
    policy, views = load_policy("studio"), table_views(document().table().values())
    clean, dim = (policy.see(views._replace(rgb=degraded(views.rgb, it))).tokens for it in ("clean", "dim"))
    assert np.sort(dim[:, f.AT], axis=0) == pytest.approx(np.sort(clean[:, f.AT], axis=0), abs=0.002)


def places(views):
    found = load_policy("studio").see(views._replace(masks=None)).tokens[:, f.AT]
    return found[found[:, 1].argsort()]


def test_jpeg_changes_no_object_or_place():
    views = table_views(document().table().values())
    spoilt = views._replace(rgb=np.stack([degraded(each, "jpeg") for each in views.rgb]))
    assert places(spoilt) == pytest.approx(places(views), abs=0.008)


@pytest.mark.parametrize("over", [(0.4, 0.05), (0.45, -0.25)], ids=["the bare table", "the star"])
def test_the_arm_is_no_object_and_hides_none(over):
    bodies, arm = document().table().values(), arm_matrices(np.array([*over, 0.3, 0]))
    hidden = table_views(bodies, list(zip(arm_parts("suction"), arm, strict=True)))
    assert places(hidden) == pytest.approx(places(table_views(bodies)), abs=0.025)


def test_a_block_in_a_bowl_of_its_own_colour_is_found_from_the_front():
    table = document(star=thing("block", "blue", 0.5, 0.25)).table()
    assert places(table_views(table.values()))[1:] == pytest.approx(np.array([(0.5, 0.25)] * 2), abs=0.01)

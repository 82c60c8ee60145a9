"""Congealing's stages: their resolutions, their selection and their export to the core."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import compute_distances, create_pyramid

from autoaam._core import Features
from autoaam.alignment.level import Aligned
from autoaam.alignment.stage import export_stages
from autoaam.config import MethodConfig
from autoaam.execution.context import ExecutionContext
from autoaam.execution.decisions import collect_decisions
from autoaam.geometry import points
from autoaam.geometry.region import Region
from autoaam.training.congealing.group import Group
from autoaam.training.congealing.stage_selection import list_steps, select_steps

CONFIG, CONTEXT = MethodConfig(), ExecutionContext(1)
REGION = Region((20, 20, 56, 56), (96, 96))
STEPS = [replace(CONFIG.sets.steps[0], resolution=56)]
STIFFNESS = CONFIG.refining.stiffness_factor


def create_group(images, offsets=0, marks=None):
    """Return a group whose meshes are the region's grid plus the (images, 1, 2) `offsets`."""
    mesh = REGION.grid(8)
    shapes = np.repeat(mesh.vertices[None], len(images), axis=0) + offsets
    aligned, pyramids = Aligned.at(shapes, np.ones(len(images))), list(map(create_pyramid, images))
    return Group(pyramids, mesh, aligned, REGION, Features.gradients, marks or {}, CONFIG, True)


def create_roughly_aligned_group(blobs, count, marks=None):
    centres = blobs.points[:count].mean(axis=1, keepdims=True)
    return create_group(blobs.images[:count], centres - 47.5, marks)


@pytest.fixture(scope="module")
def congealed(blobs):
    group = create_roughly_aligned_group(blobs, 8)
    steps = [CONFIG.sets.coarse_steps[0], *STEPS]
    return group.measure_residual(steps[0], CONTEXT)[0].refine_stages(steps, "", CONTEXT)


@pytest.mark.parametrize(
    ("region_size", "resolution", "expected"),
    [
        (40, 40, [100]),
        (200, 200, [85, 180]),
        (1000, 250, [85, 140, 250]),
        (1000, 1000, [85, 140, 384]),
    ],
)
def test_steps_end_at_the_bounded_resolution_of_the_region(region_size, resolution, expected):
    steps = list_steps(region_size, resolution, CONFIG.sets)
    assert [step.resolution for step in steps] == expected


def test_congealing_aligns_corresponding_points(blobs, congealed):
    def measure_error(group):
        marks = dict(enumerate(blobs.points[:8]))
        predictions = points.predict_left_out(group.mesh, group.aligned.shapes, np.ones(8), marks)
        return compute_distances(list(predictions.values()), blobs.points[:8]).mean()

    assert measure_error(create_roughly_aligned_group(blobs, 8)) > 1.5
    assert measure_error(congealed) < 0.4


def test_coarse_steps_are_used_only_if_the_images_correlate(blobs, random):
    identical = create_group([blobs.images[0]] * 6)
    unrelated = create_group(random.uniform(0, 255, (6, 96, 96)))
    with collect_decisions() as decisions:
        assert select_steps(identical, None, STEPS, CONTEXT) == [*CONFIG.sets.coarse_steps, *STEPS]
        assert select_steps(unrelated, None, STEPS, CONTEXT) == STEPS
    assert [decision.split()[2] for decision in decisions] == ["coarse", "direct"]


def test_stiff_steps_are_selected_only_if_the_texture_moves_against_the_marks(blobs):
    moving = create_roughly_aligned_group(blobs, 6, dict(enumerate(blobs.points[:6])))
    assert select_steps(moving, moving, STEPS, CONTEXT) == STEPS
    fixed = create_group(blobs.images[:6], marks=dict.fromkeys(range(6), blobs.points[0]))
    assert select_steps(fixed, fixed, STEPS, CONTEXT) == [STEPS[0].scale_stiffness(STIFFNESS)]


def test_last_stage_is_stiffened_only_for_a_rigid_object(congealed, random):
    steps = list_steps(REGION.side, REGION.side, CONFIG.sets)
    squares = np.pad(random.uniform(60, 255, (6, 2, 2)), [(0, 0), (1, 1), (1, 1)])
    rigid = create_group(np.kron(squares, np.ones((24, 24))))
    rigid = rigid.measure_residual(steps[0], CONTEXT)[0].refine_stages(steps, "", CONTEXT)
    assert rigid.select_stiffness(CONTEXT).stages[-1].step == steps[-1].scale_stiffness(STIFFNESS)
    assert congealed.select_stiffness(CONTEXT).stages[-1].step == STEPS[-1]


def test_exported_stages_have_the_mean_and_the_exemplars_to_8_bits(congealed):
    for stage, exported in zip(congealed.stages, export_stages(congealed.stages, 1), strict=True):
        expected = np.concatenate([stage.target[None], stage.exemplars])
        assert len(expected) > 4
        tolerance = np.abs(expected).max() / 127
        np.testing.assert_allclose(exported.textures.ravel(), expected.ravel(), atol=tolerance)
        assert (exported.scale, exported.channels) == (stage.level.scale, 1)


def test_exported_entries_return_to_the_base_shape_of_the_model(congealed):
    mesh, shape = congealed.mesh, congealed.mesh.vertices
    for stage in export_stages(congealed.stages, 1):
        mesh, shape = stage.mesh, mesh.locate(stage.entry).place(shape[None])[0]
    assert compute_distances(shape, congealed.mesh.vertices) < 0.05

"""Marks with more points than guide a registration."""

import numpy as np
from scipy.spatial import KDTree

import autoaam
from autoaam.alignment.constraints import deform_to_annotations
from autoaam.annotations.values import POSITION_TOLERANCE, PositionIndex
from autoaam.geometry import meshes
from autoaam.geometry.points import MAX_GUIDING_COUNT, MIN_GUIDING_COUNT, select_guiding_points
from autoaam.results.point_transfer import PointTransfer


def test_every_located_point_of_a_small_set_is_guiding(random):
    points = random.random((MAX_GUIDING_COUNT + 1, 2))
    points[7] = np.nan
    assert np.flatnonzero(~select_guiding_points(points, {0: points})).tolist() == [7]


def test_guiding_points_cover_the_object_and_each_partly_marked_image(random):
    points = np.vstack([0.01 * random.random((900, 2)), random.random((300, 2))])
    is_guiding = select_guiding_points(points, {0: points})
    assert is_guiding.sum() == MAX_GUIDING_COUNT
    assert KDTree(points[is_guiding]).query(points)[0].max() < 0.05
    partial = np.where(np.arange(len(points))[:, None] < 900, points, np.nan)
    assert is_guiding[:900].sum() < MIN_GUIDING_COUNT
    assert select_guiding_points(points, {0: partial})[:900].sum() >= MIN_GUIDING_COUNT


def test_position_index_finds_the_points_within_the_tolerance():
    near, far = 0.9 * POSITION_TOLERANCE, 1.1 * POSITION_TOLERANCE
    positions = [(5 + near, 3), (5, 3 + far), None, (5 - near, 3), (5 - far, 3), (5, 9), (0, 0)]
    index = PositionIndex(enumerate(positions))
    assert index.find_points((5, 3)) == [0, 3]
    assert index.find_points((0, 0)) == [6]


def test_images_are_deformed_together_as_they_are_alone(random):
    mesh, consensus = meshes.grid((0, 0, 40, 40), 5), random.uniform(5, 35, (6, 2))
    shapes = mesh.vertices + random.normal(0, 0.2, (4, *mesh.vertices.shape))
    annotations = {row: consensus + random.normal(0, 0.5, (6, 2)) for row in (3, 0, 1)}
    annotations[0][2] = np.nan
    expected = shapes
    for row, annotated in annotations.items():
        expected = deform_to_annotations(mesh, expected, consensus, {row: annotated})
    assert np.abs(expected - shapes).max() > 0.1
    np.testing.assert_allclose(
        deform_to_annotations(mesh, shapes, consensus, annotations), expected, atol=1e-6
    )


def test_build_with_many_points_transfers_all_of_them(random):
    examples = autoaam.synthetic.blobs(8, 64)
    corners = random.integers(4, size=(300, 2)) @ [5, 1]
    weights = random.dirichlet(np.ones(4), 300)
    cells = examples.points[:, corners[:, None] + [0, 1, 5, 6]]
    expected = np.einsum("pc,ipcx->ipx", weights, cells)
    marks = dict(enumerate(expected[:4].copy()))
    marks[3][5:] = np.nan
    run = autoaam.build(examples.images, marks=marks, training_steps=0)
    assert np.linalg.norm(run.transfer(marks) - expected, axis=2)[3:].mean() < 0.2
    order = np.r_[1, 0, 2:300]
    swapped = {row: points[order] for row, points in marks.items()}
    np.testing.assert_array_equal(PointTransfer.from_marks(run, swapped).columns, order)

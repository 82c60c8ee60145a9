"""Leave-one-out predictions of annotated images, and the rejection of wrong annotations."""

import numpy as np
import pytest
from helpers import compute_distances

from autoaam._core import MatchScores, MeshFit
from autoaam.config import UncertaintyConfig
from autoaam.geometry import meshes
from autoaam.workflows.items import Item
from autoaam.workflows.leave_one_out import (
    fit_annotations,
    predict_unguided,
    select_inlier_annotations,
)

MESH = meshes.grid((0, 0, 100, 100), 10)
BASE_POINTS = np.array([(20, 20), (80, 20), (50, 50), (20, 80), (80, 80)], float)
OFFSETS = 10.0 * np.arange(12).reshape(6, 2)  # of each image's mesh from the base shape


@pytest.fixture
def items():
    return [
        Item(row, str(row), (300, 300), np.nan, None, None, None, MESH.vertices + offset, False, 1)
        for row, offset in enumerate(OFFSETS)
    ]


@pytest.fixture
def annotations(random):
    return {
        str(row): BASE_POINTS + offset + random.normal(0, 0.2, BASE_POINTS.shape)
        for row, offset in enumerate(OFFSETS)
    }


def select_inliers(items, annotations, guided_quality=0.9, unguided_quality=0.9):
    """Return `select_inlier_annotations` with these qualities for row 0, and 0.9 for the others."""
    fits = {
        row: MeshFit(
            shape=MESH.vertices + offset,
            scores=MatchScores(quality=0.9 if row else unguided_quality),
        )
        for row, offset in enumerate(OFFSETS)
    }
    predictions = predict_unguided(MESH, items, fits, annotations)
    quality = np.array([guided_quality] + [0.9] * (len(items) - 1))
    config = UncertaintyConfig()
    return select_inlier_annotations(MESH, items, quality, fits, predictions, annotations, config)


def test_unguided_prediction_uses_the_unguided_mesh_and_the_other_annotations(items, annotations):
    fits = {0: MeshFit(shape=MESH.vertices + 7)}
    expected = predict_unguided(MESH, items, fits, annotations)[0]
    np.testing.assert_allclose(expected, BASE_POINTS + 7, atol=0.4)
    annotations["0"] += 1
    np.testing.assert_array_equal(predict_unguided(MESH, items, fits, annotations)[0], expected)


def test_predictions_precede_the_fit_of_meshes_to_annotations(items, annotations):
    annotations["0"][2] += 3
    predictions = fit_annotations(MESH, items, annotations)
    np.testing.assert_allclose(predictions["0"], BASE_POINTS + OFFSETS[0], atol=0.4)
    fitted = MESH.locate(BASE_POINTS).place(items[0].shape[None])[0]
    assert np.linalg.norm(fitted[2] - annotations["0"][2]) < 0.5
    assert compute_distances(items[1].shape, MESH.vertices + OFFSETS[1]) < 0.5


def test_single_outlier_point_is_removed_from_its_image(items, annotations):
    annotations["0"][3] += 15
    inliers, rejected_rows = select_inliers(items, annotations)
    expected = {name: points.copy() for name, points in annotations.items()}
    expected["0"][3] = np.nan
    np.testing.assert_equal(inliers, expected)
    assert rejected_rows == []


@pytest.mark.parametrize(
    ("guided_shift", "guided_quality", "unguided_quality", "is_rejected"),
    [(15, 0.4, 0.9, True), (15, 0.85, 0.9, False), (15, 0.2, 0.5, False), (0, 0.9, 0.9, True)],
    ids=["unguided is better", "both match", "neither matches", "the meshes are the same"],
)
def test_outlier_image_is_rejected_only_if_the_image_supports_its_unguided_mesh(
    items, annotations, guided_shift, guided_quality, unguided_quality, is_rejected
):
    annotations["0"] += 15
    items[0].shape += guided_shift
    inliers, rejected_rows = select_inliers(items, annotations, guided_quality, unguided_quality)
    assert rejected_rows == [0] * is_rejected
    assert np.isnan(inliers["0"]).sum() == is_rejected * BASE_POINTS.size

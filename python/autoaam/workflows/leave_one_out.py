"""Leave-one-out prediction of annotated images, and detection of wrong annotations."""

from collections.abc import Mapping, Sequence

import numpy as np

from .._core import MeshFit
from ..alignment.constraints import constrain_to_annotations
from ..config import UncertaintyConfig
from ..datatypes.arrays import Array
from ..execution.decisions import record_decision
from ..geometry import meshes, points, warps
from ..geometry.meshes import Mesh
from ..geometry.outline import is_same_mesh
from ..results.error_estimation import find_outlier_points
from .items import Item, index_marks_by_row, stack_field

# An image's annotations are rejected if the mesh that they guided has less than this fraction of
# the quality of its unguided mesh,
MAX_GUIDED_QUALITY_RATIO = 0.8
MIN_UNGUIDED_QUALITY_RATIO = 0.9  # and that one has this fraction of the sample's median quality.


def constrain_items(mesh: Mesh, items: Sequence[Item], annotations: Mapping[str, Array]) -> None:
    """Deform the meshes of the annotated `items` onto their `annotations`."""
    shapes, confidence = stack_field(items, "shape"), stack_field(items, "confidence")
    marks = index_marks_by_row(items, annotations)
    shapes = constrain_to_annotations(mesh, shapes, confidence, marks)
    for row in marks:
        items[row].shape = shapes[row]


def fit_annotations(
    mesh: Mesh, items: Sequence[Item], annotations: Mapping[str, Array]
) -> dict[str, Array]:
    """Constrain unflipped `items` that no annotation has guided, and return their predictions."""
    shapes, confidence = stack_field(items, "shape"), stack_field(items, "confidence")
    marks = index_marks_by_row(items, annotations)
    predictions = points.predict_left_out(mesh, shapes, confidence, marks)
    constrain_items(mesh, items, annotations)
    return {items[row].name: predicted for row, predicted in predictions.items()}


def predict_unguided(
    mesh: Mesh,
    items: Sequence[Item],
    unguided_fits: Mapping[int, MeshFit],
    annotations: Mapping[str, Array],
) -> dict[int, Array]:
    """Return, by row, the other annotated items' consensus on each of `unguided_fits`."""
    marks = index_marks_by_row(items, annotations)
    votes = points.map_annotations_to_base(mesh, stack_field(items, "shape"), marks)
    weights, rows = stack_field(items, "confidence")[list(marks)], list(marks)
    return {
        row: points.left_out(mesh, votes, weights, rows.index(row), fit.shape)
        for row, fit in unguided_fits.items()
    }


def select_inlier_annotations(
    mesh: Mesh,
    items: Sequence[Item],
    quality: Array,
    unguided_fits: Mapping[int, MeshFit],
    predictions: Mapping[int, Array],
    annotations: Mapping[str, Array],
    config: UncertaintyConfig,
) -> tuple[dict[str, Array], list[int]]:
    """Return `annotations` with NaN for outliers, and the rows whose marks are all rejected.

    `quality` is that of the guided meshes of `items`. A mesh that is not fitted to a wrong point
    keeps the evidence that the point is wrong.
    """
    residuals = []  # in pixels of the base shape
    for row, fit in unguided_fits.items():
        shape = warps.reflect_points(fit.shape) if fit.mirrored else fit.shape
        distances = np.linalg.norm(predictions[row] - annotations[items[row].name], axis=1)
        residuals.append(distances / abs(meshes.estimate_pose_factors(mesh.vertices, shape)))
    radius = np.hypot(*meshes.compute_bounds(mesh.vertices)[2:]) / 2
    outliers = find_outlier_points(
        np.array(residuals), config.min_dispute_distance * radius, config
    )
    inliers, rejected_rows = dict(annotations), []
    for row, residual, is_outlier in zip(unguided_fits, residuals, outliers, strict=True):
        name, unguided_quality = items[row].name, unguided_fits[row].scores.quality
        if 2 * is_outlier.sum() <= np.isfinite(residual).sum():
            inliers[name] = np.where(is_outlier[:, None], np.nan, inliers[name])
        # Otherwise the unguided detection has failed, unless it matches clearly better, or the
        # guided mesh has converged to it too.
        elif unguided_quality > MIN_UNGUIDED_QUALITY_RATIO * np.median(quality) and (
            unguided_quality > quality[row] / MAX_GUIDED_QUALITY_RATIO
            or is_same_mesh(unguided_fits[row].shape, items[row].reflect_points(items[row].shape))
        ):
            record_decision(f"The marks of {name} contradict its image and are not fitted")
            inliers[name] = np.full_like(inliers[name], np.nan)
            rejected_rows.append(row)
    return inliers, rejected_rows

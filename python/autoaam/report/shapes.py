"""The report's figures of the user's points: their principal components and their errors."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..datatypes.arrays import Array, sample_evenly
from ..geometry import meshes
from ..io.marks import LandmarkTable
from ..results.point_transfer import PointTransfer
from ..run import Run
from ..shape_analysis import MIN_POINT_COUNT, analyze_shapes, drop_unlocated, get_point_sliders
from .figures import ErrorMap, Scatter, create_error_map, create_scatter

SCATTER_SIZE = 500  # pixels
THUMBNAIL_SIZE = 56
MAX_PLOTTED_COUNT = 1000  # evenly spread; the components come from all the images
MAX_ERROR_IMAGE_COUNT = 50
# Beyond either limit, the report would wait for the sliding.
MAX_SLIDING_COUNT = 2000  # images
MAX_SLIDING_COST = 2e7  # images times the square of the slider count


@dataclass(frozen=True)
class ScorePlot:
    scatter: Scatter
    thumbnails: list[tuple[float, float, bytes]]  # the plot position of the centre, and a JPEG
    thumbnail_size: int = THUMBNAIL_SIZE


def _create_thumbnail(run: Run, row: int) -> bytes:
    """Return the object in the pose of the base shape, at twice the displayed size."""
    image, vertices = Image.open(io.BytesIO(run.previews[row])), run.model.mesh.vertices
    x, y, width, height = meshes.compute_bounds(vertices)
    size, extent = 2 * THUMBNAIL_SIZE, max(width, height)
    base = (vertices - (x + width / 2, y + height / 2)) * size / extent + size / 2
    shape = (run.shapes[row] + 0.5) * image.size / run.table.sizes[row]
    affine = np.linalg.lstsq(np.column_stack([base, np.ones(len(base))]), shape)[0]
    thumbnail = image.transform(
        (size, size), Image.Transform.AFFINE, affine.T.ravel().tolist(), Image.Resampling.BILINEAR
    )
    thumbnail.save(output := io.BytesIO(), "JPEG")
    return output.getvalue()


def _select_separated(positions: Array, candidates: list[int]) -> list[int]:
    """Return candidates whose thumbnails do not overlap, starting from the outermost."""
    distances = np.linalg.norm(positions - positions.mean(axis=0), axis=1)
    selected: list[int] = []
    for index in sorted(candidates, key=lambda index: -distances[index]):
        gaps = np.abs(positions[selected] - positions[index]).max(axis=1)
        if (gaps > 1.5 * THUMBNAIL_SIZE).all():
            selected.append(index)
    return selected


def create_score_plot(run: Run, data: LandmarkTable) -> ScorePlot | None:
    """Return the first two components of `export scores`, if the points have that many."""
    data = drop_unlocated(data)
    if len(data.names) < MIN_POINT_COUNT or data.trusted.sum() < 3:
        return None
    sliding_cost = len(data.images) * len(get_point_sliders(data)) ** 2
    if sliding_cost > MAX_SLIDING_COST or (sliding_cost and len(data.images) > MAX_SLIDING_COUNT):
        return None
    if not np.ptp(data.points[data.trusted], axis=1).any(axis=1).all():
        return None
    analysis = analyze_shapes(data)
    plotted = sample_evenly(len(analysis.rows), MAX_PLOTTED_COUNT)
    rows, pca = analysis.rows[plotted].tolist(), analysis.pca
    first, second = (f"PC{k + 1} ({pca.variance_fractions[k]:.0%})" for k in (0, 1))
    scatter = create_scatter(
        "Principal components of the points' shapes, as in export scores.",
        (first, second),
        pca.project(analysis.coordinates[plotted])[:, :2],
        [run.names[row] for row in rows],
        SCATTER_SIZE,
    )
    candidates = [index for index, row in enumerate(rows) if row in run.previews]
    thumbnails = [
        (scatter.points[index][0], scatter.points[index][1], _create_thumbnail(run, rows[index]))
        for index in _select_separated(np.array(scatter.points), candidates)
    ]
    return ScorePlot(scatter, thumbnails)


def create_held_out_error_map(run: Run) -> ErrorMap | None:
    """Return the errors on the marks that the build held out, if there are any."""
    names = run.model.point_names or list(map(str, range(len(run.model.points))))
    stride = 1 + len(run.marks) // MAX_ERROR_IMAGE_COUNT
    if not (
        run.marks
        and names
        and (errors := PointTransfer.from_marks(run, run.marks).compute_residuals(stride))
    ):
        return None
    scales = np.abs(
        meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes[list(errors)])
    )
    return create_error_map(run.model, names, np.array([*errors.values()]) / scales[:, None])

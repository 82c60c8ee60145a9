"""What the page shows of a run: predicted points, their uncertainty, and the review order."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..datatypes.arrays import Array
from ..geometry.meshes import estimate_pose_factors
from ..io.project.reading import bind_run, get_training_marks
from ..io.transfer import merge_marks_and_predictions, resolve_marks
from ..run import Run


@dataclass(frozen=True)
class Predictions:
    run: Run
    status: Sequence[str]
    review_order: list[str]  # every image name, worst first
    point_ids: list[int] = field(default_factory=list)  # for each column
    positions: Array | None = None  # (images, points, 2)
    radii: Array | None = None  # (images, points), in pixels
    error: float | None = None  # the expected mean, in pixels
    suggested_images: list[str] = field(default_factory=list)  # to mark next
    disputes: list[str] = field(default_factory=list)

    def get_points(self, row: int) -> dict[int, list[float | None]]:
        """Return x, y and the uncertainty of each point that has a prediction."""
        if self.positions is None or self.radii is None:
            return {}
        values = np.column_stack([self.positions[row], self.radii[row]]).round(2)
        return {
            point: [x, y, radius if np.isfinite(radius) else None]
            for point, (x, y, radius) in zip(self.point_ids, values.tolist(), strict=True)
            if np.isfinite(x + y)
        }


def _sort_worst_first(run: Run, is_reliable: Array, uncertainty: Array) -> list[str]:
    return [
        run.names[row] for row in np.lexsort((run.confidence, -uncertainty, is_reliable)).tolist()
    ]


def compute_predictions(run: Run) -> Predictions:
    binding = bind_run(run)
    if not get_training_marks(run.annotations, binding).point_ids:
        order = _sort_worst_first(run, run.table.is_reliable(), np.zeros(len(run.names)))
        return Predictions(run, run.status, order)
    marks, predictor = resolve_marks(run, None)
    data = merge_marks_and_predictions(marks, predictor, run)
    sizes = np.abs(estimate_pose_factors(run.model.mesh.vertices, run.table.shapes))
    return Predictions(
        run,
        data.status,
        _sort_worst_first(run, data.is_reliable, np.nanmean(data.uncertainty, axis=1) / sizes),
        run.annotations.get_point_ids(binding.active_keys),
        data.points,
        data.uncertainty,
        predictor.error,
        run.to_mark_next(),
        predictor.describe_disputes(),
    )

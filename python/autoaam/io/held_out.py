"""The status and uncertainty of a marked image's cross-validated prediction."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec
import numpy as np
from msgspec import structs

from .._core import DOUBTFUL_RADIUS, compute_error_factor
from ..config import UncertaintyConfig
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..results.point_transfer import PointTransfer
from .marks import LandmarkTable

MAX_RESIDUAL_RATIO = 3  # times a point's radius in a typical image; a larger residual is a failure


class PredictionQuality(msgspec.Struct, frozen=True):
    """One image's values of the `LandmarkTable` fields with these names."""

    status: str
    confidence: float
    trusted: bool
    is_reliable: bool
    is_mirrored: bool
    uncertainty: list[float]
    visibility: list[float]
    is_doubtful: list[bool]

    def select_columns(self, columns: Array) -> PredictionQuality:
        """Return the values for the points `columns`, in which -1 is a point without a position."""
        return structs.replace(
            self,
            uncertainty=np.append(self.uncertainty, np.nan)[columns].tolist(),
            visibility=np.append(self.visibility, 0)[columns].tolist(),
            is_doubtful=np.append(self.is_doubtful, True)[columns].tolist(),
        )


class FoldPredictions(dict[str, Array]):
    """(points, 2) by image name, with the `qualities` that the images had in their folds."""

    def __init__(self) -> None:
        super().__init__()
        self.qualities: dict[str, PredictionQuality] = {}


def estimate_quality(
    data: LandmarkTable, point_transfer: PointTransfer, row: int, residuals: Array
) -> PredictionQuality:
    """Return the quality of a prediction from its (points,) `residuals`, NaN without a mark.

    The status of a marked image describes its marks, so it is no evidence for the prediction.
    """
    run, config, size = point_transfer.run, UncertaintyConfig(), point_transfer.sizes[row]
    scale = abs(meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes[row]))
    typical_radii = scale * point_transfer.base_radii
    # The mesh is deformed onto the marks, so its shape distance is not that of the prediction.
    typical_confidence, distance = point_transfer.typical_match
    factor = compute_error_factor(
        run.confidence[[row]], np.array([distance]), typical_confidence, distance
    )
    limits = np.maximum(MAX_RESIDUAL_RATIO * typical_radii, config.prior_scatter * size)
    is_failed, is_compared = residuals > limits, np.isfinite(residuals)
    radii = np.maximum(factor * typical_radii, np.where(is_failed, residuals, 0))
    radii[np.isnan(point_transfer.base[:, 0])] = np.nan
    status, trusted, is_reliable = data.status[row], data.trusted[row], data.is_reliable[row]
    if trusted and 2 * is_failed.sum() > is_compared.sum():
        status, trusted, is_reliable = "lost" if run.sequence else "outlier", False, False
    elif is_reliable and (
        (residuals - limits)[is_compared].sum() > 0 or np.nanmean(radii) > DOUBTFUL_RADIUS * size
    ):
        status, is_reliable = "doubtful", False
    if not trusted:
        radii = np.maximum(radii, data.sizes[row].max() / 2)
    return PredictionQuality(
        status,
        float(data.confidence[row]),
        bool(trusted),
        bool(is_reliable),
        bool(data.is_mirrored[row] and trusted),
        radii.tolist(),
        data.visibility[row].tolist(),
        (data.is_doubtful[row] | is_failed | (radii > config.doubtful_point * size)).tolist(),
    )


def apply_qualities(
    data: LandmarkTable, qualities: Mapping[int, PredictionQuality]
) -> LandmarkTable:
    """Return `data` with `qualities`, which are by row. A hidden point stays invisible."""
    columns = {name: getattr(data, name).copy() for name in PredictionQuality.__struct_fields__}
    for row, quality in qualities.items():
        for name, column in columns.items():
            column[row] = getattr(quality, name)
    columns["visibility"][data.hidden] = 0
    return replace(data, **columns)

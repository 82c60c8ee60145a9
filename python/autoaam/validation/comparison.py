"""Two sets of points on the same images, and the measures of their agreement."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from ..datatypes.arrays import Array
from ..geometry import meshes, morphometry
from ..io.marks import LandmarkTable
from ..shape_analysis import MIN_POINT_COUNT, align_points
from . import statistics
from .statistics import compute_interval, compute_mean

MIN_SHAPE_COUNT = 3  # of completely marked images, for a shape statistic or in a group
COMPARED_PC_COUNT = 3

Record = dict[str, Any]  # NaN represents an undefined value


def _format_interval(name: str, bounds: Array) -> Record:
    return {f"{name}_low": float(bounds[0]), f"{name}_high": float(bounds[1])}


@dataclass(frozen=True)
class Comparison:
    data: LandmarkTable  # of the whole run
    rows: Array  # of the compared images in `data`
    manual: Array  # (rows, points, 2), with NaN
    other: Array  # the same: the predictions, or the repeated marks
    rotations: Array  # (rows,) complex: from the model's base shape to each unmirrored image

    @cached_property
    def names(self) -> list[str]:
        return [self.data.images[row] for row in self.rows]

    @cached_property
    def errors(self) -> Array:
        """(rows, points) in pixels."""
        return np.asarray(np.linalg.norm(self.other - self.manual, axis=2))

    @cached_property
    def _pixel_sizes(self) -> tuple[Array, str | None]:
        """(rows, 1, 2): a pixel's width and height, NaN where unknown; and their unit."""
        if np.isfinite(scales := self.data.scales[self.rows]).any():
            return scales[:, None, None] * np.ones(2), self.data.scale_unit or "scale units"
        spacings = self.data.provenance.get_spacings_mm(self.names)[:, None]
        return spacings, "mm" if np.isfinite(spacings).any() else None

    @cached_property
    def _physical_errors(self) -> Array:
        return np.asarray(np.linalg.norm((self.other - self.manual) * self._pixel_sizes[0], axis=2))

    @cached_property
    def is_complete(self) -> Array:
        """(rows,): whether both sets have every point, and so a shape."""
        has_size = [np.ptp(points, axis=1).any(axis=1) for points in (self.manual, self.other)]
        return np.asarray(np.isfinite(self.errors).all(axis=1) & has_size[0] & has_size[1])

    @cached_property
    def shapes(self) -> Array | None:
        """(2, complete rows, points, 2): one Procrustes alignment of both sets, if possible."""
        rows = self.rows[self.is_complete]
        if len(rows) < MIN_SHAPE_COUNT or self.manual.shape[1] < MIN_POINT_COUNT:
            return None
        points = np.vstack([self.manual[self.is_complete], self.other[self.is_complete]])
        return align_points(self.data, np.tile(rows, 2), points).reshape(2, len(rows), -1, 2)

    @cached_property
    def paired_values(self) -> dict[str, Array]:
        """(2, complete rows) by title: scores on the manual shapes' PCs, and centroid sizes."""
        if self.shapes is None:
            return {}
        pca = morphometry.compute_shape_pca(self.shapes[0])
        scores = np.array([pca.project(shapes) for shapes in self.shapes])
        count = min(COMPARED_PC_COUNT, scores.shape[2])
        values = {f"PC{index + 1}": scores[..., index] for index in range(count)}
        pixel_sizes = self._pixel_sizes[0][self.is_complete]
        factor = pixel_sizes if np.isfinite(pixel_sizes).all() else 1
        sets = self.manual[self.is_complete], self.other[self.is_complete]
        sizes = [morphometry.compute_centroid_sizes(points * factor) for points in sets]
        return values | {"Centroid size": np.array(sizes)}

    def summarize(self) -> Record:
        record: Record = {
            "image_count": len(self.rows),
            "complete_image_count": int(self.is_complete.sum()),
            "mean_error_px": float(compute_mean(self.errors)),
            **_format_interval("mean_error_px", compute_interval(compute_mean, self.errors)),
            "mean_error": float(compute_mean(self._physical_errors)),
            "unit": self._pixel_sizes[1],
        }
        correlations = {
            title: statistics.compute_correlation(*values)
            for title, values in self.paired_values.items()
        }
        record["centroid_size_correlation"] = correlations.pop("Centroid size", np.nan)
        record["pc_correlations"] = list(correlations.values())
        ratio, repeatability, bounds = np.nan, np.nan, np.full(2, np.nan)
        if self.shapes is not None:
            variances = map(statistics.compute_procrustes_variance, self.shapes[::-1])
            ratio = statistics.compute_ratio(*variances)
            repeatability = statistics.compute_repeatability(*self.shapes)
            bounds = compute_interval(statistics.compute_repeatability, *self.shapes)
        record |= {"procrustes_variance_ratio": ratio, "repeatability": repeatability}
        return record | _format_interval("repeatability", bounds)

    def summarize_landmarks(self) -> list[Record]:
        """Return each point's error, and its bias along the axes of the model's mean image."""
        offsets = meshes.as_complex(self.other - self.manual)
        offsets = np.where(self.data.is_mirrored[self.rows, None], -offsets.conj(), offsets)
        offsets = offsets * np.exp(-1j * np.angle(self.rotations))[:, None]
        columns = {
            "mean_error_px": self.errors,
            "mean_error": self._physical_errors,
            "bias_x_px": offsets.real,
            "bias_y_px": offsets.imag,
        }
        values = np.stack([*columns.values()], axis=2)
        means, bounds = compute_mean(values, 0), statistics.compute_mean_interval(values)
        records = []
        for point, name in enumerate(self.data.names):
            record: Record = {
                "point": name,
                "image_count": int(np.isfinite(values[:, point, 0]).sum()),
            }
            for column, title in enumerate(columns):
                record[title] = float(means[point, column])
                record |= _format_interval(title, bounds[:, point, column])
            records.append(record)
        return records

    def summarize_images(self, groups: Mapping[str, str]) -> list[Record]:
        means = (
            compute_mean(values, 1).tolist() for values in (self.errors, self._physical_errors)
        )
        return [
            {
                "image": name,
                "group": groups.get(name),
                "mean_error_px": pixels,
                "mean_error": length,
            }
            for name, pixels, length in zip(self.names, *means, strict=True)
        ]

    def _get_members(self, groups: Mapping[str, str]) -> dict[str, Array]:
        return {
            group: np.array([groups.get(name) == group for name in self.names])
            for group in sorted(set(groups.values()))
        }

    def summarize_groups(self, groups: Mapping[str, str]) -> list[Record]:
        return [
            {
                "group": group,
                "image_count": int(is_member.sum()),
                "complete_image_count": int((is_member & self.is_complete).sum()),
                "mean_error_px": float(compute_mean(self.errors[is_member])),
                "mean_error": float(compute_mean(self._physical_errors[is_member])),
            }
            for group, is_member in self._get_members(groups).items()
        ]

    def compare_group_differences(self, groups: Mapping[str, str]) -> list[Record]:
        """Return, for each pair of groups with enough marks, how their mean shapes differ."""
        means = {
            group: self.shapes[:, is_member[self.is_complete]].mean(axis=1)
            for group, is_member in self._get_members(groups).items()
            if self.shapes is not None and is_member[self.is_complete].sum() >= MIN_SHAPE_COUNT
        }
        records = []
        for first, second in combinations(means, 2):
            manual, predicted = means[second] - means[first]
            records.append(
                {
                    "first_group": first,
                    "second_group": second,
                    "angle_degrees": statistics.compute_angle(manual, predicted),
                    "manual_distance": float(np.linalg.norm(manual)),
                    "predicted_distance": float(np.linalg.norm(predicted)),
                }
            )
        return records

"""Transferring one set of annotations to every image of a run, with uncertainties."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .._core import DOUBTFUL_RADIUS, Error, compute_error_factor
from ..config import MatchingConfig, UncertaintyConfig
from ..datatypes.arrays import Array
from ..geometry import meshes, points
from ..imaging.source import check_on_image
from ..run import MarkArrays, Run
from . import error_estimation

MAX_COMPARED_IMAGES = 50  # for matching columns by their coordinates


@dataclass(frozen=True)
class PointTransfer:
    """Results are cached. Without annotations, the points are the model's."""

    run: Run
    marks: points.Marks  # by row
    known_columns: Array | None = None  # `columns`, where the caller knows the points' identities

    @classmethod
    def from_marks(cls, run: Run, marks: MarkArrays, columns: Array | None = None) -> PointTransfer:
        checked = points.validate_annotations(marks)
        for key, annotated in checked.items():
            check_on_image(key, annotated, run.table.sizes[run.index_of(key)].tolist())
        return cls(
            run, {run.index_of(key): annotated for key, annotated in checked.items()}, columns
        )

    @classmethod
    def from_marks_or_model(cls, run: Run, marks: MarkArrays | None) -> PointTransfer:
        marks = run.marks if marks is None else marks
        return cls.from_marks(run, marks) if marks or not len(run.model.points) else cls(run, {})

    @cached_property
    def usable(self) -> points.Marks:
        modelled = self.run.table.get_modelled_mask()
        usable = {row: annotated for row, annotated in self.marks.items() if modelled[row]}
        if self.marks and not usable and not self._is_inherited.any():
            row = next(iter(self.marks))
            raise Error(
                f"no marked image was aligned ({self.run.names[row]} has the status "
                f"{self.run.status[row]}); mark one whose status is ok"
            )
        return usable

    @cached_property
    def votes(self) -> Array:
        return points.map_annotations_to_base(self.run.model.mesh, self.run.shapes, self.usable)

    @property
    def _weights(self) -> Array:
        return np.asarray(self.run.confidence[list(self.usable)])

    @cached_property
    def columns(self) -> Array:
        """(points,): the column of the run's results that is the same point, or -1."""
        if self.known_columns is not None:
            return self.known_columns
        if not self.marks:
            return np.arange(len(self.run.model.points))
        count, run = len(next(iter(self.marks.values()))), self.run
        shared = [row for row in self.marks if run.names[row] in run.marks][:MAX_COMPARED_IMAGES]
        if not shared:
            return np.full(count, -1)
        given = meshes.as_complex(np.array([self.marks[row] for row in shared]))
        trained = meshes.as_complex(np.array([run.marks[run.names[row]] for row in shared]))
        columns, uncompared = np.full(count, -1), []
        if given.shape == trained.shape:  # an unchanged column needs no search
            is_same = (given == trained) | (np.isnan(given) & np.isnan(trained))
            is_unchanged = is_same.all(axis=0) & np.isfinite(given).any(axis=0)
            columns[is_unchanged] = np.flatnonzero(is_unchanged)
        for column in np.flatnonzero(columns < 0).tolist():
            distances = np.abs(given[:, column, None] - trained)
            compared = np.isfinite(distances).sum(axis=0)
            is_match = 2 * (distances < 1).sum(axis=0) > compared
            if is_match.any():
                mean_distances = np.fmin(distances, 1).mean(axis=0)
                columns[column] = np.where(is_match, mean_distances, np.inf).argmin()
            elif count == len(compared) and not compared[column]:
                uncompared.append(column)
        matched = np.flatnonzero(columns >= 0)
        if len(matched) and (columns[matched] == matched).all():
            columns[uncompared] = uncompared
        return columns

    @property
    def continues(self) -> bool:
        """Whether most of these points are points of the run's own marks."""
        return bool(self.marks) and 2 * int((self.columns >= 0).sum()) > len(self.columns)

    @property
    def _is_inherited(self) -> Array:
        """(points,): which points take their position on the base shape from the model."""
        return np.asarray((self.columns >= 0) & (self.run.inherits_points or not self.marks))

    def select_columns(self, values: Array) -> Array:
        """Reorder (rows, run's points, ...) `values` to these points, with NaN for the others."""
        selected = np.full((len(values), len(self.columns), *values.shape[2:]), np.nan)
        is_matched = self.columns >= 0
        selected[:, is_matched] = values[:, self.columns[is_matched]]
        return selected

    @cached_property
    def base(self) -> Array:
        """(points, 2) on the base shape. A point that no aligned image has a mark for is NaN."""
        base = np.full((len(self.columns), 2), np.nan)
        if self.usable:
            base = points.estimate_consensus(self.run.model.mesh, self.votes, self._weights)
        # A network's priors are the model's points, so they must not follow the constrained meshes.
        is_trained = self.run.model.has_network and self.run.mesh_points is not None
        is_fixed = self.columns >= 0 if is_trained else self._is_inherited
        base[is_fixed] = self.run.model.points[self.columns[is_fixed]]
        if len(base) and np.isnan(base).all():
            raise Error("every point is missing in every marked image that was aligned")
        return base

    @property
    def complete_base(self) -> Array:
        """`base`, with the others' centroid for a point that has no position."""
        return np.where(self._is_located[:, None], self.base, np.nanmean(self.base, axis=0))

    @cached_property
    def _is_located(self) -> Array:
        return np.asarray(np.isfinite(self.base[:, 0]))

    @property
    def extrapolated(self) -> Array:
        """(points,): which points lie outside the mesh."""
        result = np.zeros(len(self.base), bool)
        result[self._is_located] = points.is_outside(
            self.run.model.mesh, self.base[self._is_located]
        )
        return result

    def predict(self) -> Array:
        """(images, points, 2): the predicted points, also for the marked images."""
        run, located = self.run, self._is_located
        anchors = run.model.mesh.locate(self.base[located])
        result = np.full((len(run.names), *self.base.shape), np.nan)
        for first in range(0, len(result), 256):
            rows = slice(first, first + 256)
            result[rows, located] = anchors.place(run.shapes[rows])
            if (
                1 < len(self.usable) <= UncertaintyConfig().max_neighbour_count
                and not self._is_inherited.any()
            ):
                result[rows] += self._compute_exemplar_shifts(rows)
        if run.located_points is not None:
            stored = self.select_columns(run.located_points)
            np.copyto(result, stored, where=np.isfinite(stored))
        return result

    def predict_with_marks(self) -> Array:
        """(images, points, 2): the marks where there are any, and else the predictions."""
        result = self.predict()
        for row, annotated in self.marks.items():
            np.copyto(result[row], annotated, where=np.isfinite(annotated))
        return result

    @property
    def visibility(self) -> Array:
        """(images, points): the probability that a person could mark each point."""
        run = self.run
        result = np.ones((len(run.names), len(self.base))) * self._is_located
        if run.point_visibility is not None:
            stored = self.select_columns(run.point_visibility)
            np.copyto(result, stored, where=np.isfinite(stored))
        for name, is_hidden in run.hidden.items():
            result[run.index_of(name), self.select_columns(is_hidden[None])[0] == 1] = 0
        for row, positions in self.marks.items():
            result[row, np.isfinite(positions[:, 0])] = 1
        return result

    def _compute_exemplar_shifts(self, rows: slice) -> Array:
        """Return the points' shifts when annotated images are weighted by their similarity."""
        run, mesh = self.run, self.run.model.mesh
        weights = self._weights * np.exp(run.directions[rows] @ run.directions[[*self.usable]].T)
        shifts = meshes.as_complex(points.estimate_consensus(mesh, self.votes, weights) - self.base)
        shifts *= meshes.estimate_pose_factors(mesh.vertices, run.table.shapes[rows])[:, None]
        return meshes.as_points(np.where(run.table.flipped[rows, None], -shifts.conj(), shifts))

    def predict_left_out(self, stride: int = 1) -> dict[int, Array]:
        """Return (points, 2) for marked rows: the prediction without that image's marks."""
        run, predictions = self.run, {}
        stored = run.left_out if self.continues else {}
        rows = self.usable if len(self.usable) > 1 or self._is_inherited.any() else ()
        for index, row in enumerate(rows):
            if run.names[row] in stored:
                predictions[row] = self.select_columns(stored[run.names[row]][None])[0]
            # The mesh of an image that was trained on is fitted to its annotations.
            elif not (index % stride or (stored and run.names[row] in run.marks)):
                predictions[row] = points.left_out(
                    run.model.mesh, self.votes, self._weights, index, run.shapes[row]
                )
        return predictions

    def compute_residuals(self, stride: int = 1) -> dict[int, Array]:
        """Return the (points,) leave-one-out errors of every `stride`-th annotated row."""
        distances = {
            row: np.linalg.norm(predicted - self.marks[row], axis=1)
            for row, predicted in self.predict_left_out(stride).items()
        }
        return {row: values for row, values in distances.items() if np.isfinite(values).any()}

    @cached_property
    def _base_size(self) -> float:
        """The diagonal of the points' bounding box on the base shape; the mesh's for one point."""
        diagonal = np.linalg.norm(np.ptp(self.base[self._is_located], axis=0))
        return float(diagonal or np.linalg.norm(np.ptp(self.run.model.mesh.vertices, axis=0)))

    @cached_property
    def _scales(self) -> Array:
        """(images,): the size of each mesh, relative to the base shape."""
        run = self.run
        factors = meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes)
        return np.asarray(np.abs(factors))

    @cached_property
    def sizes(self) -> Array:
        """(images,): the diagonal of the points' box, in each image's pixels."""
        return np.asarray(self._base_size * self._scales)

    @cached_property
    def _sampled_residuals(self) -> dict[int, Array]:
        return self.compute_residuals(1 + len(self.marks) // MatchingConfig().left_out)

    @cached_property
    def typical_match(self) -> tuple[float, float]:
        """The confidence and the shape distance of an image whose radii are `base_radii`."""
        run, core = self.run, self.run.model.core
        # A network's landmarks have replaced the meshes' confidence.
        if self._is_inherited.any() and core.typical_confidence and run.point_visibility is None:
            return core.typical_confidence, core.typical_shape_distance
        distances = np.linalg.norm(run.shape_params, axis=1)
        return float(np.median(run.confidence)), float(np.median(distances))

    @cached_property
    def base_radii(self) -> Array:
        """(points,): the uncertainty in a typical aligned image, in pixels of the base shape."""
        config, residuals, model = UncertaintyConfig(), self._sampled_residuals, self.run.model
        relative_errors = np.reshape(
            [distances / self.sizes[row] for row, distances in residuals.items()],
            (-1, len(self.base)),
        )
        errors = error_estimation.estimate_typical_errors(
            relative_errors, self.typical_match[0], self.continues, config
        )
        radii = config.radius * self._base_size * errors
        if self._is_inherited.any() and model.core.point_uncertainty:
            # The build calibrated the model's radii on more marks than a fit has.
            stored = self.select_columns(np.array([model.core.point_uncertainty]))[0]
            radii = np.fmax(stored, radii if residuals else np.where(np.isnan(stored), radii, 0))
        diagonal = np.hypot(*meshes.compute_bounds(model.mesh.vertices)[2:])
        return np.where(self._is_located, radii, diagonal)

    @cached_property
    def _errors(self) -> Array:
        """(images, points): the expected errors, in pixels."""
        run, distances = self.run, np.linalg.norm(self.run.shape_params, axis=1)
        factors = compute_error_factor(run.confidence, distances, *self.typical_match)
        radii = np.outer(factors * self._scales, self.base_radii)
        if run.point_uncertainty is not None:
            stored = self.select_columns(run.point_uncertainty)
            np.copyto(radii, stored, where=np.isfinite(stored))
        return np.asarray(radii / UncertaintyConfig().radius)

    @cached_property
    def radii(self) -> Array:
        """(images, points): the uncertainty."""
        table, radii = self.run.table, UncertaintyConfig().radius * self._errors
        is_lost = ~table.get_modelled_mask()
        radii[is_lost] = np.maximum(radii[is_lost], table.sizes[is_lost].max(axis=1)[:, None] / 2)
        radii[:, ~self._is_located] = np.nan
        for row, annotated in self.marks.items():
            radii[row, np.isfinite(annotated[:, 0])] = 0
        return radii

    @property
    def unsure(self) -> Array:
        """(images,): whether the mean uncertainty of the visible points is too large."""
        weights = self.visibility[:, self._is_located] + 1e-6
        radii = np.average(self.radii[:, self._is_located], axis=1, weights=weights)
        return np.asarray(radii > DOUBTFUL_RADIUS * self.sizes)

    @property
    def is_doubtful(self) -> Array:
        """(images, points): whether a point is probably hidden, or its uncertainty is large."""
        is_uncertain = self.radii > UncertaintyConfig().doubtful_point * self.sizes[:, None]
        return np.asarray(is_uncertain | (self.visibility < 0.5))

    @property
    def error(self) -> float | None:
        """The expected mean error of the aligned images in pixels, or None without residuals."""
        return (
            float(self._errors[self.run.table.get_modelled_mask()][:, self._is_located].mean())
            if self._sampled_residuals
            else None
        )

    def describe_disputes(self) -> list[str]:
        names = self.run.names
        notes = [
            f"The marks of {names[row]} guide no other image: it was not aligned. "
            "`autoaam update` would use them."
            for row in self.marks
            if row not in self.usable
        ]
        if not self.usable:
            return notes
        usable_names = [names[row] for row in self.usable]
        config, base = UncertaintyConfig(), self.complete_base
        # Meshes that were fitted to their annotations understate the typical residual.
        errors = [error / self.sizes[row] for row, error in self._sampled_residuals.items()]
        typical_error = np.nanmedian(errors) if len(errors) > 2 else 0
        tolerance = max(
            config.min_dispute_distance, config.outlier_ratio * typical_error * self.continues
        )
        votes = self._compute_unconstrained_votes()
        return notes + error_estimation.describe_outliers(
            usable_names, votes, base, tolerance * self._base_size, config
        )

    def _compute_unconstrained_votes(self) -> Array:
        """Return `votes` on the meshes as they were before a network constrained them."""
        run, votes = self.run, self.votes.copy()
        if run.mesh_points is None or not self.continues:
            return votes
        for index, (row, annotated) in enumerate(self.usable.items()):
            stored = run.left_out.get(run.names[row], run.mesh_points[row])
            predicted = self.select_columns(stored[None])[0]
            if np.isfinite(predicted + self.base).all(axis=1).sum() > 2:
                mapped = points.map_to_base(annotated, predicted, self.base)
                np.copyto(votes[index], mapped, where=np.isfinite(mapped))
        return votes

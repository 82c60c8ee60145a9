"""The Procrustes analysis of a run's points, which exports, figures and validation share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from ._core import Error
from .datatypes.arrays import Array
from .geometry import meshes, morphometry
from .geometry.semilandmarks import align_with_sliding, get_curve_ranges, get_sliders
from .io.marks import LandmarkTable
from .io.transfer import CrossValidated, build_landmark_table
from .run import Run

MIN_POINT_COUNT = 3
MILLIMETRES_PER_UNIT = {"µm": 1e-3, "mm": 1, "cm": 10, "m": 1e3}

type Batch = Run | tuple[Run, CrossValidated]


def get_located(data: LandmarkTable) -> Array:
    """Return (points,) bool: whether a point has coordinates in every image."""
    return np.asarray(np.isfinite(data.points).all(axis=(0, 2)))


def drop_unlocated(data: LandmarkTable) -> LandmarkTable:
    """Return `data` without the coordinates and names of points that have no predictions."""
    is_located = get_located(data)
    ranges = get_curve_ranges(len(is_located), data.extras.curves, data.extras.outlines)
    counts = [int(is_located[indices].sum()) for indices, _ in ranges]
    curve_count = len(data.extras.curves)
    return replace(
        data,
        names=list(compress(data.names, is_located)),
        points=data.points[:, is_located],
        marked=data.marked[:, is_located],
        sources=data.sources[:, is_located],
        extras=replace(data.extras, curves=counts[:curve_count], outlines=counts[curve_count:]),
    )


def get_point_sliders(data: LandmarkTable) -> Array:
    return get_sliders(len(data.names), data.extras.curves, data.extras.outlines)


def split_batch(batch: Batch) -> tuple[Run, CrossValidated]:
    return batch if isinstance(batch, tuple) else (batch, None)


def build_batch_tables(data: LandmarkTable, batches: Sequence[Batch]) -> list[LandmarkTable]:
    """Return the located points of `data` and of each of `batches`, with one scale unit."""
    tables = [data := drop_unlocated(data)]
    for number, (run, cross_validated) in enumerate(map(split_batch, batches), 2):
        table = drop_unlocated(build_landmark_table(run, None, cross_validated))
        if list(table.names) != list(data.names):
            raise Error(
                f"batch {number} has the points {', '.join(table.names)}, but batch 1 has "
                f"{', '.join(data.names)}"
            )
        if data.scale_unit and table.scale_unit:
            factor = MILLIMETRES_PER_UNIT[table.scale_unit] / MILLIMETRES_PER_UNIT[data.scale_unit]
            table = replace(table, scales=table.scales * factor, scale_unit=data.scale_unit)
        tables.append(table)
    return tables


def _to_configurations(data: LandmarkTable, rows: Array, points: Array) -> Array:
    """Return the `points` of `rows` with y up, square pixels, and mirrored specimens reflected."""
    if points.shape[1] < MIN_POINT_COUNT:
        raise Error("Procrustes analysis needs at least three points")
    spacing = np.nan_to_num(data.provenance.get_spacings_mm(data.images)[rows, None], nan=1)
    signs = np.where(data.is_mirrored[rows, None, None], [-1, -1], [1, -1])
    return np.asarray(points * signs * spacing)


def align_points(data: LandmarkTable, rows: Array, points: Array) -> Array:
    """Return the Procrustes coordinates of the (rows, points, 2) `points`, in pixels of `rows`."""
    return align_with_sliding(_to_configurations(data, rows, points), get_point_sliders(data))


@dataclass(frozen=True)
class ShapeAnalysis:
    rows: Array  # of the images that were aligned, counted through all the tables
    coordinates: Array  # (rows, points, 2), with y up
    pca: morphometry.ShapePca


def analyze_shapes(*tables: LandmarkTable) -> ShapeAnalysis:
    """Return one analysis of the aligned images of `tables`. Every point must be located."""
    if not all(data.trusted.any() for data in tables):
        raise Error("Procrustes analysis needs an aligned image, and the run has none")
    batches = [_to_configurations(data, data.trusted, data.points[data.trusted]) for data in tables]
    for batch in batches[1:]:  # its model may have the opposite handedness
        first, mean = (
            meshes.as_complex(morphometry.align_procrustes(shapes).mean(axis=0))
            for shapes in (batches[0], batch)
        )
        if abs(first @ mean) > abs(first @ mean.conj()):
            batch[..., 0] *= -1
    coordinates = align_with_sliding(np.vstack(batches), get_point_sliders(tables[0]))
    rows = np.flatnonzero(np.concatenate([data.trusted for data in tables]))
    return ShapeAnalysis(rows, coordinates, morphometry.compute_shape_pca(coordinates))

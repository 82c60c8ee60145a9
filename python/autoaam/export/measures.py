"""Exports of numbers, in one file for the whole run."""

from collections.abc import Mapping, Sequence
from itertools import compress
from pathlib import Path

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array
from ..geometry import morphometry
from ..geometry.semilandmarks import get_curve_ranges
from ..io.arguments import PathArgument
from ..io.atomic_writes import replace_atomically
from ..io.csv_tables import (
    as_text,
    format_decimal,
    format_significant,
    write_csv_table,
    write_records,
)
from ..io.input_protection import protect_inputs, register_run_inputs
from ..io.marks import LandmarkTable, Marks
from ..io.marks.contours import has_unequal_counts
from ..io.marks.tps import assign_ids
from ..io.transfer import (
    AnyMarks,
    CrossValidated,
    build_landmark_table,
    compute_scales,
    match_contours_on_mesh,
    resolve_marks,
)
from ..run import Run
from ..shape_analysis import (
    Batch,
    analyze_shapes,
    build_batch_tables,
    drop_unlocated,
    get_located,
    get_point_sliders,
    split_batch,
)


@protect_inputs
def meshes(run: Run, path: PathArgument) -> None:
    """Write every mesh to one .npz file.

    It has `names`, `status` and `confidence` (images,), `base` (vertices, 2), `triangles`
    (triangles, 3) and `shapes` (images, vertices, 2), as (x, y) in pixels. `scales` (images,)
    has the length of a pixel in `scale_unit`, or NaN.

    Parameters
    ----------
    run : Run
        A build or a fit.
    path : path
        The file to write.

    Examples
    --------
    >>> autoaam.export.meshes(run, "meshes.npz")
    """
    mesh = run.model.mesh
    with replace_atomically(Path(path)) as partial, partial.open("wb") as file:
        np.savez(
            file,
            names=run.table.names,
            status=np.array(run.status),
            confidence=run.confidence,
            base=mesh.vertices,
            triangles=mesh.triangles,
            shapes=run.shapes,
            scales=compute_scales(run, {}),
            scale_unit=run.annotations.properties.scale_unit,
        )


def format_columns(
    run: Run, statuses: Sequence[str], columns: Mapping[str, Array], scale_unit: str
) -> list[dict[str, str]]:
    """Return a record for each image, with its value in each of the (images,) `columns`."""
    return [
        {"image": as_text(name), "time": format_decimal(run.times[row], 6), "status": statuses[row]}
        | {title: format_significant(values[row]) for title, values in columns.items()}
        | ({"unit": scale_unit} if scale_unit else {})
        for row, name in enumerate(run.names)
    ]


def _format_specimens(
    run: Run, data: LandmarkTable, columns: Mapping[str, Array]
) -> list[dict[str, str]]:
    """Return the records of `format_columns`, with each image's ID and the source of its points."""
    records = format_columns(run, data.status, columns, data.scale_unit)
    sources = map(set, np.where(data.marked, data.sources, "predicted").tolist())
    return [
        record | {"id": as_text(specimen_id), "source": kinds.pop() if len(kinds) == 1 else "mixed"}
        for record, specimen_id, kinds in zip(records, assign_ids(data), sources, strict=True)
    ]


@protect_inputs
def areas(run: Run, path: PathArgument, marks: AnyMarks = None) -> None:
    """Write the area inside a contour in every image, as a CSV file.

    `area_px` is in pixels and `area` in the units of the run's scale. Where the images state
    their spacing, `area_mm2` is in square millimetres. `source` is as for `scores`. If the points
    have outlines, only those are measured; the second one's columns begin with `area2`.

    Parameters
    ----------
    run : Run
        A build or a fit.
    path : path
        The file to write.
    marks : Marks or dict, optional
        A `read_marks` result, or (points, 2) as (x, y) in pixels for each marked image, by index
        or name. By default, the points that the run was built with or its model has.
        They are in order along the contour.

    Examples
    --------
    >>> autoaam.export.areas(run, "areas.csv", {0: examples.points[0, [0, 4, 24, 20]]})
    """
    if isinstance(marks, Marks) and has_unequal_counts(marks):
        marks = match_contours_on_mesh(run, marks, is_contour=True)
    data = drop_unlocated(build_landmark_table(run, marks))
    ranges = get_curve_ranges(len(data.names), [], data.extras.outlines)
    polygons = [data.points[:, indices] for indices, _ in ranges] or [data.points]
    spacings = data.provenance.get_spacings_mm(run.names)
    columns: dict[str, Array] = {}
    for number, polygon in enumerate(polygons, 1):
        area = np.where(data.trusted, morphometry.compute_polygon_areas(polygon), np.nan)
        prefix = "area" if number == 1 else f"area{number}"
        columns |= {f"{prefix}_px": area, prefix: area * data.scales**2}
        if np.isfinite(spacings).any():
            columns[f"{prefix}_mm2"] = area * spacings.prod(axis=1)
    write_records(Path(path), _format_specimens(run, data, columns))


def _compute_sizes(data: LandmarkTable) -> dict[str, Array]:
    """Return the (images,) centroid sizes in each unit, by column title."""
    points = np.where(data.trusted[:, None, None], data.points, np.nan)
    size = morphometry.compute_centroid_sizes(points)
    columns = {"centroid_size_px": size, "centroid_size": size * data.scales}
    if np.isfinite(spacings := data.provenance.get_spacings_mm(data.images)).any():
        columns["centroid_size_mm"] = morphometry.compute_centroid_sizes(points * spacings[:, None])
    return columns


@protect_inputs
def scores(
    run: Run,
    path: PathArgument,
    marks: AnyMarks = None,
    *,
    cross_validated: CrossValidated = None,
    batches: Sequence[Batch] = (),
) -> None:
    """Write centroid sizes, principal component scores and Procrustes coordinates, as a CSV file.

    Sizes are in pixels, in the units of the run's scale and, where the images state their
    spacing, in millimetres; shapes then allow for pixels that are not square. Coordinates have
    y up, as in .tps files. Mirrored specimens that were aligned are reflected. The column
    `source` says whether a specimen's points are manual, accepted, predicted or mixed.

    The points of curves and outlines slide to minimum bending energy. Beside NAME.csv,
    NAME-variance.csv has the variance of each component, and NAME-sliders.csv has geomorph's
    `curves` matrix if any point slides.

    Parameters
    ----------
    run : Run
        A build or a fit.
    path : path
        The file to write.
    marks : Marks or dict, optional
        A `read_marks` result, or (points, 2) as (x, y) in pixels for each marked image, by index
        or name. By default, the points that the run was built with or its model has.
    cross_validated : dict, optional
        `validate_run(run).predictions`. They replace the marks, so every point is predicted.
    batches : list of Run, optional
        More runs with the same points, for one Procrustes alignment and PCA of all. A column
        `batch` numbers them, with `run` as 1. An item may be a pair (run, cross_validated).

    Examples
    --------
    >>> autoaam.export.scores(run, "scores.csv", {0: examples.points[0]})
    """
    data, path = build_landmark_table(run, marks, cross_validated), Path(path)
    tables = build_batch_tables(data, batches)
    analysis, records = analyze_shapes(*tables), list[dict[str, str]]()
    pca, components = analysis.pca, [f"PC{index + 1}" for index in range(len(analysis.pca.axes))]
    titles = [*components, *(f"{axis}_{name}" for name in tables[0].names for axis in "xy")]
    coordinates = analysis.coordinates
    values = np.full((sum(len(table.images) for table in tables), len(titles)), np.nan)
    values[analysis.rows] = np.hstack(
        [pca.project(coordinates), coordinates.reshape(len(coordinates), -1)]
    )
    runs = [run, *(split_batch(batch)[0] for batch in batches)]
    for number, (batch_run, table) in enumerate(zip(runs, tables, strict=True), 1):
        register_run_inputs(batch_run.inputs)
        columns = dict(zip(titles, values[len(records) :].T, strict=True))
        batch_records = _format_specimens(batch_run, table, _compute_sizes(table) | columns)
        records += [
            record | ({"batch": str(number)} if batches else {}) for record in batch_records
        ]
    write_records(path, records)
    if not path.suffix:  # such as /dev/stdout
        return
    variances = pca.variances, pca.variance_fractions, pca.variance_fractions.cumsum()
    header = ["component", "variance", "fraction", "cumulative_fraction"]
    rows = zip(components, *(map(format_significant, column) for column in variances), strict=True)
    write_csv_table(path.with_stem(f"{path.stem}-variance"), [header, *rows])
    if len(sliders := get_point_sliders(tables[0])):
        indices = np.flatnonzero(get_located(data))[sliders] + 1  # 1-based in the .tps file, for R
        header = ["before", "slide", "after"]
        write_csv_table(path.with_stem(f"{path.stem}-sliders"), [header, *indices.tolist()])


@protect_inputs
def points(run: Run, path: PathArgument, marks: Marks, source: str, target: str) -> None:
    """Write the marks of one image, transferred to one other, as a plain CSV file.

    Parameters
    ----------
    run : Run
        A build or a fit.
    path : path
        The file to write.
    marks : Marks
        A `read_marks` result.
    source, target : str
        The images' names. Both must have been aligned.

    Examples
    --------
    >>> autoaam.write_points(run, {0: examples.points[0]}, "transferred.csv")
    >>> autoaam.export.points(run, "one.csv", autoaam.read_marks(run, "transferred.csv"), "0", "5")
    """
    marks, _ = resolve_marks(run, marks)
    if source not in marks.points:
        raise Error(f"{source} has no marks")
    is_annotated = np.isfinite(marks.points[source][:, 0])
    indices = run.aligned_index(source), run.aligned_index(target)
    transferred = run.carry(marks.points[source][is_annotated], *indices)
    rows = (
        [as_text(target), as_text(name), *map(format_decimal, position)]
        for name, position in zip(compress(marks.names, is_annotated), transferred, strict=True)
    )
    write_csv_table(Path(path), [["image", "point", "x", "y"], *rows])

"""`validate_run`: from a run and the user's tables to a `Validation`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

import numpy as np

from .._core import Error
from ..annotations.editing import normalize_point_name
from ..datatypes.arrays import Array
from ..datatypes.counts import format_count
from ..execution.context import Progress, discard_progress, resolve_thread_count
from ..geometry import meshes
from ..io.arguments import Input, PathArgument, resolve_marks_argument
from ..io.marks import LandmarkTable
from ..io.marks.contours import match_repeated_contours
from ..io.project.reading import bind_images, bind_run, get_marks
from ..io.transfer import build_landmark_table, get_manual_points, index_run_names
from ..project import load_current_run
from ..render.groups import read_groups
from ..run import MarkArrays, Run
from ..saving import is_run_directory, load_annotations
from ..shape_analysis import drop_unlocated
from .comparison import Comparison, Record
from .cross_validation import cross_validate
from .result import Validation, replace_nan
from .verdict import classify_agreement


def _create_comparison(run: Run, data: LandmarkTable, points: Mapping[str, Array]) -> Comparison:
    names = [
        name for name in points if np.isfinite(points[name] + run.marks.get(name, np.nan)).any()
    ]
    if not names:
        raise Error("no point can be compared: it must be marked twice; mark more images")
    rows = np.array([run.index_of(name) for name in names])
    manual, other = (np.array([values[name] for name in names]) for values in (run.marks, points))
    rotations = meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes[rows])
    return Comparison(data, rows, manual, other, rotations)


def _read_repeat_marks(
    run: Run,
    point_names: list[str],
    source: PathArgument | MarkArrays,
    origin: int | None,
    y_axis: str | None,
) -> dict[str, Array]:
    """Return the manual points of `source`, in the columns of `point_names`."""
    if isinstance(source, str | PathLike) and is_run_directory(Path(source)):
        annotations = load_annotations(Path(source))
        marks = get_marks(annotations, bind_images(annotations, run.names, run.inputs))
    else:
        marks = resolve_marks_argument(source, index_run_names(run), origin, y_axis)
    marks = match_repeated_contours(marks, get_marks(run.annotations, bind_run(run)))
    points = {name: value for name, value in get_manual_points(marks).items() if name in run.marks}
    if not points:
        raise Error("repeat_marks has none of the images that are marked in the run")
    columns = {normalize_point_name(name): column for column, name in enumerate(marks.names)}
    names = list(map(normalize_point_name, point_names))
    if columns.keys() >= {*names}:
        return {image: value[[columns[name] for name in names]] for image, value in points.items()}
    is_numbered = all(map(str.isdecimal, marks.names)) or all(map(str.isdecimal, names))
    if not is_numbered or len(next(iter(points.values()))) != len(names):
        raise Error(f"repeat_marks must have the run's {len(names)} points, by name or in order")
    return points


def validate_run(
    run: Run | PathArgument,
    *,
    table: PathArgument | None = None,
    group_column: str | None = None,
    repeat_marks: PathArgument | MarkArrays | None = None,
    images: Input | None = None,
    origin: int | None = None,
    y_axis: str | None = None,
    threads: int | None = None,
    progress: Progress = discard_progress,
) -> Validation:
    """Compare cross-validated predictions with the run's manual marks.

    A run with a landmark network or over 20 marked images is rebuilt for each of five folds.

    Parameters
    ----------
    run : Run or path
        A run with at least two marked images. Given its directory, the folds are kept there.
    table, group_column : path and str, optional
        A CSV file with a row for each image, and the title of its column of groups.
    repeat_marks : path or dict, optional
        A second marking of marked images: a landmark file, the directory that
        `autoaam review --repeat` wrote, or (points, 2) for each image.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        The run's images, if they have moved or were arrays.
    origin, y_axis : optional
        The coordinate convention of the file `repeat_marks`, as for `build`.
    threads : int, optional
        The thread count; every core by default. It does not affect the result.
    progress : callable, optional
        Called with a stage's name and the fraction of it that is done.

    Returns
    -------
    result : Validation

    Examples
    --------
    >>> marked = run.updated(dict(enumerate(examples.points[:4])), images=examples.images)
    >>> autoaam.validate_run(marked, images=examples.images).mean_error_px < 1
    True
    """
    threads, run_directory = resolve_thread_count(threads), None
    if not isinstance(run, Run):
        run = load_current_run(run_directory := Path(run), threads, progress, images)
    if len(run.marks) < (minimum := 1 if run.inherits_points else 2):
        raise Error(
            f"validation needs at least {format_count(minimum, 'manually marked image')}, but the "
            f"run has {len(run.marks)}; mark some with `autoaam review`"
        )
    if (table is None) != (group_column is None):
        raise Error("--table and --group-column must be given together")
    groups = read_groups(run, Path(table), group_column) if table and group_column else {}
    data, annotator = drop_unlocated(build_landmark_table(run, None)), None
    if repeat_marks is not None:
        repeated = _read_repeat_marks(run, list(data.names), repeat_marks, origin, y_axis)
        annotator = _create_comparison(run, data, repeated)
    predictions = cross_validate(run, run_directory, images, threads, progress)
    comparison = _create_comparison(run, data, predictions)
    summary: Record = comparison.summarize() | {
        "annotator": annotator and annotator.summarize(),
        "disputed_marks": run.disputed_marks(run.marks),
        "landmarks": comparison.summarize_landmarks(),
        "images": comparison.summarize_images(groups),
        "groups": comparison.summarize_groups(groups),
        "group_differences": comparison.compare_group_differences(groups),
    }
    for point, record in enumerate(annotator.summarize_landmarks() if annotator else ()):
        summary["landmarks"][point]["annotator_error_px"] = record["mean_error_px"]
    verdict, conclusion = classify_agreement(summary)
    summary = replace_nan({"verdict": verdict, "conclusion": conclusion} | summary)
    return Validation(summary, predictions, run, comparison)

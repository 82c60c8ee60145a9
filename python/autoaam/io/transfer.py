"""From a run and a landmark file to a landmark file for every image."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from .._core import Error
from ..annotations.images import parse_key
from ..annotations.values import PositionIndex
from ..datatypes.arrays import Array
from ..geometry import points
from ..geometry.shape_outliers import find_misnumbered_images
from ..results.point_transfer import PointTransfer
from ..run import MarkArrays, Run
from . import marks as formats
from .held_out import FoldPredictions, apply_qualities, estimate_quality
from .image_output import list_image_files
from .input_protection import protect_inputs
from .marks import LandmarkTable, Marks
from .marks.contours import match_traced_contours
from .name_matching import ImageNameIndex
from .project.importing import merge_run_annotations
from .project.reading import bind_run, get_columns, get_excluded, get_image_values, get_marks
from .provenance import Provenance

CrossValidated = Mapping[str, Array] | None  # predictions that replace the marks, by image name
AnyMarks = Marks | MarkArrays | None  # None means those of the run or its model
RUN_MARKS_ONLY = (
    "--predicted-only uses the run's own marks; add the file with `autoaam update` and omit it here"
)


def index_run_names(run: Run) -> ImageNameIndex:
    def get_image_size(name: str) -> tuple[int, int]:
        width, height = run.table.sizes[run.index_of(name)].tolist()
        return width, height

    return ImageNameIndex(
        run.names, get_image_size, Provenance.from_inputs(run.inputs), run.sequence
    )


def read_marks(
    run: Run, path: str | PathLike[str], *, origin: int | None = None, y_axis: str | None = None
) -> Marks:
    """Read a landmark file for a run's images.

    Parameters
    ----------
    run : Run
        The run whose images the file names.
    path : path
        A landmark file, or a directory with a file for each image.
    origin : {0, 1}, optional
        The first pixel's coordinate in the marks file. A .pts file needs it.
    y_axis : {"up", "down"}, optional
        The direction of y in the marks file. A wide CSV file needs it.

    Returns
    -------
    marks : Marks
        Its `points` go to `Run.transfer`: (points, 2) as 0-based (x, y) in pixels for each marked
        image's name, with NaN for a missing point. It also has the points' `names`, the images'
        `scales`, and `notes` on what was left out.

    Examples
    --------
    >>> autoaam.write_points(run, {0: examples.points[0]}, "read-me.tps")
    >>> autoaam.read_marks(run, "read-me.tps").points["0"].shape
    (25, 2)
    """
    return formats.read_marks(Path(path), index_run_names(run), origin, y_axis)


def get_manual_points(marks: Marks) -> dict[str, Array]:
    """Return the positions of `marks` without the accepted ones, for the images that have any."""
    manual = {
        name: np.where((marks.sources[name] == "accepted")[:, None], np.nan, positions)
        if name in marks.sources
        else positions
        for name, positions in marks.points.items()
    }
    return {name: positions for name, positions in manual.items() if np.isfinite(positions).any()}


def match_contours_on_mesh(run: Run, marks: Marks, *, is_contour: bool = False) -> Marks:
    """Return `marks`, with closed contours matched by their positions on the base shape."""
    if not all(run.table.get_modelled_mask()[run.index_of(name)] for name in marks.points):
        return marks

    def to_base(name: str, contour: Array) -> Array:
        votes = points.map_annotations_to_base(
            run.model.mesh, run.shapes, {run.index_of(name): contour}
        )
        return np.asarray(votes[0])

    return match_traced_contours(marks, to_base, is_contour=is_contour)


def resolve_marks(run: Run, marks: AnyMarks) -> tuple[Marks, PointTransfer]:
    """Return the annotations to export, and the predictions from the manual ones among them."""
    if marks is not None:
        if not isinstance(marks, Marks):
            marks = Marks(points.validate_annotations(marks))
        elif marks.files:
            marks = merge_run_annotations(marks, run.annotations, bind_run(run))
        point_transfer = PointTransfer.from_marks(run, get_manual_points(marks))
        if marks.files and not point_transfer.continues:  # the meshes follow the run's own marks
            marks = match_contours_on_mesh(run, marks)
            point_transfer = PointTransfer.from_marks(run, get_manual_points(marks))
        return marks, point_transfer
    binding, excluded = bind_run(run), get_excluded(run)
    marks = get_marks(run.annotations, binding)
    if not marks.names:
        if not (run.marks or len(run.model.points)):
            raise Error("there are no points to transfer; give a marks file")
        return Marks(run.marks, run.model.point_names), PointTransfer.from_marks_or_model(run, None)
    columns = get_columns(run, run.annotations.get_point_ids(binding.active_keys))
    manual = {
        name: image_points
        for name, image_points in get_manual_points(marks).items()
        if name not in excluded
    }
    return marks, PointTransfer.from_marks(run, manual, columns) if manual else PointTransfer(
        run, {}, columns
    )


def get_predictions(run: Run) -> dict[str, Array]:
    """Return the (points, 2) that an export gives each image, with NaN for annotated positions.

    A model can reproduce the marks of an image that is one of its examples. Those are NaN too.
    """
    if not len(run.model.points):
        return {}
    data, binding = build_landmark_table(run, None), bind_run(run)
    predictions = np.where(data.marked[..., None], np.nan, data.points)
    example_keys = {parse_key(key)[0]: key for key in binding.example_keys}
    for name, predicted in zip(run.names, predictions, strict=True):
        if key := example_keys.get(binding.images.get_digest(name)):
            positions = [value.position for value in run.annotations.annotations[key].values()]
            index = PositionIndex(enumerate(filter(None, positions)))
            predicted[[bool(index.find_points(xy)) for xy in predicted.tolist()]] = np.nan
    return dict(zip(run.names, predictions, strict=True))


def _get_image_names(names: list[str], provenance: Provenance) -> list[str]:
    """Return `names`, with the photograph in place of each of its specimens."""
    return [
        provenance.get_file(name) if provenance.get_instance_box(name) else name for name in names
    ]


def compute_scales(run: Run, file_scales: dict[str, float]) -> Array:
    """(images,): each image's own scale, or one that all with a scale share, or NaN.

    A shared scale is taken to be the camera's, so it holds only for images of the same size.
    A scale bar holds only for the images that the user applied it to, and overrides `file_scales`.
    """
    provenance = Provenance.from_inputs(run.inputs)
    has_scale_bar = run.annotations.properties.scale_unit
    stored = get_image_values(run.annotations.scales, bind_run(run))
    given = file_scales | stored if has_scale_bar else file_scales or stored
    sizes = np.column_stack([run.table.sizes, np.nan_to_num(provenance.get_spacings_mm(run.names))])
    kinds = [tuple(size) for size in sizes.tolist()]
    is_shared = len(set(given.values())) == 1 and not has_scale_bar
    scale_by_size = {kinds[run.index_of(name)]: scale for name, scale in given.items() if is_shared}
    by_image = dict(zip(_get_image_names(list(given), provenance), given.values(), strict=True))
    return np.array(
        [
            given.get(name, by_image.get(image, scale_by_size.get(kind, np.nan)))
            for name, image, kind in zip(
                run.names, _get_image_names(run.names, provenance), kinds, strict=True
            )
        ]
    )


def build_landmark_table(
    run: Run, marks: AnyMarks, cross_validated: CrossValidated = None
) -> LandmarkTable:
    """The points in every image: from `marks`, or else from the run's annotations or its model."""
    if cross_validated is None:
        return merge_marks_and_predictions(*resolve_marks(run, marks), run)
    if marks is not None:
        raise Error(RUN_MARKS_ONLY)
    return _build_prediction_table(run, cross_validated)


def _build_prediction_table(run: Run, cross_validated: Mapping[str, Array]) -> LandmarkTable:
    """Return predictions alone: a marked image has those of a model without its marks."""
    marks, point_transfer = resolve_marks(run, None)
    predicted = point_transfer.predict()
    data = merge_marks_and_predictions(marks, point_transfer, run)
    fold_qualities = (
        cross_validated.qualities if isinstance(cross_validated, FoldPredictions) else {}
    )
    misnumbered, qualities = find_misnumbered_images(run.marks), {}
    for name in run.marks:
        if name not in cross_validated:
            raise Error(f"the marked image {name} has no cross-validated prediction")
        held_out = point_transfer.select_columns(np.asarray(cross_validated[name])[None])[0]
        if (is_missing := np.isnan(held_out[:, 0]) & np.isfinite(point_transfer.base[:, 0])).any():
            raise Error(
                f"point {data.names[is_missing.argmax()]} cannot be predicted without the marks "
                f"of {name}; mark it on more images"
            )
        predicted[row := run.index_of(name)] = held_out
        if name in fold_qualities:
            qualities[row] = fold_qualities[name].select_columns(point_transfer.columns)
        else:
            manual = point_transfer.select_columns(run.marks[name][None])[0]
            residuals = np.linalg.norm(held_out - manual, axis=1)
            if name in misnumbered:  # its marks are no evidence
                residuals[:] = np.nan
            qualities[row] = estimate_quality(data, point_transfer, row, residuals)
    return replace(
        apply_qualities(data, qualities),
        points=predicted,
        marked=np.zeros_like(data.marked),
        sources=np.full(data.marked.shape, "predicted"),
    )


def merge_marks_and_predictions(
    marks: Marks, point_transfer: PointTransfer, run: Run, predicted: Array | None = None
) -> LandmarkTable:
    """Overlay `marks` on the predictions of `point_transfer`, or on `predicted` if it is given."""
    all_points = point_transfer.predict() if predicted is None else predicted.copy()
    sources = np.full(all_points.shape[:2], "predicted")
    marked, hidden = np.zeros(sources.shape, bool), np.zeros(sources.shape, bool)
    for name, positions in marks.points.items():
        row = run.index_of(name)
        marked[row], hidden[row] = np.isfinite(positions[:, 0]), marks.hidden.get(name, False)
        np.copyto(all_points[row], positions, where=marked[row, :, None])
        np.copyto(sources[row], marks.sources.get(name, "manual"), where=marked[row] | hidden[row])
    doubted = run.table.is_reliable() & point_transfer.unsure
    provenance = Provenance.from_inputs(run.inputs)
    return LandmarkTable(
        run.names,
        list_image_files(_get_image_names(run.names, provenance)),
        run.table.sizes,
        all_points,
        marks.names or [str(number) for number in range(all_points.shape[1])],
        run.confidence,
        np.where(marked & (sources == "manual"), 0, point_transfer.radii),
        np.where(doubted, "doubtful", run.status).tolist(),
        run.table.get_modelled_mask(),
        run.table.is_reliable() & ~doubted,
        marked,
        point_transfer.extrapolated,
        compute_scales(run, marks.scales),
        run.shapes,
        run.model.mesh.triangles,
        provenance,
        marks.extras,
        sources=sources,
        is_mirrored=run.table.flipped & run.table.get_modelled_mask(),
        scale_unit=run.annotations.properties.scale_unit,
        hidden=hidden,
        is_doubtful=point_transfer.is_doubtful,
        visibility=np.where(marked, 1, np.where(hidden, 0, point_transfer.visibility)),
    )


@protect_inputs
def write_points(
    run: Run,
    marks: AnyMarks,
    path: str | PathLike[str],
    format: str | None = None,
    *,
    fill_hidden: bool = False,
    reflect_mirrored: bool = False,
    cross_validated: CrossValidated = None,
) -> None:
    """Transfer marks to every image and write them.

    Parameters
    ----------
    run : Run
        A build or a fit.
    marks : Marks, dict or None
        A `read_marks` result, or (points, 2) as (x, y) in pixels for each marked image, by index
        or name. None means the points that the run was built with or its model has.
    path : path
        The file to write; or a directory, for a format with a file for each image.
    format : str, optional
        A name from the table of formats, such as csv, tps, coco or deeplabcut. By default it
        follows the suffix.
    fill_hidden : bool
        Write predicted coordinates for hidden points, in formats that have no visibility.
    reflect_mirrored : bool
        In a .tps file, write mirrored specimens reflected, so that all have one handedness.
    cross_validated : dict, optional
        `validate_run(run).predictions`. They replace the marks, so every point is predicted.

    Examples
    --------
    >>> autoaam.write_points(run, {0: examples.points[0]}, "points.csv")
    """
    data = build_landmark_table(run, marks, cross_validated)
    data = replace(data, fill_hidden=fill_hidden, reflect_mirrored=reflect_mirrored)
    formats.write_points(Path(path), data, format)

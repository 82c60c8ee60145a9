"""Converting a run's annotations to the landmark network's training examples."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..._core import ObjectFrame
from ...config import LandmarkConfig
from ...datatypes.arrays import Array, sample_evenly
from ...execution.context import ExecutionContext
from ...geometry import meshes
from ...imaging.source import Raster, Source
from ...landmarks.examples import Example, compute_distances, compute_point_medians
from ...landmarks.images import ExampleImages
from ...landmarks.object_frame import measure_diagonal
from ...landmarks.training import CascadeTrainer, is_solved_by_mesh
from ...results.point_transfer import PointTransfer
from ...run import Run

# A marked frame corrects the tracker and constrains its own mesh, so the other frames' errors are
# about this many times its leave-one-out error.
SEQUENCE_ERROR_RATIO = 1.6


def get_mesh_points(run: Run, rows: Array | slice) -> Array:
    """Return (rows, points, 2): the points on the meshes before any network constrained them."""
    if run.mesh_points is not None:
        return run.mesh_points[rows].astype(float)
    return run.model.mesh.locate(run.model.points).place(run.shapes[rows])


def _make_unannotated_example(run: Run, row: int) -> Example:
    mesh_points, (width, height) = get_mesh_points(run, np.array([row]))[0], run.table.sizes[row]
    missing, is_hidden = np.full_like(mesh_points, np.nan), np.zeros(len(mesh_points), bool)
    name = run.names[row]
    return Example(name, (width, height), missing, is_hidden, mesh_points, parent_name=name)


def _correct_sequence_prior(run: Run, name: str, prior: Array) -> Array:
    """Return a marked frame's leave-one-out `prior`, with the error that unmarked frames have.

    A mesh that cannot follow the object is bent onto the marks in that frame alone, so the mean
    of the adjacent frames' points is used if it is further from the marks.
    """
    row, points = run.index_of(name), run.marks[name]
    prior = np.asarray(points + SEQUENCE_ERROR_RATIO * (prior - points))
    adjacent = [other for other in (row - 1, row + 1) if 0 <= other < len(run.names)]
    rows = np.array([other for other in adjacent if run.names[other] not in run.marks], int)
    if not len(rows):
        return prior
    interpolated: Array = get_mesh_points(run, rows).mean(axis=0)
    errors = np.linalg.norm([prior - points, interpolated - points], axis=2)
    is_worse = np.nansum(errors[1] - errors[0]) > 0
    return np.where(np.isnan(prior), np.nan, interpolated) if is_worse else prior


def list_examples(run: Run) -> list[Example]:
    """Return the run's annotated images, with their leave-one-out predictions as priors."""
    priors, examples = PointTransfer.from_marks(run, run.marks).predict_left_out(), []
    for name, points in run.marks.items():
        example = _make_unannotated_example(run, run.index_of(name))
        prior = priors.get(run.index_of(name), example.points)
        if run.sequence:
            prior = _correct_sequence_prior(run, name, prior)
        is_scored = np.isfinite(prior + points).any()
        example = replace(
            example,
            points=points,
            is_hidden=run.hidden.get(name, example.is_hidden),
            prior=np.where(np.isnan(prior), example.mesh_points, prior) if is_scored else None,
            parent_name=None,
        )
        if example.is_annotated.any():
            examples.append(example)
    return examples


def should_train_network(run: Run, config: LandmarkConfig) -> bool:
    """Whether enough annotations show an error of the mesh that a network could reduce."""
    scored = [example for example in list_examples(run) if example.prior is not None]
    if len(scored) < config.min_example_count:
        return False
    if not run.table.get_modelled_mask()[[*map(run.index_of, run.marks)]].all():
        return True  # the mesh failed on a marked image
    distances = compute_distances(scored, [example.get_prior() for example in scored])
    sizes = PointTransfer.from_marks(run, run.marks).sizes[
        [run.index_of(example.name) for example in scored]
    ]
    return not is_solved_by_mesh(distances, sizes, config)


def _track_neighbours(run: Run, examples: list[Example], config: LandmarkConfig) -> list[Example]:
    """Return the frames near annotated ones, with the annotations transferred by the mesh."""
    neighbours: dict[str, Example] = {}
    is_tracked = run.table.is_reliable()
    distances = compute_distances(examples, [example.get_prior() for example in examples])
    size = np.median([measure_diagonal(example.complete_points) for example in examples])
    is_followed = compute_point_medians(distances) <= config.max_tracking_error * size
    for offset in sorted(config.neighbour_offsets, key=abs):
        for example in examples:
            row = run.index_of(example.name)
            first, last = sorted((row, row + offset))
            if first < 0 or last >= len(is_tracked) or not is_tracked[first : last + 1].all():
                continue
            name = run.names[row + offset]
            if name not in run.marks and name not in neighbours:
                tracked = run.carry(example.complete_points, row, row + offset)
                neighbours[name] = replace(
                    example,
                    name=name,
                    points=np.where((example.is_annotated & is_followed)[:, None], tracked, np.nan),
                    mesh_points=tracked,
                    prior=None,
                    parent_name=example.name,
                )
    labelled = [example for example in neighbours.values() if example.is_annotated.any()]
    return labelled[: config.max_unannotated_count]


def prepare_trainer(
    run: Run,
    source: Source,
    frame: ObjectFrame | None,
    config: LandmarkConfig,
    context: ExecutionContext,
) -> CascadeTrainer:
    """Return a trainer on the run's marks. It estimates the object's `frame` if that is None."""

    def read_images(names: set[str]) -> Iterator[tuple[str, Raster]]:
        images = source.read_images(lambda _, name: name in names)
        return ((image.name, image.raster) for image in images)

    examples = list_examples(run)
    mesh_size = float(
        np.hypot(*meshes.compute_bounds(run.shapes[run.index_of(examples[0].name)])[2:])
    )
    if run.sequence:
        examples += _track_neighbours(run, examples, config)
    rows = np.flatnonzero(~np.isin(run.table.names, [*run.marks, *(e.name for e in examples)]))
    rows = rows[sample_evenly(len(rows), config.max_unannotated_count)]
    unannotated = [_make_unannotated_example(run, row) for row in rows.tolist()]
    images = ExampleImages(read_images, run.model.core.channels, context.threads)
    return CascadeTrainer.prepare(
        examples, unannotated, images, frame, mesh_size, run.sequence, config, context
    )

"""Detecting a second object in a sequence, and flagging the frames with a possible identity switch.

A few frames are searched with the tracked object erased. Only a clip in which that finds another
object is searched densely, near the tracked one. Distances are between centroids, in mesh sizes.
"""

import logging
import re
from collections.abc import Iterable, Set
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby

import numpy as np
lazy from PIL import Image, ImageDraw

from ... import _core
from ...datatypes.arrays import Array, sample_evenly
from ...datatypes.status import Status
from ...detection.part_model import WIDE_SEARCH
from ...execution.context import ExecutionContext, map_in_threads
from ...geometry import meshes
from ...geometry.outline import compute_padded_hull, measure_object_size
from ...geometry.warps import map_cells_to_pixels
from ...imaging.source import Raster, Source, SourceImage, can_seek
from ...inference.fitter import Fitter
from ...run import Run

logger = logging.getLogger(__name__)

NOTE_PREFIX = "A second object is present"
MIN_PROBE_COUNT, PROBE_RATIO = 2, 0.2  # times the square root of the frame count
DENSE_STRIDE = 4  # frames between the searches of a clip with a second object
SEARCH_RADIUS = 2  # of those searches
SWITCH_DISTANCE = 1.2  # below it, the meshes touch, and the tracker may pass to the other object
SAME_OBJECT_DISTANCE = 0.5  # the tracker does not follow a larger step without a search
MIN_SCORE_RATIO = 0.5  # of the detector's typical score; a lower match is not fitted
MAX_LISTED_RANGES = 5


def _erase_object(pixels: Array, shape: Array) -> Array:
    """Return a copy of `pixels` with their median in the convex hull of `shape`."""
    mask = Image.new("1", pixels.shape[1::-1])
    ImageDraw.Draw(mask).polygon(compute_padded_hull(shape, 0).ravel().tolist(), 1)
    erased = pixels.copy()
    erased[np.asarray(mask)] = np.median(pixels[::8, ::8], axis=(0, 1))
    return erased


class OtherObjectDetector:
    """Searches a run's frames for an object besides the tracked one, at that one's size."""

    def __init__(self, run: Run, detector: _core.Detector, source: Source) -> None:
        self._run, self._detector, self._source = run, detector, source
        self._base_size = measure_object_size(run.model.mesh.vertices)

    def measure_distances(self, rows: Array, context: ExecutionContext, *, is_local: bool) -> Array:
        """Return the distance to another object in each of the sorted `rows`, or infinity."""
        names = {self._run.names[row] for row in rows}
        indices = self._run.table.index[rows].tolist()
        ranges = [(indices[0], indices[-1] + 1)]
        if not is_local and can_seek(self._source):  # probes are far apart
            ranges = [(index, index + 1) for index in indices]
        frames = chain.from_iterable(
            self._source.select_range(*ends).read_images(lambda _, name: name in names)
            for ends in ranges
        )

        def measure_frame(frame: SourceImage) -> float:
            shape = self._run.shapes[self._run.index_of(frame.name)].astype(float)
            return self._measure_distance(frame.raster.pixels, shape, is_local)

        distances: list[float] = []
        for distance in map_in_threads(measure_frame, frames, context.threads):
            context.progress("Searching for a second object", len(distances) / len(rows))
            distances.append(distance)
        return np.array(distances)

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self._run.model, use_network=False)

    def _measure_distance(self, pixels: Array, shape: Array, is_local: bool) -> float:
        detector, size, centre = self._detector, measure_object_size(shape), shape.mean(axis=0)
        erased, scale = _erase_object(pixels, shape), size / self._base_size
        cell_size = scale * abs(detector.rest.factor)
        window, prior = None, _core.PosePrior()
        if is_local:  # the prior prefers the nearest of several objects
            radius = SEARCH_RADIUS * size
            window = centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius
            prior = _core.PosePrior(spread=size / cell_size)
        image = Raster.from_pixels(erased).pyramid(1, window)
        (pose, *_) = _core.search_poses(
            detector.describer,
            detector.search,
            prior,
            image,
            _core.SimilarityTransform(cell_size, complex(*centre)),
            _core.SearchOptions(count=1, size_range=1),
        )
        parts = detector.parts
        start = map_cells_to_pixels(parts.points, pose)
        match = _core.match_parts(
            detector.describer, parts, image, start, pose.mirrored, WIDE_SEARCH, None, parts.filters
        )
        if match.score < MIN_SCORE_RATIO * detector.typical_score:
            return np.inf
        extent = scale * np.ptp(self._run.model.mesh.vertices, axis=0)
        fit = self._fitter.fit(erased, (*(match.points.mean(axis=0) - extent / 2), *extent))
        distance = float(np.linalg.norm(fit.shape.mean(axis=0) - centre)) / size
        return distance if fit.found and distance > SAME_OBJECT_DISTANCE else np.inf


def _split_tracklets(run: Run, rows: Array) -> list[Array]:
    """Split the found `rows` of a clip wherever the tracker had to detect the object again."""
    centres = run.shapes[rows].mean(axis=1)
    sizes = measure_object_size(run.model.mesh.vertices) * np.abs(
        meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes[rows[1:]])
    )
    is_jump = np.linalg.norm(np.diff(centres, axis=0), axis=1) > SAME_OBJECT_DISTANCE * sizes
    is_break = is_jump | (np.diff(rows) > DENSE_STRIDE) | (run.table.status[rows[1:]] == Status.cut)
    return np.split(rows, np.flatnonzero(is_break) + 1)


def _list_clips(run: Run) -> list[Array]:
    """Return the found rows of each clip. Frames of several clips are named "clip:number"."""
    rows = np.flatnonzero(run.table.get_modelled_mask())
    clips = groupby(rows, lambda row: re.findall(r"(.*):\d+$", run.names[row]))
    return [np.array(list(clip_rows)) for _, clip_rows in clips]


def _select_probes(tracklets: list[Array]) -> Array:
    """Return evenly spaced rows of a clip, and the first rows after a re-detection."""
    rows = np.concatenate(tracklets)
    count = max(round(PROBE_RATIO * len(rows) ** 0.5), MIN_PROBE_COUNT)
    centres = (2 * np.arange(count) + 1) * len(rows) // (2 * count)
    first_rows = np.array([tracklet[0] for tracklet in tracklets[1:]], np.intp)
    return np.union1d(rows[centres], first_rows[sample_evenly(len(first_rows), count)])


def _find_close_rows(rows: Array, searched_rows: Array, distances: Array) -> Array:
    """Return the `rows` at which the preceding or the following detection is close.

    Overlapping objects cannot be detected, so the detections on either side decide.
    """
    is_detected = np.isfinite(distances)
    is_close = np.pad(distances[is_detected] < SWITCH_DISTANCE, 1)
    preceding = np.searchsorted(searched_rows[is_detected], rows, "right")
    following = np.searchsorted(searched_rows[is_detected], rows) + 1
    return np.asarray(rows[is_close[preceding] | is_close[following]])


def _find_unanchored_rows(tracklets: list[Array], is_given: Array) -> list[int]:
    """Return the rows of the tracklets without a given frame. By default the first has one."""
    is_anchored = [is_given[tracklet].any() for tracklet in tracklets]
    is_anchored[0] |= not any(is_anchored)
    pairs = zip(tracklets, is_anchored, strict=True)
    return [row for tracklet, has_anchor in pairs if not has_anchor for row in tracklet]


def _format_ranges(run: Run, rows: Iterable[int]) -> str:
    ranked = np.sort(list(rows))
    ranges = np.split(ranked, np.flatnonzero(np.diff(ranked) > 1) + 1)
    texts = [" to ".join(run.names[row] for row in np.unique(part[[0, -1]])) for part in ranges]
    return ", ".join(texts[:MAX_LISTED_RANGES]) + ", ..." * (len(texts) > MAX_LISTED_RANGES)


def has_second_object(run: Run) -> bool:
    return any(note.startswith(NOTE_PREFIX) for note in run.notes)


def flag_identity_switches(
    run: Run, source: Source, given_names: Set[str], context: ExecutionContext
) -> Run:
    """Return `run` with a note on a second object, and doubtful frames where it may be tracked.

    The frames in `given_names` are known to have the right object.
    """
    if not run.sequence or run.model.core.detector is None:
        return run
    detector = OtherObjectDetector(run, run.model.core.detector, source)
    is_given = np.isin(run.table.names, list(given_names))
    detected_rows: list[int] = []
    close_rows: list[int] = []
    unanchored_rows: list[int] = []
    for rows in _list_clips(run):
        tracklets = _split_tracklets(run, rows)
        probes = _select_probes(tracklets)
        is_detected = np.isfinite(detector.measure_distances(probes, context, is_local=False))
        if is_detected.any():
            detected_rows.append(probes[is_detected][0])
            searched_rows = rows[::DENSE_STRIDE]
            distances = detector.measure_distances(searched_rows, context, is_local=True)
            for tracklet in tracklets:
                is_inside = np.isin(searched_rows, tracklet)
                close_rows.extend(
                    _find_close_rows(tracklet, searched_rows[is_inside], distances[is_inside])
                )
            unanchored_rows.extend(_find_unanchored_rows(tracklets, is_given))
    notes = [note for note in run.notes if not note.startswith(NOTE_PREFIX)]
    if not detected_rows:
        return replace(run, notes=notes)

    note = f"{NOTE_PREFIX}, as in frame {run.names[detected_rows[0]]}; only one is tracked."
    if close_rows:
        note += (
            f" They are close enough to be exchanged in frames {_format_ranges(run, close_rows)}, "
            "which are doubtful; check the frames that follow."
        )
    if unanchored_rows:
        note += (
            f" Frames {_format_ranges(run, unanchored_rows)} are doubtful, because the tracker "
            "searched again and may have found the other."
        )
    logger.info("%s", note)
    table = run.table[np.arange(len(run.names))]
    flagged = np.array([*close_rows, *unanchored_rows], np.intp)
    table.status[flagged[~is_given[flagged]]] = Status.doubtful
    return replace(run, table=table, notes=[*notes, note])

"""Preprocessing a set: region estimation, background modelling and overlay removal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ..config import MatchingConfig
from ..datatypes.arrays import Array, Box, sample_evenly
from ..execution.context import ExecutionContext
from ..execution.decisions import record_decision
from ..geometry import meshes, outline
from ..geometry.outline import MeanMarks
from ..geometry.region import MIN_REGION_SIZE, Region
from ..imaging.source import Source, SourceImage
from ..preprocessing.background_model import MIN_IMAGE_COUNT
from ..preprocessing.moving_object import ObjectPrior, compute_thumbnail_shape, make_thumbnail
from ..preprocessing.object_discovery import find_common_object
from ..preprocessing.overlays import OverlayDetector
from ..preprocessing.scene import StaticScene
from .request import Layout, Request

# Of the annotated points. With more outside the mean shape, that does not show the object's extent.
MAX_UNCONNECTED_FRACTION = 0.2


@dataclass(frozen=True)
class LocationPrior:
    """The prior on the object's location, before an image is searched."""

    layout: Layout
    is_confined: bool  # whether the search is limited to the expected position's surroundings
    object_prior: ObjectPrior | None = None

    def predict_pose(self, image: SourceImage) -> tuple[Array, Box | None]:
        """Return the region's expected pose in `image`, and the search box or None for all."""
        raster, region = image.raster, self.layout.region
        box = (
            self.object_prior.find_box(raster)
            if self.object_prior
            else self.layout.boxes.get(image.name)
        )
        pose = region.get_expected_pose(raster.image_size, box)
        if box is None and self.is_confined:
            x, y, width, height = region.box
            corners = np.array([(x, y), (x + width, y + height)])
            box = meshes.compute_bounds(meshes.apply_poses(corners, pose[None])[0])
        return pose, box


@dataclass(frozen=True)
class PreprocessedSet:
    source: Source
    location_prior: LocationPrior
    marks: MeanMarks | None = None  # on the region; its images are in the order of the source
    # Discovered points, which are used as annotations.
    seed: Mapping[str, Array] = field(default_factory=dict)
    scene: StaticScene = field(default_factory=StaticScene)  # whose overlay `source` lacks


def _normalise_annotations(
    source: Source, location_prior: LocationPrior, annotations: Mapping[str, Array]
) -> Array:
    """Return (annotated images, points, 2), in the pixels of the region's image."""
    return np.array(
        [
            meshes.undo_poses(
                annotations[image.name][None], location_prior.predict_pose(image)[0][None]
            )[0]
            for image in source.read_images(lambda _, name: name in annotations, pixels=0)
        ]
    )


def find_unconnected_points(annotations: Array, mean: MeanMarks | None) -> Array:
    """Return (n, 2): the annotations of the points that `mean` lacks, if those are many.

    Procrustes analysis cannot relate images that share fewer than two points. The positions of
    their points are then the only evidence of the object's extent.
    """
    is_annotated = np.isfinite(annotations[..., 0])
    is_unconnected = is_annotated & (mean is None or np.isnan(mean.points[:, 0]))
    point_count = is_unconnected.any(axis=0).sum()
    if point_count <= MAX_UNCONNECTED_FRACTION * is_annotated.any(axis=0).sum():
        return np.empty((0, 2))
    record_decision(f"{point_count} points are not linked to the others by any image's marks")
    return np.asarray(annotations[is_unconnected])


def estimate_region(
    points: Array,
    unconnected: Array,
    scatter: float,
    image_size: tuple[int, int],
    config: MatchingConfig,
) -> Region:
    """Return the padded convex hull of the finite `points` and of the `unconnected` ones.

    `scatter` is that of the annotations around `points`, as a fraction of their size.
    """
    points = np.vstack([points[np.isfinite(points[:, 0])], unconnected])
    fraction = max(config.margin, config.loose_margin * scatter)
    margin = max(fraction * outline.measure_object_size(points), MIN_REGION_SIZE)
    return Region.within(outline.compute_padded_hull(points, margin), image_size)


def _set_region(
    mean: MeanMarks, annotations: Array, location_prior: LocationPrior, request: Request
) -> LocationPrior:
    layout, unconnected = location_prior.layout, find_unconnected_points(annotations, mean)
    size, config = layout.region.image_size, request.config.matching
    region = estimate_region(mean.points, unconnected, mean.scatter, size, config)
    return replace(location_prior, layout=layout.with_region(region, request))


def _add_marked_boxes(layout: Layout, request: Request) -> Layout:
    """Where other images have boxes, give each marked image without one a box around its marks."""
    boxes = dict(layout.boxes)
    for name, points in request.marks.items() if boxes else ():
        points = points[np.isfinite(points[:, 0])]
        if name not in boxes and len(points) > 2:
            margin = request.config.matching.margin * outline.measure_object_size(points)
            hull = outline.compute_padded_hull(points, max(margin, MIN_REGION_SIZE))
            boxes[name] = meshes.compute_bounds(hull)
    return replace(layout, boxes=boxes)


def _read_sample(source: Source, count: int, pixels: float) -> Iterator[SourceImage]:
    indices = set(sample_evenly(len(source.names), count))
    return source.read_images(lambda index, _: index in indices, pixels)


def preprocess_set(source: Source, layout: Layout, request: Request) -> PreprocessedSet:
    layout = _add_marked_boxes(layout, request)
    location_prior = LocationPrior(layout, request.has_region and not request.boxes)
    image_size, config = layout.region.image_size, request.config
    if not request.method.is_default:
        return PreprocessedSet(source, location_prior)

    annotations = _normalise_annotations(source, location_prior, request.marks)
    if len(annotations) and (
        mean := outline.compute_mean_marks(annotations, request.pose_constraints.mirrored)
    ):
        if not request.has_region:
            record_decision("The region is estimated from the marks")
            location_prior = _set_region(mean, annotations, location_prior, request)
        return PreprocessedSet(source, location_prior, mean)

    overlay_detector, shape = (
        OverlayDetector(source, layout.region),
        compute_thumbnail_shape(image_size),
    )
    images = _read_sample(overlay_detector, config.sets.probe_count, layout.read_pixels)
    thumbnails = [make_thumbnail(image.raster, shape) for image in images]
    if not request.has_region and (
        object_prior := ObjectPrior.from_thumbnails(thumbnails, config.sets)
    ):
        record_decision(
            "The region is a small object that differs from a static or plain background"
        )
        radius = max(object_prior.region_size * image_size[0] / shape[1] / 2, MIN_REGION_SIZE)
        disc = outline.compute_padded_hull((np.array([image_size]) - 1) / 2, radius)
        layout = layout.with_region(Region.within(disc, image_size), request)
        return PreprocessedSet(
            source, replace(location_prior, layout=layout, object_prior=object_prior)
        )
    record_decision(f"The region is {'the given one' if request.has_region else 'the whole image'}")
    scene = overlay_detector.estimate_scene(sequence=False)
    return PreprocessedSet(scene.inpaint_source(source), location_prior, scene=scene)


def locate_object_in_clutter(
    previous: PreprocessedSet, request: Request, context: ExecutionContext
) -> PreprocessedSet | None:
    """Return the preprocessed set for a small object common to the images, or None."""
    location_prior, config = previous.location_prior, request.config
    is_unconstrained = not (request.marks or request.has_region or location_prior.object_prior)
    if not (
        is_unconstrained
        and request.method.is_default
        and len(previous.source.names) >= MIN_IMAGE_COUNT
    ):
        return None
    context.progress("Looking for a small object", 0)
    samples, names, pyramids = 4 * config.discovery.cell_counts[0], [], []
    for image in _read_sample(previous.source, config.discovery.images, 4 * samples**2):
        step = np.sqrt(np.prod(image.raster.image_size)) / samples
        names.append(image.name)
        pyramids.append(image.raster.pyramid(1, finest_step=step))
    if not (discovery := find_common_object(pyramids, config.matching, config.discovery, context)):
        return None
    row, cells = discovery
    # The outline then serves as one image's annotations.
    seed = {names[row]: np.unique(outline.compute_padded_hull(cells, 0)[::4], axis=0)}
    annotations = _normalise_annotations(previous.source, location_prior, seed)
    if not (mean := outline.compute_mean_marks(annotations, request.pose_constraints.mirrored)):
        return None
    record_decision(f"The images match poorly as a whole; trying a small object in {names[row]}")
    location_prior = _set_region(mean, annotations, location_prior, request)
    return replace(previous, location_prior=location_prior, marks=mean, seed=seed)

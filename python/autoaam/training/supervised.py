"""Training and updating models on images with known meshes."""

import logging
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._core import MAX_LEVELS, STEP_MARGIN, Error, Features, Pyramid
from ..aam import shape_model
from ..aam.appearance import (
    create_appearance_level,
    encode_appearance,
    estimate_appearance_basis,
    make_pca_options,
    warp_textures,
)
from ..aam.model_config import ModelConfig
from ..alignment.level import Level
from ..config import MatchingConfig
from ..datatypes.arrays import Array, has_colour, resolve_choice
from ..detection.pose_prior import PoseConstraints
from ..execution.context import ExecutionContext, resolve_thread_count
from ..geometry import meshes
from ..imaging.source import ArraySource, SourceImage, check_on_image
from ..inference.fitter import Fitter, get_coded_shape
from ..model import Model
from .adaptation import adapt_detector, adapt_stages
from .detector.model_detector import Example, get_pixel_type, make_mesh_region, train_detector

logger = logging.getLogger(__name__)

FEATURES = {"intensity": Features.intensity, "gradients": Features.gradients}


def _read_images(images: Sequence[ArrayLike] | Array) -> list[SourceImage]:
    if not (sources := list(ArraySource(images).read_images())):
        raise Error("images is empty; at least one training image is required")
    return sources


def _validate_shapes(points: ArrayLike, sources: list[SourceImage]) -> Array:
    shapes, images = np.asarray(points, float), len(sources)
    if shapes.ndim != 3 or shapes.shape[0] != images or shapes.shape[2] != 2 or shapes.shape[1] < 3:
        raise Error(f"the points have shape {shapes.shape}, but must be ({images}, 3 or more, 2)")
    is_valid = np.isfinite(shapes).all(axis=(1, 2)) & (np.ptp(shapes, axis=1).min(axis=1) > 0)
    if not is_valid.all():
        raise Error(
            f"image {is_valid.argmin()}: its points must all be finite, and enclose an area"
        )
    for source, shape in zip(sources, shapes, strict=True):
        check_on_image(source.name, shape, source.raster.image_size)
    return shapes


def _make_pyramids(
    sources: list[SourceImage], shapes: Array, channels: int, frame_diagonal: float
) -> list[Pyramid]:
    """`frame_diagonal` is the diagonal of the mesh in the finest reference frame."""
    boxes = [meshes.compute_bounds(shape) for shape in shapes]
    return [
        source.raster.pyramid(channels, box, STEP_MARGIN * np.hypot(*box[2:]) / frame_diagonal)
        for source, box in zip(sources, boxes, strict=True)
    ]


def _make_mean_mesh(shapes: Array) -> meshes.Mesh:
    mean = shapes[0]
    for _ in range(5):  # generalised Procrustes analysis
        mean = meshes.compute_mean_shape(mean, shapes)
    if np.linalg.matrix_rank(mean - mean.mean(axis=0), 1e-6 * np.ptp(mean)) < 2:
        raise Error("the points lie on one line, so they enclose no pixels")
    triangles = meshes.triangulate_points(mean)
    if len(unused := np.setdiff1d(np.arange(len(mean)), triangles)):
        raise Error(f"point {unused[0]} lies on another point in every image; leave it out")
    return meshes.Mesh(mean, triangles)


def from_landmarks(
    images: Sequence[ArrayLike] | Array,
    points: ArrayLike,
    shape_modes: int | None,
    appearance_modes: int | None,
    diagonal: float,
    levels: int,
    features: str,
    threads: int | None,
) -> Model:
    model_config = ModelConfig(shape_modes, appearance_modes)
    feature_type, worker_count = (
        resolve_choice("features", features, FEATURES),
        resolve_thread_count(threads),
    )
    if not 1 <= levels <= MAX_LEVELS or not diagonal / 2 ** (levels - 1) >= 10:
        raise Error(f"{levels} levels from a diagonal of {diagonal} must end at 10 pixels or more")
    sources = _read_images(images)
    shapes = _validate_shapes(points, sources)
    mesh = _make_mean_mesh(shapes)
    channels = 3 if any(has_colour(source.raster.pixels) for source in sources) else 1
    pyramids = _make_pyramids(sources, shapes, channels, diagonal)
    scale = diagonal / np.hypot(*meshes.compute_bounds(mesh.vertices)[2:])

    def train_level(halvings: int) -> _core.Appearance:
        level = Level(mesh, scale / 2**halvings, feature_type)
        return estimate_appearance_basis(level, pyramids, shapes, appearance_modes, worker_count)

    finest = Level(mesh, scale, Features.intensity)
    pixels = estimate_appearance_basis(finest, pyramids, shapes, appearance_modes, worker_count)
    params, _ = encode_appearance(pixels.pca, *finest.warp(pyramids, shapes, worker_count))
    on_pixels = feature_type is Features.intensity  # then the finest level is the appearance itself
    width, height = map(int, np.median([source.raster.image_size for source in sources], axis=0))
    model = shape_model.assemble_model(
        mesh,
        (width, height),
        shape_model.estimate_shape_basis(mesh, shapes, model_config, worker_count),
        pixels,
        [train_level(halvings) for halvings in reversed(range(on_pixels, levels))],
        has_pose=True,
        fit_pixels=on_pixels,
    ).changed(may_fold=True, points=mesh.vertices)
    sizes = [source.raster.image_size for source in sources]
    examples, config = list(map(Example, pyramids, shapes, sizes, strict=True)), MatchingConfig()
    pose_constraints, context = PoseConstraints(mirrored=False), ExecutionContext(worker_count)
    region = make_mesh_region(mesh, (width, height), config.margin / 2)
    trained = train_detector(mesh, region, examples, pose_constraints, config, context)
    model = model.changed(
        detector=trained.to_core(), pixel_type=get_pixel_type(sources[0].raster.pixels)
    )
    return shape_model.with_combined_modes(model, shapes, params)


def _fit_images(
    model: Model, images: list[SourceImage], threads: int
) -> tuple[list[Array], list[Array]]:
    """Return the images that `model` can be fitted to, in its handedness, and their meshes."""
    fits = Fitter(model).fit_many([image.raster.pixels for image in images], threads=threads)
    pixels, shapes = [], []
    for image, fit in zip(images, fits, strict=True):
        if fit.found:
            pixels.append(image.raster.pixels[:, :: -1 if fit.mirrored else 1])
            shapes.append(get_coded_shape(fit, image.raster.image_size[0]))
        else:
            logger.warning("images[%s] is skipped: the model cannot be fitted to it", image.name)
    return pixels, shapes


def update_model(
    model: Model,
    images: Sequence[ArrayLike] | Array,
    points: ArrayLike | None,
    forgetting: float,
    threads: int | None,
) -> Model:
    core, worker_count = model.core, resolve_thread_count(threads)
    sources = _read_images(images)
    if points is None:
        fitted_images, points = _fit_images(model, sources, worker_count)
        if not fitted_images:
            return model
        sources = _read_images(fitted_images)
    shapes = _validate_shapes(points, sources)
    if shapes.shape[1] != len(model.mesh.vertices):
        raise Error(
            f"the shapes have {shapes.shape[1]} points, but the mesh has {len(model.mesh.vertices)}"
        )
    finest_scale = max([core.appearance.scale, *(stage.scale for stage in core.stages)])
    frame_diagonal = finest_scale * np.hypot(*meshes.compute_bounds(model.mesh.vertices)[2:])
    pyramids = _make_pyramids(sources, shapes, core.channels, frame_diagonal)

    def update_pca(pca: _core.Pca, samples: Array, options: _core.PcaOptions) -> _core.Pca:
        options.forgetting = forgetting
        return pca.updated(samples, options)

    def update_appearance(old: _core.Appearance) -> _core.Appearance:
        level = create_appearance_level(model.mesh, old)
        textures, _ = warp_textures(level, pyramids, shapes, worker_count, old.pca.mean)
        options = make_pca_options(level, textures[0].size, len(old.pca.variances), worker_count)
        return _core.Appearance(old.scale, old.features, update_pca(old.pca, textures, options))

    displacements = shape_model.compute_displacements(model.mesh, shapes, model.has_pose)
    shape = update_pca(
        core.shape,
        displacements,
        _core.PcaOptions(max_modes=model.shape_modes, threads=worker_count),
    )
    appearance = update_appearance(core.appearance)
    weights = (1 - forgetting) ** np.arange(len(shapes))[::-1] / shape.samples
    detector = core.detector and adapt_detector(core.detector, core.mesh, pyramids, shapes, weights)
    return model.changed(
        detector=detector,
        stages=adapt_stages(core, pyramids, shapes, weights, worker_count),
        shape=shape,
        appearance=appearance,
        levels=[update_appearance(level) for level in core.levels],
        combined=shape_model.project_combined_modes(model, shape, appearance.pca),
    )

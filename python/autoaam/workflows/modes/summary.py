"""What the report shows of a build's pixels: the unaligned mean, and coding error beside PCA's."""

from collections.abc import Sequence

import numpy as np

from ..._core import Features, Pca, Pyramid
from ...aam import shape_model
from ...aam.appearance import encode_appearance, estimate_appearance_basis, make_pca_options
from ...aam.model_config import ModelConfig
from ...alignment.level import Level
from ...datatypes.arrays import Array, sample_evenly
from ...execution.context import map_in_threads
from ...geometry import meshes
from ...model import Model
from ...run import Summary

RESOLUTION = 96  # frame pixels across
TRAINING_COUNT = 48  # images
HELD_OUT_COUNT = 8
CURVE_POINT_COUNT = 7  # of parameters, along the curve


def _reconstruct_image(
    level: Level, pca: Pca, image: Pyramid, shape: Array, expected_pose: Array, modes: int
) -> tuple[Array, Array]:
    """Return the reconstructed planes in the reference frame, and the mask that they cover."""
    in_image = meshes.apply_poses(shape, expected_pose[None])
    params, _ = encode_appearance(pca, *level.warp([image], in_image, 1))
    texture, (height, width) = pca.decode(params[0, :modes]), level.mask.shape
    pixels, covered = level.frame.draw(texture, level.to_frame(shape), width, height)
    return np.atleast_3d(pixels).transpose(2, 0, 1), covered & (level.mask > 0)


def summarise_build(
    model: Model, images: Sequence[Pyramid], shapes: Array, expected_poses: Array, threads: int
) -> Summary:
    """Train small models without a few images, and code those with rising parameter counts."""
    mesh = model.mesh
    size = np.sqrt(np.prod(meshes.compute_bounds(mesh.vertices)[2:]))
    level = Level(mesh, min(model.core.appearance.scale, RESOLUTION / size), Features.intensity)
    rows = sample_evenly(len(images), TRAINING_COUNT + HELD_OUT_COUNT)
    images, shapes, expected_poses = (
        [images[row] for row in rows],
        shapes[rows],
        expected_poses[rows],
    )
    unaligned, _ = level.warp(images, meshes.apply_poses(mesh.vertices, expected_poses), threads)
    mean = np.squeeze(unaligned.mean(axis=0).transpose(1, 2, 0))
    if len(rows) < 4:
        return Summary(mean, np.empty((0, 3)))

    held_out_rows = np.arange(2, len(rows), max(4, len(rows) // HELD_OUT_COUNT))
    training_rows = np.setdiff1d(np.arange(len(rows)), held_out_rows)
    unposed = meshes.undo_poses(shapes, expected_poses)
    model_config = ModelConfig(model.shape_modes, model.appearance_modes, model.has_pose)
    appearance = estimate_appearance_basis(
        level,
        [images[i] for i in training_rows],
        shapes[training_rows],
        model_config.appearance_modes,
        threads,
    )
    shape = shape_model.estimate_shape_basis(mesh, unposed[training_rows], model_config, threads)
    small_model = shape_model.assemble_model(
        mesh, model.size[::-1], shape, appearance, [], model.has_pose, True
    )
    pose, modes = 4 * model.has_pose, small_model.shape_modes + small_model.appearance_modes
    max_count = max(min(modes, len(training_rows) - 1 - pose), 0)
    options = make_pca_options(level, unaligned[0].size, max_count + pose, threads)
    linear = Pca().updated(unaligned[training_rows], options)
    codes = [
        (i, small_model.core.project(unposed[i]), linear.encode(unaligned[i], options.weights))
        for i in held_out_rows
    ]

    def measure_errors(count: int) -> tuple[int, float, float]:
        shape_count = round(count * (small_model.shape_modes / max(modes, 1)))
        squares, values = np.zeros(2), 0
        for i, code, params in codes:
            coded = small_model.shape_of(code.shape_params[:shape_count], code.pose)
            planes, covered = _reconstruct_image(
                level, appearance.pca, images[i], coded, expected_poses[i], count - shape_count
            )
            baseline = linear.decode(params[: count + pose]).reshape(planes.shape)
            residuals = (
                (reconstruction - unaligned[i]) * covered for reconstruction in (planes, baseline)
            )
            squares += [np.vdot(residual, residual) for residual in residuals]
            values += len(planes) * int(covered.sum())
        model_error, pca_error = np.sqrt(squares / values) if values else (np.nan, np.nan)
        return count + pose, model_error, pca_error

    counts = np.unique(np.linspace(0, max_count**0.5, CURVE_POINT_COUNT) ** 2 // 0.999999).astype(
        int
    )
    return Summary(mean, np.array(list(map_in_threads(measure_errors, counts.tolist(), threads))))

"""Choosing the augmentation from how the annotated objects vary."""

import numpy as np

from .._core import HEATMAP_ALIGNMENT, Augmentation, ObjectFrame
from ..config import LandmarkConfig
from ..datatypes.arrays import Array
from .object_frame import PoseStatistics
from .symmetry import Reflection

MIN_CROP_CELLS = 32
CROP_MARGIN_CELLS = 8
INDEPENDENT_RATIO = 5  # of a point's error to the precise points', at which it moves on its own
RARE_MOTION_RATIO = 20  # the same in a single image, to that image's median error


def choose_augmentation(
    frame: ObjectFrame,
    statistics: PoseStatistics,
    reflection: Reflection | None,
    cell_size: float,
    point_errors: Array,
    mesh_errors: Array,
    image_cells: Array,
    has_tokens: bool,
    config: LandmarkConfig,
) -> Augmentation:
    """Return distortions that grow with `point_errors`, the prior's median errors in object sizes.

    `mesh_errors` is (examples, points). `image_cells` is the width and height of a typical image in
    heatmap cells.
    """
    strength = float(np.clip(point_errors.mean() / config.hard_error, 0.45, 1))
    extent = np.ptp(np.quantile(frame.exemplars, [0.03, 0.97], axis=0), axis=0) / cell_size
    cells = np.clip(extent + CROP_MARGIN_CELLS, MIN_CROP_CELLS, config.max_crop_cells)
    rotation, log_scale = 0.3 * strength, 0.25 * strength
    if not frame.normalizes_pose:
        cells = np.minimum(cells, np.maximum(image_cells, 2 * HEATMAP_ALIGNMENT))
        log_scale = float(np.clip(2 * np.log(statistics.sizes).std(), 0.2, 0.3))
        # A limb rotates in a fixed camera's scene, but the scene does not.
        rotation = np.pi if statistics.rotation_spread > config.uniform_spread else 0.2
    columns, rows = (HEATMAP_ALIGNMENT * np.round(cells / HEATMAP_ALIGNMENT)).astype(int).tolist()
    background_ratio = np.prod(image_cells) / (columns * rows)
    augmentation = Augmentation(
        columns=columns,
        rows=rows,
        max_rotation=rotation,
        max_log_scale=log_scale,
        max_shear=0.09 * strength,
        elastic_deviation=0.8 * strength,
        photometric_strength=0.6 + strength,
        occlusion_probability=0.6 * strength,
        background_fraction=float(np.clip(0.05 * background_ratio, 0, 0.25) * strength),
    )
    is_independent = point_errors > INDEPENDENT_RATIO * np.quantile(point_errors, 0.25)
    is_independent &= point_errors > config.hard_error
    limits = RARE_MOTION_RATIO * np.nanmedian(mesh_errors, axis=1, keepdims=True)
    rare_errors = np.where(mesh_errors > limits.clip(config.hard_error), mesh_errors, 0).max(axis=0)
    displacements = np.where(is_independent, 2 * point_errors, rare_errors)
    # Tokens would follow neither an exchanged patch nor a reflection.
    if displacements.any() and not has_tokens:
        augmentation.patch_displacements = (displacements / cell_size).tolist()
    if reflection is not None and not has_tokens:
        augmentation.reflected_indices = reflection.indices
        normal = reflection.normal if frame.normalizes_pose else 1
        augmentation.reflection_normal = normal.real, normal.imag
    return augmentation

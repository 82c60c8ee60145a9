"""Weights that separate the object's vertices from those of its background."""

import numpy as np

from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..model import Model
from .warps import apply_tent_filter

RESOLUTION = 64  # at which the images' agreement is measured
MODE_COUNT = 20  # of the appearance modes that estimate their variance
# The weight falls from 1 to 0 between these distances, in standard deviations of the object's area.
# An evenly filled ellipse ends at 2.
INNER_DISTANCE, OUTER_DISTANCE = 2.3, 3.7


def _measure_corner_agreement(model: Model) -> tuple[Array, Array]:
    """Return positions on the base shape, and the aligned images' corner agreement at each.

    An outline, such as that of hair or shoulders, can be aligned without being homologous.
    """
    level = create_appearance_level(model.mesh, model.core.appearance)
    pca = model.core.appearance.pca
    step = max(1, round(np.sqrt(level.mask.size) / RESOLUTION))
    rows, columns = (length // step for length in level.mask.shape)

    def downsample(texture: Array) -> Array:
        planes = texture.reshape(-1, *level.mask.shape)[:, : rows * step, : columns * step]
        return np.asarray(planes.reshape(-1, rows, step, columns, step).mean(axis=(0, 2, 4)))

    def compute_structure_tensor(texture: Array) -> Array:
        """xx, yy and xy of the structure tensor."""
        y, x = np.gradient(downsample(texture))
        return apply_tent_filter(np.array([x * x, y * y, x * y]), 2)

    xx, yy, xy = compute_structure_tensor(pca.mean)
    cornerness = np.maximum(xx + yy - np.hypot(xx - yy, 2 * xy), 0)
    modes = zip(pca.variances[:MODE_COUNT], pca.basis, strict=False)
    mode_energy = sum(
        variance * compute_structure_tensor(mode)[:2].sum(axis=0) for variance, mode in modes
    )
    agreement = (
        downsample(level.mask)
        * (cornerness / (xx + yy + mode_energy + (xx + yy).mean() + 1e-30)) ** 2
    )
    y, x = np.indices(agreement.shape) * step + (step - 1) / 2
    origin = meshes.as_complex(level.to_frame(np.zeros(2)))
    return (x + 1j * y - origin).ravel() / level.scale, agreement.ravel() + 1e-12


def _compute_mahalanobis_distances(points: Array, positions: Array, weights: Array) -> Array:
    """Return the Mahalanobis distance of each point from the weighted `positions`."""
    centre = np.average(positions, weights=weights)
    covariance = np.cov(meshes.as_points(positions).T, aweights=weights, bias=True)
    covariance += 0.02 * np.trace(covariance) * np.eye(2)  # so that points in a line have a width
    offsets = meshes.as_points(points - centre)
    return np.asarray(np.sqrt((offsets @ np.linalg.inv(covariance) * offsets).sum(axis=1)))


def compute_object_weights(model: Model) -> Array:
    """(vertices,): 1 on the object, and fading to 0 on the rest of the mesh.

    The object is an ellipse: around the user's points, or else where the images agree.
    """
    vertices = meshes.as_complex(model.mesh.vertices)
    if len(np.unique(model.points, axis=0)) >= 3:
        positions, weights = meshes.as_complex(model.points), np.ones(len(model.points))
        distances = _compute_mahalanobis_distances(vertices, positions, weights)
        distances *= (
            INNER_DISTANCE / _compute_mahalanobis_distances(positions, positions, weights).max()
        )
    else:
        distances = _compute_mahalanobis_distances(vertices, *_measure_corner_agreement(model))
    fraction = np.clip((OUTER_DISTANCE - distances) / (OUTER_DISTANCE - INNER_DISTANCE), 0, 1)
    return np.asarray(np.maximum(fraction**2 * (3 - 2 * fraction), 1e-6))

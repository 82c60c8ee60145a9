"""The appearance of a model: PCA of images warped to the base shape, and their parameters."""

from collections.abc import Sequence

import numpy as np

from .._core import Appearance, Pca, PcaOptions, Pyramid, quantize_blocks
from ..alignment.level import Level, compute_mean_texture
from ..datatypes.arrays import Array
from ..geometry.meshes import Mesh
from .model_config import APPEARANCE_VARIANCE_FRACTION, get_max_modes, select_modes


def create_appearance_level(mesh: Mesh, appearance: Appearance) -> Level:
    return Level(mesh, appearance.scale, appearance.features)


def warp_textures(
    level: Level, images: Sequence[Pyramid], shapes: Array, threads: int, mean: Array | None = None
) -> tuple[Array, Array]:
    """Return `Level.warp`, with `mean` or the textures' mean for pixels outside an image."""
    textures, visible = level.warp(images, shapes, threads)
    if (hidden := visible < level.mask).any():
        if mean is None:
            mean = compute_mean_texture(textures, visible, np.ones(len(images)))
        np.copyto(textures, mean.reshape(textures.shape[1:]), where=hidden[:, None])
    return textures, visible


def make_pca_options(level: Level, length: int, modes: int, threads: int) -> PcaOptions:
    """Return options for textures of `length` values, weighted by the level's mask."""
    return PcaOptions(weights=np.resize(level.mask, length), max_modes=modes, threads=threads)


def make_appearance(level: Level, pca: Pca, modes: int | None) -> Appearance:
    return Appearance(
        level.scale, level.features, select_modes(pca, modes, APPEARANCE_VARIANCE_FRACTION)
    )


def quantize_appearance(appearance: Appearance) -> Appearance:
    """Round the modes to the precision at which a model file is compact."""
    return Appearance(appearance.scale, appearance.features, appearance.pca.quantized())


def quantize_template(appearance: Appearance) -> Appearance:
    """Round the modes and the mean of an appearance that is matched, but never rendered."""
    pca = appearance.pca.quantized()
    mean = quantize_blocks(pca.mean[None])[0]
    pca = Pca(mean, pca.basis, pca.variances, pca.samples, pca.total_variance)
    return Appearance(appearance.scale, appearance.features, pca)


def estimate_appearance_basis(
    level: Level, images: Sequence[Pyramid], shapes: Array, modes: int | None, threads: int
) -> Appearance:
    """Baker's update of the appearance basis."""
    textures, _ = warp_textures(level, images, shapes, threads)
    options = make_pca_options(level, textures[0].size, get_max_modes(modes), threads)
    return make_appearance(level, Pca().updated(textures, options), modes)


def encode_appearance(pca: Pca, textures: Array, visible: Array) -> tuple[Array, Array]:
    """Return the parameters (Baker eq. 13) and the RMS residuals. Overwrites `textures`."""
    textures -= pca.mean.reshape(textures.shape[1:])
    textures *= visible[:, None]
    rows = textures.reshape(len(textures), -1)
    params = rows @ pca.basis.T
    residual_energy = np.einsum("ij,ij->i", rows, rows) - (params**2).sum(axis=1)
    values = np.maximum(visible.sum(axis=(1, 2)), 1) * textures.shape[1]
    return params, np.sqrt(np.maximum(residual_energy, 0) / values)


def rotate_to_principal_axes(
    level: Level, pca: Pca, params: Array, errors: Array, rows: Array
) -> tuple[Pca, Array]:
    """Return the modes rotated to the principal axes of `params[rows]`, and the new parameters.

    A merged or sampled PCA only approximates those axes, and statistics need uncorrelated scores.
    """
    inner = Pca().updated(params[rows], PcaOptions(max_modes=len(pca.variances), threads=1))
    residual_energy = np.mean(errors[rows] ** 2) * len(pca.mean) * level.mask.mean()
    return pca.composed(inner, float(residual_energy)), (params - inner.mean) @ inner.basis.T

"""Estimating a model's shape modes and combined modes from meshes and an appearance."""

import numpy as np

from .. import _core
from .._core import MAX_MODES, Pca
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..geometry.meshes import Mesh
from ..model import Model
from .appearance import create_appearance_level
from .model_config import SHAPE_VARIANCE_FRACTION, ModelConfig, get_max_modes, select_modes


def compute_displacements(mesh: Mesh, shapes: Array, has_pose: bool) -> Array:
    """Return the displacements from the base shape, after removing the pose if `has_pose`."""
    base = mesh.vertices
    displacements = np.empty(shapes.shape, np.float32)
    for first in range(0, len(shapes), 1000):  # in chunks, to bound the temporaries
        chunk = shapes[first : first + 1000]
        displacements[first : first + 1000] = (
            meshes.remove_pose(base, chunk) if has_pose else chunk
        ) - base
    return displacements


def estimate_shape_basis(mesh: Mesh, shapes: Array, model_config: ModelConfig, threads: int) -> Pca:
    """Return the shape basis: a PCA of the unconstrained meshes."""
    displacements = compute_displacements(mesh, shapes, model_config.has_pose)
    options = _core.PcaOptions(max_modes=get_max_modes(model_config.shape_modes), threads=threads)
    return select_modes(
        Pca().updated(displacements, options), model_config.shape_modes, SHAPE_VARIANCE_FRACTION
    )


def encode_shapes(model: Model, shapes: Array) -> tuple[Array | None, Array]:
    """Return the poses (images, 4) and the shape parameters nearest to each mesh."""
    poses = np.empty((len(shapes), 4))
    params = np.empty((len(shapes), model.shape_modes), np.float32)
    for i, shape in enumerate(shapes):
        code = model.core.project(shape)
        poses[i], params[i] = code.pose or 0, code.shape_params
    return poses if model.has_pose else None, params


def _compute_joint_pca(params: Array) -> Pca:
    options = _core.PcaOptions(max_modes=min(params.shape[1], MAX_MODES), threads=1)
    return Pca().updated(params, options)


def with_combined_modes(model: Model, shapes: Array, appearance_params: Array) -> Model:
    """Add the joint PCA. Shape is weighted to have the same total variance as appearance."""
    total_variances = float(model.shape_variances.sum()), float(model.appearance_variances.sum())
    weight = (
        float(np.sqrt(total_variances[1] / total_variances[0])) if min(total_variances) > 0 else 1.0
    )
    params = np.hstack([encode_shapes(model, shapes)[1] * weight, appearance_params])
    if params.shape[1] == 0:
        return model
    return model.changed(combined=_compute_joint_pca(params), shape_weight=weight)


def project_combined_modes(model: Model, shape: Pca, appearance: Pca) -> Pca:
    """Return the combined modes in new `shape` and `appearance` bases of the same mesh."""
    core, old = model.core, model.core.combined
    if not len(old.variances) or not len(shape.variances) + len(appearance.variances):
        return Pca()
    mask = create_appearance_level(model.mesh, core.appearance).mask.ravel()
    weights = np.tile(mask, core.channels)
    spread = np.sqrt(old.variances * len(old.variances))[:, None] * old.basis
    # These samples have exactly the old mean and covariance.
    samples = old.mean + np.vstack([spread, -spread])
    count = model.shape_modes
    params = np.hstack(
        [
            samples[:, :count] @ (core.shape.basis @ shape.basis.T),
            samples[:, count:] @ (core.appearance.pca.basis * weights @ appearance.basis.T),
        ]
    )
    return _compute_joint_pca(params)


def truncate_model(model: Model, shape_modes: int | None, appearance_modes: int | None) -> Model:
    ModelConfig(shape_modes, appearance_modes)

    def truncate_appearance(appearance: _core.Appearance) -> _core.Appearance:
        pca = appearance.pca.truncated(MAX_MODES if appearance_modes is None else appearance_modes)
        return _core.Appearance(appearance.scale, appearance.features, pca)

    core = model.core
    shape = core.shape.truncated(MAX_MODES if shape_modes is None else shape_modes)
    appearance = truncate_appearance(core.appearance)
    return model.changed(
        shape=shape,
        appearance=appearance,
        levels=[truncate_appearance(level) for level in core.levels],
        combined=project_combined_modes(model, shape, appearance.pca),
    )


def assemble_model(
    mesh: Mesh,
    image_size: tuple[int, int],
    shape: Pca,
    appearance: _core.Appearance,
    levels: list[_core.Appearance],
    has_pose: bool,
    fit_pixels: bool,
) -> Model:
    core = _core.Model(
        mesh=mesh,
        image_width=image_size[0],
        image_height=image_size[1],
        channels=len(appearance.pca.mean) // create_appearance_level(mesh, appearance).mask.size,
        has_pose=has_pose,
        shape=shape,
        appearance=appearance,
        levels=levels,
        fit_pixels=fit_pixels,
    )
    core.validate()
    return Model(core)

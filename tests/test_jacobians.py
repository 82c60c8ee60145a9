"""Each solver's first step must be the Gauss-Newton step of a finite-difference Jacobian."""

import numpy as np
import pytest
from helpers import create_grid_level, create_pyramid, create_wave_image

from autoaam import Fitter, _core
from autoaam.aam import shape_model
from autoaam.alignment.level import LevelAligner
from autoaam.execution.context import ExecutionContext
from autoaam.geometry import meshes, smoothness

IMAGE = create_pyramid(create_wave_image())


def sample_texture(level, shape):
    return level.warp([IMAGE], shape[None], 1)[0][0]


def estimate_jacobian(level, shape, directions):
    inside = level.mask > 0
    displacements = 0.1 * directions.reshape(len(directions), -1, 2)
    return np.transpose(
        [
            (
                sample_texture(level, shape + displacement)
                - sample_texture(level, shape - displacement)
            )[0, inside]
            / 0.2
            for displacement in displacements
        ]
    )


def create_appearance_modes(level, count):
    y, x = np.indices(level.mask.shape)
    modes = np.array([np.sin(0.1 * (k + 1) * x + 0.07 * y) for k in range(count)]).reshape(
        count, -1
    )
    factor = np.linalg.cholesky(modes * level.mask.ravel() @ modes.T)
    return np.linalg.solve(factor, modes).astype(np.float32)


def assert_close(step, expected):
    assert np.linalg.norm(expected) > 0.5
    assert np.linalg.norm(step - expected) < 0.05 * np.linalg.norm(expected)


@pytest.mark.parametrize(
    "terms", ["plain", "freed modes", "joint", "robust", "joint robust", "marks", "pairwise"]
)
def test_free_vertex_step(terms, random):
    level = create_grid_level()
    base, inside, count = level.mesh.vertices, level.mask > 0, level.mesh.vertices.size
    start = (base - 60) @ [[1.1, 0.15], [0.15, 0.9]] + 60 + random.normal(0, 0.5, base.shape)
    start = meshes.remove_pose(base, start)  # so that the aligner's units are the image's
    target = sample_texture(level, start + random.normal(0, 0.6, base.shape))
    mesh = level.frame_mesh
    energy = 30 * (
        smoothness.make_pairwise_energy(mesh, 15)
        if terms == "pairwise"
        else smoothness.make_membrane_energy(mesh) + 50 * smoothness.make_bending_energy(mesh)
    )
    freed = random.normal(size=(3 * (terms == "freed modes"), count))
    modes = create_appearance_modes(level, 10) if "joint" in terms else None
    scale = 3.0
    options = _core.AlignOptions(max_iterations=1, image_gradient=1, joint=modes is not None)
    if "robust" in terms:
        options.robust, options.relative = _core.Robust(width=1e-6, floor=scale), True
    marks = (
        {0: [_core.PointConstraint(mesh, mesh.vertices[5], start[5] + (2, -1), 5000)]}
        if terms == "marks"
        else None
    )
    aligner = LevelAligner(
        level, smoothness.make_prior(mesh, energy, freed, 7.0, free_pose=False), options, modes
    )
    step = (
        aligner.align([IMAGE], start[None], target, ExecutionContext(), marks=marks).shapes[0]
        - start
    ).ravel()

    residual = (sample_texture(level, start) - target)[0, inside]
    columns = estimate_jacobian(level, start, np.eye(count))
    if modes is not None:
        basis = modes[:, inside.ravel()].T
        residual = residual - basis @ (basis.T @ residual)
        columns = np.hstack([columns, -basis])
    weights = (
        scale**2 / (scale**2 + residual**2) ** 2 if "robust" in terms else np.ones_like(residual)
    )
    prior = np.kron(energy.toarray(), np.eye(2))
    prior -= (
        prior
        @ freed.T
        @ np.linalg.solve(freed @ prior @ freed.T + 7 * np.eye(len(freed)), freed @ prior)
    )
    hessian, gradient = columns.T * weights @ columns, columns.T * weights @ residual
    hessian[:count, :count] += prior
    gradient[:count] += prior @ (start - base).ravel()
    if marks:
        hessian[[10, 11], [10, 11]] += 5000
        gradient[10:12] -= 5000 * np.array([2, -1])
    assert_close(step, -np.linalg.solve(hessian, gradient)[:count])


@pytest.mark.parametrize("algorithm", ["project-out", "alternating", "simultaneous"])
def test_inverse_compositional_step(algorithm, random):
    level = create_grid_level()
    base, inside = level.mesh.vertices, level.mask > 0
    motions = np.linalg.qr(random.normal(size=(base.size, 5)))[0].T
    modes = create_appearance_modes(level, 3)
    mean = sample_texture(level, base + (motions.T @ [1, -1, 0.5, 1, -0.7]).reshape(-1, 2))
    shape = _core.Pca(np.zeros(base.size), motions, np.ones(5), 9, 5)
    appearance = _core.Appearance(1, level.features, _core.Pca(mean, modes, np.ones(3), 9, 3))
    model = shape_model.assemble_model(level.mesh, (120, 120), shape, appearance, [], False, True)
    step = (
        Fitter(model, algorithm=algorithm, max_iterations=1, shape_prior=0)
        .fit(create_wave_image(), base)
        .shape_params
    )

    basis, columns = modes[:, inside.ravel()].T, estimate_jacobian(level, base, motions)
    residual = (sample_texture(level, base) - mean)[0, inside]
    if algorithm != "alternating":
        columns = columns - basis @ (basis.T @ columns)
    assert_close(
        step, -np.linalg.lstsq(columns, residual - basis @ (basis.T @ residual), rcond=None)[0]
    )


def test_smoothness_energies_match_their_definitions():
    mesh = meshes.grid((0, 0, 40, 30), 5)
    x, y = mesh.vertices.T
    assert (2 * x - y) @ smoothness.make_membrane_energy(mesh).toarray() @ (
        2 * x - y
    ) == pytest.approx(5 * 40 * 30)
    assert np.abs(smoothness.make_bending_energy(mesh).toarray() @ (2 * x - y + 3)).max() < 1e-9
    assert x**2 @ smoothness.make_bending_energy(mesh).toarray() @ x**2 > 1000
    closeness = np.exp(-((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2) / (2 * 20**2))
    expected = (closeness / closeness.sum(axis=1, keepdims=True) * (x[:, None] - x) ** 2).sum()
    assert x @ smoothness.make_pairwise_energy(mesh, 20).toarray() @ x == pytest.approx(expected)

"""Figure 1 of Baker, Matthews and Schneider."""

import numpy as np
import pytest
from helpers import compute_transfer_errors

import autoaam
from autoaam import synthetic
from autoaam.geometry import meshes

TRAINING, HELD_OUT = synthetic.squares(), synthetic.squares(25, seed=1)


@pytest.fixture(scope="module", params=["auto", "groupwise"])
def built(request):
    options = {"shape_modes": 4, "appearance_modes": 4, "pose": "none", "method": request.param}
    return autoaam.build(TRAINING.images, **options), request.param == "auto"


def test_coding_error_is_far_below_that_of_pca(built):
    run, default = built
    aam_error, pca_error = autoaam.compare_with_pca(
        run.model, autoaam.LinearModel(TRAINING.images, 8), HELD_OUT.images
    )
    assert pca_error / aam_error > (6 if default else 5)


def test_the_shape_modes_span_translation_rotation_and_scale(built):
    model = built[0].model
    overlap = (
        model.shape_basis.reshape(4, -1) @ meshes.compute_similarity_modes(model.mesh.vertices).T
    )
    assert np.linalg.svd(overlap)[1].min() > 0.995


def test_corners_transfer(built):
    run, default = built
    errors = compute_transfer_errors(run, TRAINING.points)
    assert errors.max() < 0.25 if default else np.median(errors) < 1.2
    assert meshes.areas(run.model.mesh, run.shapes).min() > 0


def test_one_run_gives_the_error_for_every_number_of_appearance_modes(built):
    curve = autoaam.coding_errors(built[0].model, HELD_OUT.images[:8])
    assert len(curve) == 5
    assert (np.diff(curve) < 0).all()
    assert curve[4] < curve[0] / 3


def test_the_sweep_prefers_a_split_with_shape_modes():
    table = autoaam.sweep(TRAINING.images[:40], HELD_OUT.images[:6], 6, pose="none")
    assert np.isnan(table[4, 3])
    best = np.unravel_index(np.nanargmin(table), table.shape)
    assert best[0] >= 3
    assert table[best] < 0.6 * table[0, 6]

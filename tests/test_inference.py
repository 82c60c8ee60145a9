"""A build and its saved model give the same result, because they run the same routine."""

import numpy as np
import pytest
from helpers import DISC, compute_distances
from scipy.ndimage import gaussian_filter

import autoaam
from autoaam import _core, synthetic
from autoaam.datatypes.status import Status
from autoaam.execution.decisions import collect_decisions, select_candidate


def add_ruler_and_overlay(images):
    images = images.copy()
    images[:, -14:-4] = np.where(np.arange(images.shape[2]) % 8 < 3, 0, 250)
    images[:, :, 60:63] = 255
    return images


def make_static_background(shape):
    noise = gaussian_filter(np.random.default_rng(3).standard_normal(shape), 3)
    return (70 + 20 * noise / noise.std()).clip(0, 255).astype(np.uint8)


def reload_model(model, directory):
    model.save(directory / "model.aam")
    return autoaam.load(directory / "model.aam")


def assert_fits_match_run(fits, run, rows):
    points, radii = run.transfer(run.marks)[rows], run.uncertainty()[rows]
    sizes = np.linalg.norm(np.ptp(points, axis=1), axis=1)
    distances = np.linalg.norm([fits[row].points for row in rows] - points, axis=2)
    assert np.mean(distances < 0.01 * sizes[:, None]) >= 0.95
    ratios = [fits[row].point_uncertainty for row in rows] / radii
    assert np.mean(np.abs(ratios - 1) < 0.1) >= 0.95
    assert [fits[row].status for row in rows] == [run.status[row] for row in rows]


@pytest.fixture(scope="module")
def scene():
    """A set with a ruler, a bar in front of the object and a static textured background."""
    examples = synthetic.blobs(24, 128)
    images = np.where(examples.images == 40, make_static_background((128, 128)), examples.images)
    return add_ruler_and_overlay(images), examples.points


@pytest.mark.parametrize("training_steps", [0, 60])
def test_saved_model_reproduces_a_marked_set(scene, training_steps, tmp_path):
    images, points = scene
    run = autoaam.build(images, marks=dict(enumerate(points[:4])), training_steps=training_steps)
    model = reload_model(run.model, tmp_path)
    assert model.has_network == bool(training_steps)
    assert_fits_match_run([model.fit(image) for image in images], run, range(4, 24))


def test_saved_model_inpaints_the_overlay_of_its_build(scene, tmp_path):
    images, points = scene
    run = autoaam.build(images)
    model = reload_model(run.model, tmp_path)
    assert np.isfinite(model.core.scene.overlay[40:80, 61]).all()
    assert compute_distances([model.fit(image).shape for image in images], run.shapes).max() < 0.05
    assert compute_distances(run.transfer({0: points[0]}), points).mean() < 0.5


def test_saved_model_reproduces_a_clip_with_an_overlay(clip, tmp_path):
    images = add_ruler_and_overlay(clip.images)
    run = autoaam.build(images, roi=DISC, sequence=True, marks={0: clip.points[0]})
    tracker = autoaam.Tracker(model := reload_model(run.model, tmp_path))
    assert model.core.scene.overlay.size
    assert_fits_match_run([tracker.track(image) for image in images], run, range(1, 40))


def test_saved_model_subtracts_the_background_of_its_build(tmp_path):
    clip = synthetic.blobs(48, 64, sequence=True)
    images = np.repeat(make_static_background((1, 96, 400)), 48, axis=0)
    offsets = np.column_stack([7 * np.arange(48), np.full(48, 16)])
    for image, sprite, (x, y) in zip(images, clip.images, offsets, strict=True):
        np.copyto(image[y : y + 64, x : x + 64], sprite, where=sprite > 60)
    images = (images + np.random.default_rng(0).normal(0, 4, images.shape)).clip(0).astype(np.uint8)
    points = clip.points + offsets[:, None]
    run = autoaam.build(images, roi=(8, 24, 48, 48), sequence=True, marks={0: points[0]})
    tracker = autoaam.Tracker(model := reload_model(run.model, tmp_path))
    assert model.core.scene.background.shape == (96, 400)
    assert_fits_match_run([tracker.track(image) for image in images], run, range(1, 48))


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.float32])
def test_overlay_is_interpolated_only_in_images_that_show_it(dtype):
    ramp = np.tile(2 * np.arange(60), (40, 1)).astype(dtype)
    covered, overlay = ramp.copy(), np.full((20, 30), np.nan, np.float32)
    covered[:, 22:24], overlay[:, 10:13] = 250, [42, 250, 49]
    scene = _core.StaticScene(overlay=overlay)
    np.testing.assert_allclose(scene.inpaint_overlay(covered), ramp, atol=1e-3)
    np.testing.assert_array_equal(scene.inpaint_overlay(ramp), ramp)
    colour = np.dstack([covered] * 3)
    np.testing.assert_allclose(scene.inpaint_overlay(colour), np.dstack([ramp] * 3), atol=1e-3)


def test_start_is_a_hint_that_gives_the_result_of_a_search(blob_run, blobs):
    model = blob_run.model_with_points({0: blobs.points[0]})
    for image, points in zip(blobs.images[28:], blobs.points[28:], strict=True):
        searched = model.fit(image)
        box = (*searched.shape.min(axis=0), *np.ptp(searched.shape, axis=0))
        for start in points, box, searched.shape + 3:
            fit = model.fit(image, start)
            assert not fit.searched
            assert compute_distances(fit.points, searched.points) < 0.05


@pytest.mark.parametrize(
    ("scores", "is_mirrored", "expected"),
    [
        ({"quality": 0.8, "part_score": 0.6}, False, Status.ok),
        ({"quality": 0.8}, True, Status.mirrored),
        ({"quality": 0.55}, True, Status.doubtful),
        ({"quality": 0.8, "log_odds": 1}, False, Status.doubtful),
        ({"quality": 0.3}, False, Status.outlier),
        ({"quality": 0.8, "part_score": 0.2}, False, Status.outlier),
        ({"quality": 0.5, "part_score": 0.35}, False, Status.doubtful),
        ({"quality": 0.5, "part_score": 0.35, "is_searched": True}, False, Status.outlier),
    ],
)
def test_status_follows_the_scores(scores, is_mirrored, expected):
    thresholds = _core.make_status_thresholds(0.8, 0.6, 0.2)
    assert _core.classify_status(_core.MatchScores(**scores), is_mirrored, thresholds) == expected


def test_search_with_weak_evidence_is_doubtful_and_not_found(blobs, blob_run):
    core = blob_run.model.core.copy()
    image = _core.SampledImage(blobs.images[0])
    expected = _core.Fitter(core, _core.FitOptions()).fit(image, None)
    assert expected.found
    core.thresholds.found_evidence = 1.01 * expected.scores.quality * expected.scores.part_score
    fitter = _core.Fitter(_core.Model.from_bytes(core.to_bytes()), _core.FitOptions())
    fit = fitter.fit(image, None)
    assert (fit.status, fit.found, fit.stop_reason.name) == (Status.doubtful, False, "lost")
    np.testing.assert_array_equal(fit.shape, expected.shape)
    assert fitter.fit(image, expected.shape).found


def test_alternative_must_beat_the_default_by_the_margin():
    with collect_decisions() as decisions:
        assert select_candidate("First", {"a": 1, "b": 0.9}) == "a"
        assert select_candidate("Second", {"a": 1, "b": 0.8, "c": 0.7}) == "c"
    assert decisions[0] == "First: a (errors: a 1, b 0.9)"
    assert len(decisions) == 2


def test_decisions_are_saved_with_the_run(directory_run, tmp_path):
    directory_run.save(tmp_path)
    assert "Channels: 1 matched and 1 modelled" in directory_run.decisions
    assert autoaam.open_run(tmp_path).decisions == directory_run.decisions


def test_quantized_matrix_is_stored_exactly_in_a_quarter_of_the_space(blob_run, random):
    values = random.standard_normal((3, 1001)).astype(np.float32) * [[1e-6], [1], [1e6]]
    quantized = _core.quantize_blocks(values)
    np.testing.assert_array_equal(_core.quantize_blocks(quantized), quantized)
    assert np.abs(quantized[2] - values[2]).max() < 0.01 * np.abs(values[2]).max()

    core = blob_run.model.core
    data = core.to_bytes()
    loaded = _core.Model.from_bytes(data)
    np.testing.assert_array_equal(loaded.appearance.pca.basis, core.appearance.pca.basis)
    np.testing.assert_array_equal(loaded.stages[0].textures, core.stages[0].textures)
    matrices = [core.appearance.pca.basis, *(stage.textures for stage in core.stages)]
    assert len(data) < 0.6 * sum(matrix.nbytes for matrix in matrices)


def test_naming_an_algorithm_selects_the_inverse_compositional_fit(blob_run, blobs):
    model = blob_run.model
    run = autoaam.apply(model, blobs.images[28:30], algorithm="simultaneous")
    decoded = list(map(model.shape_of, run.shape_params, run.poses, strict=True))
    np.testing.assert_allclose(run.shapes, decoded, atol=1e-3)

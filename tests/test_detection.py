"""A saved model as a detector and a tracker."""

import numpy as np
import pytest
from helpers import DISC, compute_distances
from PIL import Image

import autoaam
from autoaam import Error, Model, Tracker, synthetic


@pytest.fixture(scope="module")
def model(blobs, blob_run):
    return blob_run.model_with_points({0: blobs.points[0]})


@pytest.fixture(scope="module")
def colour():
    examples = synthetic.blobs(20, 96, colour=True)
    return examples, autoaam.build(examples.images[:16], marks={0: examples.points[0]}).model


def create_clutter(random, size=288):
    return np.array(
        Image.fromarray(random.integers(0, 255, (24, 24), np.uint8)).resize((size,) * 2)
    )


@pytest.mark.parametrize(("size", "quarter_rotations"), [(52, 0), (96, 1), (180, 0), (120, 2)])
@pytest.mark.parametrize("supervised", [False, True])
def test_object_is_detected_at_any_position_scale_and_rotation(
    model, blobs, random, size, quarter_rotations, supervised
):
    if supervised:
        model = Model.from_landmarks(blobs.images[:28], blobs.points[:28], diagonal=80)
    frame = create_clutter(random)
    assert not model.fit(frame).found
    frame[-size:, 10 : 10 + size] = Image.fromarray(blobs.images[30]).resize((size, size))
    true = (blobs.points[30] + 0.5) * size / 96 - 0.5 + (10, 288 - size)
    for _ in range(quarter_rotations):
        frame, true = np.rot90(frame), true[:, ::-1] * (1, -1) + (0, 287)
    fit = model.fit(frame)
    assert fit.found and fit.searched
    assert compute_distances(fit.points, true) < 0.01 * size


def test_a_fit_is_as_accurate_as_the_build(model, blobs):
    built = autoaam.build(blobs.images).transfer({0: blobs.points[0]})[28:]
    fitted = [model.fit(image).points for image in blobs.images[28:]]
    fit_error, build_error = (
        compute_distances(points, blobs.points[28:]).mean() for points in (fitted, built)
    )
    assert fit_error < 1.1 * build_error + 0.02


def test_mirrored_image_is_detected_and_flagged(model, blobs):
    unmirrored, fit = model.fit(blobs.images[30]), model.fit(blobs.images[30][:, ::-1])
    assert fit.found and fit.mirrored and not unmirrored.mirrored
    assert compute_distances(fit.points, unmirrored.points * (-1, 1) + (95, 0)) < 0.1
    run = autoaam.apply(model, [blobs.images[30][:, ::-1], np.zeros((96, 96))])
    assert run.status == ["mirrored", "outlier"]
    assert compute_distances(run.shapes[0], fit.shape) < 1e-3


def test_a_blank_image_is_lost(model):
    for start in None, model.mesh.vertices, (5, 5, 80, 80):
        fit = model.fit(np.full((96, 96), 90, np.uint8), start)
        assert (fit.found, fit.stop_reason) == (False, "lost")


def test_other_bit_depths_give_the_same_code_or_an_error(model, blobs):
    image = blobs.images[30]
    expected = model.fit(image).appearance_params
    for other in image.astype(np.uint16) * 257, image / 255:
        np.testing.assert_allclose(model.fit(other).appearance_params, expected, atol=0.5)
    with pytest.raises(Error, match="bit depth"):
        model.fit(image.astype(np.uint16) * 16)
    deep = autoaam.build(blobs.images[:12].astype(np.uint16) * 257).model
    actual, expected_error = (
        deep.fit(pixels).rms_error for pixels in (image, image.astype(np.uint16) * 257)
    )
    assert actual == pytest.approx(expected_error, rel=1e-3)


@pytest.mark.parametrize("planes", [1, 3])
def test_a_colour_model_fits_and_redraws_a_grey_image(colour, planes):
    examples, model = colour
    luma = np.array([0.299, 0.587, 0.114])
    grey = (examples.images[18] @ luma).round().astype(np.uint8)
    fit = model.fit(np.dstack([grey] * planes))
    assert fit.found
    assert compute_distances(fit.points, examples.points[18]) < 0.4
    pixels, covered = model.decode(fit.shape_params, fit.appearance_params, fit.pose)
    error = np.sqrt(np.mean((pixels @ luma - grey)[covered] ** 2))
    assert error < 1.2 * model.fit(examples.images[18]).rms_error + 0.5


def test_tracker_reports_loss_and_redetects(clip):
    model = autoaam.build(
        clip.images[:20], roi=DISC, sequence=True, marks={0: clip.points[0]}
    ).model
    frames = np.pad(clip.images[20:30], ((0, 0), (0, 0), (0, 200)), constant_values=40)
    true = clip.points[20:30].copy()
    frames[4:6] = 40
    frames[6:], true[6:] = np.roll(frames[6:], 180, axis=2), true[6:] + np.array([180, 0])
    fits = list(map(Tracker(model).track, frames))
    assert [row for row, fit in enumerate(fits) if not fit.found] == [4, 5]
    assert [row for row, fit in enumerate(fits) if fit.searched] == [0, 4, 5, 6]
    assert np.delete(compute_distances([fit.points for fit in fits], true), [4, 5]).max() < 0.3

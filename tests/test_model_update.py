"""`Model.updated` adapts what a fit uses."""

import numpy as np
import pytest
from helpers import compute_distances

import autoaam


@pytest.fixture(scope="module")
def model(blobs):
    marks = dict(enumerate(blobs.points[:3]))
    return autoaam.build(blobs.images[:12], marks=marks, training_steps=0).model


def invert_patches(examples, radius):
    """Return the images with a disc around the centre point inverted."""
    rows, columns = np.indices(examples.images.shape[1:])
    return [
        np.where(np.hypot(columns - x, rows - y) < radius, 255 - image, image)
        for image, (x, y) in zip(examples.images, examples.points[:, 12], strict=True)
    ]


def measure_error(model, images, expected_points):
    return compute_distances([model.fit(image).points for image in images], expected_points).mean()


def test_update_lowers_the_error_on_a_new_texture(blobs, model):
    images = invert_patches(blobs, 16)
    shapes = [model.fit(image).shape for image in blobs.images[12:30]]
    updated = model.updated(images[12:30], shapes)
    before, after = (measure_error(m, images[30:], blobs.points[30:]) for m in (model, updated))
    assert after < 0.5 * before
    assert measure_error(updated, blobs.images[30:], blobs.points[30:]) < 0.2


def test_update_adapts_the_detector_to_an_unrecognised_appearance(blobs, model):
    images = invert_patches(blobs, 200)
    assert not any(model.fit(image).found for image in images[30:])
    shapes = [model.fit(image).shape for image in blobs.images[12:24]]
    updated = model.updated(images[12:24], shapes, forgetting=0.2)
    assert all(updated.fit(image).found for image in images[30:])
    assert measure_error(updated, images[30:], blobs.points[30:]) < 0.2


def test_update_skips_images_that_cannot_be_fitted(blobs, model, caplog):
    blank = np.zeros_like(blobs.images[0])
    updated = model.updated([blobs.images[12], blank, blobs.images[13]])
    assert "images[1] is skipped" in caplog.text
    assert updated.core.to_bytes() == model.updated(blobs.images[12:14]).core.to_bytes()
    assert model.updated([blank]).core.to_bytes() == model.core.to_bytes()

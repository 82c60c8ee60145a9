"""Estimating a static background, and segmenting the object that differs from it."""

import numpy as np
import pytest

from autoaam.preprocessing.background_model import estimate_background, segment_foreground


def create_disc(centre, radius, size=96):
    return np.abs(np.add.outer(1j * np.arange(size), np.arange(size)) - centre) < radius


def test_background_omits_a_moving_object(random):
    background = random.integers(0, 200, (96, 96))
    images = [np.where(create_disc(x + 40j, 9), 255, background) for x in range(15, 85, 14)]
    np.testing.assert_array_equal(estimate_background(images), background)


@pytest.mark.parametrize("scale", [1, 3])
def test_foreground_has_the_centre_and_radius_of_gyration_of_a_disc(random, scale):
    centre, radius, size = scale * (30 + 60j), scale * 10, scale * 96
    difference = 100 * create_disc(centre, radius, size) + random.uniform(0, 3, (size, size))
    foreground = segment_foreground(difference)
    assert foreground.centre == pytest.approx(centre, abs=0.2 * scale)
    assert foreground.radius == pytest.approx(radius / np.sqrt(2), rel=0.03)
    assert np.abs(foreground.positions - centre).max() < radius
    assert foreground.energy_fraction > 0.95


def test_foreground_omits_a_shadow_and_a_smaller_object():
    shadow, other = 20 * create_disc(40 + 60j, 14), 100 * create_disc(80 + 15j, 5)
    foreground = segment_foreground(np.maximum(100 * create_disc(30 + 60j, 10), shadow + other))
    assert foreground.centre == pytest.approx(30 + 60j)
    assert len(foreground.positions) == create_disc(30 + 60j, 10).sum()
    assert 0.7 < foreground.energy_fraction < 0.8


def test_zero_difference_has_no_foreground():
    foreground = segment_foreground(np.zeros((96, 96)))
    assert (len(foreground.positions), foreground.radius, foreground.energy_fraction) == (0, 0, 0)

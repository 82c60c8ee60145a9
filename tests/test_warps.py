import numpy as np
import pytest
from helpers import create_grid_level, create_pyramid, create_wave_image, sample_waves
from scipy import ndimage

from autoaam import Error, _core
from autoaam._core import Features
from autoaam.alignment.level import Level
from autoaam.geometry import meshes
from autoaam.render.warps import apply_tent_filter
from autoaam.results import dense_correspondence


@pytest.mark.parametrize("seed", range(20))
def test_each_pixel_of_a_mesh_is_in_exactly_one_triangle(seed):
    random = np.random.default_rng(seed)
    # Integer vertices put many pixels exactly on edges.
    inner = random.uniform(3, 37, (25, 2)).round(seed % 2 * 3)
    points = np.unique(np.vstack([inner, [(2, 2), (38, 2), (2, 38), (38, 38)]]), axis=0)
    mesh = meshes.select_triangles(points, meshes.triangulate_points(points))
    counts = np.zeros((40, 40), int)
    for y, begin, end, _ in mesh.rasterise(mesh.vertices, 40, 40):
        counts[y, begin:end] += 1
    assert (counts[2:38, 2:38] == 1).all()
    assert counts.sum() == 36 * 36


@pytest.mark.parametrize("seed", range(5))
def test_warp_samples_the_image_at_the_mesh_positions(seed):
    level = create_grid_level()
    shape = level.mesh.vertices + np.random.default_rng(seed).uniform(-4, 4, (16, 2))
    texture = level.warp([create_pyramid(create_wave_image())], shape[None], 1)[0][0, 0]
    size = level.mask.shape[::-1]
    at = (
        dense_correspondence.compute_displacements(
            level.mesh, level.frame_mesh.vertices, shape, size
        )
        + np.indices(size).T
    )
    inside = level.mask > 0
    np.testing.assert_allclose(texture[inside], sample_waves(*at[inside].T), atol=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_draw_undoes_warp(seed):
    level, image = create_grid_level(), create_wave_image()
    shape = level.mesh.vertices + np.random.default_rng(seed).uniform(-2, 2, (16, 2))
    pixels, covered = level.frame.draw(
        level.warp([create_pyramid(image)], shape[None], 1)[0], shape, 120, 120
    )
    assert covered.sum() == pytest.approx(meshes.areas(level.mesh, shape).sum(), rel=0.02)
    assert np.abs(pixels - image)[covered].mean() < 0.02


@pytest.mark.parametrize("scale", [0.5, 0.25, 0.13])
def test_pyramid_levels_keep_positions(scale):
    level = create_grid_level(scale=scale)
    ramp = np.add.outer(2 * np.arange(121.0), np.arange(123.0))
    texture = level.warp([create_pyramid(ramp)], level.mesh.vertices[None], 1)[0][0, 0]
    assert texture[3, 3] == pytest.approx(3 * 30, abs=0.01)
    assert texture[4, 5] == pytest.approx(3 * 30 + 4 / scale, abs=0.01)


def test_a_very_large_image_keeps_its_positions():
    level = Level(meshes.grid((300, 300, 600, 600), 300), 1 / 25, Features.intensity)
    ramp = np.add.outer(2 * np.arange(1211.0), np.arange(1233.0)).astype(np.float32)
    image = _core.Pyramid(ramp, _core.PyramidOptions(finest_step=20))
    assert level.warp([image], level.mesh.vertices[None], 1)[0][0, 0, 3, 3] == pytest.approx(
        900, abs=0.01
    )


def test_a_mirrored_pyramid_is_the_pyramid_of_the_mirrored_image():
    level, image = create_grid_level(scale=0.5), create_wave_image(121)
    actual, true = level.warp(
        [create_pyramid(image).mirrored(121), create_pyramid(image[:, ::-1])],
        np.stack([level.mesh.vertices] * 2),
        1,
    )[0]
    np.testing.assert_allclose(actual, true, atol=0.02)


def test_pixels_outside_the_image_are_not_visible():
    level = create_grid_level()
    visible = level.warp(
        [create_pyramid(create_wave_image())], level.mesh.vertices[None] - [45, 0], 1
    )[1][0]
    assert visible.sum() == 45 * 60


@pytest.mark.parametrize("features", [Features.gradients, Features.shaded_gradients])
def test_features_ignore_brightness_and_contrast(features):
    level, image = create_grid_level(features), create_wave_image()
    one, other = level.warp(
        [create_pyramid(image), create_pyramid(30 * image + 500)],
        np.stack([level.mesh.vertices] * 2),
        1,
    )[0]
    assert one.std() > 0.1
    np.testing.assert_allclose(one, other, atol=0.01)


def test_points_follow_an_affine_map_inside_and_outside_the_mesh(random):
    mesh, matrix = create_grid_level().mesh, np.array([[1.2, 0.3], [-0.2, 0.8]])
    points = random.uniform(0, 120, (50, 2))
    anchors = mesh.locate(points @ matrix.T, mesh.vertices @ matrix.T)
    np.testing.assert_allclose(anchors.place(mesh.vertices[None])[0], points, atol=1e-9)
    np.testing.assert_array_equal(
        anchors.offsets.any(axis=1), (np.abs(points - 60) > 30).any(axis=1)
    )


@pytest.mark.parametrize("seed", range(10))
def test_unfold_leaves_no_flipped_triangle(seed):
    mesh = create_grid_level(cell=6).mesh
    shape = mesh.vertices + np.random.default_rng(seed).normal(0, 4, mesh.vertices.shape)
    assert meshes.areas(mesh, shape).min() < 0
    assert meshes.areas(mesh, mesh.unfold(shape)).min() > 0
    np.testing.assert_array_equal(mesh.unfold(1.3 * mesh.vertices), 1.3 * mesh.vertices)


@pytest.mark.parametrize(
    ("triangles", "cause"),
    [([[0, 1, 3]], "vertex 3"), ([[0, 2, 1]], "flipped"), ([[0, 1, 2]] * 3, "overlap")],
)
def test_a_bad_mesh_is_refused(triangles, cause):
    with pytest.raises(Error, match=cause):
        _core.Mesh([[0, 0], [9, 0], [0, 9]], triangles)


@pytest.mark.parametrize("seed", range(6))
def test_omitting_fine_pyramid_levels_changes_no_sample(seed):
    random = np.random.default_rng(seed)
    height, width = random.integers(140, 256, 2)
    image, step = random.integers(0, 256, (height, width, 3), np.uint8), 2 ** (1 + seed % 3)
    mesh = meshes.grid((0, 0, width, height), 50)
    level = Level(mesh, 1 / step, _core.Features.intensity)
    options = (_core.PyramidOptions(channels=3, finest_step=value) for value in (1, step))
    pyramids = [_core.Pyramid(image, value) for value in options]
    textures, _ = level.warp(pyramids, np.array([mesh.vertices] * 2), 1)
    np.testing.assert_array_equal(*textures)


@pytest.mark.parametrize("radius", [0, 2, 30])
def test_the_tent_blur_is_two_boxes_along_each_axis(random, radius):
    values = expected = random.random((2, 9, 14))
    for axis in (1, 1, 2, 2):
        expected = ndimage.uniform_filter1d(expected, 2 * radius + 1, axis, mode="nearest")
    np.testing.assert_allclose(apply_tent_filter(values, radius), expected, atol=1e-6)

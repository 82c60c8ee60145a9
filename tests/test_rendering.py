"""Rendering from the original pixels."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from helpers import run_cli, run_cli_checked
from PIL import Image
from posed_scenes import (
    DOTS,
    GRID,
    compute_shape_error,
    create_run,
    deform_points,
    locate_dots,
    render_scene,
)
from scipy.ndimage import gaussian_filter, label

import autoaam
from autoaam import Error, render
from autoaam.geometry import meshes
from autoaam.io.inputs import read_image
from autoaam.render import compositing, warps

NARROW, WIDE = [0, 1, 2], [3, 4, 5]


@pytest.fixture(scope="module")
def scenes():
    return [
        render_scene(-0.1, centre=60 + 60j, seed=1),
        render_scene(-0.1, centre=105 + 80j, factor=30 * np.exp(2.8j), seed=2),
        render_scene(-0.1, centre=70 + 60j, factor=33 * np.exp(0.2j), size=(150, 120), seed=3),
        render_scene(0.1, blue=200, factor=40 * np.exp(-0.1j), seed=4),
        render_scene(0.1, blue=200, centre=66 + 75j, seed=5),
        render_scene(0.1, blue=200, seed=6),
    ]


@pytest.fixture(scope="module")
def posed_run(scenes):
    return create_run(scenes, flipped=[4])


def to_linear_rgb(values):
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("channels", [1, 3])
def test_srgb_to_linear_round_trip_preserves_every_level(dtype, channels):
    white = np.iinfo(dtype).max
    pixels = np.resize(np.arange(white + 1), (257, 259, channels)).astype(dtype)
    linear_rgb = compositing.warp_values(
        pixels, warps.Warp.identity((259, 257), 7), (259, 257), white
    )
    np.testing.assert_allclose(linear_rgb, to_linear_rgb(pixels / white), atol=1e-6)
    np.testing.assert_array_equal(
        np.atleast_3d(compositing.encode_linear_rgb(linear_rgb, pixels.dtype)), pixels
    )


@pytest.mark.parametrize("channels", [1, 3])
def test_sampling_is_exact_for_a_parabola_and_repeats_the_edge(channels):
    y, x = np.indices((20, 30))
    values = np.dstack([x**2 + 3 * y + c for c in range(channels)])
    warp = warps.Warp.identity((30, 20), 4).apply_transform(
        warps.SimilarityTransform(1, 3.25 - 0.5j)
    )
    actual = compositing.warp_values(values, warp, (30, 20))[..., -1] - (channels - 1)
    np.testing.assert_allclose(actual[2:-1, :24], ((x + 3.25) ** 2 + 3 * y - 1.5)[2:-1, :24], 1e-5)
    np.testing.assert_allclose(actual[0, 26:], 29**2, 1e-5)


def test_self_intersecting_mesh_gives_a_warp_without_folds_or_gaps(random):
    mesh = meshes.grid((60, 40, 60, 60), 10)
    source = meshes.as_complex(mesh.vertices)
    target = source + meshes.as_complex(random.normal(0, 7, mesh.vertices.shape))
    rotation = warps.SimilarityTransform(np.exp(0.6j), 30 - 40j)
    warp = warps.create_warp(mesh, target, rotation(source), rotation, (201, 141))
    assert warps.measure_distance_outside(warp.nodes, (201, 141)).max() > 30
    nodes = warps.clamp_warp_to_image(warp, (201, 141), (201, 141), rotation(source)).nodes[
        :-1, :-1
    ]
    assert (np.diff(nodes, axis=1)[1:].conj() * np.diff(nodes, axis=0)[:, 1:]).imag.min() > 0
    assert warps.measure_distance_outside(nodes, (201, 141)).max() < 1


@pytest.mark.parametrize("other", [1, 3])
def test_morph_interpolates_the_images_without_ghosting(scenes, posed_run, other):
    run, images = posed_run
    start, middle, end = render.morph_images(run, 0, other, 3, images=images)
    np.testing.assert_array_equal(start, images[0])
    np.testing.assert_array_equal(end, images[other])
    one, two = (np.polyfit(GRID, scenes[i][1], 1) for i in (0, other))
    shape = deform_points(DOTS, -0.1 if other == 1 else 0, 0)
    expected = one[0] * np.sqrt(two[0] / one[0]) * shape + (one[1] + two[1]) / 2
    actual = locate_dots(middle, expected)
    assert np.abs(actual - expected).max() < 1
    assert middle[tuple(meshes.as_points(actual).round().astype(int).T[::-1])][:, 0].min() > 190
    border = np.vstack([middle[0], middle[-1], middle[:, 0], middle[:, -1]])
    assert (border[:, [0, 2]] == (20, 30)).all()


def test_a_morph_takes_other_sizes_and_mirrored_specimens(posed_run):
    run, images = posed_run
    assert {frame.shape for frame in render.morph_images(run, 2, 0, 3, images=images)} == {
        (140, 160, 3)
    }
    start, end = render.morph_images(run, 4, 0, 2, images=images)
    np.testing.assert_array_equal(start, images[4])
    np.testing.assert_array_equal(end, images[0][:, ::-1])


def test_a_morph_has_separate_amounts(scenes, posed_run):
    run, images = posed_run
    for amounts, moved, blue in [({"colour": 0}, 5, 90), ({"shape": 0}, 0, 200)]:
        *_, end = render.morph_images(run, 0, 5, 2, **amounts, images=images)
        dots = scenes[moved][2]
        assert np.abs(locate_dots(end, dots) - dots).max() < 0.3
        assert end[int(dots[-1].imag), int(dots[-1].real), 2] == blue


@pytest.mark.parametrize(
    ("dtype", "white", "middle"), [("u1", 255, 188), ("u2", 65535, 48192), ("f4", 7, 3.5)]
)
def test_blends_are_in_linear_rgb(posed_run, dtype, white, middle):
    run, images = posed_run
    flat = [np.full(image.shape[:2], white * (i % 2), dtype) for i, image in enumerate(images)]
    _, half, _ = render.morph_images(run, 0, 3, 3, images=flat)
    assert (half.dtype, half.shape) == (dtype, (140, 160))
    np.testing.assert_allclose(half, middle, 1e-5)
    np.testing.assert_allclose(render.average_image(run, images=flat)[60:80, 60:80], middle, 1e-5)


def compute_mean_pose_dots(run, width):
    pose, _ = render.shape_space.ShapeSpace(run.model).estimate_typical_pose(run)
    rotation = np.polyfit(GRID, meshes.as_complex(run.model.mesh.vertices), 1)[0]
    return pose.factor * rotation * deform_points(DOTS, width, 0) + pose.shift


def test_average_has_the_shape_and_colour_of_its_group(posed_run):
    run, images = posed_run
    for group, width, blue in [(NARROW, -0.1, 90), (WIDE, 0.1, 200)]:
        image = render.average_image(run, group, images=images)
        actual = locate_dots(image, compute_mean_pose_dots(run, width))
        assert compute_shape_error(actual, deform_points(DOTS, width, 0)) < 0.3
        assert image[int(actual[-1].imag), int(actual[-1].real), 2] == blue
        assert (image[[0, -1]][..., [0, 2]] == (20, 30)).all()


def test_an_average_can_keep_texture():
    run, images = create_run([render_scene(1e-4 * seed, seed=seed) for seed in range(9)])

    def measure_noise(image):
        green = image[5:25, :, 1].astype(float)
        return (green - gaussian_filter(green, 0.6)).std()

    smooth, textured = (
        render.average_image(run, texture=texture, images=images) for texture in (False, True)
    )
    assert measure_noise(smooth) < 0.45 * measure_noise(images[0]) and measure_noise(
        textured
    ) > 0.7 * measure_noise(images[0])
    np.testing.assert_allclose(textured.mean(axis=(0, 1)), smooth.mean(axis=(0, 1)), atol=1)


@pytest.mark.parametrize(("angle", "axis"), [(0.15, 1), (1.4, 0)])
def test_a_symmetric_average_has_no_double_images(angle, axis):
    factor = 36 * np.exp(1j * angle)
    run, images = create_run(
        [render_scene(0.02 * i, 0.12, factor=factor, centre=72 + 64j) for i in range(3)]
    )
    image = render.average_image(run, symmetric=True, images=images)
    np.testing.assert_array_equal(image, np.flip(image, axis))
    assert label(image[..., 0] > 190)[1] == len(DOTS)


def test_caricature_changes_only_the_shape(scenes, posed_run):
    run, images = posed_run
    for index in (1, 5):
        dots, width = scenes[index][2], 0.2 if index in WIDE else -0.2
        image = render.caricature_image(run, index, 2, images=images)
        actual = locate_dots(image, dots)
        assert (
            compute_shape_error(actual, deform_points(DOTS, width, 0))
            < 0.4
            < compute_shape_error(actual, deform_points(DOTS, width / 2, 0))
        )
        assert abs(actual[-1] - dots[-1]) < 0.3
        np.testing.assert_allclose(image[:, :10], images[index][:, :10], atol=1)
    np.testing.assert_array_equal(render.caricature_image(run, 4, 1, images=images), images[4])
    stronger, weaker = (
        render.caricature_image(run, 5, 1, colour, images=images) for colour in (1.5, 0)
    )
    assert stronger[70, 80, 2] > 210 and 150 < weaker[70, 80, 2] < 165


def test_caricature_does_not_amplify_asymmetry():
    scenes = [render_scene(0.1, 0.1), render_scene(-0.1, -0.1), render_scene()]
    run, images = create_run(scenes)
    actual = locate_dots(render.caricature_image(run, 0, 2, images=images), scenes[0][2])
    assert (
        compute_shape_error(actual, deform_points(DOTS, 0.2, 0.1))
        < 0.5
        < compute_shape_error(actual, deform_points(DOTS, 0.2, 0.2))
    )


def test_a_transform_adds_the_difference_between_groups(scenes, posed_run):
    run, images = posed_run
    for shape, colour, width, blue in [(1, 0, 0.1, 90), (0, 1, -0.1, 200), (-0.5, 0.5, -0.2, 158)]:
        image = render.transform_image(run, 1, NARROW, WIDE, shape, colour, images=images)
        assert (
            compute_shape_error(locate_dots(image, scenes[1][2]), deform_points(DOTS, width, 0))
            < 0.4
        )
        assert abs(int(image[80, 105, 2]) - blue) <= 1
        np.testing.assert_array_equal(image[:, :10], images[1][:, :10])


def test_a_transform_takes_an_image_from_outside_the_run(blobs, blob_run):
    images, groups = blobs.images[:28], (range(14), range(14, 28))
    from_run, fitted = (
        render.transform_image(blob_run, image, *groups, 4, 0, images=images).astype(float)
        for image in (3, images[3].copy())
    )
    assert np.abs(from_run - fitted).mean() < 0.2 * np.abs(from_run - images[3]).mean()
    with pytest.raises(Error, match="not found"):
        render.transform_image(blob_run, np.zeros((96, 96), np.uint8), *groups, images=images)


def test_motion_is_exaggerated_on_the_whole_frame():
    scenes = [
        render_scene(width, centre=120 + 70j + 100 * width, size=(200, 140), seed=0)
        for width in (-0.08, 0, 0.08)
    ]
    run, images = create_run(scenes)
    np.testing.assert_array_equal(list(render.exaggerated_frames(run, 1, images=images)), images)
    *_, last = render.exaggerated_frames(run, 3, images=images)
    assert compute_shape_error(locate_dots(last, scenes[2][2]), deform_points(DOTS, 0.24, 0)) < 0.4
    np.testing.assert_array_equal(last[:, :8], images[2][:, :8])
    code = render.Code(run.poses[0], run.shape_params[2], run.appearance_params[2])
    (held,) = render.exaggerated_frames(run, 1, {2: code}, images=images)
    assert np.abs(locate_dots(held, scenes[2][2] - 16) - (scenes[2][2] - 16)).max() < 0.3


def test_memory_does_not_grow_with_the_number_of_images(scenes):
    run, images = create_run(scenes * 8)

    def measure_peak_memory(count):
        tracemalloc.start()
        render.average_image(run, range(count), texture=True, images=images)
        _, peak_bytes = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak_bytes

    measure_peak_memory(6)  # which imports modules
    assert measure_peak_memory(48) < 1.2 * measure_peak_memory(6)


def test_bad_requests_are_refused(posed_run):
    run, images = posed_run
    with pytest.raises(Error, match="shape is nan"):
        render.caricature_image(run, 0, np.nan, images=images)
    with pytest.raises(Error, match="colour is 2, but must be from 0 to 1"):
        render.morph_images(run, 0, 1, colour=2, images=images)
    with pytest.raises(Error, match="built from arrays"):
        render.average_image(run)
    run = replace(run, table=replace(run.table, status=np.full(6, 2, np.uint8)))
    with pytest.raises(Error, match="0 was not aligned: its status is outlier"):
        render.morph_images(run, 0, 1, images=images)


def test_render_commands_read_the_files_and_report_changes(tmp_path, blobs):
    (tmp_path / "in").mkdir()
    for number, image in enumerate(blobs.images[:6]):
        deep = image.astype(np.uint16) * 257 if number % 2 == 0 else image
        Image.fromarray(deep).save(tmp_path / "in" / f"b{number}.png")
    autoaam.build(tmp_path / "in").save(tmp_path / "run")
    run_cli_checked(
        "render", "morph", "run", "b1", "b2", "-o", "frames", "--steps", 2, cwd=tmp_path
    )
    for name, image in zip(("000000.png", "000001.png"), blobs.images[1:], strict=False):
        pixels = read_image(tmp_path / "frames" / name).pixels
        np.testing.assert_array_equal(pixels, image.astype(np.uint16) * 257)

    Image.fromarray(blobs.images[9]).save(tmp_path / "in" / "b1.png")
    for problem in ("it has changed", "no longer there"):
        result = run_cli("render", "average", "run", "-o", "a.png", cwd=tmp_path)
        assert problem in result.stderr and result.stderr.count("\n") == 1
        (tmp_path / "in" / "b1.png").unlink(missing_ok=True)
    run_cli_checked("render", "average", "run", "-o", "a.png", "--from-codes", cwd=tmp_path)
    run_cli_checked("render", "average", "run/model.aam", "-o", "b.png", cwd=tmp_path)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_model_copies_alias_the_basis(blob_run):
    model = blob_run.model
    bases = [
        instance.core.appearance.pca.basis for instance in (model, model.with_points([[40, 40]]))
    ]
    assert np.shares_memory(*bases)


def test_small_batches_give_the_same_appearance_model(blobs, blob_run, monkeypatch):
    monkeypatch.setattr("autoaam.workflows.modes.encoding.TEXTURE_BYTES", 200_000)
    run = autoaam.build(blobs.images[:28])
    np.testing.assert_allclose(run.table.rms_error, blob_run.table.rms_error, rtol=0.02)

"""Detecting the object of a set in any pose, with and without marks."""

import pickle

import numpy as np
import pytest
from helpers import compute_distances, compute_transfer_errors
from scipy import ndimage

import autoaam
from autoaam import Error, synthetic
from autoaam.geometry import meshes, outline


def render_poses(examples, factors, centres, size, backgrounds=None):
    """Return each image's disc, transformed by a complex factor and centre, and its points."""
    middle = (examples.images.shape[1] - 1) / 2 * (1 + 1j)
    pixels = np.add.outer(1j * np.arange(size), np.arange(size))
    images, points = [], []
    for i, (factor, centre) in enumerate(zip(factors, centres, strict=True)):
        at = (pixels - centre) / factor + middle
        image = ndimage.map_coordinates(
            examples.images[i].astype(float), [at.imag, at.real], order=1, mode="nearest"
        )
        if backgrounds is not None:
            image = np.where(np.abs(at - middle) < 0.85 * middle.real, image, backgrounds[i])
        images.append(image)
        points.append(factor * (meshes.as_complex(examples.points[i]) - middle) + centre)
    return np.array(images), meshes.as_points(np.array(points))


def mirrored(blobs, rows):
    images, points = blobs.images[:16].copy(), blobs.points[:16].copy()
    images[rows], points[rows] = images[rows, :, ::-1], points[rows] * [-1, 1] + [95, 0]
    return images, points


def create_clutter(random, count, size):
    noise = ndimage.gaussian_filter(random.standard_normal((count, size, size)), (0, 3, 3))
    return 120 + 40 * noise / noise.std()


@pytest.mark.parametrize("marked", [False, True])
def test_detection_handles_any_rotation_and_half_to_double_scale(blobs, random, marked):
    sizes = np.array([1, 0.55, 1.9, *2 ** random.uniform(-0.7, 0.7, 13)])
    factors = sizes * np.exp(2j * np.pi * random.random(16))
    images, points = render_poses(blobs, factors, [84 + 84j] * 16, 168)
    run = autoaam.build(images, marks={0: points[0]} if marked else None)
    assert (compute_transfer_errors(run, points) / sizes).max() < 0.8
    assert set(run.status) == {"ok"}


@pytest.mark.parametrize("rows", [[3, 7, 8, 12], [*range(8, 16)]])
def test_mirrored_specimens_are_aligned_and_modelled(blobs, rows):
    images, points = mirrored(blobs, rows)
    run = autoaam.build(images)
    assert [i for i, status in enumerate(run.status) if status == "mirrored"] == rows
    assert run.model.core.shape.samples == 16
    assert compute_transfer_errors(run, points).max() < 0.5
    assert compute_transfer_errors(run, points, marked=rows[0]).max() < 0.5


def test_marks_may_be_on_mirrored_images(blobs):
    images, points = mirrored(blobs, [1, 5, 9])
    run = autoaam.build(images, marks={i: points[i] for i in range(3)})
    assert compute_distances(run.transfer(run.marks), points).max() < 0.5
    assert run.status[:3] == ["ok", "mirrored", "ok"]


@pytest.mark.parametrize("columns", [[0, 4], [0, 9, 21]])
def test_few_marks_on_a_mirrored_image_keep_its_handedness(blobs, columns):
    images, points = mirrored(blobs, [1, 5, 9])
    marks = {row: points[row] for row in (0, 2, 3)}
    marks[5] = np.where(np.isin(range(25), columns)[:, None], points[5], np.nan)
    run = autoaam.build(images, marks=marks, training_steps=0)
    assert run.status[5] == "mirrored"
    assert np.abs(run.transfer() - points).max() < 1.5


def test_mirror_search_can_be_disabled(blobs):
    run = autoaam.build(mirrored(blobs, [3])[0], align_mirrored=False)
    assert run.status[3] in ("doubtful", "outlier")
    assert not run.table.flipped.any()


def test_symmetric_object_is_not_flagged_mirrored(blobs):
    halves = blobs.images[:16, :, :48]
    linear_rgb = 1 + np.linspace(-0.3, 0.3, 16)[:, None, None] * np.linspace(-1, 1, 96)
    run = autoaam.build(np.concatenate([halves, halves[..., ::-1]], axis=2) * linear_rgb)
    assert set(run.status) == {"ok"}


def test_small_object_on_a_static_background_is_modelled(blobs, random):
    centres = random.uniform(50, 430, (14, 2)) @ [1, 1j]
    background = np.repeat(create_clutter(random, 1, 480) / 4, 14, axis=0)
    images, points = render_poses(
        blobs, 0.7 * np.exp(6j * random.random(14)), centres, 480, background
    )
    run = autoaam.build(images)
    assert compute_transfer_errors(run, points).max() < 0.7
    assert np.ptp(run.model.mesh.vertices, axis=0).max() < 120


def test_one_marked_image_finds_the_object_in_clutter(blobs, random):
    centres = random.uniform(50, 250, (12, 2)) @ [1, 1j]
    factors = np.exp(random.uniform(-0.3, 0.3, 12) + 6j * random.random(12))
    images, points = render_poses(blobs, factors, centres, 300, create_clutter(random, 12, 300))
    run = autoaam.build(images, marks={0: points[0]})
    assert compute_transfer_errors(run, points).max() < 0.6
    assert meshes.areas(run.model.mesh).sum() < 0.1 * 300**2


@pytest.mark.parametrize("marks", [0, 1])
def test_small_object_is_detected_in_varying_clutter(blobs, random, marks):
    centres = random.uniform(60, 540, (10, 2)) @ [1, 1j]
    factors = 0.75 * np.exp(random.uniform(-0.2, 0.2, 10) + 0.2j * random.standard_normal(10))
    images, points = render_poses(blobs, factors, centres, 600, create_clutter(random, 10, 600))
    run = autoaam.build(images, marks={0: points[0]} if marks else None)
    assert np.median(compute_transfer_errors(run, points)) < 1
    assert any("small thing" in note for note in run.notes) == (not marks)


def test_specimens_may_have_poses_absent_from_the_marked_images(blobs):
    """The object is nearly invariant to a half rotation, so a pose prior would dominate."""
    candidates = 0.56 * blobs.images[:24] + 0.44 * blobs.images[:24, ::-1, ::-1]
    examples = synthetic.Examples(candidates, blobs.points[:24])
    rotations = np.exp(1j * np.pi * np.r_[0, 0, 0.4, 0.4, [0] * 12, [1] * 8])
    images, points = render_poses(examples, rotations, [47.5 + 47.5j] * 24, 96)
    run = autoaam.build(images, marks={i: points[i] for i in range(4)})
    assert compute_distances(run.transfer(run.marks), points).max() < 5


def test_marks_select_a_stiffer_mesh_when_texture_is_misleading(random):
    """The landmarks follow the outline; the spot inside it moves independently."""
    pixels = np.add.outer(1j * np.arange(128), np.arange(128))
    centres = 64 + 64j + random.uniform(-4, 4, (24, 2)) @ [1, 1j]
    spots = centres + random.uniform(-5, 5, (24, 2)) @ [1, 1j]
    ground = np.abs(pixels - centres[:, None, None]) ** 2 + 300 * np.cos(
        5 * np.angle(pixels - centres[:, None, None])
    )
    images = 200.0 - 150 * (ground < 40**2) + 120 * (np.abs(pixels - spots[:, None, None]) < 8)
    ring = np.exp(2j * np.pi * np.arange(5) / 5)
    points = meshes.as_points(centres[:, None] + np.r_[0, 10 * ring, 36 * ring])
    marks = {i: points[i] for i in range(5)}
    run = autoaam.build(ndimage.gaussian_filter(images, (0, 1, 1)), marks=marks)
    inner = compute_distances(run.transfer(marks)[5:, :6], points[5:, :6]).mean()
    assert inner < 0.6 * np.abs(spots - centres).mean()


def test_roi_selects_one_of_two_objects(blobs):
    images = np.concatenate([blobs.images[12:24], blobs.images[:12]], axis=2)
    run = autoaam.build(images, roi=(104, 8, 80, 80))
    assert compute_transfer_errors(run, blobs.points + np.array([96, 0])).max() < 0.5


@pytest.mark.parametrize("method", ["auto", "groupwise"])
def test_a_marked_image_is_kept_and_its_mesh_is_on_its_marks(blobs, random, method):
    images, marks = blobs.images[:12].copy(), {i: blobs.points[i, ::3].copy() for i in range(4)}
    images[2] = random.integers(0, 255, (96, 96))
    marks[1][4] += 2
    run = autoaam.build(images, marks=marks, method=method, training_steps=0)
    assert run.status[:4] == ["ok"] * 4
    mesh_points = run.model.mesh.locate(run.model.points).place(run.shapes[:4])
    assert np.abs(mesh_points - list(marks.values())).max() < 0.3


@pytest.mark.parametrize("count", [1, 2])
def test_one_or_two_points_transfer(blobs, count):
    points = blobs.points[:12, [6, 18][:count]]
    run = autoaam.build(blobs.images[:12], marks={0: points[0], 1: points[1]})
    assert compute_distances(run.transfer(run.marks), points).max() < 0.5


def test_mean_marks_handle_missing_points_and_reflection(blobs):
    shape = meshes.as_complex(blobs.points[0, :9])
    marks = meshes.as_points(np.array([shape, 1j * shape, -shape.conj(), shape]))
    marks[0, 0] = marks[1, 1:3] = marks[3, 1:] = np.nan
    mean = outline.compute_mean_marks(marks, None)
    assert mean.has_pose.tolist() == [True, True, True, False]
    assert mean.mirrored.tolist() == [False, False, True, False]
    back = meshes.apply_fitted_similarity(mean.points, mean.points, blobs.points[0, :9])
    np.testing.assert_allclose(back, blobs.points[0, :9], atol=1e-6)


def test_two_unrelated_images_are_not_ok(blobs):
    run = autoaam.build(
        [blobs.images[0], synthetic.blobs(1, 192, seed=3).images[0, 48:144, 48:144]]
    )
    assert "ok" not in run.status
    assert "match poorly" in run.notes[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "groupwise", "any_rotation": True}, "does not search rotations"),
        ({"method": "groupwise", "align_mirrored": True}, "align_mirrored is for"),
        ({"sequence": True, "align_mirrored": True}, "align_mirrored is for"),
        ({"tracking": autoaam.TrackingOptions()}, "tracking options are for"),
        ({"weights": "directory"}, "weights are for"),
        ({"features": "sift"}, "gradients, dinov2"),
        ({"features": "dinov2", "weights": "missing"}, "'pretrained' extra|this directory needs"),
    ],
)
def test_an_option_without_effect_is_refused(blobs, options, message):
    with pytest.raises(Error, match=message):
        autoaam.build(blobs.images[:4], **options)


def test_a_run_does_not_change(blob_run):
    with pytest.raises(AttributeError):
        blob_run.sequence = True
    for values in blob_run.shapes, blob_run.shape_params, blob_run.confidence:
        with pytest.raises(ValueError, match="read-only"):
            values[0] = 0
    assert pickle.loads(pickle.dumps(blob_run)).names == blob_run.names


def test_squares_are_not_rotated_to_match_marked_intensities():
    squares = synthetic.squares(30)
    run = autoaam.build(squares.images, marks={i: squares.points[i] for i in range(5)})
    assert compute_distances(run.transfer(run.marks), squares.points).max() < 1


def test_ambiguous_pose_is_doubtful(blobs):
    symmetric = (blobs.images[:12] // 2) + (blobs.images[:12, ::-1, ::-1] // 2)
    run = autoaam.build([*symmetric], any_rotation=True)
    assert set(run.status) == {"doubtful"}
    assert set(autoaam.build([*symmetric]).status) == {"ok"}

import numpy as np
import pytest
from helpers import compute_distances, compute_transfer_errors, create_wave_image
from PIL import Image

import autoaam
from autoaam import Error, synthetic
from autoaam.geometry import meshes


def test_build_recovers_known_warps(blobs, blob_run):
    assert compute_transfer_errors(blob_run, blobs.points).max() < 0.3
    assert set(blob_run.status) == {"ok"}
    assert meshes.areas(blob_run.model.mesh, blob_run.shapes).min() > 0


def test_smoothing_keeps_the_real_variation(blobs, blob_run):
    actual, true = (
        meshes.remove_pose(blobs.points[0], points).var(axis=0).sum()
        for points in (blob_run.transfer({0: blobs.points[0]}), blobs.points[:28])
    )
    assert actual / true == pytest.approx(1, abs=0.12)


def test_codes_decode_to_the_images(blobs, blob_run):
    code = blob_run.shape_params[5], blob_run.appearance_params[5], blob_run.poses[5]
    pixels, covered = blob_run.model.decode(*code, size=(96, 96))
    assert covered.mean() > 0.6
    assert np.sqrt(np.mean((pixels - blobs.images[5])[covered] ** 2)) < 4


@pytest.mark.parametrize("method", ["auto", "groupwise"])
def test_colour(method):
    examples = synthetic.blobs(12, 80, colour=True)
    run = autoaam.build(examples.images, method=method)
    assert compute_transfer_errors(run, examples.points).mean() < 0.6
    assert run.model.decode()[0].shape == (80, 80, 3)


@pytest.mark.parametrize("seed", range(2, 8))
def test_a_pair_is_aligned(seed):
    pair = synthetic.blobs(2, 96, seed=seed)
    assert compute_transfer_errors(autoaam.build(pair.images), pair.points).max() < 0.1


@pytest.mark.parametrize("count", [2, 3])
def test_mode_counts_are_capped_for_very_few_images(blobs, count):
    run = autoaam.build(blobs.images[:count], shape_modes=9)
    assert run.model.shape_modes == count - 1
    assert run.model.appearance_modes <= count - 1
    assert compute_transfer_errors(run, blobs.points).max() < 0.6


def test_duplicates_make_a_model_without_modes(blobs, tmp_path):
    run = autoaam.build([blobs.images[0]] * 9)
    run.save(tmp_path)
    assert compute_transfer_errors(run, np.stack([blobs.points[0]] * 9)).max() < 1e-3
    assert run.model.fit(blobs.images[0]).rms_error < 1


def test_images_outside_the_sample_are_as_accurate():
    examples = synthetic.blobs(230, 64)
    run = autoaam.build(examples.images)
    assert compute_transfer_errors(run, examples.points).max() < 0.4
    np.testing.assert_allclose(
        run.appearance_params.var(axis=0), run.model.appearance_variances, rtol=1e-3
    )


def test_images_of_different_sizes(blobs):
    sizes = [70, 96, 140, 200] * 3
    images = [
        np.asarray(Image.fromarray(i).resize((s, s), Image.LANCZOS))
        for i, s in zip(blobs.images, sizes, strict=False)
    ]
    factors = np.divide(sizes, 96)[:, None, None]
    points = (blobs.points[:12] + 0.5) * factors - 0.5
    assert (compute_transfer_errors(autoaam.build(images), points) / factors.ravel()).max() < 0.5


def shift_images(blobs, random, max_shift):
    shifts = random.integers(-max_shift, max_shift + 1, (14, 2))
    images = [
        np.roll(np.pad(i, 48, constant_values=40), s[::-1], (0, 1))
        for i, s in zip(blobs.images, shifts, strict=False)
    ]
    return images, blobs.points[:14] + 48 + shifts[:, None], shifts


def test_objects_far_from_the_centre(blobs, random):
    images, points, _ = shift_images(blobs, random, 42)
    assert compute_transfer_errors(autoaam.build(images), points).max() < 0.6


def test_a_box_for_each_image(blobs, random):
    images, points, shifts = shift_images(blobs, random, 48)
    run = autoaam.build(images, boxes={i: (*shift + 54, 84, 84) for i, shift in enumerate(shifts)})
    assert compute_transfer_errors(run, points).max() < 0.5


def test_mesh_covers_the_mask_tightly(blobs):
    mask = np.hypot(*np.indices((96, 96)) - 47.5) < 30
    run = autoaam.build(blobs.images[:12], mask=mask)
    mesh = run.model.mesh
    assert not mesh.locate(np.argwhere(mask)[:, ::-1]).offsets.any()
    assert meshes.areas(mesh).sum() < 1.25 * mask.sum()
    assert compute_transfer_errors(run, blobs.points).mean() < 0.5


def test_unrelated_and_blank_images_are_flagged_and_excluded(blobs, blob_run, random):
    outliers = [random.integers(0, 255, (96, 96)), np.zeros((96, 96)), create_wave_image(96)]
    run = autoaam.build([*blobs.images[:28], *outliers])
    assert run.status == ["ok"] * 28 + ["outlier"] * 3
    assert run.model.core.shape.samples == 28
    predicted = compute_distances(run.transfer({0: blobs.points[0]})[:28], blobs.points[:28])
    assert predicted.mean() < 1.2 * compute_transfer_errors(blob_run, blobs.points).mean()
    with pytest.raises(Error, match="status outlier"):
        run.transfer({29: blobs.points[0]})


def test_two_object_classes_are_reported(blobs):
    run = autoaam.build(
        [*blobs.images[:14], *synthetic.blobs(11, 192, seed=3).images[:, 48:144, 48:144]]
    )
    assert run.status == ["ok"] * 14 + ["outlier"] * 11
    assert "two kinds" in run.notes[0]


def test_a_ruler_does_not_dominate(blobs):
    images = blobs.images[:16] // 4
    images[:, 82:] = np.where(np.arange(96) % 8 < 3, 0, 255)
    run = autoaam.build(images)
    assert compute_transfer_errors(run, blobs.points).max() < 0.6
    assert "is static" in run.notes[0]


def test_marks_fix_an_image_that_fails(blobs):
    images, points = blobs.images[:14].copy(), blobs.points[:14].copy()
    images[6], points[6] = np.rot90(images[6], 2), 95 - points[6]
    assert compute_transfer_errors(autoaam.build(images, any_rotation=False), points)[6] > 10
    marks = {index: points[index, ::4] for index in (0, 1, 6)}
    run = autoaam.build(images, any_rotation=False, marks=marks, training_steps=0)
    assert compute_transfer_errors(run, points).max() < 0.5
    assert len(run.model.points) == 7
    left_out = run.left_out_errors(run.marks)  # without its marks, image 6 fails again
    assert left_out["0"] < 0.5 < 2 < left_out["6"]
    assert not {"0", "1", "6"} & {*run.to_mark_next()}


def test_transfer_rejects_an_outlier_mark_and_imputes_missing_ones(blobs, blob_run):
    marks = {i: blobs.points[i].copy() for i in range(5)}
    marks[1][3] += 25
    marks[2][4] = np.nan
    predicted = blob_run.transfer(marks)
    assert compute_distances(predicted[5:, 3:4], blobs.points[5:28, 3:4]).max() < 0.5
    np.testing.assert_array_equal(predicted[1], marks[1])
    np.testing.assert_allclose(predicted[2, 4], blobs.points[2, 4], atol=0.5)


def test_refine_with_one_marked_image_only_transfers(blobs, blob_run):
    marks = {0: blobs.points[0]}
    refined = autoaam.refine(blob_run, marks, images=blobs.images[:28])
    np.testing.assert_array_equal(refined, blob_run.transfer(marks))


def test_landmarks_can_be_selected_on_the_mean(blob_run):
    mean, covered = blob_run.model.decode()
    picked = autoaam.select_landmarks(mean, roi=(25, 25, 46, 46)).vertices
    assert len(picked) > 20
    assert covered[tuple(picked.round().astype(int).T[::-1])].all()
    np.testing.assert_array_equal(blob_run.model.with_points(picked).points, picked)


def test_set_of_unrelated_images_gets_a_note(random):
    assert "match poorly" in autoaam.build(random.integers(0, 255, (12, 90, 90))).notes[0]

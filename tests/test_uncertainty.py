"""Uncertainty, leave-one-out errors and updates."""

import csv

import numpy as np
import pytest
from helpers import compute_distances, run_cli_checked, write_marks
from PIL import Image
from scipy import ndimage

import autoaam
from autoaam import synthetic
from autoaam.results.point_transfer import PointTransfer


def read_rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("noise", [0.3, 1.2])
def test_uncertainty_covers_90_percent_of_marks(blobs, blob_run, random, noise):
    annotated = blobs.points[:28] + random.normal(0, noise, (28, 25, 2))
    marks = {i: annotated[i] for i in range(5)}
    radii = blob_run.uncertainty(marks)
    residuals = np.linalg.norm(blob_run.transfer(marks) - annotated, axis=2)
    assert not radii[:5].any()
    assert 0.85 < np.mean(residuals[5:] <= radii[5:]) < 0.99
    assert np.median(radii[5:]) < 3 * np.median(residuals[5:])


def test_leave_one_out_error_estimates_the_held_out_error(blobs, random, tmp_path):
    annotated = blobs.points[:14] + random.normal(0, 1, (14, 25, 2))
    run = autoaam.build(blobs.images[:14], marks=dict(enumerate(annotated[:5])), training_steps=0)
    true = compute_distances(run.transfer(run.marks), annotated)[5:].mean()
    assert np.mean([*run.left_out_errors(run.marks).values()]) == pytest.approx(true, rel=0.25)
    run.save(tmp_path)
    assert autoaam.open_run(tmp_path).left_out_errors(run.marks) == run.left_out_errors(run.marks)


def test_large_leave_one_out_error_makes_every_point_doubtful(
    blobs, directory_run, random, tmp_path
):
    directory_run.save(tmp_path / "run")
    marks = {f"blob{i}.png": random.uniform(20, 76, (6, 2)) for i in range(4)}
    write_marks(tmp_path / "marks.csv", marks)
    output = run_cli_checked("transfer", "run", "marks.csv", "-o", "points.csv", cwd=tmp_path)
    assert "this run is poor" in output
    assert "--marks" in output
    rows = read_rows(tmp_path / "points.csv")
    assert {row["status"] for row in rows} == {"marked", "doubtful"}
    assert min(float(row["uncertainty"]) for row in rows if row["status"] == "doubtful") > 5


def test_two_failed_marked_images_make_the_run_unsure_but_one_does_not(blobs, blob_run):
    marks = {i: blobs.points[i].copy() for i in range(5)}
    marks[0] = marks[0][::-1]
    assert not blob_run.unsure(marks).any()
    marks[1] = 95 - marks[1][:, ::-1]
    assert blob_run.unsure(marks)[5:].mean() > 0.5


def test_marks_that_disagree_are_named(blobs, blob_run):
    marks = {i: blobs.points[i].copy() for i in range(6)}
    assert blob_run.disputed_marks(marks) == []
    marks[1][[3, 21]] = marks[1][[21, 3]]
    marks[2] *= 0.45
    marks[3][7] += 12
    swapped, scaled, displaced = blob_run.disputed_marks(marks)
    assert "Points 3 and 21 (from 0) of 1" in swapped
    assert "of 2 disagree with the others: they span 0.4" in scaled
    assert "of 3 are far from the others' marks: 7." in displaced


def test_failed_image_is_suggested_and_its_unused_marks_are_reported(blobs, random):
    run = autoaam.build([*blobs.images[:10], random.integers(0, 255, (96, 96))])
    assert run.to_mark_next(1) == ["10"]
    marks = {0: blobs.points[0], 10: blobs.points[10]}
    assert "10 guide no other image" in run.disputed_marks(marks)[0]


def test_independently_moving_point_is_located_by_the_network(blobs, random):
    images, spots = blobs.images[:20].astype(float), random.uniform(24, 72, (20, 2))
    ys, xs = np.indices((96, 96))
    for image, (x, y) in zip(images, spots, strict=True):
        radius = np.hypot(xs - x, ys - y)
        image[radius < 9] = np.where(radius < 5, 255, 0)[radius < 9]
    points = np.concatenate([blobs.points[:20, ::3], spots[:, None]], axis=1)
    run = autoaam.build(images, marks={i: points[i] for i in range(5)}, training_steps=300)
    predicted = run.transfer(run.marks)
    assert (
        compute_distances(predicted[5:, -1], spots[5:])
        < 2
        < 10
        < compute_distances(run.mesh_points[5:, -1], spots[5:])
    )
    fitted = np.array([run.model.fit(image).points for image in images[5:]])
    assert compute_distances(fitted[:, -1], spots[5:]) < 2
    moved = run.model.with_points(run.model.points + 6).fit(images[5])
    on_mesh = run.model.mesh.locate(run.model.points + 6).place(moved.shape[None])[0]
    np.testing.assert_allclose(moved.points, on_mesh, atol=1e-3)
    other = {0: points[0] + 3}  # other points, which the network was not trained on
    assert compute_distances(run.transfer(other)[1:], predicted[1:]).mean() > 3


def test_network_reads_detail_that_is_too_fine_for_the_model(random):
    examples = synthetic.blobs(14, 300)
    # Each point is the centre of a ripple, offset by up to 3 px from the texture.
    points = examples.points[:, ::2] + random.uniform(-3, 3, (14, 13, 2))
    images = ndimage.gaussian_filter(examples.images / 4, (0, 6, 6))
    ys, xs = np.indices((300, 300))
    for image, positions in zip(images, points, strict=True):
        radii = np.hypot(xs[..., None] - positions[:, 0], ys[..., None] - positions[:, 1]).min(
            axis=2
        )
        image += 20 * np.cos(radii) * np.exp(-((radii / 12) ** 2))
    run = autoaam.build(
        images, marks=dict(enumerate(points[:10])), resolution=32, training_steps=200
    )
    errors, mesh_errors = (
        compute_distances(p, points)[10:] for p in (run.transfer(run.marks), run.mesh_points)
    )
    assert errors.mean() < 0.7 * mesh_errors.mean()


@pytest.fixture(scope="module")
def failing_run(blobs):
    """Images 8 and 9 are upside down, and this build does not search rotations."""
    images, points = blobs.images.copy(), blobs.points.copy()
    images[8:10], points[8:10] = images[8:10, ::-1, ::-1], 95 - points[8:10]
    marks = {i: points[i] for i in range(3)}
    return images, points, autoaam.build(images, marks=marks, any_rotation=False, training_steps=0)


def test_update_preserves_the_model_and_dequeues_the_image(failing_run):
    images, points, run = failing_run
    assert run.status[8] != "ok"
    new = run.updated({8: points[8]}, images=images)
    assert list(new.marks) == ["0", "1", "2", "8"]
    assert new.status[8] == "ok"
    assert new.to_mark_next(1) == ["9"]
    mesh_points = new.model.mesh.locate(new.model.points).place(new.shapes)
    assert np.delete(compute_distances(mesh_points, points), 9).max() < 0.5
    assert new.table.rms_error[8] < run.table.rms_error[8] / 3
    np.testing.assert_array_equal(new.model.shape_basis, run.model.shape_basis)
    assert len(run.marks) == 3


def test_image_can_be_excluded_and_included_again(failing_run):
    images, points, run = failing_run
    without = run.updated({3: points[3]}, left_out=[20], images=images)
    assert without.status[20] == "outlier"
    assert without.model.core.shape.samples == run.model.core.shape.samples - 1
    assert without.updated({4: points[4]}, images=images).status[20] == "outlier"
    assert without.updated({4: points[4]}, left_out=[], images=images).status[20] == "ok"


def test_the_update_command_keeps_the_options_of_the_build(blobs, blob_directory, tmp_path):
    Image.fromarray(np.hypot(*np.indices((96, 96)) - 47.5) < 30).save(tmp_path / "mask.png")
    run_cli_checked(
        "build", blob_directory, "-o", "run", "--mask", "mask.png", "--shape-modes", 2, cwd=tmp_path
    )
    before = autoaam.open_run(tmp_path / "run").model
    for i in range(2):
        write_marks(tmp_path / "marks.csv", {f"blob{i}.png": blobs.points[i]})
        run_cli_checked("update", "run", "marks.csv", cwd=tmp_path)
    run = autoaam.open_run(tmp_path / "run")
    assert list(run.marks) == ["blob0.png", "blob1.png"]
    assert run.model.shape_modes == 2
    np.testing.assert_array_equal(run.model.mesh.vertices, before.mesh.vertices)
    assert compute_distances(run.transfer(run.marks), blobs.points[:10]).max() < 0.5


def test_small_corrections_move_the_points_of_similar_images(blobs):
    """In the darker half of the images, the annotations are 2 px further right."""
    images, points = blobs.images[:24].astype(float), blobs.points[:24].copy()
    images[12:, :48] *= 0.3
    points[12:] += (2, 0)
    run = autoaam.build(images, marks={i: points[i] for i in range(3)})
    suggested = [int(name) for name in run.to_mark_next(3)]
    assert max(suggested) >= 12
    new = run.updated({i: points[i] for i in suggested}, images=images)
    rest = [i for i in range(12, 24) if i not in suggested]
    before, after = (
        compute_distances(result.transfer(result.marks), points)[rest].mean()
        for result in (run, new)
    )
    assert after < 0.7 * before
    np.testing.assert_array_equal(new.shapes[rest], run.shapes[rest])
    on_mesh = new.model.mesh.locate(new.model.points).place(new.shapes)
    assert compute_distances(on_mesh, points)[suggested].max() < 0.3


def test_a_mark_on_a_tracked_frame_keeps_the_model_of_a_video(clip):
    run = autoaam.build(clip.images, sequence=True, marks={0: clip.points[0]})
    new = run.updated({20: clip.points[20] + 1}, images=clip.images)
    np.testing.assert_array_equal(new.shapes[21:], run.shapes[21:])
    displacements = (new.transfer(new.marks) - run.transfer(run.marks)).mean(axis=(1, 2))
    assert displacements[20] == pytest.approx(1, abs=0.1)
    assert 0 < displacements[1] < displacements[21] < 1


@pytest.mark.parametrize("count", [1, 3])
def test_a_changed_mark_moves_its_point_in_every_image(blobs, count):
    images, displaced_points = blobs.images[:12], blobs.points[:count].copy()
    displaced_points[:, 7] += 3
    run = autoaam.build(images, marks=dict(enumerate(displaced_points)))
    new = run.updated(dict(enumerate(blobs.points[:count])), images=images)
    assert compute_distances(new.transfer(new.marks)[:, 7:8], blobs.points[:12, 7:8]).max() < 0.5


def test_update_adds_an_unmarked_point_and_is_idempotent(blobs):
    images, partial = blobs.images[:8], blobs.points[0].copy()
    partial[3] = np.nan
    run = autoaam.build(images, marks={0: partial}).updated({1: blobs.points[1]}, images=images)
    assert compute_distances(run.transfer(run.marks), blobs.points[:8]).max() < 0.5
    same = run.updated({1: blobs.points[1]}, images=images)
    np.testing.assert_allclose(same.transfer(same.marks), run.transfer(run.marks), atol=1e-3)


def test_point_without_any_position_does_not_raise_the_estimated_error(blobs):
    marks = dict(enumerate(blobs.points[:4, [0, 4, 12, 20, 24]]))
    run = autoaam.build(blobs.images[:8], marks=marks, training_steps=0)
    with_hidden = {row: np.vstack([points, [np.nan] * 2]) for row, points in marks.items()}
    expected, actual = (PointTransfer.from_marks(run, m).error for m in (marks, with_hidden))
    assert actual == pytest.approx(expected, rel=0.05)

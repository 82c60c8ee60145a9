"""Leave-one-out estimates, wrong and partial annotations, and handedness."""

import numpy as np
import pytest
from helpers import compute_distances
from scipy.ndimage import gaussian_filter

import autoaam


def build_mesh_run(images, marks, **options):
    return autoaam.build(images, marks=marks, training_steps=0, threads=1, **options)


def render_animal(x, y, heading, shadow_side):
    """Return a top view of a symmetric animal, and its snout, two ears and tail base."""
    rows, columns = np.mgrid[:128, :128]
    position = ((columns - x) + 1j * (rows - y)) * np.exp(-1j * heading)
    u, v = position.real, position.imag
    image = np.full((128, 128), 210.0)
    image[((u + 4) / 22) ** 2 + ((v - 9 * shadow_side) / 12) ** 2 < 1] = 140
    image[(u < -20) & (u > -42) & (np.abs(v) < 1.5)] = 120
    image[np.hypot(u - 15, np.abs(v) - 8) < 4] = 100
    image[(u / 25) ** 2 + (v / (11 - 0.2 * u.clip(-25, 25))) ** 2 < 1] = 30
    points = np.array([25, 15 - 8j, 15 + 8j, -25]) * np.exp(1j * heading) + complex(x, y)
    return gaussian_filter(image, 0.8).astype(np.uint8), np.c_[points.real, points.imag]


@pytest.mark.parametrize(
    ("sequence", "method"), [(False, "auto"), (True, "auto"), (True, "grounded")]
)
def test_single_point_uncertainty_covers_independent_marks(blobs, clip, random, sequence, method):
    examples = clip if sequence else blobs
    annotated = examples.points[:16, [12]] + random.normal(0, 1, (16, 1, 2))
    marks = {row: annotated[row] for row in range(0, 15, 3)}
    run = build_mesh_run(examples.images[:16], marks, sequence=sequence, method=method)
    errors = np.delete(compute_distances(run.transfer(marks), annotated), list(marks))
    radii = np.delete(run.uncertainty(marks)[:, 0], list(marks))
    assert np.mean(errors <= radii) > 0.7
    assert run.expected_error() == pytest.approx(errors.mean(), rel=0.5)


@pytest.mark.parametrize(
    ("scale", "offset", "reason"),
    [((1, -1), (0, 95), "they are mirrored"), (0.5, 0, "they span 0."), (1, (20, 0), "check")],
)
def test_wrongly_marked_image_is_reported_and_keeps_its_true_mesh(blobs, scale, offset, reason):
    marks = dict(enumerate(blobs.points[:5])) | {2: blobs.points[2] * scale + offset}
    run = build_mesh_run(blobs.images[:10], marks)
    (note,) = run.disputed_marks(marks)
    assert note.startswith(f"The marks of 2 disagree with the others: {reason}")
    mesh_points = run.model.mesh.locate(run.model.points).place(run.shapes)
    assert compute_distances(mesh_points, blobs.points[:10]).max() < 1


@pytest.mark.parametrize("fault", [None, "other frame", "left and right"])
def test_wrongly_marked_frame_is_reported(clip, fault):
    marks = {index: clip.points[index] for index in (0, 10, 20, 30, 39)}
    if fault == "other frame":
        marks[20] = clip.points[compute_distances(clip.points, marks[20]).argmax()]
    elif fault == "left and right":
        marks[20] = marks[20].reshape(5, 5, 2)[:, ::-1].reshape(25, 2)
    notes = build_mesh_run(clip.images, marks, sequence=True).notes
    assert [note.split(" move ")[0] for note in notes] == ["The marks of 20"] * bool(fault)


def test_swapped_and_displaced_points_are_reported_after_marked_build(blobs):
    marks = dict(enumerate(blobs.points[:6].copy()))
    marks[1][[6, 7]] = marks[1][[7, 6]]
    marks[3][24] += 7
    assert build_mesh_run(blobs.images[:10], marks).disputed_marks(marks) == [
        "Points 6 and 7 (from 0) of 1 seem to be swapped.",
        "These points (from 0) of 3 are far from the others' marks: 24.",
    ]


@pytest.mark.parametrize(
    ("sequence", "subset_indices"),
    [(False, np.arange(25) % 5), (False, np.arange(25) // 13), (True, np.arange(25) % 5)],
)
def test_disjoint_point_subsets_align_the_images(blobs, clip, sequence, subset_indices):
    examples = clip if sequence else blobs
    marks = {
        row: np.where(subset_indices[:, None] == row % (subset_indices.max() + 1), points, np.nan)
        for row, points in enumerate(examples.points[:5])
    }
    run = build_mesh_run(examples.images[:12], marks, sequence=sequence)
    assert compute_distances(run.transfer(marks), examples.points[:12]).max() < 0.6


@pytest.mark.parametrize(("marked_count", "other_shadow_side"), [(12, 1), (4, 1), (8, -1)])
def test_nearly_symmetric_object_is_not_mirrored(random, marked_count, other_shadow_side):
    shadow_sides = [1] * marked_count + [other_shadow_side] * (12 - marked_count)
    examples = [
        render_animal(*random.uniform(50, 78, 2), random.uniform(0, 2 * np.pi), side)
        for side in shadow_sides
    ]
    images, points = map(np.array, zip(*examples, strict=True))
    run = build_mesh_run(images, dict(enumerate(points[:marked_count])))
    assert "mirrored" not in run.status
    image, expected = render_animal(60, 64, 0.3, shadow_side=-1)
    fit = run.model.fit(image)
    assert not fit.mirrored
    assert compute_distances(fit.points, expected) < 4

"""Contours, sliding semilandmarks, mirrored specimens, and the figures of the exported PCs."""

from dataclasses import replace

import av
import numpy as np
import pandas as pd
import pytest
from helpers import write_marks

import autoaam
from autoaam.annotations.editing import Editor
from autoaam.geometry import meshes, morphometry
from autoaam.geometry.contours import is_closed_contour, match_contour
from autoaam.geometry.semilandmarks import align_with_sliding, get_sliders
from autoaam.imaging.source import Raster
from autoaam.io.marks import FileMetadata, Marks, write_points
from autoaam.io.marks.contours import match_imported_contours
from autoaam.io.project.reading import bind_run
from autoaam.io.transfer import build_landmark_table
from autoaam.render.outline import SmoothOutline
from autoaam.report import render_report
from autoaam.shape_analysis import analyze_shapes


def create_ellipse(point_count, start_angle=0.0, direction=1):
    angles = start_angle + direction * np.linspace(0, 2 * np.pi, point_count, endpoint=False)
    return 32 + np.column_stack([14 * np.cos(angles), 10 * np.sin(angles)])


@pytest.fixture(scope="module")
def examples():
    return autoaam.synthetic.blobs(8, 64)


@pytest.fixture(scope="module")
def run(examples):
    marks = dict(enumerate(examples.points[:3, [0, 4, 12, 20, 24]]))
    return autoaam.build(examples.images, marks=marks, training_steps=0)


@pytest.mark.parametrize(("point_count", "direction"), [(40, 1), (40, -1), (28, 1), (13, -1)])
def test_contours_are_matched_by_arc_length_and_keep_their_area(point_count, direction):
    contour, reference = create_ellipse(point_count, np.pi / 2, direction), create_ellipse(40)
    matched = match_contour(contour, reference)
    assert np.linalg.norm(matched - reference, axis=1).max() < 1.5
    areas = [morphometry.compute_polygon_areas(points[None]) for points in (matched, contour)]
    np.testing.assert_allclose(*areas)


def test_landmarks_and_partly_marked_rings_are_not_contours(examples):
    assert is_closed_contour(create_ellipse(24))
    assert not is_closed_contour(create_ellipse(24)[:18])
    partial = create_ellipse(24)[:23]
    assert match_contour(partial, create_ellipse(24), allow_partial=True) is partial
    assert not is_closed_contour(examples.points[0])


@pytest.mark.parametrize("point_count", [24, 18])
def test_areas_follow_contours_with_other_starts_and_counts(run, tmp_path, point_count):
    second = run.carry(create_ellipse(point_count, 2.0, -1), 0, 5)
    path = write_marks(tmp_path / "contours.csv", {0: create_ellipse(24), 5: second})
    autoaam.export.areas(run, tmp_path / "areas.csv", autoaam.read_marks(run, path))
    areas = pd.read_csv(tmp_path / "areas.csv")
    expected = morphometry.compute_polygon_areas(run.transfer({0: create_ellipse(24)}))
    np.testing.assert_allclose(areas.area_px, expected, rtol=0.02)
    assert areas.area_px[5] == pytest.approx(morphometry.compute_polygon_areas(second[None])[0])


def create_reader(images):
    return lambda name: Raster.from_pixels(images[int(name)])


def create_ring_marks(run, indices, point_count=24):
    return {index: run.carry(create_ellipse(point_count), 0, index) for index in indices}


@pytest.mark.parametrize("sequence", [False, True])
def test_build_matches_contours_with_equal_counts(run, examples, tmp_path, sequence):
    expected = create_ring_marks(run, range(4))
    given = expected | {1: np.roll(expected[1], 12, axis=0), 3: np.roll(expected[3][::-1], 5, 0)}
    path = write_marks(tmp_path / "contours.csv", given)
    built = autoaam.build(examples.images, marks=path, sequence=sequence, training_steps=0)
    np.testing.assert_allclose([*built.marks.values()], [*expected.values()], atol=1e-3)
    assert any("2 of the contours" in note for note in built.notes)
    updated = built.updated(path, images=examples.images)
    np.testing.assert_array_equal([*updated.marks.values()], [*built.marks.values()])


@pytest.mark.parametrize("point_count", [18, 24, 36])
def test_update_matches_a_contour_to_the_stored_ones(run, examples, tmp_path, point_count):
    built = autoaam.build(examples.images, marks=create_ring_marks(run, [0, 1]), training_steps=0)
    given = run.carry(create_ellipse(point_count, np.pi / 2, -1), 0, 5)
    updated = built.updated(write_marks(tmp_path / "new.csv", {5: given}), images=examples.images)
    assert np.abs(updated.marks["5"] - create_ring_marks(run, [5])[5]).max() < 5  # 3.2 px apart


def test_a_contour_on_a_fit_is_matched_to_the_examples_of_the_model(run, examples):
    *_, expected = (rings := create_ring_marks(run, [0, 1, 5])).values()
    built = autoaam.build(examples.images[:4], marks={0: rings[0], 1: rings[1]}, training_steps=0)
    images = examples.images[5:]
    updated = autoaam.apply(built.model, images).updated({0: expected[::-1]}, images=images)
    np.testing.assert_allclose(updated.marks["0"], expected)


@pytest.mark.parametrize("is_sequence", [False, True])
def test_landmark_rings_on_rotated_and_mirrored_specimens_keep_their_order(
    run, examples, is_sequence
):
    images, (first, second, third) = examples.images, create_ring_marks(run, range(3)).values()
    read_raster = create_reader([images[0], images[1][::-1, ::-1], images[2][:, ::-1]])
    marks = Marks({"0": first, "1": 63 - second, "2": third * (-1, 1) + (63, 0)})
    assert match_imported_contours(marks, Marks(), read_raster, is_sequence) is marks


def test_tps_outlines_with_equal_counts_are_matched(run, examples):
    rings, landmarks = create_ring_marks(run, [0, 1]), [(20, 20), (40, 25)]
    points = {"0": np.vstack([landmarks, rings[0]]), "1": np.vstack([landmarks, rings[1][::-1]])}
    marks = Marks(points, list(map(str, range(26))), extras=FileMetadata(outlines=[24]))
    matched = match_imported_contours(marks, Marks(), create_reader(examples.images), False)
    np.testing.assert_allclose(matched.points["1"], np.vstack([landmarks, rings[1]]))


def test_tps_outlines_with_different_point_counts_are_matched(run, tmp_path):
    lines = []
    for name, outline in ("0", create_ellipse(24)), ("1", create_ellipse(16, np.pi, -1)):
        lines += ["LM=2", "20 20", "40 25", "OUTLINES=1", f"POINTS={len(outline)}"]
        lines += [*(f"{x} {y}" for x, y in outline), f"IMAGE={name}"]
    (tmp_path / "outlines.tps").write_text("\n".join(lines))
    marks = autoaam.read_marks(run, tmp_path / "outlines.tps")
    assert marks.extras.outlines == [24]
    assert np.abs(marks.points["0"] - marks.points["1"]).max() < 2


def test_areas_have_the_status_of_the_points(run, tmp_path):
    corners = create_ellipse(4)
    marks = {0: corners, 5: np.roll(corners, 2, axis=0)}
    autoaam.export.areas(run, tmp_path / "areas.csv", marks)
    statuses = pd.read_csv(tmp_path / "areas.csv").status.tolist()
    assert statuses == build_landmark_table(run, marks).status
    assert "doubtful" in statuses


def test_sliding_removes_the_spacing_of_semilandmarks(random):
    angles = np.linspace(0, np.pi, 12) + random.normal(0, 0.04, (10, 12)) * np.r_[0, [1] * 10, 0]
    arcs = meshes.as_points(np.exp(1j * angles))
    shapes = np.concatenate([np.tile([[0, -1], [0.5, 0]], (10, 1, 1)), arcs], axis=1)
    slid = align_with_sliding(shapes, get_sliders(14, [12], []))
    assert slid.var(axis=0).sum() < 0.02 * morphometry.align_procrustes(shapes).var(axis=0).sum()


def test_scores_write_ids_variances_and_sliders(run, examples, tmp_path):
    points = {"0": examples.points[0, [20, 24, 0, 1, 2, 3, 11, 12, 17]]}
    marks = Marks(points, extras=FileMetadata(ids={"0": "7"}, curves=[4], outlines=[3]))
    autoaam.export.scores(run, tmp_path / "s.csv", marks)
    scores, variances, sliders = (
        pd.read_csv(tmp_path / f"s{suffix}.csv") for suffix in ("", "-variance", "-sliders")
    )
    assert scores.id.tolist() == list(range(7, 15))
    np.testing.assert_allclose(variances.variance, scores[variances.component].var(), rtol=1e-5)
    assert variances.cumulative_fraction.iloc[-1] == pytest.approx(1)
    assert sliders.to_numpy().tolist() == [[3, 4, 5], [4, 5, 6], [9, 7, 8], [7, 8, 9], [8, 9, 7]]


def set_scale(run, scale, unit):
    editor, binding = Editor(run.annotations), bind_run(run)
    editor.set_value("properties", "scale_unit", unit)
    for name in run.names:
        editor.set_value("scales", binding.get_key(name), scale)
    return replace(run, annotations=editor.result)


def test_scale_reaches_masks_meshes_points_and_areas_of_other_marks(run, tmp_path):
    run, labels = set_scale(run, 0.5, "mm"), np.pad(np.ones((8, 8), np.uint8), 28)
    autoaam.export.masks(run, tmp_path / "masks", labels)
    assert pd.read_csv(tmp_path / "masks/areas.csv").loc[0, "area_1":].tolist() == [64, 16, "mm"]
    autoaam.export.areas(run, tmp_path / "areas.csv", {0: create_ellipse(4)})
    assert pd.read_csv(tmp_path / "areas.csv").loc[0, "area_px":"unit"].tolist() == [280, 70, "mm"]
    autoaam.write_points(run, None, tmp_path / "points.csv")
    assert pd.read_csv(tmp_path / "points.csv").loc[39, "scale":].tolist() == [0.5, "mm"]
    autoaam.export.meshes(run, tmp_path / "meshes.npz")
    with np.load(tmp_path / "meshes.npz") as arrays:
        assert (arrays["scales"].tolist(), arrays["scale_unit"]) == ([0.5] * 8, "mm")


def test_a_fit_keeps_the_curves_and_shares_one_analysis_with_its_build(run, examples, tmp_path):
    points = {str(index): examples.points[index, [20, 24, 0, 1, 2, 3]] for index in range(3)}
    marks = Marks(points, list("abcdef"), extras=FileMetadata(curves=[4]))
    built = autoaam.build(examples.images, training_steps=0).updated(marks, images=examples.images)
    fitted = set_scale(autoaam.apply(built.model, examples.images[4:]), 0.05, "cm")
    autoaam.export.scores(fitted, tmp_path / "fit.csv")
    assert pd.read_csv(tmp_path / "fit-sliders.csv").to_numpy().tolist() == [[3, 4, 5], [4, 5, 6]]
    autoaam.export.scores(set_scale(built, 0.5, "mm"), tmp_path / "both.csv", batches=[fitted])
    both = pd.read_csv(tmp_path / "both.csv")
    assert both.batch.tolist() == [1] * 8 + [2] * 4
    np.testing.assert_allclose(both.centroid_size[8:], both.centroid_size[4:8], rtol=0.01)
    np.testing.assert_allclose(both.PC1[8:], both.PC1[4:8], atol=0.3 * both.PC1.std())
    with pytest.raises(autoaam.Error, match="batch 2 has the points"):
        autoaam.export.scores(run, tmp_path / "both.csv", batches=[fitted])


def test_a_batch_of_the_opposite_handedness_is_reflected(run):
    data = build_landmark_table(run, None)
    coordinates = analyze_shapes(data, replace(data, points=data.points * (-1, 1))).coordinates
    np.testing.assert_allclose(coordinates[8:], coordinates[:8], atol=1e-9)


def test_tps_flags_mirrored_specimens_and_reflects_them_on_request(run, tmp_path):
    data = replace(build_landmark_table(run, None), is_mirrored=np.isin(np.arange(8), [1, 6]))
    write_points(flagged := tmp_path / "flagged.tps", data)
    write_points(reflected := tmp_path / "reflected.tps", replace(data, reflect_mirrored=True))
    assert flagged.read_text().count("mirrored") == 2
    assert list(autoaam.read_marks(run, flagged).points) == ["0", "1", "2"]
    first_x = float(reflected.read_text().split("LM=5\n")[2].split()[0])
    assert first_x == pytest.approx(63 - data.points[1, 0, 0], abs=1e-3)
    assert list(autoaam.read_marks(run, reflected).points) == ["0", "2"]


@pytest.mark.parametrize("pc", [1, 2])
def test_pc_arrows_point_towards_positive_exported_scores(run, tmp_path, pc):
    autoaam.export.scores(run, tmp_path / "scores.csv")
    scores = pd.read_csv(tmp_path / "scores.csv")[f"PC{pc}"]
    displacements = autoaam.render.compute_pc_moves(run, pc)
    tails, tips = autoaam.render.arrows(run.model, displacements).values
    shapes = [
        meshes.apply_fitted_similarity(points, points, tails) for points in run.transfer(run.marks)
    ]
    projections = np.tensordot(shapes - tails, tips - tails)
    assert np.corrcoef(scores, projections)[0, 1] > 0.99
    assert autoaam.render.deformation_grid(run.model, displacements, cells=4).values.shape[0] == 2


def test_outline_of_a_staircase_mesh_is_straight_along_its_diagonal():
    grid = meshes.grid((0, 0, 200, 200), 10)
    centres = grid.vertices[grid.triangles].mean(axis=1) // 10
    used, triangles = np.unique(grid.triangles[centres.sum(axis=1) < 20], return_inverse=True)
    mesh = meshes.Mesh(grid.vertices[used], triangles.reshape(-1, 3))
    y, x = np.mgrid[:200, :200]
    widths = SmoothOutline(mesh).clip(x // 10 + y // 10 < 20, mesh.vertices).sum(axis=1)
    assert np.abs(np.diff(widths[50:150])).max() <= 3
    assert SmoothOutline(grid).clip(x >= 0, grid.vertices).all()


def test_report_opens_with_the_components_and_the_landmark_errors(run):
    report = render_report(run, 1)
    assert report.count('class="specimen"') == 8
    assert report.count('class="error"') == 5
    assert report.index("PC1 (") < report.index("Mean after") < report.index("compactness")


def test_overlay_draws_a_contour_without_the_mesh(run, examples, tmp_path):
    marks, path = {0: create_ellipse(4)}, tmp_path / "overlay.mp4"
    autoaam.export.overlay(run, path, marks, images=examples.images, mesh=False, contour=True)
    with av.open(path) as video:
        frame = next(video.decode(video=0)).to_ndarray(format="rgb24").astype(int)
    cyan = frame[..., 2] - frame[..., 0]
    assert cyan[36:39, 38:41].max() > 40  # the middle of an edge
    assert cyan.min() > -30  # the mesh is yellow

"""Contours on mirrored specimens, and open curves with other point counts or directions."""

import numpy as np
import pytest
from helpers import write_marks
from PIL import Image, ImageDraw

import autoaam
from autoaam.geometry.contours import resample_curve
from autoaam.imaging.source import Raster
from autoaam.io.marks import FileMetadata, Marks, read_marks
from autoaam.io.marks.contours import match_imported_contours, match_repeated_contours
from autoaam.io.name_matching import ImageNameIndex
from autoaam.io.provenance import Provenance
from autoaam.io.transfer import build_landmark_table

SIZE, MIRRORED_INDEX = 96, 2
LANDMARKS = [0, 100, 220]  # of 360 points on the outline


def create_outline(index, point_count=360, start_angle=0.0, direction=1, asymmetry=0.0):
    """Return an outline that is nearly symmetric in x unless `asymmetry` is given."""
    amplitudes = np.random.default_rng(index).normal((5, 3, 2), 0.5)
    angles = start_angle + direction * np.linspace(0, 2 * np.pi, point_count, endpoint=False)
    harmonics = np.cos(2 * angles), np.sin(3 * angles), np.cos(angles + 1)
    radii = 27 + amplitudes @ harmonics + asymmetry * np.sin(4 * angles)
    points = radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    return points * (-1 if index == MIRRORED_INDEX else 1, 1) + (SIZE - 1) / 2


def create_curve(index, point_count):
    return resample_curve(create_outline(index)[:160], point_count)


def draw_specimen(index, *, has_veins=True, asymmetry=0.0):
    image, outline = Image.new("L", (SIZE, SIZE), 230), create_outline(index, asymmetry=asymmetry)
    draw = ImageDraw.Draw(image)
    draw.polygon(outline.round().ravel().tolist(), fill=90)
    for vertex, intensity in zip(LANDMARKS, (10, 170, 40), strict=True) if has_veins else ():
        draw.line([*outline[vertex], *outline.mean(axis=0)], fill=intensity, width=4)
    return np.array(image)


def read_file(path, is_sequence=False):
    names = list(map(str, range(12)))
    name_index = ImageNameIndex(names, lambda _: (SIZE, SIZE), Provenance(), is_sequence)
    return read_marks(path, name_index)


def match_marks(marks, stored=None, draw=draw_specimen, is_sequence=False):
    def read_raster(name):
        return Raster.from_pixels(draw(int(name)))

    return match_imported_contours(marks, stored or Marks(), read_raster, is_sequence)


def draw_blank(_):
    return np.full((SIZE, SIZE), 128, np.uint8)


@pytest.fixture
def load_tracings(tmp_path):
    return lambda tracings: read_file(write_marks(tmp_path / "marks.csv", tracings))


def compute_max_error(points, expected):
    return np.linalg.norm(points - expected, axis=1).max()


@pytest.mark.parametrize(
    "tracing", [(40, 0, 1), (40, 0, -1), (40, np.pi / 2, 1), (30, 0, 1), (24, 2, -1)]
)
@pytest.mark.parametrize("indices", [(0, MIRRORED_INDEX), (MIRRORED_INDEX, 0)])
def test_contour_of_a_mirrored_specimen_is_matched_by_the_image(load_tracings, tracing, indices):
    first, second = indices
    given = {first: create_outline(first, 40), second: create_outline(second, *tracing)}
    matched = match_marks(load_tracings(given))
    assert compute_max_error(matched.points[str(second)], create_outline(second, 40)) < 5


def test_asymmetric_contour_is_reflected_by_its_shape_except_in_a_sequence(load_tracings):
    expected = create_outline(2, 40, asymmetry=5)
    marks = load_tracings({0: create_outline(0, 40, asymmetry=5), 2: expected[::-1]})
    matched = match_marks(marks, draw=draw_blank)
    np.testing.assert_allclose(matched.points["2"], expected, atol=1e-2)
    matched = match_marks(marks, draw=draw_blank, is_sequence=True)
    assert compute_max_error(matched.points["2"], expected) > 30


def test_landmarks_decide_the_reflection_of_an_outline():
    expected = {
        str(index): np.vstack([create_outline(index)[LANDMARKS], create_outline(index, 40)])
        for index in range(3)
    }
    given = expected | {"2": np.vstack([expected["2"][:3], expected["2"][:2:-1]])}
    marks = Marks(given, list(map(str, range(43))), extras=FileMetadata(outlines=[40]))
    matched = match_marks(marks, draw=draw_blank)
    np.testing.assert_allclose([*matched.points.values()], [*expected.values()], atol=1e-6)


def test_nearly_symmetric_contours_under_opposite_illumination_are_not_reflected(load_tracings):
    def draw(index):
        gains = np.linspace(0.5, 1, SIZE)[:: (-1) ** index]
        return (draw_specimen(index, has_veins=False) * gains).astype(np.uint8)

    marks = load_tracings({index: create_outline(index, 40) for index in (0, 1, *range(3, 12))})
    assert match_marks(marks, draw=draw) is marks


def test_open_curves_with_other_counts_and_directions_are_matched(load_tracings):
    tracings = enumerate([(14, 1), (20, -1), (12, 1), (16, 1)])
    given = {index: create_curve(index, count)[::step] for index, (count, step) in tracings}
    matched = match_marks(load_tracings(given))
    for index in given:
        assert compute_max_error(matched.points[str(index)], create_curve(index, 20)) < 1.5
    assert "open curve" in matched.notes[0]
    assert "reversed, first on 1" in matched.notes[1]


@pytest.mark.parametrize("point_count", [12, 20, 30])
def test_imported_open_curve_gets_the_spacing_and_direction_of_the_stored_one(
    load_tracings, point_count
):
    indices = np.linspace(0, 1, 20) ** 1.5 * 999
    expected = {index: create_curve(index, 1000)[indices.astype(int)] for index in (0, 1)}
    given = expected[1] if point_count == 20 else create_curve(1, point_count)
    matched = match_marks(load_tracings({1: given[::-1]}), load_tracings({0: expected[0]}))
    assert compute_max_error(matched.points["1"], expected[1]) < 1.5


@pytest.mark.parametrize("is_straight", [False, True])
@pytest.mark.parametrize("point_counts", [(20, 12), (20, 19, 19), (20, 8, 15, 20)])
def test_partial_landmarks_on_a_curve_are_matched_by_index(
    load_tracings, is_straight, point_counts
):
    random, line = np.random.default_rng(0), np.linspace((10, 20), (80, 60), 20)
    given = {
        index: (line if is_straight else create_curve(index, 20))[:count]
        + random.normal(0, 0.3, (count, 2))
        for index, count in enumerate(point_counts)
    }
    matched = match_marks(load_tracings(given))
    for index, points in given.items():
        np.testing.assert_allclose(matched.points[str(index)][: len(points)], points, atol=1e-2)


def test_straight_tracings_need_several_equal_lengths(load_tracings):
    given = {index: np.linspace((10, 20), (80, 60), n) for index, n in enumerate((20, 12, 15))}
    np.testing.assert_allclose(load_tracings(given).points["1"], given[0], atol=1e-2)
    ambiguous = load_tracings({0: given[0], 1: given[1]})
    assert np.isnan(ambiguous.points["1"][12:]).all()
    assert "1 has 12 points instead of 20" in ambiguous.notes[0]


def write_curves(path, steps, landmarks):
    lines = []
    for index, step in steps.items():
        for header, points in (
            ("LM", create_outline(index)[landmarks]),
            ("CURVES=1\nPOINTS", create_curve(index, 10)[::step]),
        ):
            lines += [f"{header}={len(points)}", *(f"{x} {SIZE - y}" for x, y in points)]
        lines.append(f"IMAGE={index}")
    path.write_text("\n".join(lines))
    return path


@pytest.mark.parametrize("landmarks", [[], [0, 159], [200, 250, 300]])
@pytest.mark.parametrize("reversed_index", [0, 1, MIRRORED_INDEX])
def test_reversed_tps_curve_gets_the_direction_of_the_majority(tmp_path, landmarks, reversed_index):
    steps = dict.fromkeys(range(4), 1) | {reversed_index: -1}
    marks = read_file(write_curves(tmp_path / "marks.tps", steps, landmarks))
    matched = marks if landmarks else match_marks(marks)
    for index in steps:
        assert compute_max_error(matched.points[str(index)][-10:], create_curve(index, 10)) < 1


def test_repeated_open_curve_gets_the_count_and_direction_of_the_first(load_tracings):
    first = load_tracings({0: create_curve(0, 20), 1: create_curve(1, 20)})
    matched = match_repeated_contours(load_tracings({1: create_curve(1, 14)[::-1]}), first)
    assert compute_max_error(matched.points["1"], first.points["1"]) < 1


def test_reversed_tps_curve_gets_the_direction_of_the_stored_ones(tmp_path):
    stored = read_file(write_curves(tmp_path / "first.tps", {0: 1, 1: 1}, LANDMARKS))
    marks = read_file(write_curves(tmp_path / "second.tps", {1: -1}, LANDMARKS))
    for matched in match_marks(marks, stored), match_repeated_contours(marks, stored):
        np.testing.assert_allclose(matched.points["1"], stored.points["1"])


def test_sides_of_a_curve_decide_its_direction_in_a_sequence(load_tracings):
    line = np.linspace((20, 48), (76, 48), 10)
    marks = load_tracings({0: line, 1: line[::-1]})
    image = np.repeat(np.uint8([50, 200]), SIZE * SIZE // 2).reshape(SIZE, SIZE)
    matched = match_marks(marks, draw=lambda _: image, is_sequence=True)
    np.testing.assert_allclose(matched.points["1"], line, atol=1e-2)
    rotated = match_marks(marks, draw=lambda index: np.rot90(image, 2 * index), is_sequence=True)
    assert rotated is marks
    ambiguous = match_marks(marks, draw=lambda _: image)
    np.testing.assert_array_equal(ambiguous.points["1"], marks.points["1"])
    assert "runs opposite" in ambiguous.notes[0]


def test_transfer_matches_open_curves_through_the_meshes(tmp_path):
    examples = autoaam.synthetic.blobs(6, 64)
    run = autoaam.build(examples.images, training_steps=0)
    curve = np.linspace(*examples.points[0, [10, 14]], 10)
    expected = {index: run.carry(curve, 0, index) for index in range(3)}
    path = write_marks(tmp_path / "marks.csv", expected | {1: expected[1][::-1]})
    autoaam.write_points(run, autoaam.read_marks(run, path), tmp_path / "points.csv")
    written = autoaam.read_marks(run, tmp_path / "points.csv")
    np.testing.assert_allclose(written.points["1"], expected[1], atol=1e-2)


def test_transfer_of_the_imported_file_keeps_the_matched_order(tmp_path):
    tracings = {0: create_curve(0, 20), 1: create_curve(1, 14)[::-1], 3: create_curve(3, 16)}
    path = write_marks(tmp_path / "marks.csv", tracings)
    run = autoaam.build([*map(draw_specimen, range(6))], marks=path, training_steps=0)
    table = build_landmark_table(run, autoaam.read_marks(run, path))
    np.testing.assert_allclose(table.points[1], create_curve(1, 20), atol=1)

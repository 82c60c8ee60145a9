"""Curves and outlines of a .tps file whose point counts or starts differ from the run's."""

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import autoaam
from autoaam.geometry.morphometry import compute_polygon_areas

SIZE, LANDMARKS = 64, [0, 4, 12]
EXAMPLES = autoaam.synthetic.blobs(6, SIZE)


def create_curve(row, point_count):
    return np.linspace(*EXAMPLES.points[row, [20, 24]], point_count)


def create_outline(row, point_count, start_angle=0.0, direction=1):
    angles = start_angle + direction * np.linspace(0, 2 * np.pi, point_count, endpoint=False)
    return EXAMPLES.points[row, 12] + np.column_stack([12 * np.cos(angles), 8 * np.sin(angles)])


def write_specimens(path, rows, curve_length=5, outline=(24,)):
    def format_points(header, points):
        return [f"{header}={len(points)}", *(f"{x} {SIZE - y}" for x, y in points)]

    lines = []
    for row in rows:
        lines += format_points("LM", EXAMPLES.points[row, LANDMARKS])
        lines += ["CURVES=1", *format_points("POINTS", create_curve(row, curve_length))]
        if outline:
            lines += ["OUTLINES=1", *format_points("POINTS", create_outline(row, *outline))]
        lines += [f"IMAGE={row}.png"]
    path.write_text("\n".join(lines))
    return path


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    directory = tmp_path_factory.mktemp("curves")
    for row, image in enumerate(EXAMPLES.images):
        Image.fromarray(image).save(directory / f"{row}.png")
    marks = write_specimens(tmp_path_factory.mktemp("marks") / "marks.tps", range(3))
    return autoaam.build(directory, marks=marks, training_steps=0)


@pytest.mark.parametrize(("curve_length", "outline_length"), [(3, 24), (9, 18), (5, 40), (8, 21)])
def test_update_resamples_to_the_point_counts_of_the_run(
    run, tmp_path, curve_length, outline_length
):
    path = write_specimens(tmp_path / "new.tps", [4], curve_length, (outline_length,))
    updated = run.updated(path)
    assert updated.annotations.properties.curves == run.annotations.properties.curves
    assert updated.annotations.properties.outlines == run.annotations.properties.outlines
    np.testing.assert_allclose(updated.marks["4.png"][3:8], create_curve(4, 5), atol=1e-6)
    np.testing.assert_allclose(updated.marks["4.png"][8:], create_outline(4, 24), atol=1.7)
    np.testing.assert_array_equal(updated.marks["0.png"], run.marks["0.png"])


def test_file_with_fewer_curves_is_refused(run, tmp_path):
    with pytest.raises(autoaam.Error, match="the 6 numbered points of the new marks"):
        run.updated(write_specimens(tmp_path / "new.tps", [4], 3, ()))


def test_repeated_outline_with_another_start_has_no_error(run, tmp_path):
    path = write_specimens(tmp_path / "repeat.tps", range(3), 9, (24, np.pi / 2, -1))
    result = autoaam.validate_run(run, repeat_marks=path)
    assert result.summary["annotator"]["mean_error_px"] < 1e-3


def test_area_is_that_of_the_outline_alone(run, tmp_path):
    autoaam.export.areas(run, tmp_path / "areas.csv")
    expected = compute_polygon_areas(create_outline(0, 24)[None])[0]
    assert pd.read_csv(tmp_path / "areas.csv").area_px[0] == pytest.approx(expected)

"""Each format's coordinates mean what they mean in its own tool."""

import json

import numpy as np
import pandas as pd
import pytest
import tifffile
from imagej_calibrations import CALIBRATIONS, HEIGHT, WIDTH, save_dicom, save_resolution
from landmark_data import WRITE_ONLY_FORMATS, create_landmark_table, open_name_index, write_format
from PIL import Image

from autoaam.io.inputs import read_image
from autoaam.io.marks import WRITERS, read_marks
from autoaam.io.marks.conventions import CONVENTIONS, ImageGeometry, convert_points

STORED_POINTS = np.array([(30.0, 40), (50, 11), (7, 22)])
XMP = b'<x:xmpmeta><rdf:Description tiff:Orientation="%d"/></x:xmpmeta>'


def save_dots(path, orientation=1, **options):
    """Save an image in which point i is the only pixel of value 100 + i."""
    pixels = np.zeros((HEIGHT, WIDTH), np.uint8)
    pixels[tuple(STORED_POINTS.astype(int).T[::-1])] = 100 + np.arange(3)
    exif = Image.Exif()
    exif[274] = orientation
    Image.fromarray(pixels).save(path, **options or {"exif": exif})


def find_dots(path):
    pixels = read_image(path).pixels
    return np.array([np.argwhere(100 + index == pixels.T)[0] for index in range(3)], float)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_format_round_trips_under_every_orientation(tmp_path, orientation, random):
    save_dots(tmp_path / "a.png", orientation)
    name_index = open_name_index(tmp_path / "a.png")
    points = random.uniform(2, 45, (1, 5, 2))
    for format in WRITERS.keys() - WRITE_ONLY_FORMATS:
        path = write_format(tmp_path, create_landmark_table(name_index, points), format)
        marks = read_marks(path, name_index, origin=1 if format == "pts" else None)
        tolerance = 0.5 if format == "dlib" else 1e-3
        np.testing.assert_allclose(marks.points["a.png"], points[0], atol=tolerance, err_msg=format)
    geometry = ImageGeometry.from_provenance(
        "a.png", name_index.get_image_size("a.png"), name_index.provenance
    )
    for convention in CONVENTIONS.values():  # also those that have no writer or no reader
        converted = convert_points(points[0], convention, geometry, to_file=True)
        np.testing.assert_allclose(convert_points(converted, convention, geometry), points[0])


@pytest.mark.parametrize("orientation", range(1, 9))
def test_written_coordinates_follow_each_tool(tmp_path, orientation):
    save_dots(tmp_path / "a.png", orientation)
    name_index, displayed = open_name_index(tmp_path / "a.png"), find_dots(tmp_path / "a.png")
    data, size = create_landmark_table(name_index, [displayed]), name_index.get_image_size("a.png")

    def write(format):
        return write_format(tmp_path, data, format)

    group = json.loads((write("ljson") / "a.ljson").read_text())["groups"]["LJSON"]
    shapes = json.loads((write("labelme") / "a.json").read_text())["shapes"]
    for actual, expected in (
        (pd.read_csv(write("imagej"))[["X", "Y"]], STORED_POINTS),
        (group["landmarks"]["points"], STORED_POINTS[:, ::-1]),
        (np.loadtxt(write("pts") / "a.pts", skiprows=3, max_rows=3), STORED_POINTS + 1),
        ([shape["points"][0] for shape in shapes], displayed + 0.5),
        (np.loadtxt(write("tps"), skiprows=1, max_rows=3), displayed * (1, -1) + (0, size[1])),
        (np.loadtxt(write("yolo") / "a.txt")[5:].reshape(3, 3)[:, :2] * size, displayed + 0.5),
    ):
        np.testing.assert_allclose(actual, expected, atol=1e-3)


def test_imagej_ignores_tiff_orientation(tmp_path):
    tifffile.imwrite(
        tmp_path / "a.tif", np.zeros((HEIGHT, WIDTH), np.uint8), extratags=[(274, "H", 1, 6)]
    )
    (tmp_path / "Results.csv").write_text(" ,Label,X,Y\n1,a.tif,30,40\n")
    marks = read_marks(tmp_path / "Results.csv", open_name_index(tmp_path / "a.tif"))
    assert marks.points["a.tif"].tolist() == [[HEIGHT - 1 - 40, 30]]


def test_only_cvat_applies_xmp_orientation(tmp_path):
    save_dots(tmp_path / "a.jpg", xmp=XMP % 6)
    name_index = open_name_index(tmp_path / "a.jpg")
    assert name_index.get_image_size("a.jpg") == (WIDTH, HEIGHT)
    (tmp_path / "cvat.xml").write_text(
        f'<annotations><image name="a.jpg" width="{HEIGHT}" height="{WIDTH}">'
        f'<points label="p" points="{HEIGHT - 40.5},30.5"/></image></annotations>'
    )
    (tmp_path / "a.json").write_text('{"shapes": [{"label": "p", "points": [[30.5, 40.5]]}]}')
    for name in ("cvat.xml", "a.json"):
        assert read_marks(tmp_path / name, name_index).points["a.jpg"].tolist() == [[30, 40]]


@pytest.mark.parametrize("case", CALIBRATIONS)
def test_imagej_table_uses_imagej_calibration(tmp_path, case):
    name, save, (x, y) = CALIBRATIONS[case]
    save(tmp_path / name)
    name_index = open_name_index(tmp_path / name)
    (tmp_path / "Results.csv").write_text(f" ,Label,X,Y\n1,{name},{x},{y}\n")
    points = read_marks(tmp_path / "Results.csv", name_index).points[name]
    np.testing.assert_allclose(points, [(30, 40)])
    path = write_format(tmp_path, create_landmark_table(name_index, [points]), "imagej")
    np.testing.assert_allclose(pd.read_csv(path)[["X", "Y"]], [(x, y)], rtol=1e-6)


def test_imagej_table_in_pixels_with_inverted_y(tmp_path):
    save_resolution(300, "INCH")(tmp_path / "a.tif")
    (tmp_path / "Results.csv").write_text(" ,Label,X,Y\n1,a.tif,30,7\n")
    marks = read_marks(tmp_path / "Results.csv", open_name_index(tmp_path / "a.tif"), y_axis="up")
    assert marks.points["a.tif"].tolist() == [[30, 40]]


def test_radiographs_keep_the_order_of_their_names(tmp_path):
    for name, uid in (("a.dcm", "1.9"), ("b.dcm", "1.2")):
        save_dicom(SeriesInstanceUID=uid)(tmp_path / name)
    assert open_name_index(tmp_path).names == ["a.dcm", "b.dcm"]

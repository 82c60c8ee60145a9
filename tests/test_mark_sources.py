"""Hidden points stay hidden, and predictions never come back as marks."""

import json
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from landmark_data import FRAMES, IMAGES, WRITE_ONLY_FORMATS, create_landmark_table, write_format

from autoaam import Error
from autoaam.io.marks import WRITERS, read_marks, write_points

POINTS = np.array([[(20.25, 30), (120, 40), (70, 80.5)]]) + np.arange(3)[:, None, None]
HIDDEN = np.array([[False, False, True], [False] * 3, [False] * 3])
SOURCES = [["manual"] * 3, ["accepted", "manual", "predicted"], ["predicted"] * 3]
MIXED = create_landmark_table(IMAGES, POINTS, sources=SOURCES, hidden=HIDDEN)
FORMATS_WITH_SOURCES = sorted(WRITERS.keys() - WRITE_ONLY_FORMATS - {"pts", "tem", "xy"})


def read_text_as(directory, name, text, name_index=IMAGES):
    (directory / name).write_text(text)
    return read_marks(directory / name, name_index)


@pytest.mark.parametrize("fill_hidden", [False, True])
@pytest.mark.parametrize("format", FORMATS_WITH_SOURCES)
def test_only_marks_are_read_back(tmp_path, format, fill_hidden):
    path = write_format(tmp_path, replace(MIXED, fill_hidden=fill_hidden), format)
    marks = read_marks(path, IMAGES)
    assert list(marks.points) == ["a.png", "b.png"]
    expected = POINTS[:2].copy()
    expected[:, 2] = np.nan
    np.testing.assert_allclose(list(marks.points.values()), expected, atol=0.5)
    is_omitted = format in ("labelme", "dlib") and not fill_hidden
    assert marks.hidden["a.png"].tolist() == [False, False, not is_omitted]
    assert not marks.hidden["b.png"].any()
    assert marks.sources["b.png"][:2].tolist() == ["accepted", "manual"]
    assert "4 predicted points" in marks.notes[0]


@pytest.mark.parametrize("format", sorted(WRITERS.keys() - {"csv", "deeplabcut-predictions"}))
def test_hidden_point_has_coordinates_only_with_fill_hidden(tmp_path, format):
    def read_output(name, points, fill_hidden):
        data = replace(MIXED, points=points, fill_hidden=fill_hidden)
        path = write_format(tmp_path / name / "output", data, format)
        files = [path] if path.is_file() else sorted(path.glob("[a-c].*"))
        return [file.read_text() for file in files]

    moved = POINTS - 5 * HIDDEN[..., None] * (1, 0)  # within the box of the other points
    assert read_output("a", POINTS, False) == read_output("b", moved, False)
    assert read_output("c", POINTS, True) != read_output("d", moved, True)


@pytest.mark.parametrize("format", WRITERS)
def test_point_without_any_position_is_written_as_missing(tmp_path, format):
    points, is_last = POINTS.copy(), np.tile([False, False, True], (3, 1))
    points[:, 2] = np.nan
    uncertainty = np.where(is_last, np.nan, 1)
    data = create_landmark_table(IMAGES, points, hidden=is_last, uncertainty=uncertainty)
    path = write_format(tmp_path, data, format)
    if format in {"tem", *WRITE_ONLY_FORMATS}:
        files = [path] if path.is_file() else path.iterdir()
        assert not any("nan" in file.read_text().lower() for file in files)
    else:
        marks = read_marks(path, IMAGES, origin=1 if format == "pts" else None)
        np.testing.assert_allclose(marks.points["c.png"][:2], POINTS[2, :2], atol=0.5)
        assert np.isnan(marks.points["c.png"][2:]).all()


def test_points_csv_has_coordinates_visibility_and_source(tmp_path):
    data = replace(MIXED, visibility=np.full((3, 3), 0.25))
    table = pd.read_csv(write_format(tmp_path, data, "csv"))
    np.testing.assert_allclose(table[["x", "y"]], POINTS.reshape(-1, 2))
    assert list(table.source[:6]) == ["manual", "manual", "predicted", *SOURCES[1]]
    assert list(table.visibility[:6]) == [1, 1, 0, 1, 1, 0.25]
    assert list(table.status[1:3]) == ["marked", "hidden"]


def test_prediction_that_was_moved_in_an_editor_is_a_mark(tmp_path):
    text = write_format(tmp_path, MIXED, "tps").read_text()
    assert re.findall(r"COMMENT=([a-z+]+)", text) == [
        "manual",
        "manual+accepted+predicted",
        "predicted",
    ]
    text = text.replace("122.000 58.000", "125.000 58.000")
    rounded = re.sub(r"\d+\.\d{3}", lambda match: f"{int(float(match[0]) + 0.5)}.00000", text)
    points = read_text_as(tmp_path, "edited.tps", rounded).points["c.png"]
    np.testing.assert_array_equal(points, [(np.nan, np.nan), (125, 42), (np.nan, np.nan)])


def test_absent_row_is_not_annotated_and_empty_coordinate_is_hidden(tmp_path):
    rows = "a.png,head,10,20\na.png,eye,,\nb.png,eye,missing,missing\nc.png,tail,30,40\n"
    marks = read_text_as(tmp_path, "m.csv", "image,point,x,y\n" + rows)
    assert marks.names == ["head", "eye", "tail"]
    assert np.argwhere(list(marks.hidden.values())).tolist() == [[0, 1], [1, 1]]


def test_point_names_ignore_case_unless_one_image_has_both(tmp_path):
    rows = "a,T\u00eate,1,2\nb,te\u0302te,3,4\nc,T\u00eate,5,6\na,Me,7,8\na,ME,9,9\n"
    marks = read_text_as(tmp_path, "m.csv", "image,point,x,y\n" + rows)
    assert marks.names == ["T\u00eate", "Me", "ME"]
    assert marks.points["b.png"][0].tolist() == [3, 4]


def test_points_file_of_version_0_2_gives_only_its_marked_rows(tmp_path):
    rows = "a.png,0,1,2,1.000,marked,0\nb.png,0,3,4,0.9,ok,1\nc.png,0,3,4,0.9,extrapolated,1\n"
    marks = read_text_as(
        tmp_path, "p.csv", "image,point,x,y,confidence,status,uncertainty\n" + rows
    )
    assert list(marks.points) == ["a.png"]


COCO_RESULT = {"image_id": 1, "keypoints": [10, 20, 2], "score": 0.9}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("m.csv", "scorer,n,n,n\nbodyparts,a,a,a\ncoords,x,y,likelihood\n9,1,2,0.99", "likelihood"),
        ("m.csv", "track,frame_idx,instance.score,a.x,a.y,a.score\n,1,0.9,1,2,0.9", "SLEAP"),
        (
            "m.csv",
            "frame,face_id,timestamp,confidence,x_0,x_1,y_0,y_1\n1,0,0,1,1,2,3,4",
            "OpenFace",
        ),
        (
            "m.json",
            json.dumps({"images": [{"id": 1, "file_name": "1"}], "annotations": [COCO_RESULT]}),
            "score",
        ),
    ],
)
def test_file_of_predictions_is_refused(tmp_path, name, text, cause):
    with pytest.raises(Error, match=f"only . predicted points .*{cause}"):
        read_text_as(tmp_path, name, text, FRAMES)


def test_visibility_sets_flags_and_likelihood(tmp_path):
    visibility = np.ones((3, 3))
    visibility[2, :2] = 0.1, 0.9
    data = replace(MIXED, visibility=visibility)
    annotations = json.loads(write_format(tmp_path, data, "coco").read_text())["annotations"]
    assert [item["keypoints"][2::3] for item in annotations] == [[2, 2, 0], [2, 2, 2], [1, 2, 2]]
    assert np.loadtxt(write_format(tmp_path, data, "yolo") / "c.txt")[7::3].tolist() == [1, 2, 2]
    write_points(tmp_path / "p.csv", data, "deeplabcut-predictions")
    likelihoods = pd.read_csv(tmp_path / "p.csv", header=[0, 1, 2], index_col=0).iloc[:, 2::3]
    accuracy = 5 / (5 + 1)  # the mesh's diagonal is 50 pixels, and the uncertainty 1
    expected = [[1, 1, 0], [1, 1, accuracy], accuracy * visibility[2]]
    np.testing.assert_allclose(likelihoods, expected, atol=1e-3)

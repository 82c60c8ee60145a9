"""The files of particular annotation tools."""

import base64
import io
import json
import os
import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import tables
from landmark_data import FRAMES, IMAGES, create_landmark_table, open_name_index, write_format
from PIL import Image
from pycocotools.coco import COCO

from autoaam import Error
from autoaam.io.marks import read_marks, write_points
from autoaam.io.name_matching import ImageNameIndex

POINTS = [[50.5, 20], [130, 60.25]]
ignore_pickle_warnings = pytest.mark.filterwarnings(
    "ignore::tables.exceptions.PickleSecurityWarning"
)


def create_keypoint(label, x, y, **others):
    value = {"x": (x + 0.5) / 2, "y": y + 0.5, "keypointlabels": [label]}
    sizes = {"original_width": 200, "original_height": 100}
    return {"type": "keypointlabels", "value": value, **sizes, **others}


KEYPOINTS = [create_keypoint("Head", *POINTS[0]), create_keypoint("tail", *POINTS[1])]
CVAT_POINTS = (
    '<points label="Head" outside="{0}" points="51,20.5"/>'
    '<points label="tail" outside="{0}" points="130.5,60.75"/>'
)
# Each has Head and tail, on b.png or on frame 1.
IMAGE_FILES = {
    "cvat.xml": '<?xml version="1.0" encoding="utf-8"?><annotations><image name="a.png"><box/>'
    f'</image><image name="b.png" width="200" height="100"><skeleton>{CVAT_POINTS.format(0)}'
    '</skeleton></image><image name="c.png"><points label="Head" source="auto" points="1,2"/>'
    "</image></annotations>",
    "b.txt": "<shapes type=list>\n\t<landmarks.pixel type=matrix rownames=TRUE colnames=FALSE >\n"
    "\t\tHead\t50.5\t20\n\t\ttail\t130\t60.25\n\t</landmarks.pixel>\n</shapes>\n",
    "studio.json": json.dumps(
        [
            {"data": {"img": "/data/upload/1/a.png"}, "predictions": [{"result": KEYPOINTS}]},
            {
                "data": {"img": "/data/upload/1/5fe0c1a0-b.png"},
                "annotations": [
                    {"result": KEYPOINTS},
                    {"result": [create_keypoint("Head", 1, 1)], "was_cancelled": True},
                ],
            },
        ]
    ),
    "studio-min.json": json.dumps(
        [
            {
                "img": "/data/local-files/?d=fish/b.png",
                "annotation_id": 1,
                "kp-1": [keypoint["value"] for keypoint in KEYPOINTS],
            }
        ]
    ),
}
FRAME_FILES = {
    "cvat.xml": f'<annotations><track><skeleton frame="1" keyframe="1">{CVAT_POINTS.format(0)}'
    f'</skeleton><skeleton frame="2" keyframe="0">{CVAT_POINTS.format(0)}</skeleton>'
    f'<skeleton frame="3" keyframe="1">{CVAT_POINTS.format(1)}</skeleton></track></annotations>',
    "sleap.csv": "track,frame_idx,instance.score,Head.x,Head.y,Head.score,tail.x,tail.y\n"
    ",1,,50.5,20,,130,60.25\n,2,0.9,5,2,0.9,,\n",
}


def read_text_as(directory, name, text, name_index=IMAGES, **options):
    (directory / name).write_text(text)
    return read_marks(directory / name, name_index, **options)


@pytest.mark.parametrize(
    ("name", "text", "image"),
    [(*item, "b.png") for item in IMAGE_FILES.items()]
    + [(*item, "1") for item in FRAME_FILES.items()],
    ids=lambda value: value[:16],
)
def test_tool_file_gives_named_points(tmp_path, name, text, image):
    marks = read_text_as(tmp_path, name, text, FRAMES if image == "1" else IMAGES)
    assert (list(marks.points), marks.names) == ([image], ["Head", "tail"])
    np.testing.assert_allclose(marks.points[image], POINTS)


@pytest.mark.parametrize(
    "text",
    [
        ",frame,x0,y0,x1,y1\n0,3,50.5,20,130,60.25",
        "Unnamed: 0,t,a_x,a_y,A_x,A_y\n0,3,50.5,20,130,60.25",
        "frame, face_id, timestamp, gaze_0_x, x_0, x_1, y_0, y_1, X_0, X_1, Y_0, Y_1\n"
        "4, 0, 0.1, 0.5, 50.5, 130, 20, 60.25, 1, 2, 3, 4",
    ],
)
def test_wide_csv_selects_frame_and_pixel_columns(tmp_path, text):
    marks = read_text_as(tmp_path, "m.csv", text, FRAMES, y_axis="down")
    assert {name: points.tolist() for name, points in marks.points.items()} == {"3": POINTS}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("m.csv", ",x0,y0,x1,y1\n0,50,20,130,60", "row index is not a frame"),
        ("m.csv", "frame,x_0,y_0,x_1,y_1,X_0\n0,5,2,1,6,9", "two columns x_0 and X_0"),
        ("m.tps", "LM=3\n2.5 1.2\n13.1 8.4\n19.2 3.3\nIMAGE=1", "not in pixels"),
        ("m.tps", "LM=3\n-20 10\n30 15\n-10 -25\nIMAGE=1", "negative coordinates"),
        ("m.csv", "image,point,x,y\n1,0,0.2,0.4\n1,1,0.6,0.5", "not in pixels"),
        ("m.xml", "<svg/>", "not dlib's <dataset> or CVAT's"),
        ("m.h5", "image,point,x,y", "not an HDF5 file"),
    ],
)
def test_file_that_is_not_in_image_pixels_names_the_cause(tmp_path, name, text, cause):
    with pytest.raises(Error, match=cause):
        read_text_as(tmp_path, name, text, FRAMES, y_axis="down")


def test_stereomorph_tps_offset_is_recognised(tmp_path):
    text = "LM=2\n50 0\n90 40\nID=a.png\nLM=2\n50 31\n90 0\nID=b.png"
    with pytest.raises(Error, match="StereoMorph"):
        read_text_as(tmp_path, "m.tps", text)
    assert len(read_text_as(tmp_path, "m.tps", text.replace("90 0", "90 5")).points) == 2


def test_coco_round_trip_keeps_flags_category_and_skeleton(tmp_path):
    category = {"id": 7, "name": "mouse", "supercategory": "animal"}
    category |= {"keypoints": ["snout", "ear", "tail"], "skeleton": [[1, 2], [2, 3]]}
    keypoints = [50, 20, 2, 130, 60, 1, 0, 0, 0]
    content = {
        "images": [{"id": 1, "file_name": "a.png"}],
        "annotations": [{"image_id": 1, "category_id": 7, "keypoints": keypoints}],
        "categories": [category],
    }
    marks = read_text_as(tmp_path, "m.json", json.dumps(content))
    points, hidden = [marks.points["a.png"]] * 3, np.array([marks.hidden["a.png"]] * 3)
    data = create_landmark_table(
        IMAGES, points, names=marks.names, hidden=hidden, extras=marks.extras
    )
    dataset = COCO(write_format(tmp_path, data, "coco"))
    assert dataset.loadCats(dataset.getCatIds(supNms=["animal"])) == [category]
    assert dataset.loadAnns(dataset.getAnnIds(1, catIds=7))[0]["keypoints"] == keypoints
    reordered = replace(data, names=["ear", "snout", "new"])
    assert COCO(write_format(tmp_path, reordered, "coco")).cats[7]["skeleton"] == [[2, 1]]


def create_deeplabcut_frame(index):
    columns = pd.MultiIndex.from_product(
        [["me"], ["mouse1"], ["tête", "tail"], ["x", "y"]],
        names=["scorer", "individuals", "bodyparts", "coords"],
    )
    return pd.DataFrame([np.ravel(POINTS)], index, columns)


@ignore_pickle_warnings
@pytest.mark.parametrize("layout", ["fixed", "table"])
def test_deeplabcut_hdf_labels_round_trip_with_individuals(tmp_path, layout):
    parts = ("labeled-data", "v", "b.png")
    index = pd.MultiIndex.from_tuples([parts]) if layout == "fixed" else ["/".join(parts)]
    frame = create_deeplabcut_frame(index).astype({("me", "mouse1", "tête", "y"): int})
    frame.to_hdf(tmp_path / "in.h5", key="keypoints", format=layout)
    marks = read_marks(tmp_path / "in.h5", IMAGES)
    assert (marks.names, marks.points["b.png"].tolist()) == (["tête", "tail"], POINTS)
    data = create_landmark_table(IMAGES, [POINTS] * 3, names=marks.names, extras=marks.extras)
    write_points(tmp_path / "CollectedData_me.h5", data)
    csv_path = write_format(tmp_path, data, "deeplabcut")
    for written in (
        pd.read_hdf(tmp_path / "CollectedData_me.h5"),
        pd.read_csv(csv_path, header=[0, 1, 2, 3], index_col=[0, 1, 2]),
    ):
        pd.testing.assert_index_equal(written.columns, frame.columns)
        assert written.iloc[1].tolist() == frame.iloc[0].tolist()


class DirectoryCreator:
    """Creates a directory when it is unpickled."""

    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


@ignore_pickle_warnings
@pytest.mark.filterwarnings("ignore::pandas.errors.PerformanceWarning")
@pytest.mark.parametrize("location", ["attribute", "values"])
def test_pickles_in_hdf_are_not_executed(tmp_path, location):
    frame, payload = create_deeplabcut_frame(["b.png"]), DirectoryCreator(tmp_path / "executed")
    if location == "values":
        frame.map(lambda _: payload).to_hdf(tmp_path / "m.h5", key="df")
    else:
        frame.to_hdf(tmp_path / "m.h5", key="df", format="table")
        with tables.open_file(tmp_path / "m.h5", "a", allow_pickle=False) as file:
            file.root.df._v_attrs["info"] = np.bytes_(pickle.dumps(payload, 0))
    with pytest.raises(Error, match="pickled"):
        read_marks(tmp_path / "m.h5", IMAGES)
    assert not (tmp_path / "executed").exists()


@ignore_pickle_warnings
def test_predictions_have_a_row_for_every_frame_of_one_clip(tmp_path):
    clips = ImageNameIndex(["m1.mp4:0", "m10.mp4:2", "m10.mp4:3"], IMAGES.get_image_size)
    data = create_landmark_table(clips, np.add([POINTS], np.arange(3)[:, None, None]))
    write_points(tmp_path / "m10_autoaam.h5", data)
    table = pd.read_hdf(tmp_path / "m10_autoaam.h5")["autoaam", "0"]
    expected = [(np.nan, np.nan, 0)] * 2 + [(51.5, 21, 1), (52.5, 22, 1)]
    np.testing.assert_array_equal(table[["x", "y", "likelihood"]], expected)
    with pytest.raises(Error, match="one clip"):
        write_points(tmp_path / "points.h5", data)


@pytest.mark.parametrize(("name", "format"), [("p.slp", None), ("p.xlsx", None), ("p.h5", "csv")])
def test_unsupported_output_suffix_is_refused(tmp_path, name, format):
    with pytest.raises(Error, match=name[1:]):
        write_points(tmp_path / name, create_landmark_table(IMAGES, [POINTS] * 3), format)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.png", "clip.npy"])
def test_portable_labelme_files_embed_their_images(tmp_path, name, random):
    frames = random.integers(0, 255, (2, 100, 200), np.uint8)
    Image.fromarray(frames[1]).save(tmp_path / "a.png")
    np.save(tmp_path / "clip.npy", frames)
    name_index = open_name_index(tmp_path / name)
    data = create_landmark_table(name_index, [POINTS] * len(name_index.names), portable=True)
    content = json.loads(max(write_format(tmp_path, data, "labelme").glob("*.json")).read_text())
    assert "/" not in content["imagePath"]
    with Image.open(io.BytesIO(base64.b64decode(content["imageData"]))) as image:
        np.testing.assert_array_equal(image, frames[1])

import json

import numpy as np
import pandas as pd
import pytest
from pycocotools.coco import COCO

import autoaam
from autoaam import Error
from autoaam.io.marks import read_marks
from autoaam.io.name_matching import ImageNameIndex

NAME_INDEX = ImageNameIndex(["a.jpg", "sub/b.png", "=é.png"], lambda name: (200, 100))
POINTS = [[10.5, 20], [30, 40.25]]
FILES = {
    "clean.csv": "image,point,x,y\na.jpg,0,10.5,20\na.jpg,1,30,40.25\n",
    "sheet.csv": "\ufeffMy marks;;;\r\n;;;\r\n Image ;POINT;X;Y\r\n"
    "A.JPG;1;30;40,25\r\n;;;\r\na.jpg;0,0;10,5;20\r\n",
    "quoted.csv": 'y,x,note,point,image\n20,"10,5",,0,C:\\data\\a.jpg\n"40,25",30,,1,a\n',
    "tabs.txt": "image\tpoint\tx\ty\na.jpg\t0\t10.5\t20\na.jpg\t1\t3e1\t40.25",
    "wide.csv": "id,X1,Y1,X2,Y2\na.jpg,10.5,80,30,59.75\n",
    "lab.csv": "scorer,me,me,me,me\nbodyparts,n,n,t,t\ncoords,x,y,x,y\n"
    "labeled-data\\v\\a.jpg,10.5,20,30,40.25\nb.png,,,,\n",
    "m.TPS": "lm=2\n10.5 80.\n30,0 59,75\nimage=a.jpg\nID=0\nSCALE=0,5\nLM=0\nIMAGE=b.png\n",
    "curve.tps": "LM=1\n10.5 80\nCURVES=1\nPOINTS=1\n30 59.75\nIMAGE=a.jpg\n",
    "a.pts": "// note\nversion: 1\nn_points:  2\nimage_size_x: 200\n{\n11.5 21\n31 41.25\n}\n\n",
    "m.asf": "# note\n2\n0 4 0.0525 0.2 0 0 1\n0 4 0.15 0.4025 1 0 1\n# host\na.bmp\n",
    "a.tem": "2\n10.5\t20\n30\t40.25\n1\n0\n",
    "a.ljson": '{"version": 2, "labels": [], "landmarks": {"points": [[20, 10.5], [40.25, 30]]}}',
    "m.json": json.dumps(
        {
            "images": [{"id": 7, "file_name": "a.jpg"}],
            "annotations": [{"image_id": 7, "keypoints": [10.5, 20, 2, 30, 40.25, 1]}],
        }
    ),
    "a.txt": "10.5\t20\r\n30\t40.25\r\n",
    "a.csv": "Wing marks,\n,\n10.5,20\n30,40.25\n",
    "a.jpg.csv": "X,Y\n10.5,20\n30,40.25\n",
    "Results.csv": " ,Label,Mean,X,Y\n1,a.jpg:0020-0010,9,10.5,20\n2,a.jpg,9,30,40.25\n"
    "3,Mean,9,20,30\n",
    "total.csv": "image,point,x,y\na.jpg,0,10.5,20\na.jpg,1,30,40.25\nTotal,,40.5,60.25\n",
    "zeros.tps": "LM=2\n10.5 80\n30 59.75\nID=a.jpg\nLM=2\n0 0\n0 0\nID=b.png\n",
    "zeros.csv": "image,point,x,y\nb,0,0,0\nb,1,0,0\na,0,10.5,20\na,1,30,40.25\n",
    "a.json": json.dumps(
        {
            "imagePath": "..\\images\\a.jpg",
            "shapes": [{"label": "box", "points": [[1, 1], [9, 9]], "shape_type": "rectangle"}]
            + [{"label": "p", "points": [[x + 0.5, y + 0.5]]} for x, y in POINTS],
        }
    ),
    "twice-the-size.json": json.dumps(
        {
            "images": [{"id": 7, "file_name": "up/0badf00d-a.jpg", "width": 400, "height": 200}],
            "annotations": [{"image_id": 7, "keypoints": [21.5, 40.5, 2, 60.5, 81, 1]}],
        }
    ),
    "m.xml": "<dataset><images><image file='a.jpg'><box><part name='01' x='30' y='40.25'/>"
    "<part name='00' x='10.5' y='20'/></box></image></images></dataset>",
}
OPTIONS = {"a.pts": {"origin": 1}, "wide.csv": {"y_axis": "up"}}


def parse_marks(tmp_path, name, text, **options):
    (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return read_marks(tmp_path / name, NAME_INDEX, **options)


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_points(tmp_path, name):
    marks = parse_marks(tmp_path, name, FILES[name], **OPTIONS.get(name, {}))
    assert list(marks.points) == ["a.jpg"]
    np.testing.assert_allclose(marks.points["a.jpg"], POINTS)
    assert marks.scales == ({"a.jpg": 0.5} if name == "m.TPS" else {})


def test_points_have_names_and_may_be_missing(tmp_path):
    marks = parse_marks(
        tmp_path, "m.csv", "image,point,x,y\nb,tip,1,2\n'=é.png,base,3,4\nb,base,NA,NA\n"
    )
    assert marks.names == ["tip", "base"]
    np.testing.assert_array_equal(marks.points["sub/b.png"], [[1, 2], [np.nan, np.nan]])
    np.testing.assert_array_equal(marks.points["=é.png"], [[np.nan, np.nan], [3, 4]])
    marks = parse_marks(
        tmp_path, "m.tps", "LM=2\n-1 -1\n1 2\nIMAGE=a.jpg\nLM=2\n1 2\nNA NA\nIMAGE=b.png"
    )
    np.testing.assert_array_equal(np.isnan(list(marks.points.values()))[..., 0], np.eye(2))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.pts", FILES["a.pts"], "--origin"),
        ("m.csv", FILES["wide.csv"], "--y-axis"),
        ("m.csv", "image,point,x,y\nc.jpg,0,1,2", "no image named 'c.jpg'"),
        ("m.csv", "image,point,x,y\na.jpg,0,1,two", "line 2: 'two'"),
        ("m.csv", "image,point,x,y\na.jpg,0,1,5,2,5", "more cells"),
        ("m.csv", 'image,point,x,y\na.jpg,0,"1,234",2.5', "thousands"),
        ("m.csv", "image,point,x,y\na.jpg,0,1,2\na.jpg,0,3,4", "twice"),
        ("m.csv", "image,point,x,y\na.jpg,0,1,", "two pixel coordinates"),
        ("m.csv", "image;point;x;y\na.jpg;0;1.234;25", "thousands or a fraction"),
        ("m.csv", "image,point,x,y\n", "no points"),
        ("m.csv", "a.jpg,0,1,2", "no header"),
        ("m.csv", "image,point,x,y\na.jpg,0,300,20\na.jpg,1,20,300", "outside its 200x100"),
        ("m.csv", "image,point,x,y\nother/b.png,0,1,2", "another directory"),
        ("m.json", FILES["twice-the-size.json"].replace("200", "300"), "for 400x300 pixels"),
        ("m.csv", " ,Label,X,Y\n1,a.jpg,0.1,0.2\n2,a.jpg,0.3,0.4", "not in pixels"),
        ("a.txt", "#DIV/0!\t20\n30\t40", "line 1: '#DIV/0!'"),
        ("a.csv", "about 10,20\n30,40", "line 1: 'about'"),
        ("m.csv", " ,X,Y\n1,10,20", "Label column"),
        ("m.tps", "LM=2\n1 2\nIMAGE=a.jpg", "should have 2 points"),
        ("m.tps", "LM=1\n1 2\nIMAGE=a.jpg\nLM=2\n1 2\n3 4\nIMAGE=b.png", "earlier images have 1"),
        ("m.tps", "LM=1\n1 2\n", "no IMAGE="),
        ("m.tps", "LM=1\n1 2\nID=0\n", "no IMAGE="),
    ],
)
def test_an_ambiguous_or_wrong_file_names_the_cause(tmp_path, name, text, cause):
    with pytest.raises(Error, match=f"{name}: .*{cause}"):
        parse_marks(tmp_path, name, text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8"])
def test_text_is_decoded_from_common_encodings(tmp_path, encoding):
    marks = parse_marks(tmp_path, "m.csv", "image,point,x,y\r\n=é.png,Flügel,1,2".encode(encoding))
    assert (list(marks.points), marks.names) == (["=é.png"], ["Flügel"])


def test_coordinate_option_is_applied_or_refused(tmp_path, blobs):
    down = parse_marks(tmp_path, "m.tps", "LM=1\n10 20\nIMAGE=a.jpg", y_axis="down")
    matlab = parse_marks(tmp_path, "a.txt", "11 21", origin=1)
    assert down.points["a.jpg"].tolist() == matlab.points["a.jpg"].tolist() == [[10, 20]]
    for name, option in (("m.json", {"origin": 1}), ("lab.csv", {"y_axis": "up"})):
        with pytest.raises(Error, match="does not apply"):
            parse_marks(tmp_path, name, FILES[name], **option)
    with pytest.raises(Error, match="none was given"):
        autoaam.build(blobs.images, origin=1)


def test_ambiguous_image_name_is_refused():
    name_index = ImageNameIndex(["x/a.png", "y/a.png", "v.mp4:3", "w.mp4:3"], lambda name: (9, 9))
    assert name_index.match("D:\\data\\Y\\a.jpg") == "y/a.png"
    assert name_index.match("labeled-data/w.mp4/img0003.png") == "w.mp4:3"
    with pytest.raises(Error, match="could be"):
        name_index.match("a.png")


@pytest.mark.parametrize("name", FILES)
def test_damaged_files_give_points_or_a_one_line_error(tmp_path, name, random):
    pieces = [b"", b"\n", b",", b"-", b"9" * 30, b"\0", b"nan", b"=", b'"', b"1e999", b"[", b"\xff"]
    refused = 0
    for _ in range(150):
        data = bytearray(FILES[name].encode())
        for at in random.integers(len(data), size=random.integers(1, 4)):
            data[at : at + random.integers(4)] = pieces[random.integers(len(pieces))]
        try:
            marks = parse_marks(tmp_path, name, bytes(data), **OPTIONS.get(name, {}))
        except Error as error:
            assert str(error).startswith(str(tmp_path / name))
            assert "cannot be read" not in str(error) or name.endswith(("json", "xml"))
            refused += 1
        else:
            assert all(
                points.shape == (len(marks.names), 2) and not np.isinf(points).any()
                for points in marks.points.values()
            )
    assert refused > 30


def test_other_tools_read_the_files_and_doubtful_images_are_flagged(tmp_path, blobs, random):
    run = autoaam.build([*blobs.images[:7], random.integers(0, 255, (96, 96))])
    marks = {0: np.vstack([blobs.points[0, :2], (0, 0)])}
    expected = run.transfer(marks)
    for name, format in (
        ("p.csv", None),
        ("lab.csv", "deeplabcut"),
        ("p.json", None),
        ("p.xml", None),
    ):
        autoaam.write_points(run, marks, tmp_path / name, format)

    table = pd.read_csv(tmp_path / "p.csv")
    assert list(table.status[[0, 3, 21]]) == ["marked", "ok", "outlier"]
    assert table.status[5] == "extrapolated"
    lab = pd.read_csv(tmp_path / "lab.csv", header=[0, 1, 2], index_col=[0, 1, 2])
    assert lab.index[3][2] == "img000003.png"
    np.testing.assert_allclose(lab["autoaam", "1", "y"], [*expected[:7, 1, 1], np.nan], atol=1e-3)
    coco = COCO(tmp_path / "p.json")
    assert coco.getAnnIds(imgIds=[8]) == []
    np.testing.assert_allclose(
        coco.loadAnns(coco.getAnnIds(imgIds=[4]))[0]["keypoints"][:3],
        [*expected[3, 0], 2],
        atol=1e-3,
    )
    autoaam.write_points(run, marks, tmp_path / "p.tps")
    assert (tmp_path / "p.tps").read_text().endswith("ID=7\nCOMMENT=outlier\n")
    assert (tmp_path / "p.xml").read_text().count('ignore="1"') == 1

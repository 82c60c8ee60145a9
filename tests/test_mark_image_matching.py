"""Marks are assigned to the correct image or rejected, and their metadata is preserved."""

import json
import re
import shutil

import numpy as np
import pandas as pd
import pytest
from helpers import write_clip
from PIL import Image

import autoaam
from autoaam import Error, export
from autoaam.io.marks import read_marks
from autoaam.io.name_matching import ImageNameIndex
from autoaam.io.provenance import Provenance


def create_name_index(names, files=(), root="/data", sequence=False, **others):
    provenance = Provenance(str(root), dict.fromkeys(files or names, ""), **others)
    return ImageNameIndex(names, lambda name: (99, 99), provenance, sequence)


NUMBERED = [f"{number}.png" for number in range(1, 9)]
NAME_INDEXES = {
    "clip": create_name_index(["0", "3"], ["b.mp4"], sequence=True),
    "clips": create_name_index(["a.mp4:3", "b.mp4:3"], ["a.mp4", "b.mp4"], sequence=True),
    "right": create_name_index(["right/w 0.png"]),
    "extracted": create_name_index(["img3.png"], root="/data/labeled-data/b"),
    "loop": create_name_index(NUMBERED, sequence=True, series=True, first=2),
    "numbered": create_name_index(NUMBERED, sequence=True),
    "set": create_name_index(NUMBERED),
}


@pytest.mark.parametrize(
    ("run", "name", "expected"),
    [
        ("clip", "B.MP4:3", "3"),
        ("clip", "frames/img000003.png", "3"),
        ("clip", "labeled-data/b/img003.png", "3"),
        ("clip", "a.mp4:3", None),
        ("clip", "a.mp4/img3.png", None),
        ("clip", "labeled-data/a/img003.png", None),
        ("clips", "labeled-data\\b\\img003.png", "b.mp4:3"),
        ("clips", "c/img003.png", None),
        ("clips", "3", None),
        ("right", "C:\\wings\\Right\\w 0.jpg", "right/w 0.png"),
        ("right", "upload/1/5fe0c1a0-w_0.png", "right/w 0.png"),
        ("right", "left/w 0.png", None),
        ("extracted", "labeled-data/b/img3.png", "img3.png"),
        ("extracted", "labeled-data/a/img3.png", None),
        ("loop", "5", "4.png"),
        ("loop", "1", None),
        ("numbered", "5", None),
        ("set", "5", "5.png"),
    ],
)
def test_a_name_matches_unless_it_contradicts_the_run(run, name, expected):
    if expected:
        assert NAME_INDEXES[run].match(name) == expected
    else:
        with pytest.raises(Error):
            NAME_INDEXES[run].match(name)


def test_marks_of_a_sibling_directory_are_rejected(tmp_path, blob_directory):
    for side in ("left", "right"):
        shutil.copytree(blob_directory, tmp_path / side)
        (tmp_path / side / "blob0.txt").write_text("30 30\n")
    shutil.copy(blob_directory / "blob1.png", tmp_path / "left" / "blob0.png")
    run = autoaam.build(tmp_path / "right", stop=4, resolution=32)
    assert list(autoaam.read_marks(run, tmp_path / "right").points) == ["blob0.png"]
    with pytest.raises(Error, match="another directory"):
        autoaam.read_marks(run, tmp_path / "left")


def test_deeplabcut_rows_of_other_videos_are_left_out(tmp_path):
    head = "scorer,,,me,me\nbodyparts,,,n,n\ncoords,,,x,y\n"
    (tmp_path / "l.csv").write_text(
        head + "labeled-data,a,img0.png,1,2\nlabeled-data,b,img3.png,3,4"
    )
    assert list(read_marks(tmp_path / "l.csv", NAME_INDEXES["clip"]).points) == ["3"]
    with pytest.raises(Error, match="none of its videos"):
        read_marks(tmp_path / "l.csv", create_name_index(["0", "3"], ["c.mp4"]))


def test_each_clip_is_written_to_a_separate_deeplabcut_directory(tmp_path, clip):
    for name, first in (("a", 0), ("b", 4)):
        write_clip(tmp_path / f"{name}.mp4", clip.images[first : first + 4], "libx264")
    run = autoaam.build(tmp_path, marks={"b.mp4:1": clip.points[5]}, resolution=32)
    export.frames(run, tmp_path / "labeled-data")
    path = tmp_path / "labeled-data" / "b" / "CollectedData_me.csv"
    autoaam.write_points(run, None, path, "deeplabcut")
    table = pd.read_csv(path, header=[0, 1, 2], index_col=[0, 1, 2])
    assert [tmp_path.joinpath(*row).exists() for row in table.index] == [True] * 4
    np.testing.assert_allclose(table["me"].iloc[1], clip.points[5].ravel(), atol=1e-3)
    autoaam.write_points(run, None, tmp_path / "Results.csv", "imagej")
    back = autoaam.read_marks(run, tmp_path / "Results.csv").points
    np.testing.assert_allclose(back["b.mp4:1"], clip.points[5], atol=1e-3)


def test_an_integer_is_an_index_everywhere(clip):
    corner = clip.points[7].min(axis=0) - 8
    options = {"roi": (*corner, 70, 70), "start": 5, "stop": 10, "sequence": True}
    run = autoaam.build(clip.images, roi_frame=2, marks={2: clip.points[7]}, **options)
    assert list(run.marks) == ["7"]
    np.testing.assert_array_equal(
        run.shapes, autoaam.build(clip.images, roi_frame="7", marks=run.marks, **options).shapes
    )


def test_marks_off_the_image_are_refused_in_python(blobs, directory_run):
    off = blobs.points[:4] + np.array([0, 0, 0, 500])[:, None, None]
    for call in (
        lambda: autoaam.Model.from_landmarks(blobs.images[:4], off),
        lambda: autoaam.build(blobs.images[:4], marks={3: off[3]}),
        lambda: directory_run.transfer({3: off[3]}),
    ):
        with pytest.raises(Error, match="image 3 lies outside"):
            call()


def test_no_export_starts_from_an_outlier(tmp_path, blobs, random):
    run = autoaam.build([*blobs.images[:7], random.integers(0, 255, (96, 96))])
    marks = autoaam.io.marks.Marks({"7": blobs.points[7]}, list(map(str, range(25))))
    for call in (
        lambda: export.flows(run, tmp_path, source=7),
        lambda: export.masks(run, tmp_path, np.eye(96), source=7),
        lambda: export.points(run, tmp_path / "p.csv", marks, "7", "0"),
    ):
        with pytest.raises(Error, match="image 7 was not aligned"):
            call()
    assert not list(tmp_path.iterdir())


def format_specimen(name, points, ending=""):
    rows = [f"{x} {96 - y}\n" for x, y in points]
    curve = f"CURVES=1\nPOINTS={len(rows) - 2}\n{''.join(rows[2:])}"
    return f"LM=2\n{''.join(rows[:2])}{curve}{ending}IMAGE={name}\nID=site {name[4]}\n"


def test_tps_curves_and_ids_round_trip_through_a_saved_run(tmp_path, blob_directory, blobs):
    def format_outline(count):
        return f"OUTLINES=1\nPOINTS={count}\n" + "40 40\n" * count

    (tmp_path / "m.tps").write_text(
        format_specimen("blob0.png", blobs.points[0, :5], format_outline(3))
        + format_specimen("blob1.png", blobs.points[1, [0, 1, 2, 4]], format_outline(4))
    )
    autoaam.build(blob_directory, marks=tmp_path / "m.tps", stop=4).save(tmp_path / "run")
    run = autoaam.open_run(tmp_path / "run")
    np.testing.assert_allclose(run.marks["blob1.png"][3], blobs.points[1, [2, 4]].mean(axis=0))
    autoaam.write_points(run, None, tmp_path / "all.tps")
    text = (tmp_path / "all.tps").read_text()
    assert re.findall("^ID=(.*)", text, re.MULTILINE) == ["site 0", "site 1", "blob2", "blob3"]
    assert re.findall(r"(?:LM|CURVES|POINTS)=\d", text) == ["LM=2", "CURVES=1", "POINTS=3"] * 4


def test_a_scale_is_written_for_all_or_none(tmp_path, blob_directory, blobs):
    shutil.copytree(blob_directory, tmp_path / "in")
    Image.fromarray(blobs.images[4]).resize((120, 120)).save(tmp_path / "in" / "blob4.png")
    (tmp_path / "m.tps").write_text(
        format_specimen("blob0.png", blobs.points[0, 4:9], "SCALE=0.5\n")
    )
    for stop, lines in ((4, 4), (5, 0)):
        run = autoaam.build(tmp_path / "in", stop=stop, resolution=32)
        marks = autoaam.read_marks(run, tmp_path / "m.tps")
        autoaam.write_points(run, marks, tmp_path / "all.tps")
        assert (tmp_path / "all.tps").read_text().count("SCALE=0.5") == lines
    export.scores(run, tmp_path / "s.csv", marks)
    assert list(pd.read_csv(tmp_path / "s.csv").centroid_size.isna()) == [False] * 4 + [True]


def test_tem_lines_labelme_paths_and_coco_boxes(tmp_path, blob_directory, directory_run):
    (tmp_path / "blob0.tem").write_text("2\n40 40\n50 40\n1\n0\n2\n0 1\n")
    marks = autoaam.read_marks(directory_run, tmp_path / "blob0.tem")
    for name, format in (("tem", "tem"), ("labelme", "labelme"), ("coco.json", None)):
        autoaam.write_points(directory_run, marks, tmp_path / name, format)
    assert (tmp_path / "tem" / "blob3.tem").read_text().endswith("\n1\n0\n2\n0 1\n")
    named = json.loads((tmp_path / "labelme" / "blob3.json").read_text())["imagePath"]
    assert (tmp_path / "labelme" / named).samefile(blob_directory / "blob3.png")
    entry = json.loads((tmp_path / "coco.json").read_text())["annotations"][3]
    sides = np.ptp(directory_run.shapes[3].clip(0, 96), axis=0)
    np.testing.assert_allclose(entry["bbox"][2:], sides, atol=1e-2)
    assert 0.5 < entry["area"] / sides.prod() <= 1

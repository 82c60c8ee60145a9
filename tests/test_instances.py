"""Several specimens in one photograph."""

import json
import re
import shutil

import numpy as np
import pytest
from helpers import compute_distances
from PIL import Image

import autoaam
from autoaam.render.groups import read_groups

SIZE, POINTS = 64, [0, 4, 12, 20, 24]
OFFSETS = np.array([(0, 0), (SIZE, 0), (0, SIZE), (SIZE, SIZE)])
ROWS = [f"plate{plate}.png#{number}" for plate in range(3) for number in (1, 2, 3, 4)]


@pytest.fixture(scope="module")
def examples():
    return autoaam.synthetic.blobs(16, SIZE)


@pytest.fixture(scope="module")
def truth(examples):
    return examples.points[:, POINTS] + np.tile(OFFSETS, (4, 1))[:, None]


def create_plate(examples, index):
    images = examples.images[4 * index : 4 * index + 4]
    return np.vstack([np.hstack(images[:2]), np.hstack(images[2:])])


@pytest.fixture(scope="module")
def plates(examples, truth, tmp_path_factory):
    directory = tmp_path_factory.mktemp("plates") / "images"
    directory.mkdir()
    for index in range(3):
        Image.fromarray(create_plate(examples, index)).save(directory / f"plate{index}.png")
    lines = []
    for row in (3, 0, 6):
        lines += ["LM=5", *(f"{x} {2 * SIZE - y}" for x, y in truth[row])]
        lines += [f"IMAGE=plate{row // 4}.png"]
    directory.with_name("marks.tps").write_text("\n".join(lines))
    return directory


@pytest.fixture(scope="module")
def boxed_run(plates):
    boxes = {index: [(x + 6, y + 6, 52, 52) for x, y in OFFSETS] for index in range(3)}
    return autoaam.build(plates, boxes=boxes, marks=plates.with_name("marks.tps"), training_steps=0)


def test_each_box_is_a_row_and_marks_go_to_the_box_that_holds_them(boxed_run, truth):
    assert boxed_run.names == ROWS
    assert set(boxed_run.marks) == {ROWS[0], ROWS[3], ROWS[6]}
    assert compute_distances(boxed_run.transfer(boxed_run.marks), truth[:12]).max() < 1


@pytest.mark.parametrize("format", ["csv", "tps", "coco", "dlib", "pts", "labelme"])
def test_marks_of_several_specimens_round_trip(boxed_run, tmp_path, format):
    autoaam.write_points(boxed_run, None, tmp_path / "out", format)
    suffix = {"tps": ".tps", "coco": ".json", "dlib": ".xml"}.get(format, "")
    path = (tmp_path / "out").rename(tmp_path / f"out{suffix}")
    marks = autoaam.read_marks(boxed_run, path, origin=1 if format == "pts" else None)
    for name, points in boxed_run.marks.items():
        np.testing.assert_allclose(marks.points[name], points, atol=0.51)


def test_formats_name_the_photograph_once_with_all_its_specimens(boxed_run, tmp_path):
    for name, format in ("all.json", None), ("all.tps", None), ("yolo", "yolo"):
        autoaam.write_points(boxed_run, None, tmp_path / name, format)
    coco = json.loads((tmp_path / "all.json").read_text())
    assert [image["file_name"] for image in coco["images"]] == [f"plate{i}.png" for i in range(3)]
    assert [entry["image_id"] for entry in coco["annotations"]] == [1] * 4 + [2] * 4 + [3] * 4
    assert len(set(re.findall("ID=.*", (tmp_path / "all.tps").read_text()))) == 12
    assert len((tmp_path / "yolo/plate1.txt").read_text().splitlines()) == 4
    with pytest.raises(autoaam.Error, match="one object"):
        autoaam.write_points(boxed_run, None, tmp_path / "labels.csv", "deeplabcut")


def test_marks_follow_a_renamed_photograph(boxed_run, plates, tmp_path):
    boxed_run.save(tmp_path / "run")
    moved = shutil.copytree(plates, tmp_path / "moved")
    (moved / "plate1.png").rename(moved / "renamed.png")
    updated = autoaam.open_run(tmp_path / "run").updated(images=moved)
    np.testing.assert_array_equal(updated.marks["renamed.png#3"], boxed_run.marks[ROWS[6]])


def test_fit_instances_finds_each_specimen_once(boxed_run, examples, truth):
    plate = create_plate(examples, 3)
    fits = boxed_run.model.fit_instances(plate, max_instances=8)
    errors = np.array([compute_distances(fit.points, truth[12:]) for fit in fits])
    assert sorted(errors.argmin(axis=1)) == [0, 1, 2, 3]
    assert errors.min(axis=1).max() < 1
    assert len(boxed_run.model.fit_instances(plate, max_instances=2)) == 2
    assert boxed_run.model.fit_instances(np.full_like(plate, 128)) == []


def test_max_instances_in_build_update_and_fit(plates, examples, truth, tmp_path):
    images, marks = shutil.copytree(plates, tmp_path / "images"), plates.with_name("marks.tps")
    run = autoaam.build(images, marks=marks, max_instances=6, training_steps=0)
    assert run.names == ROWS
    Image.fromarray(create_plate(examples, 3)).save(images / "plate3.png")
    updated = run.updated()
    assert set(updated.marks) == {ROWS[0], ROWS[3], ROWS[6]}
    assert compute_distances(updated.transfer(updated.marks), truth).max() < 1
    fitted = autoaam.apply(run.model, images / "plate3.png", max_instances=6)
    assert fitted.names == updated.names[12:]
    autoaam.write_points(fitted, None, tmp_path / "points.csv")
    points = np.loadtxt(
        tmp_path / "points.csv", delimiter=",", skiprows=1, usecols=(2, 3), comments=None
    )
    assert compute_distances(points.reshape(4, -1, 2), truth[12:]).max() < 1


def test_max_instances_is_refused_where_it_cannot_apply(plates, examples):
    with pytest.raises(autoaam.Error, match="show one specimen"):
        autoaam.build(plates, max_instances=4)
    with pytest.raises(autoaam.Error, match="unordered sets"):
        autoaam.build(plates, max_instances=4, sequence=True)
    with pytest.raises(autoaam.Error, match="image files"):
        autoaam.build(examples.images, boxes={0: [(0, 0, 20, 20), (30, 30, 20, 20)]})
    with pytest.raises(autoaam.Error, match="--max-instances"):
        autoaam.build(plates, marks=plates.with_name("marks.tps"))


@pytest.mark.parametrize("has_new_boxes", [False, True])
def test_rebuild_keeps_the_specimens_and_their_marks(boxed_run, plates, tmp_path, has_new_boxes):
    boxed_run.save(tmp_path / "run")
    boxes = {0: [(x + 5, y + 7, 53, 51) for x, y in OFFSETS]} if has_new_boxes else None
    run = autoaam.build(plates, boxes=boxes, previous_run=tmp_path / "run", training_steps=0)
    run.save(tmp_path / "run")
    reopened = autoaam.open_run(tmp_path / "run")
    assert reopened.names == ROWS and not any("removed" in note for note in reopened.notes)
    np.testing.assert_equal(reopened.marks, boxed_run.marks)


def test_examples_without_boxes_do_not_displace_the_mesh(examples, plates, truth):
    marks = dict(enumerate(examples.points[12:, POINTS]))
    model = autoaam.build(examples.images[12:], marks=marks, training_steps=0).model
    run = autoaam.build(plates, marks=model, max_instances=4, training_steps=0)
    assert not run.model.mesh.locate(run.model.points).offsets.any()
    assert compute_distances(run.transfer(), truth[:12]).max() < 1


@pytest.mark.parametrize("title", ["image", "plate"])
def test_row_of_a_photograph_applies_to_specimens_without_a_row(boxed_run, tmp_path, title):
    rows = ["plate0.png#2,b", "plate0.png,a", "Plate1,b", "images/plate1.png#1,a", "plate1.png#4,"]
    (table := tmp_path / "groups.csv").write_text("\n".join([f"{title},species", *rows]))
    assert read_groups(boxed_run, table, "species") == dict(zip(ROWS[:7], "abaaabb", strict=True))
    assert autoaam.render.members(boxed_run, "species=a", table).tolist() == [0, 2, 3, 4]
    assert autoaam.render.members(boxed_run, "species=b", table).tolist() == [1, 5, 6]


def test_name_or_pattern_of_a_photograph_selects_its_specimens(boxed_run):
    for group in ("plate1.png", "*1.png"):
        assert autoaam.render.members(boxed_run, group).tolist() == [4, 5, 6, 7]

"""The annotation store, and the rules for importing and merging into it."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from autoaam import Error
from autoaam.annotations.editing import Editor
from autoaam.annotations.images import ImageBinding, ImageIndex
from autoaam.annotations.store import AnnotationStore
from autoaam.annotations.values import Annotation, AnnotationSet
from autoaam.io.marks import FileMetadata, Marks
from autoaam.io.project.importing import import_marks
from autoaam.io.project.reading import get_marks, get_training_marks

POINTS = np.array([(10.0, 11), (20, 21), (30, 31), (40, 41)])
NAMES = ["nose", "ear", "paw", "tail"]
NUMBERS = ["0", "1", "2", "3"]


class Project:
    """An annotation set in memory, with the digest of each image of its input."""

    def __init__(self, names=NAMES, **fields):
        self.editor, self.digests = Editor(AnnotationSet()), {"a": "1", "b": "2"}
        self.import_file({"a": POINTS}, names, **fields)

    def bind_images(self):
        keys = self.editor.result.get_image_keys()
        return ImageBinding(keys, ImageIndex(list(self.digests), self.digests.get))

    def import_file(self, points, names, path="marks.csv", **fields):
        points = {image: np.array(positions, float) for image, positions in points.items()}
        marks = Marks(points, names, files=[Path(path)], **fields)
        return import_marks(self.editor, marks, self.bind_images())

    def set_mark(self, point_id, position):
        self.editor.set_annotation(
            self.bind_images().get_key("a"), point_id, position and Annotation(position)
        )

    def get_marks(self):
        return get_marks(self.editor.result, self.bind_images())

    def get_positions(self, image="a"):
        marks = self.get_marks()
        return dict(zip(marks.names, marks.points[image].tolist(), strict=True))


def test_file_changes_only_the_points_that_it_lists():
    project = Project()
    project.import_file({"a": [(1, 2), (np.nan, np.nan)], "b": [(5, 6), (7, 8)]}, ["TAIL", "Nose"])
    assert project.get_positions() == dict(zip(NAMES, [*POINTS[:3].tolist(), [1, 2]], strict=True))
    assert project.get_positions("b")["nose"] == [7, 8]


@pytest.mark.parametrize("names", [NAMES, NUMBERS])
def test_unchanged_file_restores_no_corrected_deleted_or_renamed_point(names):
    project = Project(names)
    project.set_mark(1, (22, 23))
    project.set_mark(0, None)
    project.set_mark(4, (50, 51))
    project.editor.set_value("point_names", 2, "foot")
    expected = project.get_positions()
    (note,) = project.import_file({"a": POINTS}, names)
    assert note.startswith("2 of the imported marks were corrected")
    assert project.get_positions() == expected


def test_edited_file_can_return_to_its_earlier_value_but_another_file_cannot():
    project = Project()
    project.import_file({"a": POINTS + 1}, NAMES)
    project.import_file({"a": POINTS}, NAMES, "backup.csv")
    assert project.get_positions()["nose"] == [11, 12]
    project.import_file({"a": POINTS}, NAMES)
    assert project.get_positions()["nose"] == [10, 11]


@pytest.mark.parametrize("numbers", [NUMBERS, ["1", "2", "3", "4"]])
def test_numbered_points_match_named_ones_by_order(numbers):
    project = Project()
    project.import_file({"b": POINTS + 1}, numbers)
    assert project.get_positions("b") == dict(zip(NAMES, (POINTS + 1).tolist(), strict=True))


def test_point_inserted_into_a_numbered_file_moves_no_other():
    project = Project(NUMBERS)
    project.import_file({"a": np.insert(POINTS, 1, (15, 16), axis=0)}, [*NUMBERS, "4"])
    assert list(project.get_positions().values()) == [*POINTS.tolist(), [15, 16]]


def test_numbered_file_can_swap_two_marks():
    project = Project(NUMBERS)
    project.import_file({"a": POINTS[[1, 0, 2, 3]]}, NUMBERS)
    assert project.get_positions()["0"] == [20, 21]


def test_unrelated_numbered_points_are_refused():
    with pytest.raises(Error, match="not of the 4 points"):
        Project().import_file({"a": np.arange(10).reshape(5, 2)}, [*NUMBERS, "4"])


def test_curves_and_lines_keep_their_points_when_others_are_added_or_removed():
    project = Project(NUMBERS, extras=FileMetadata(curves=[2], lines=["1", "0", "3", "1 2 3"]))
    project.set_mark(0, None)
    project.set_mark(4, (50, 51))
    marks = project.get_marks()
    assert marks.names == ["1", "4", "2", "3"]
    assert marks.extras.curves == [2]
    assert marks.extras.lines == ["1", "0", "3", "0 2 3"]


@pytest.mark.parametrize("image", ["a", "b"])
def test_export_that_puts_curves_last_is_imported_in_that_order(image):
    project = Project(NUMBERS, extras=FileMetadata(curves=[2]))
    project.set_mark(4, (50, 51))
    expected, exported = project.get_positions(), project.get_marks()
    points = {image: exported.points["a"]}
    project.import_file(points, [*NUMBERS, "4"], "all.tps", extras=exported.extras)
    assert project.get_positions(image) == expected


def test_annotations_follow_image_content():
    project = Project()
    project.digests = {"a": "2", "b": "1", "copy of b": "1"}
    assert list(project.get_marks().points) == ["b"]
    project.digests = {"a": "3", "b": "2"}
    assert not project.get_marks().points
    project.digests = {"copy of a": "1", "a": "1"}
    assert list(project.get_marks().points) == ["a"]


def test_only_manual_marks_are_trained_on():
    project = Project()
    sources = {name: np.full(4, "accepted") for name in "ab"}
    project.import_file({"a": POINTS + 1, "b": POINTS}, NAMES, sources=sources)
    project.import_file({"b": POINTS}, NAMES)  # the same points, in a format without sources
    project.import_file({"a": [(np.nan, np.nan)]}, ["ear"], hidden={"a": np.array([True])})
    training = get_training_marks(project.editor.result, project.bind_images())
    assert (list(training.marks), training.point_ids) == (["a"], [0, 2, 3])
    np.testing.assert_array_equal(training.marks["a"], POINTS[[0, 2, 3]])


def test_concurrent_writers_keep_every_edit(tmp_path):
    def write_points(image_key):
        store = AnnotationStore(tmp_path)
        for point_id in range(10):
            with store.transaction("edit", create=True) as editor:
                editor.set_annotation(image_key, point_id, Annotation((point_id, 0)))

    keys = ["a", "'; DROP TABLE entries; --", "007"]
    threads = [threading.Thread(target=write_points, args=[key]) for key in keys]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    stored = AnnotationStore(tmp_path).read().annotations
    assert {key: len(by_point) for key, by_point in stored.items()} == dict.fromkeys(keys, 10)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "upgrade autoaam"),
        ("UPDATE entries SET value = '[[1e30, 0]]'", "damaged"),
        ("UPDATE entries SET value = '['", "damaged"),
        ("DROP TABLE entries", "no such table"),
        (None, "damaged"),
    ],
)
def test_damaged_or_newer_store_is_refused(tmp_path, statement, message):
    with (store := AnnotationStore(tmp_path)).transaction("edit", create=True) as editor:
        editor.set_annotation("a", 0, Annotation((1, 2)))
    if statement is None:
        store.path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(store.path, autocommit=True)) as connection:
            connection.execute(statement)
    with pytest.raises(Error, match=message):
        AnnotationStore(tmp_path).read()

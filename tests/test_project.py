"""Annotations through builds, updates, fits and exports."""

import csv
import json
import re
import shutil
from dataclasses import replace

import msgspec
import numpy as np
import pytest
from helpers import DATA, compute_distances, run_cli_checked, write_marks
from PIL import Image

import autoaam
from autoaam import Error, project, saving
from autoaam.annotations.values import Annotation
from autoaam.io.project.reading import bind_run, is_stale
from autoaam.io.transfer import build_landmark_table

COLUMNS = [0, 4, 12, 20, 24]


@pytest.fixture(scope="module")
def truth(blobs):
    return blobs.points[:, COLUMNS].round(2)


@pytest.fixture(scope="module")
def marked_run(blob_directory, truth, tmp_path_factory):
    marks = {f"blob{index}.png": truth[index] for index in range(3)}
    path = write_marks(tmp_path_factory.mktemp("marks") / "marks.csv", marks)
    return autoaam.build(blob_directory, marks=path, stop=6, training_steps=0)


@pytest.fixture
def run_directory(marked_run, tmp_path):
    marked_run.save(tmp_path / "run")
    return tmp_path / "run"


def set_annotation(run_directory, image_name, point_id, annotation):
    key = bind_run(saving.load_run(run_directory)).get_key(image_name)
    with saving.open_store(run_directory).transaction("edit") as editor:
        editor.set_annotation(key, point_id, annotation)


def read_rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_open_updates_and_saves_results_that_are_older_than_the_marks(run_directory):
    set_annotation(run_directory, "blob4.png", 1, Annotation((60, 30)))
    assert is_stale(saving.load_run(run_directory))
    assert autoaam.open_run(run_directory).marks["blob4.png"][1].tolist() == [60, 30]
    assert not is_stale(saving.load_run(run_directory))


def test_stale_run_that_cannot_be_saved_is_updated_in_memory(run_directory, monkeypatch):
    def raise_read_only(*arguments, **options):
        raise Error("cannot be written: Read-only file system")

    set_annotation(run_directory, "blob4.png", 1, Annotation((60, 30)))
    monkeypatch.setattr(project, "save_run", raise_read_only)
    assert "blob4.png" in autoaam.open_run(run_directory).marks


def test_annotations_apply_to_the_saved_meshes_if_the_images_are_unavailable(
    blob_run, truth, tmp_path
):
    blob_run.save(tmp_path)
    with saving.open_store(tmp_path).transaction("edit") as editor:
        editor.set_value("excluded", bind_run(blob_run).get_key("3"), True)
    assert autoaam.open_run(tmp_path).status[3] == "outlier"
    set_annotation(tmp_path, "0", 0, Annotation(tuple(truth[0, 2].tolist())))
    run = autoaam.open_run(tmp_path)
    assert "without training" in run.notes[-1]
    assert compute_distances(build_landmark_table(run, None).points[:, 0], truth[:28, 2]) < 1


def test_fitted_run_adds_images_with_the_same_model(directory_run, blobs):
    run = autoaam.apply(directory_run.model, blobs.images[:2]).updated(images=blobs.images[:3])
    assert run.names == ["0", "1", "2"]
    assert run.model.core.to_bytes() == directory_run.model.core.to_bytes()


def test_opening_a_current_run_writes_nothing(run_directory):
    before = {path: path.stat().st_mtime_ns for path in [run_directory, *run_directory.iterdir()]}
    autoaam.open_run(run_directory)
    assert {path: path.stat().st_mtime_ns for path in before} == before


def test_concurrent_updates_and_edits_are_all_kept(run_directory, truth):
    updates = [autoaam.open_run(run_directory).updated({row: truth[row]}) for row in (3, 4)]
    set_annotation(run_directory, "blob1.png", 2, Annotation((40, 41)))
    for run in updates:
        run.save(run_directory)
    marks = autoaam.open_run(run_directory).marks
    assert (len(marks), marks["blob1.png"][2].tolist()) == (5, [40, 41])


def test_original_file_reverts_no_correction(run_directory, blob_directory, truth, tmp_path):
    path = write_marks(tmp_path / "m.csv", {f"blob{index}.png": truth[index] for index in range(4)})
    set_annotation(run_directory, "blob1.png", 2, Annotation((40, 41)))
    run = autoaam.open_run(run_directory)
    assert build_landmark_table(run, autoaam.read_marks(run, path)).points[1, 2].tolist() == [
        40,
        41,
    ]
    assert run.updated(path).marks["blob1.png"][2].tolist() == [40, 41]
    options = "--stop", 6, "--training-steps", 0
    output = run_cli_checked(
        "build", blob_directory, "-o", run_directory, "--marks", path, *options
    )
    assert "the corrections were kept" in output
    marks = saving.load_run(run_directory).marks
    assert (len(marks), marks["blob1.png"][2].tolist()) == (4, [40, 41])


def test_hidden_points_stay_missing_unless_filled(marked_run, tmp_path):
    rows = ["blob1.png,2,,", *(f"blob{index}.png,far_eye,," for index in range(3))]
    (tmp_path / "m.csv").write_text("\n".join(["image,point,x,y", *rows]))
    marked_run.updated(tmp_path / "m.csv").save(tmp_path / "run")
    run = autoaam.open_run(tmp_path / "run")
    assert np.argwhere(run.get_visibility() == 0).tolist() == [[1, 2]]
    for fill_hidden in (False, True):
        autoaam.write_points(run, None, tmp_path / "out.csv", "deeplabcut", fill_hidden=fill_hidden)
        table = list(csv.reader((tmp_path / "out.csv").read_text().splitlines()))
        assert table[1][-1] == "far_eye"
        assert [bool(cell) for cell in table[4][-12::2]] == [1, 1, fill_hidden, 1, 1, 0]
    autoaam.export.overlay(run, tmp_path / "overlay.mp4")
    autoaam.export.scores(run, tmp_path / "scores.csv")
    sources = [row["source"] for row in read_rows(tmp_path / "scores.csv")]
    assert sources[:4] == ["manual", "mixed", "manual", "predicted"]


@pytest.mark.parametrize("format", ["csv", "deeplabcut"])
def test_exported_predictions_are_not_imported_as_marks(marked_run, tmp_path, format):
    autoaam.write_points(marked_run, None, tmp_path / "all.csv", format)
    assert marked_run.updated(tmp_path / "all.csv").marks.keys() == marked_run.marks.keys()


def test_stored_predictions_follow_reordered_and_moved_columns(marked_run, blobs, truth):
    run = marked_run.updated({3: truth[3]})
    assert run.located_points is not None
    other = blobs.points[:6, [4, 0, 2, 20, 24]]
    assert compute_distances(run.transfer(dict(enumerate(other[:4]))), other).max() < 0.5


def test_update_follows_added_removed_and_renamed_images(blob_directory, truth, tmp_path):
    def get_specimen_ids(run):
        autoaam.write_points(run, None, tmp_path / "all.tps")
        return dict(re.findall(r"IMAGE=(.*)\nID=(.*)", (tmp_path / "all.tps").read_text()))

    images = shutil.copytree(
        blob_directory, tmp_path / "in", ignore=shutil.ignore_patterns("blob[06-9]*")
    )
    marks = {f"blob{index}.png": truth[index] for index in (1, 2, 5)}
    run = autoaam.build(images, marks=marks, training_steps=0)
    run.save(tmp_path / "run")
    before = get_specimen_ids(run)
    shutil.copy(blob_directory / "blob0.png", images)
    (images / "blob1.png").rename(images / "renamed.png")
    (images / "blob5.png").unlink()
    assert "1 marked image, such as blob5.png" in run_cli_checked("update", tmp_path / "run")
    run = autoaam.open_run(tmp_path / "run")
    assert list(run.marks) == ["blob2.png", "renamed.png"]
    assert compute_distances(run.transfer(run.marks), truth[[0, 2, 3, 4, 1]]).max() < 1
    expected = {name: before[name] for name in ("blob2.png", "blob3.png", "blob4.png")}
    assert get_specimen_ids(run) == expected | {"renamed.png": "0", "blob0.png": "5"}
    shutil.copy(blob_directory / "blob5.png", images)
    assert "blob5.png" in run.updated().marks


@pytest.mark.parametrize("sequence", [False, True])
def test_correcting_a_fitted_run_adds_to_the_examples(clip, tmp_path, sequence):
    truth = clip.points[:12, COLUMNS]
    marks = dict(enumerate(clip.points[12:24:2, COLUMNS]))
    model = autoaam.build(clip.images[12:24:2], marks=marks, training_steps=0).model
    autoaam.apply(model, clip.images[:12], sequence=sequence).save(tmp_path)
    correction = np.full((5, 2), np.nan)
    correction[0] = truth[5, 0] + (3, 4)
    autoaam.open_run(tmp_path).updated({5: correction}, images=clip.images[:12]).save(tmp_path)
    run = autoaam.open_run(tmp_path)
    points = build_landmark_table(run, None).points
    assert (len(run.names), list(run.marks)) == (12, ["5"])
    np.testing.assert_array_equal(points[5, 0], correction[0])
    assert np.median(np.linalg.norm(points - truth, axis=2), axis=0).max() < 1.5
    assert len(autoaam.apply(run.model, clip.images[:2]).annotations.annotations) == 7


def test_build_trains_on_the_examples_of_a_run(run_directory, blobs, truth):
    run = autoaam.build(blobs.images[10:14], marks=run_directory, training_steps=0)
    assert not run.marks
    assert compute_distances(build_landmark_table(run, None).points, truth[10:14]).max() < 1


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.float32])
def test_examples_of_large_images_are_reduced(blobs, truth, dtype):
    images = [np.asarray(Image.fromarray(image).resize((1536, 1536))) for image in blobs.images[:4]]
    images, points = np.array(images, dtype), (truth[:4] + 0.5) * 16 - 0.5
    options = {"resolution": 48, "training_steps": 0}
    model = autoaam.build(images[:2], marks=dict(enumerate(points[:2])), **options).model
    assert len(model.core.examples) < images[:2].nbytes / 4
    run = autoaam.build(images[2:], marks=model, **options)
    assert compute_distances(build_landmark_table(run, None).points, points[2:]).max() < 16


def test_model_without_examples_is_kept_when_its_fit_is_corrected(directory_run, blobs, truth):
    model = directory_run.model_with_points({0: truth[0]})
    fitted = autoaam.apply(model, blobs.images[10:13])
    run = fitted.updated({1: truth[11] + 3}, left_out=[2], images=blobs.images[10:13])
    points = build_landmark_table(run, None).points
    np.testing.assert_array_equal(points[[0, 2]], build_landmark_table(fitted, None).points[[0, 2]])
    np.testing.assert_array_equal(points[1], truth[11] + 3)
    assert run.status[2] == "outlier"
    with pytest.raises(Error, match="no marked examples"):
        autoaam.build(blobs.images[:3], marks=model)


@pytest.mark.parametrize("has_images", [False, True])
@pytest.mark.usefixtures("short_training")
def test_run_with_review_json_is_migrated_completely(tmp_path, has_images):
    old = shutil.copytree(DATA / "review-v1", tmp_path / "old")  # run.npz and review.json of 0.2.0
    review = json.loads((old / "run" / "review.json").read_text())
    run = autoaam.open_run(old / "run", images=old / "images" if has_images else None)
    assert (old / "run" / "annotations.sqlite").exists() == has_images
    if has_images:
        run = autoaam.open_run(old / "run").updated(old / "marks.csv")
    data = build_landmark_table(run, None)
    assert list(data.names) == ["nose", "ear", "paw", "tail"]
    migrated = {}
    for row, column in np.argwhere(data.marked | data.hidden).tolist():
        mark = "hidden" if data.hidden[row, column] else data.points[row, column].tolist()
        migrated.setdefault(run.names[row], {})[str(column)] = mark
    assert migrated == review["marks"]
    assert [run.names[row] for row in np.flatnonzero(~data.trusted)] == review["left_out"]


def test_marks_made_under_another_orientation_are_not_applied(marked_run, tmp_path):
    provenance = marked_run.inputs["origins"] | {"orientations": {"blob2.png": 3}}
    replace(marked_run, inputs=marked_run.inputs | {"origins": provenance}).save(tmp_path)
    (tmp_path / "annotations.sqlite").unlink()  # as in a run of 0.2.0
    run = autoaam.open_run(tmp_path)
    with pytest.raises(Error, match=r"blob2\.png: the run applied its XMP orientation"):
        autoaam.export.frames(run, tmp_path / "frames")
    assert list(run.updated().marks) == ["blob0.png", "blob1.png"]


def test_review_json_without_results_is_migrated(tmp_path):
    shutil.copy(DATA / "review-v1" / "run" / "review.json", tmp_path)
    run = autoaam.build(DATA / "review-v1" / "images", previous_run=tmp_path, training_steps=0)
    assert list(run.marks) == ["i0.png", "i1.png", "i4.png"]
    assert run.hidden["i1.png"].tolist() == [False, True, False, False]


@pytest.mark.parametrize("name", ["run-v1", "run-v2"])
def test_old_results_stay_current_beside_a_new_store(tmp_path, name):
    directory = shutil.copytree(DATA / name, tmp_path / name)
    expected = build_landmark_table(autoaam.open_run(directory), None).points
    saving.open_store(directory)
    run = saving.load_run(directory)
    assert not is_stale(run)
    np.testing.assert_array_equal(build_landmark_table(run, None).points, expected)


@pytest.mark.parametrize("name", ["confidence", "shapes", "names", "marks", "details"])
def test_inconsistent_run_file_is_refused(run_directory, name):
    with np.load(run_directory / "run.npz") as file:
        arrays = dict(file)
    details = json.loads(arrays["details"].tobytes())
    details["inputs"]["build"]["mask"] = [[9000, 9000], "eJxjAAAAAQAB"]  # one byte of data
    damaged = arrays[name][:-1]
    if name == "details":
        damaged = np.frombuffer(json.dumps(details).encode(), np.uint8)
    np.savez(run_directory / "run.npz", **arrays | {name: damaged})
    with pytest.raises(Error, match=r"run\.npz: the (array|stored mask)"):
        autoaam.open_run(run_directory).updated()


def test_run_file_with_a_false_array_size_is_refused(run_directory):
    path = run_directory / "run.npz"
    path.write_bytes(path.read_bytes().replace(b"(6,), }" + b" " * 10, b"(60000000000,), }", 1))
    with pytest.raises(Error, match=r"run\.npz: "):
        autoaam.open_run(run_directory)


def test_output_is_written_through_a_link_and_keeps_its_mode(marked_run, tmp_path):
    (tmp_path / "target.csv").touch()
    (tmp_path / "target.csv").chmod(0o640)
    (tmp_path / "link.csv").symlink_to("target.csv")
    autoaam.write_points(marked_run, None, tmp_path / "link.csv")
    assert (tmp_path / "link.csv").is_symlink()
    assert len(read_rows(tmp_path / "target.csv")) == 30
    assert (tmp_path / "target.csv").stat().st_mode & 0o777 == 0o640


def test_import_of_a_dlib_export_does_not_round_the_marks(marked_run, tmp_path):
    autoaam.write_points(marked_run, None, tmp_path / "dlib.xml")
    updated = marked_run.updated(tmp_path / "dlib.xml")
    np.testing.assert_equal(updated.marks, marked_run.marks)


def test_marks_that_a_fit_reproduces_are_imported(blob_directory, truth, tmp_path):
    path = write_marks(tmp_path / "marks.csv", {"blob0.png": truth[0]})
    model = autoaam.build(blob_directory, marks=path, stop=6).model
    fitted = autoaam.apply(model, blob_directory, stop=6)
    fitted = replace(fitted, located_points=np.float32(truth[:6]))
    assert list(fitted.updated(path).marks) == ["blob0.png"]


def test_run_without_marks_can_be_updated(blob_directory):
    run = autoaam.build(blob_directory, stop=6)
    assert run.updated().status == run.status
    assert run.updated({}, left_out=[3]).status[3] == "outlier"


def test_marks_of_another_type_raise_an_error(marked_run, truth):
    with pytest.raises(Error, match="its type is list"):
        marked_run.transfer([truth[0]])


def test_fit_keeps_the_points_that_every_marked_image_hides(blob_directory, blobs, tmp_path):
    lines = []
    for index in range(3):
        rows = [f"{x} {blobs.images.shape[1] - y}" for x, y in blobs.points[index, ::3]]
        rows[1] = rows[6] = "-1 -1"
        lines += ["LM=5", *rows[:5], "CURVES=1", "POINTS=4", *rows[5:], f"IMAGE=blob{index}.png"]
    (marks := tmp_path / "marks.tps").write_text("\n".join(lines))
    autoaam.build(blob_directory, marks=marks, stop=6, training_steps=0).save(tmp_path / "run")
    with saving.open_store(tmp_path / "run").transaction("edit") as editor:
        editor.set_value("point_names", 1, "fin")
    run, images = autoaam.open_run(tmp_path / "run"), blobs.images[6:10]
    autoaam.apply(run.model, images).save(tmp_path / "fitted")
    fitted = autoaam.open_run(tmp_path / "fitted")
    corrected = fitted.updated({0: blobs.points[6, [0, 6, 9, 12, 15, 21, 24]]}, images=images)
    rebuilt = autoaam.build(images, marks=run.model, training_steps=0)
    for result in (run, fitted, corrected, autoaam.apply(corrected.model, images), rebuilt):
        data = build_landmark_table(result, None)
        assert (data.names, data.extras.curves) == (["0", "fin", *"2345678"], [4])
        assert np.flatnonzero(np.isnan(data.points[-1, :, 0])).tolist() == [1, 6]
    for result, source in (run, None), (corrected, images):
        predictions = autoaam.validate_run(result, images=source).predictions
        radii = build_landmark_table(result, None, predictions).uncertainty
        assert np.flatnonzero(np.isnan(radii[0])).tolist() == [1, 6]
    errors = build_landmark_table(fitted, None).points - blobs.points[6:10, ::3]
    assert np.nanmax(np.abs(errors)) < 2


def test_archive_without_a_layout_is_read_and_an_invalid_layout_is_refused(marked_run, blobs):
    def fit_with_archive(archive):
        model = marked_run.model.changed(examples=msgspec.msgpack.encode(archive))
        return autoaam.apply(model, blobs.images[:1])

    archive = msgspec.msgpack.decode(marked_run.model.core.examples)
    del archive["layout"]
    assert len(fit_with_archive(archive).point_ids) == len(COLUMNS)
    for points, curves in ([0, "fin"], []), ([*range(len(COLUMNS)), "fin"], [[6]]):
        layout = {"points": points, "curves": curves, "outlines": []}
        with pytest.raises(Error, match="layout"):
            fit_with_archive(archive | {"layout": layout})

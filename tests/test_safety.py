"""No output destroys an input, and no run is used with other input files."""

import shutil
import threading
from dataclasses import replace

import numpy as np
import pytest
from helpers import run_cli, run_cli_checked, write_clip, write_marks
from PIL import Image

import autoaam
from autoaam import Error, export, render, saving


@pytest.fixture(scope="module")
def project(tmp_path_factory, clip):
    path = tmp_path_factory.mktemp("project")
    write_clip(path / "talk.mp4", clip.images[:6], "libx264")
    write_marks(path / "marks.csv", {0: clip.points[0]})
    run_cli_checked("build", "talk.mp4", "-o", "run", "--marks", "marks.csv", cwd=path)
    (path / "soft.mp4").symlink_to("talk.mp4")
    (path / "hard.csv").hardlink_to(path / "marks.csv")
    return path


@pytest.fixture
def copied_run(tmp_path, blob_directory):
    """A run of a private copy of the images."""
    return autoaam.build(shutil.copytree(blob_directory, tmp_path / "in"), stop=5, resolution=32)


def read_all_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "export overlay run -o soft.mp4",
        "render codes run/model.aam run/codes.csv -o new/../talk.mp4",
        "export areas run -o hard.csv",
        "export meshes run -o run/run.npz",
        "export meshes run -o run/annotations.sqlite",
        "transfer run -o run/review.json",
        "transfer run -o /dev/null --model marks.csv",
    ],
)
def test_no_command_replaces_what_its_run_read(project, line):
    before = read_all_files(project)
    assert "would be overwritten" in run_cli(*line.split(), cwd=project).stderr
    assert read_all_files(project) == before


def test_moved_inputs_are_still_protected(tmp_path, copied_run):
    copied_run.save(tmp_path / "run")
    (tmp_path / "in").rename(tmp_path / "moved")
    result = run_cli("export", "meshes", "run", "-o", "moved/blob1.png", cwd=tmp_path)
    assert "would be overwritten" in result.stderr
    with pytest.raises(Error, match="no longer there"):
        export.aligned(copied_run, tmp_path / "out")
    export.aligned(copied_run, tmp_path / "out", images=tmp_path / "moved")
    assert len(list(tmp_path.glob("out/*.png"))) == 5


def test_inputs_are_protected_in_python(tmp_path, copied_run):
    export.frames(copied_run, tmp_path / "frames")
    again = autoaam.build(tmp_path / "frames", resolution=32)
    before = read_all_files(tmp_path)
    with pytest.raises(Error, match="would be overwritten"):
        render.save(
            copied_run.model, [render.average(copied_run.model)], tmp_path / "in" / "blob0.png"
        )
    with pytest.raises(Error, match="would be overwritten"):
        export.aligned(again, tmp_path / "frames")
    assert read_all_files(tmp_path) == before


def test_protection_follows_the_arguments_of_a_call(tmp_path, copied_run, blobs):
    path = write_marks(tmp_path / "marks.csv", {"blob0.png": blobs.points[0]})
    marks, before = autoaam.read_marks(copied_run, path), read_all_files(tmp_path)
    model = copied_run.model_with_points(marks.points).truncated(1, 1)
    for write in (
        lambda: autoaam.write_points(copied_run, marks, path),
        lambda: export.scores(run=copied_run, path=path, marks=marks),
        lambda: export.meshes(copied_run.updated(marks), path),
        lambda: model.save(tmp_path / "in" / "blob1.png"),
    ):
        with pytest.raises(Error, match="would be overwritten"):
            write()
    assert read_all_files(tmp_path) == before
    export.meshes(copied_run, path)  # none of its arguments was read from `path`
    assert path.read_bytes() != before[path]


def test_changed_images_are_refused_and_the_previous_export_is_preserved(
    tmp_path, copied_run, blobs
):
    Image.fromarray(blobs.images[20]).save(tmp_path / "in" / "added.png")  # it sorts first
    export.aligned(copied_run, tmp_path / "out")
    before = read_all_files(tmp_path / "out")
    Image.fromarray(blobs.images[4]).save(tmp_path / "in" / "blob3.png")
    with pytest.raises(Error, match=r"blob3\.png: .*changed"):
        export.aligned(copied_run, tmp_path / "out")
    with pytest.raises(Error, match=r"blob3\.png: .*changed"):
        autoaam.refine(copied_run, {0: blobs.points[0]})
    assert read_all_files(tmp_path / "out") == before


def test_other_arrays_are_refused(tmp_path, blob_run, blobs):
    with pytest.raises(Error, match="image 0: this is not the array"):
        export.aligned(blob_run, tmp_path, images=blobs.images[1:29])


def test_repeated_export_removes_only_previously_exported_files(
    tmp_path, directory_run, copied_run
):
    out = tmp_path / "out"
    export.aligned(directory_run, out)
    export.flows(copied_run, out)
    (out / "mine.png").write_text("keep")
    export.aligned(copied_run, out)
    assert {path.name for path in out.glob("*.png")} == {*copied_run.names, "mine.png"}
    assert len(list(out.glob("*.flo"))) == 5
    (out / "blob7.png").write_text("keep")
    with pytest.raises(Error, match=r"blob7\.png: this is no earlier export"):
        export.aligned(directory_run, out)
    (out / "blob2.png").write_text("keep")
    with pytest.raises(Error, match=r"blob2\.png: it was edited"):
        export.aligned(copied_run, out)
    assert {(out / f"{name}.png").read_text() for name in ("mine", "blob2", "blob7")} == {"keep"}


def test_a_second_save_waits_for_the_first(tmp_path, monkeypatch, directory_run, copied_run):
    second = threading.Thread(target=copied_run.save, args=[tmp_path / "run"])
    write_run = saving.write_run

    def write_during_second_save(path, run):
        if run.table is directory_run.table:
            second.start()
            second.join(1)
        write_run(path, run)

    monkeypatch.setattr(saving, "write_run", write_during_second_save)
    directory_run.save(tmp_path / "run")
    second.join()
    np.testing.assert_array_equal(autoaam.open_run(tmp_path / "run").shapes, copied_run.shapes)


def test_model_of_another_build_is_refused(tmp_path, blobs):
    one, other = (autoaam.build(blobs.images[k : k + 5], appearance_modes=2) for k in (0, 5))
    one.save(tmp_path)
    with pytest.raises(Error, match="file of a run"):
        one.model.save(tmp_path / "model.aam")
    (tmp_path / "model.aam").write_bytes(other.model.core.to_bytes())
    with pytest.raises(Error, match="not the one that it was made with"):
        autoaam.open_run(tmp_path)


def test_a_run_that_recorded_no_files_is_still_guarded(tmp_path, copied_run):
    settings = {"paths": [str(tmp_path / "in")], "start": None, "stop": 5, "threads": 2}
    replace(copied_run, inputs=settings).save(tmp_path / "run")
    run_cli_checked("export", "aligned", "run", "-o", "out", cwd=tmp_path)
    result = run_cli("export", "meshes", "run", "-o", "in/blob1.png", cwd=tmp_path)
    assert "would be overwritten" in result.stderr
    Image.new("L", (50, 50)).save(tmp_path / "in" / "blob1.png")
    assert "its size" in run_cli("export", "aligned", "run", "-o", "out", cwd=tmp_path).stderr

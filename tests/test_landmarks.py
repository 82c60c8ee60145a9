"""The landmark network in builds, fits, updates and tracking."""

import csv
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import compress

import numpy as np
import pytest
import safetensors
import safetensors.numpy
from moving_parts import DISC, render_clip, render_set
from PIL import Image
from scipy.ndimage import zoom

import autoaam
from autoaam import Error
from autoaam.execution.context import ExecutionContext
from autoaam.imaging.source import ArraySource
from autoaam.workflows.apply import fit_source
from autoaam.workflows.networks import prediction
from autoaam.workflows.networks.examples import list_examples

IMAGES, POINTS = render_set(28)
NEW_IMAGES, NEW_POINTS = render_set(10, seed=1)
MARKED_COUNT, STEP_COUNT = 16, 240


def measure_errors(actual, expected):
    return np.linalg.norm(actual - expected, axis=-1)


@pytest.fixture(scope="module")
def trained_run(tmp_path_factory):
    """A run whose marks file says which points are hidden."""
    path = tmp_path_factory.mktemp("marks") / "marks.csv"
    rows = [
        f"{image},{point},{x},{y}".replace("nan", "")
        for image in range(MARKED_COUNT)
        for point, (x, y) in enumerate(POINTS[image])
    ]
    path.write_text("\n".join(["image,point,x,y", *rows]))
    return autoaam.build(IMAGES, marks=path, training_steps=STEP_COUNT)


def test_network_locates_a_part_where_the_mesh_fails(trained_run):
    mesh_run = autoaam.build(IMAGES, marks=trained_run.marks, training_steps=0)
    mesh_errors, errors = (
        measure_errors(run.transfer(run.marks), POINTS)[MARKED_COUNT:]
        for run in (mesh_run, trained_run)
    )
    assert trained_run.model.has_network and not mesh_run.model.has_network
    assert np.nanmean(errors[:, DISC]) < 1.5 < 5 < np.nanmean(mesh_errors[:, DISC])
    assert np.nanmean(errors) < 1
    assert set(trained_run.status) == {"ok"}


def test_model_points_do_not_follow_the_meshes_that_a_network_constrained(trained_run):
    table = replace(trained_run.table, shapes=trained_run.table.shapes + 5)
    model = replace(trained_run, table=table).model_with_points(trained_run.marks)
    assert model.has_network
    np.testing.assert_array_equal(model.points, trained_run.model.points)


def test_visibility_classifies_hidden_points(trained_run):
    np.testing.assert_array_equal(trained_run.get_visibility() < 0.5, np.isnan(POINTS[..., 0]))


def test_uncertainty_covers_most_errors_without_being_vacuous(trained_run):
    errors = measure_errors(trained_run.transfer(trained_run.marks), POINTS)[MARKED_COUNT:]
    radii = trained_run.uncertainty()[MARKED_COUNT:]
    assert (errors <= radii)[np.isfinite(errors)].mean() > 0.8
    assert np.median(radii) < 4


def test_uncertain_point_is_doubtful_in_an_ok_image(trained_run, tmp_path):
    autoaam.write_points(trained_run, None, tmp_path / "points.csv")
    with (tmp_path / "points.csv").open() as file:
        statuses = [row["status"] for row in csv.DictReader(file) if row["image"] == "19"]
    assert np.isnan(POINTS[19, DISC, 0])
    assert statuses == ["ok"] * DISC + ["doubtful"]


def test_meshes_and_shape_modes_follow_the_landmarks(trained_run):
    model = trained_run.model
    anchors = model.mesh.locate(model.points)
    coded = [
        model.shape_of(params, pose)
        for params, pose in zip(trained_run.shape_params, trained_run.poses, strict=True)
    ]
    unconstrained = np.nanmean(measure_errors(trained_run.mesh_points, POINTS)[MARKED_COUNT:, DISC])
    for shapes in (trained_run.shapes, np.array(coded)):
        errors = measure_errors(anchors.place(shapes), POINTS)[MARKED_COUNT:, DISC]
        assert np.nanmean(errors) < 0.6 * unconstrained


def test_saved_model_fits_as_the_build_did(trained_run, tmp_path):
    trained_run.save(tmp_path)
    run = autoaam.open_run(tmp_path, images=IMAGES)
    assert run.model.core.to_bytes() == trained_run.model.core.to_bytes()
    fits = autoaam.Fitter(run.model).fit_many(IMAGES[MARKED_COUNT:])
    is_visible = np.isfinite(POINTS[MARKED_COUNT:, :, 0])
    differences = measure_errors(
        [fit.points for fit in fits], run.transfer(run.marks)[MARKED_COUNT:]
    )
    ratios = np.array([fit.point_uncertainty for fit in fits]) / run.uncertainty()[MARKED_COUNT:]
    assert np.quantile(differences[is_visible], 0.95) < 0.8
    assert np.median(ratios) == pytest.approx(1, abs=0.1)
    np.testing.assert_array_equal([fit.point_visibility > 0.5 for fit in fits], is_visible)


def test_apply_uses_the_network_on_new_images(trained_run):
    run = autoaam.apply(trained_run.model, NEW_IMAGES)
    assert np.nanmean(measure_errors(run.located_points, NEW_POINTS)[:, DISC]) < 1.5
    np.testing.assert_array_equal(run.get_visibility() < 0.5, np.isnan(NEW_POINTS[..., 0]))


def test_apply_reads_each_image_of_a_set_once(trained_run, monkeypatch):
    names, read_images = [], ArraySource.read_images

    def record_names(source, *arguments):
        for image in read_images(source, *arguments):
            names.append(image.name)
            yield image

    source = ArraySource(NEW_IMAGES)
    monkeypatch.setattr(ArraySource, "read_images", record_names)
    run = fit_source(trained_run.model, {}, source, False, {}, ExecutionContext())
    assert names == run.names
    fits = autoaam.Fitter(trained_run.model).fit_many(NEW_IMAGES)
    np.testing.assert_allclose(run.located_points, [fit.points for fit in fits], atol=1e-4)


def test_fit_of_an_image_without_the_object_is_not_found(trained_run, random):
    fit = trained_run.model.fit(random.integers(20, 40, IMAGES[0].shape).astype(np.uint8))
    assert not fit.found and (fit.point_uncertainty > 40).all()


def test_tracker_and_apply_follow_the_part_through_a_clip(trained_run):
    frames, expected = render_clip(24)
    tracker = autoaam.Tracker(trained_run.model)
    tracked = np.array([tracker.track(frame).points for frame in frames])
    smoothed = autoaam.apply(trained_run.model, frames, sequence=True).located_points
    for points in (tracked, smoothed):
        assert measure_errors(points, expected)[:, DISC].max() < 3


def test_update_fine_tunes_the_saved_weights(trained_run):
    stages = set()
    updated = trained_run.updated(
        {20: POINTS[20]}, images=IMAGES, progress=lambda stage, _: stages.add(stage.split()[0])
    )
    before, after = (run.model.core.landmarks.stages[0].network for run in (trained_run, updated))
    assert "Fine-tuning" in stages and not stages & {"Training", "Aligning"}
    assert 0.8 < np.corrcoef(before.weights, after.weights)[0, 1] < 1
    assert "20" in updated.left_out_errors(updated.marks)
    assert np.nanmean(measure_errors(updated.transfer(updated.marks), POINTS)[21:]) < 1


def test_other_points_drop_the_network(trained_run):
    model = trained_run.model
    assert model.with_points(model.points, list("abcdef")).has_network
    assert not model.with_points(model.points[::-1]).has_network


def test_set_that_the_mesh_solves_trains_no_network(blobs, caplog):
    stages = set()
    marks = dict(enumerate(blobs.points[:5]))
    with caplog.at_level(logging.INFO, "autoaam"):
        run = autoaam.build(blobs.images[:12], marks=marks, progress=lambda s, _: stages.add(s))
    assert not run.model.has_network and not any("Training" in stage for stage in stages)
    assert "no network is trained" in caplog.text
    assert 0 < np.median(run.model.fit(blobs.images[20]).point_uncertainty) < 3


def test_interrupted_training_resumes_with_the_same_result(tmp_path):
    (tmp_path / "images").mkdir()
    for index, image in enumerate(IMAGES[:8]):
        Image.fromarray(image).save(tmp_path / "images" / f"{index}.png")
    options = {"marks": dict(enumerate(POINTS[:4, :DISC])), "training_steps": 16, "threads": 1}
    stages = []

    def stop_annealing(stage, _):
        if "Training" in stage and "step 10" not in stage:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        autoaam.build(tmp_path / "images", checkpoint=tmp_path, progress=stop_annealing, **options)
    resumed = autoaam.build(
        tmp_path / "images", checkpoint=tmp_path, progress=lambda s, _: stages.append(s), **options
    )
    uninterrupted = autoaam.build(tmp_path / "images", **options | {"threads": 2})
    assert {stage for stage in stages if "Training" in stage} == {
        "Training the network (to step 16)"
    }
    assert resumed.model.core.to_bytes() == uninterrupted.model.core.to_bytes()


def test_refine_trains_on_marks_that_the_run_lacks():
    run, marks = autoaam.build(IMAGES[:12]), dict(enumerate(POINTS[:4]))
    transferred, refined = run.transfer(marks), autoaam.refine(run, marks, images=IMAGES[:12])
    before, after = (measure_errors(p, POINTS[:12])[4:, DISC] for p in (transferred, refined))
    assert np.nanmean(after) < 0.5 * np.nanmean(before)
    np.testing.assert_array_equal(refined[:4], POINTS[:4])


@pytest.mark.parametrize("damage", [lambda values: values[1:], lambda values: values * np.nan])
def test_each_damaged_network_tensor_is_refused(trained_run, tmp_path, damage):
    trained_run.model.save(path := tmp_path / "model.aam")
    with safetensors.safe_open(path, "numpy") as file:
        metadata = file.metadata()
    tensors = safetensors.numpy.load_file(path)
    names = [name for name in tensors if name.startswith(("landmarks.", "point_"))]
    assert {"landmarks.0.weights", "point_influence"} <= set(names)
    for name in (name for name in names if tensors[name].size):
        safetensors.numpy.save_file(tensors | {name: damage(tensors[name])}, path, metadata)
        with pytest.raises(Error, match=r"model\.aam: "):
            autoaam.load(path)


def test_leave_one_out_error_of_a_clip_shows_a_part_that_the_mesh_cannot_follow():
    frames, expected = render_clip(24)
    marks = {index: expected[index] for index in range(0, 24, 5)}
    run = autoaam.build(frames, sequence=True, marks=marks, training_steps=0)
    is_unmarked = np.arange(24) % 5 > 0
    errors = measure_errors(run.model.mesh.locate(run.model.points).place(run.shapes), expected)
    estimates = [measure_errors(e.get_prior(), e.points)[DISC] for e in list_examples(run)]
    assert np.mean(estimates) > 0.7 * errors[is_unmarked, DISC].mean() > 2


def test_fine_network_follows_a_coarse_one_where_the_images_have_the_detail(tmp_path):
    is_visible = np.isfinite(POINTS[:, DISC, 0])
    images = [zoom(image, 3, order=1, grid_mode=True, mode="nearest") for image in IMAGES]
    images = list(compress(images, is_visible))[:18]
    # One point on the body, and three on the disc, which the mesh misses.
    offsets = [(0, 0), (-5, 0), (5, 0), (0, -5)]
    expected = 3 * (POINTS[is_visible][:18, [1, DISC, DISC, DISC]] + offsets) + 1
    run = autoaam.build(images, marks=dict(enumerate(expected[:12])), training_steps=STEP_COUNT)
    run.model.save(tmp_path / "model.aam")
    model = autoaam.load(tmp_path / "model.aam")
    coarse, fine = model.core.landmarks.stages
    assert fine.cell_size < coarse.cell_size / 1.5
    fitted = [model.fit(image).points for image in images[12:]]
    for points in (run.transfer(run.marks)[12:], fitted):
        assert np.median(measure_errors(points, expected[12:])) < 3


@pytest.mark.parametrize("sequence", [False, True])
def test_executor_runs_the_network_and_gives_the_local_result(trained_run, monkeypatch, sequence):
    monkeypatch.setattr(prediction, "choose_shard_size", lambda total, sequence: 4)
    monkeypatch.setattr("autoaam.workflows.apply.choose_shard_size", lambda total, sequence: 4)
    images = render_clip(10)[0] if sequence else NEW_IMAGES
    local = autoaam.apply(trained_run.model, images, sequence=sequence)
    monkeypatch.setattr("autoaam.landmarks.inference.LandmarkLocator", None)  # in this process
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        remote = autoaam.apply(trained_run.model, images, sequence=sequence, executor=pool)
    for name in ("located_points", "point_uncertainty", "point_visibility", "shapes", "status"):
        np.testing.assert_array_equal(getattr(remote, name), getattr(local, name))

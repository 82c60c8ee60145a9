"""`validate` and `--predicted-only`."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from helpers import write_marks
from PIL import Image

import autoaam
from autoaam.cli import app
from autoaam.io.transfer import build_landmark_table
from autoaam.validation import cross_validation, statistics
from autoaam.validation.verdict import classify_agreement

POINTS = [0, 4, 12, 20, 24]
MARKED_COUNT = 10


def invoke_cli(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    directory, examples = tmp_path_factory.mktemp("study"), autoaam.synthetic.blobs(14, 64)
    (directory / "images").mkdir()
    for index, image in enumerate(examples.images):
        Image.fromarray(image).save(directory / "images" / f"{index:02}.png")
    marks = {f"{index:02}.png": examples.points[index, POINTS] for index in range(MARKED_COUNT)}
    autoaam.build(directory / "images", marks=marks, training_steps=0).save(directory / "run")
    return directory, marks


def test_validate_writes_errors_groups_and_annotator_error(study, tmp_path):
    directory, marks = study
    rows = [f"{name},{'=<b>' if index % 2 else 'a'}" for index, name in enumerate(marks)]
    (tmp_path / "groups.csv").write_text("\n".join(["image,Species", *rows]))
    write_marks(tmp_path / "repeat.csv", {name: marks[name] + (0.3, 0.4) for name in marks})
    options = ["--table", tmp_path / "groups.csv", "--group-column", "species"]
    options += ["--repeat-marks", tmp_path / "repeat.csv"]
    output = invoke_cli("validate", directory / "run", "-o", tmp_path / "out", *options)
    summary = json.loads((tmp_path / "out/summary.json").read_text())
    left_out = autoaam.open_run(directory / "run").left_out_errors(marks)
    assert summary["mean_error_px"] == pytest.approx(np.mean([*left_out.values()]))
    assert summary["mean_error_px_low"] < summary["mean_error_px"] < summary["mean_error_px_high"]
    assert summary["annotator"]["mean_error_px"] == pytest.approx(0.5)
    assert summary["annotator"]["repeatability"] == pytest.approx(1)
    assert summary["verdict"] == "yes"
    assert summary["conclusion"] in output
    assert summary["group_differences"][0]["angle_degrees"] < 30
    assert pd.read_csv(tmp_path / "out/groups.csv").group.tolist() == ["'=<b>", "a"]
    assert len(pd.read_csv(tmp_path / "out/landmarks.csv")) == len(POINTS)
    assert "=&lt;b&gt;" in (tmp_path / "out/index.html").read_text()


def test_bias_is_measured_in_the_object_frame_and_errors_in_physical_units(study):
    comparison = autoaam.validate_run(study[0] / "run").comparison
    rotations = np.exp(1j * np.arange(MARKED_COUNT))
    offsets = 2 * np.column_stack([rotations.real, rotations.imag])[:, None]
    data = replace(comparison.data, scales=np.full(14, 0.25), scale_unit="mm")
    shifted = replace(comparison, data=data, other=comparison.manual + offsets, rotations=rotations)
    record = shifted.summarize_landmarks()[0]
    assert [record["bias_x_px"], record["bias_y_px"]] == pytest.approx([2, 0])
    assert record["mean_error"] == pytest.approx(0.5)
    assert shifted.summarize()["unit"] == "mm"


def test_predicted_only_replaces_marks_with_cross_validated_predictions(study, tmp_path):
    run_directory = study[0] / "run"
    invoke_cli("transfer", run_directory, "-o", tmp_path / "only.csv", "--predicted-only")
    invoke_cli("transfer", run_directory, "-o", tmp_path / "mixed.csv")
    invoke_cli("export", "scores", run_directory, "-o", tmp_path / "scores.csv", "--predicted-only")
    only, mixed = (pd.read_csv(tmp_path / name) for name in ("only.csv", "mixed.csv"))
    points = only[["x", "y"]].to_numpy().reshape(14, -1, 2)
    expected = [*autoaam.validate_run(run_directory).predictions.values()]
    np.testing.assert_allclose(points[:MARKED_COUNT], expected, atol=1e-3)
    assert only[MARKED_COUNT * len(POINTS) :].equals(mixed[MARKED_COUNT * len(POINTS) :])
    assert {*only.source, *pd.read_csv(tmp_path / "scores.csv").source} == {"predicted"}
    assert (only.uncertainty > 0).all()


def test_folds_exclude_their_marks_and_are_cached_by_marks(study, tmp_path, monkeypatch):
    directory, marks = study
    run, trained_names = autoaam.open_run(directory / "run"), []
    compute_run = cross_validation.compute_run

    def record_fold(*arguments, **options):
        fold = compute_run(*arguments, **options)
        trained_names.append(set(fold.marks))
        return fold

    def validate(run):
        return cross_validation.cross_validate(run, tmp_path, None, 1, lambda *_: None)

    monkeypatch.setattr(cross_validation, "compute_run", record_fold)
    monkeypatch.setattr(cross_validation, "FOLD_COUNT", 2)
    run = replace(run, left_out=dict([*run.left_out.items()][:2]))  # as after training a network
    predictions, names = validate(run), list(marks)
    assert trained_names == [set(names[1::2]), set(names[::2])]
    assert 0 < max(np.abs(predictions[name] - marks[name]).max() for name in marks) < 1
    np.testing.assert_equal(validate(run), predictions)
    assert len(trained_names) == 2
    validate(replace(run, marks=run.marks | {names[0]: marks[names[0]] + 0.1}))
    assert len(trained_names) == 4


def test_folds_of_a_large_set_use_a_sample_and_the_region_image(study, monkeypatch):
    directory, marks = study
    run, fold_names = autoaam.open_run(directory / "run"), []
    request, seed = cross_validation.get_training_request(run)
    config = replace(request.config, sets=replace(request.config.sets, sample=2))
    request = replace(request, config=config, roi_frame="11.png")
    compute_run = cross_validation.compute_run

    def record_fold(*arguments, **options):
        fold = compute_run(*arguments, **options)
        fold_names.append(list(fold.names))
        return fold

    monkeypatch.setattr(cross_validation, "compute_run", record_fold)
    monkeypatch.setattr(cross_validation, "get_training_request", lambda _: (request, seed))
    monkeypatch.setattr(cross_validation, "FOLD_COUNT", 2)
    run = replace(run, left_out=dict([*run.left_out.items()][:2]))
    predictions = cross_validation.cross_validate(run, None, None, 1, lambda *_: None)
    assert fold_names == 2 * [[*marks, "10.png", "11.png", "13.png"]]
    assert 0 < max(np.abs(predictions[name] - marks[name]).max() for name in marks) < 1


def test_mean_interval_equals_the_general_bootstrap(random):
    values = random.normal(size=(6, 3, 2))
    values[:4, 0], values[:, 1] = np.nan, np.nan
    expected = statistics.compute_interval(lambda rows: statistics.compute_mean(rows, 0), values)
    np.testing.assert_allclose(statistics.compute_mean_interval(values), expected)


def test_repeatability_recovers_the_variance_between_specimens(random):
    shapes = 3 * random.normal(size=(2000, 4, 2))
    first, second = shapes + random.normal(size=(2, *shapes.shape))
    assert statistics.compute_repeatability(first, second) == pytest.approx(0.9, abs=0.01)


@pytest.mark.parametrize(
    ("count", "interval", "angle", "expected"),
    [
        (20, (0.9, 0.97), 10, "yes"),
        (20, (0.9, 0.97), 58, "no"),
        (20, (0.3, 0.6), 10, "no"),
        (20, (0.7, 0.9), 10, "undetermined"),
        (5, (0.9, 0.97), 10, "undetermined"),
    ],
)
def test_verdict(count, interval, angle, expected):
    summary = {
        "complete_image_count": count,
        "repeatability": np.mean(interval),
        "repeatability_low": interval[0],
        "repeatability_high": interval[1],
        "annotator": None,
        "groups": [],
        "group_differences": [{"first_group": "a", "second_group": "b", "angle_degrees": angle}],
    }
    assert classify_agreement(summary)[0] == expected


def test_a_swapped_mark_is_named(study):
    directory, marks = study
    run = autoaam.open_run(directory / "run")
    swapped = replace(run, marks=marks | {"03.png": marks["03.png"][[4, 1, 2, 3, 0]]})
    assert autoaam.validate_run(run)["disputed_marks"] == []
    assert "03.png" in autoaam.validate_run(swapped)["disputed_marks"][0]


def test_invalid_arguments_are_refused(study, tmp_path):
    directory, marks = study
    with pytest.raises(autoaam.Error, match="together"):
        autoaam.validate_run(directory / "run", group_column="sex")
    with pytest.raises(autoaam.Error, match="5 points"):
        autoaam.validate_run(directory / "run", repeat_marks={"00.png": marks["00.png"][:3]})
    with pytest.raises(autoaam.Error, match="own marks"):
        invoke_cli(
            "transfer", directory / "run", "m.csv", "-o", tmp_path / "a.csv", "--predicted-only"
        )
    with pytest.raises(autoaam.Error, match="other files"):
        invoke_cli("validate", directory / "run", "-o", directory / "run")


def test_predicted_only_exports_the_status_and_uncertainty_of_the_fold(tmp_path, monkeypatch):
    examples = autoaam.synthetic.blobs(12, 64)
    images = examples.images.copy()
    images[3] = np.random.default_rng(0).integers(100, 156, images[3].shape)
    marks = {index: examples.points[index, POINTS] for index in range(6)}
    run = autoaam.build(images, marks=marks, training_steps=0)
    run = replace(run, left_out=dict([*run.left_out.items()][:2]))  # as after training a network
    folds, compute_run = [], cross_validation.compute_run

    def record_fold(*arguments, **options):
        folds.append(compute_run(*arguments, **options))
        return folds[-1]

    monkeypatch.setattr(cross_validation, "compute_run", record_fold)
    monkeypatch.setattr(cross_validation, "FOLD_COUNT", 2)
    for _ in range(2):  # the second call reads the cache
        predictions = cross_validation.cross_validate(run, tmp_path, images, 1, lambda *_: None)
        data = build_landmark_table(run, None, predictions)
        assert (run.status[3], data.status[3], len(folds)) == ("ok", "outlier", 2)
        for row in marks:
            expected = build_landmark_table(folds[row % 2], None)
            for field in ("points", "status", "confidence", "uncertainty", "trusted"):
                np.testing.assert_equal(getattr(data, field)[row], getattr(expected, field)[row])


def test_predicted_only_classifies_leave_one_out_predictions_by_residual(study, tmp_path):
    run = autoaam.open_run(study[0] / "run")
    predictions = {name: points.copy() for name, points in run.left_out.items()}
    predictions["01.png"] += 5
    predictions["02.png"][0] += (20, 0)
    autoaam.write_points(run, None, tmp_path / "points.csv", cross_validated=predictions)
    autoaam.export.scores(run, tmp_path / "scores.csv", cross_validated=predictions)
    points, scores = (pd.read_csv(tmp_path / name) for name in ("points.csv", "scores.csv"))
    assert scores.status.tolist() == ["ok", "outlier", "doubtful", *["ok"] * 11]
    assert scores.PC1.isna().tolist() == (scores.status == "outlier").tolist()
    radii = points.uncertainty.to_numpy().reshape(14, -1)
    assert radii[1].min() > 7
    assert radii[2, 0] > 19 > 1 > radii[2, 1:].max()


def test_group_with_too_few_complete_images_is_undetermined(tmp_path):
    examples = autoaam.synthetic.blobs(14, 64)
    points = examples.points[:, POINTS]
    points[:2, 2] = np.nan
    run = autoaam.build(examples.images, marks=dict(enumerate(points)), training_steps=0)
    rows = [f"{index},{'b' if index < 4 else 'a'}" for index in range(14)]
    (table := tmp_path / "groups.csv").write_text("\n".join(["image,species", *rows]))
    result = autoaam.validate_run(run, table=table, group_column="species", images=examples.images)
    assert result["verdict"] == "undetermined"
    assert "2 images of the group b" in result["conclusion"]
    assert [group["complete_image_count"] for group in result["groups"]] == [10, 2]


def test_leave_one_out_uncertainty_ignores_the_deformation_onto_the_marks(study):
    run = autoaam.open_run(study[0] / "run")
    shapes = run.table.shapes.copy()
    shapes[0] += np.random.default_rng(0).normal(0, 2, shapes[0].shape)
    deformed = replace(run, table=replace(run.table, shapes=shapes))
    expected, actual = (build_landmark_table(item, None, run.left_out) for item in (run, deformed))
    np.testing.assert_allclose(actual.uncertainty[0], expected.uncertainty[0], rtol=0.1)

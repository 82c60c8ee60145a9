import json

import numpy as np
import pytest
import safetensors
import safetensors.numpy
from helpers import DATA, compute_distances, compute_transfer_errors
from moving_parts import DISC, render_set

import autoaam
from autoaam import Error, _core, synthetic

VERSION_1 = DATA / "run-v1"  # built from FIXTURE_IMAGES; never regenerate it
FIXTURE_IMAGES = synthetic.squares(12, 40)
VERSION_2 = DATA / "run-v2"  # likewise
VERSION_3 = DATA / "run-v3"  # built from moving_parts.render_set(10); never regenerate it
ANY_LENGTH = ("modes", "stiffness", "textures", "triangles", "basis", "variances")
BYTES = (VERSION_1 / "model.aam").read_bytes()


@pytest.mark.parametrize("run", [VERSION_1, VERSION_2])
def test_a_saved_model_still_fits(run):
    model, unseen = autoaam.load(run / "model.aam"), synthetic.squares(4, 40, seed=1)
    assert model.point_names == list("abcdefghi")
    for image, points in zip(unseen.images, unseen.points, strict=True):
        fit = model.fit(image)
        assert compute_distances(fit.points, points) < 0.3
        assert fit.found and fit.rms_error < 10
    assert not model.fit(np.zeros((40, 40))).found


@pytest.mark.parametrize("run_directory", [VERSION_1, VERSION_2])
def test_a_saved_run_still_opens(run_directory, tmp_path):
    run = autoaam.open_run(run_directory)
    assert compute_transfer_errors(run, FIXTURE_IMAGES.points).max() < 0.3
    run.save(tmp_path)
    old, new = (
        safetensors.numpy.load_file(path / "model.aam") for path in (run_directory, tmp_path)
    )
    for name, tensor in old.items():
        np.testing.assert_array_equal(new[name], tensor, strict=True)


@pytest.mark.parametrize("seed", range(4))
def test_model_round_trips_through_a_file(seed, tmp_path):
    examples = synthetic.blobs(5 + seed, 48, seed, colour=seed % 2 == 1)
    run = autoaam.build(examples.images, pose=["none", "similarity"][seed // 2], shape_modes=seed)
    model = run.model_with_points({0: examples.points[0, :2]}, ["é", '"<'])
    model = model.changed(examples=bytes(range(seed)))
    model.save(tmp_path / "m.aam")
    loaded = autoaam.load(tmp_path / "m.aam")
    assert loaded.core.examples == bytes(range(seed))
    assert loaded.core.to_bytes() == model.core.to_bytes()
    np.testing.assert_array_equal(
        loaded.fit(examples.images[1]).points, model.fit(examples.images[1]).points
    )


def rewrite_model(tmp_path, change, run_directory=VERSION_1):
    with safetensors.safe_open(run_directory / "model.aam", "numpy") as file:
        metadata = file.metadata()
    tensors = safetensors.numpy.load_file(run_directory / "model.aam")
    change(tensors, metadata)
    safetensors.numpy.save_file(tensors, tmp_path / "m.aam", metadata)
    return tmp_path / "m.aam"


def test_the_safetensors_package_reads_and_writes_it(tmp_path):
    np.testing.assert_array_equal(
        safetensors.numpy.load(BYTES)["vertices"],
        autoaam.load(VERSION_1 / "model.aam").mesh.vertices,
    )
    expected = _core.Model.from_bytes(BYTES).to_bytes()
    assert autoaam.load(rewrite_model(tmp_path, lambda *_: None)).core.to_bytes() == expected


def set_scale(metadata, scale):
    settings = json.loads(metadata["model"])
    settings["appearance"]["scale"] = scale
    metadata["model"] = json.dumps(settings)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tensors, metadata: metadata.update(version="5"), "version 5.*upgrade"),
        (lambda tensors, metadata: metadata.pop("format"), "not an autoaam model"),
        (lambda tensors, metadata: metadata.update(model="[" * 10**6), "damaged"),
        (lambda tensors, metadata: set_scale(metadata, 1e6), "past the limit"),
        (lambda tensors, metadata: tensors.pop("shape.basis"), "shape.basis is missing"),
        (
            lambda tensors, metadata: tensors.update(triangles=tensors["triangles"] + 10**6),
            "names vertex",
        ),
        (
            lambda tensors, metadata: tensors.update(
                {"appearance.mean": tensors["appearance.mean"] * np.nan}
            ),
            "not finite",
        ),
    ],
)
def test_a_wrong_model_is_refused_by_name(tmp_path, change, cause):
    with pytest.raises(Error, match=rf"m\.aam: .*{cause}"):
        autoaam.load(rewrite_model(tmp_path, change))


@pytest.mark.parametrize("damage", [lambda values: values[1:], lambda values: values * np.nan])
def test_each_damaged_tensor_of_version_2_is_refused(tmp_path, damage):
    names = safetensors.numpy.load_file(VERSION_2 / "model.aam").keys()
    names -= safetensors.numpy.load(BYTES).keys()
    assert {"contents", "detector.filters", "stages.0.textures"} <= names
    for name in sorted(n for n in names if n.split(".")[-1] not in ANY_LENGTH):

        def damage_tensor(tensors, _, name=name):
            tensors[name] = damage(tensors[name])

        with pytest.raises(Error, match=r"m\.aam: "):
            autoaam.load(rewrite_model(tmp_path, damage_tensor, VERSION_2))


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.aam").open("wb") as file:
        file.truncate(2**31 + 1)
    with pytest.raises(Error, match="past the limit"):
        autoaam.load(tmp_path / "big.aam")


def test_every_truncation_is_an_error():
    for length in [*range(20), *range(20, len(BYTES), 997)]:
        with pytest.raises(Error):
            _core.Model.from_bytes(BYTES[:length])


def test_saved_run_with_a_landmark_network_still_opens_and_fits():
    run = autoaam.open_run(VERSION_3)
    assert len(run.marks) == 8 and run.hidden["4"].tolist() == [False] * DISC + [True]
    images, expected = render_set(4, seed=1)
    fits = autoaam.Fitter(run.model).fit_many(images)
    assert np.linalg.norm([fit.points for fit in fits] - expected, axis=2).max() < 2

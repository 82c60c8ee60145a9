"""DINOv2 with its real weights, from the model hub."""

import sys

import numpy as np
import pytest
from helpers import compute_distances, run_cli, run_process
from moving_parts import render_set
from PIL import Image

import autoaam
from autoaam import synthetic
from autoaam.features.dinov2 import MODEL, TOKEN_DEPTH

WITHOUT_TORCH = """
import sys; sys.modules["torch"] = None
import autoaam
image = autoaam.synthetic.blobs(10, 96, colour=True).images[9]
print(*autoaam.load(sys.argv[1]).fit(image).points.ravel())
try:
    autoaam.build([image] * 2, features="dinov2")
except autoaam.Error as error:
    print(error)
"""

pytestmark = pytest.mark.filterwarnings("ignore")  # those of the libraries' own imports


def test_dinov2_model_fits_without_pytorch(tmp_path):
    from huggingface_hub import snapshot_download

    examples = synthetic.blobs(10, 96, colour=True)
    options = {"marks": {0: examples.points[0]}, "features": "dinov2"}
    built = autoaam.build(examples.images[:9], **options)
    assert compute_distances(built.transfer(built.marks), examples.points[:9]).max() < 0.5

    weights = snapshot_download(MODEL, allow_patterns=["config.json", "model.safetensors"])
    again = autoaam.build(examples.images[:9], weights=weights, threads=1, **options)
    assert (again.shapes == built.shapes).all()

    built.model.save(tmp_path / "model.aam")
    points, message = run_process(
        sys.executable, "-c", WITHOUT_TORCH, tmp_path / "model.aam"
    ).splitlines()
    assert [*map(float, points.split())] == pytest.approx(examples.points[9].ravel(), abs=1)
    assert "'pretrained' extra" in message


def test_dinov2_build_prints_no_library_warnings(tmp_path):
    for number, image in enumerate(synthetic.blobs(4, 96, colour=True).images):
        Image.fromarray(image).save(tmp_path / f"{number}.png")
    result = run_cli("build", tmp_path, "-o", tmp_path / "run", "--features", "dinov2")
    assert (result.returncode, result.stderr) == (0, "")


def test_token_network_is_saved_and_used_only_on_request(tmp_path):
    images, points = render_set(12)
    marks = dict(enumerate(points[:8]))
    built = autoaam.build(images, marks=marks, features="dinov2", training_steps=120)
    built.model.save(tmp_path / "model.aam")
    model = autoaam.load(tmp_path / "model.aam")
    assert model.core.token_landmarks.stages[0].network.token_depth == TOKEN_DEPTH
    without_tokens, with_tokens = (
        autoaam.apply(model, images[8:], features=name).located_points
        for name in ("gradients", "dinov2")
    )
    assert (without_tokens != with_tokens).any()
    for predicted in (without_tokens, with_tokens, built.located_points[8:]):
        assert np.nanmean(np.linalg.norm(predicted - points[8:], axis=2)) < 2

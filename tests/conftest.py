import numpy as np
import pytest
from PIL import Image

import autoaam
from autoaam import synthetic
from autoaam.landmarks.training import CascadeTrainer


@pytest.fixture(scope="session")
def blobs():
    return synthetic.blobs(36, 96)


@pytest.fixture(scope="session")
def blob_run(blobs):
    """A run of the first 28 images; the others are held out."""
    return autoaam.build(blobs.images[:28])


@pytest.fixture(scope="session")
def clip():
    return synthetic.blobs(40, 128, sequence=True)


@pytest.fixture(scope="session")
def blob_directory(blobs, tmp_path_factory):
    path = tmp_path_factory.mktemp("images")
    for number, image in enumerate(blobs.images[:10]):
        Image.fromarray(image).save(path / f"blob{number}.png")
    return path


@pytest.fixture(scope="session")
def directory_run(blob_directory):
    return autoaam.build(blob_directory)


@pytest.fixture
def short_training(monkeypatch):
    """Train the network for few steps, in tests of what happens around its training."""
    train = CascadeTrainer.train
    monkeypatch.setattr(CascadeTrainer, "train", lambda self, steps: train(self, steps or 20))


@pytest.fixture
def random():
    return np.random.default_rng(0)

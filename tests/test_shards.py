"""Input that is larger than the sample: shards, executors and resuming."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest
from helpers import DISC, assert_same, compute_distances, compute_transfer_errors

import autoaam
from autoaam import synthetic
from autoaam.execution.context import map_in_threads


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr("autoaam.workflows.request.Layout.sample_size", lambda layout, limit: 12)
    for module in ("modes.encoding", "apply"):
        monkeypatch.setattr(
            f"autoaam.workflows.{module}.choose_shard_size", lambda total, sequence: 20
        )


@pytest.mark.parametrize("sequence", [False, True])
def test_an_executor_and_threads_give_the_local_result(small_shards, sequence):
    images = synthetic.blobs(110, 48, sequence=sequence).images
    local = autoaam.build(images, sequence=sequence, threads=1)
    assert_same(local, autoaam.build(images, sequence=sequence, threads=5))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert_same(local, autoaam.build(images, sequence=sequence, executor=pool))
        fitted = autoaam.apply(local.model, images[:70], sequence=sequence, executor=pool)
    assert_same(fitted, autoaam.apply(local.model, images[:70], sequence=sequence))


@pytest.mark.parametrize("sequence", [False, True])
def test_appearance_that_the_sample_lacks_is_modelled(small_shards, sequence):
    images = synthetic.blobs(110, 64, sequence=sequence).images
    baseline = autoaam.build(images, sequence=sequence, appearance_modes=2)
    unsampled = np.setdiff1d(np.arange(0, 110, 8), list(baseline.previews))[:5]
    images[unsampled] = images[unsampled] // 2
    run = autoaam.build(images, sequence=sequence, appearance_modes=2)
    assert run.table.rms_error[unsampled].max() < 1.5 * baseline.table.rms_error.max()


def test_mirrored_images_beyond_the_sample_are_coded_as_their_mirror_images(small_shards):
    examples = synthetic.blobs(50, 96)
    images, points = examples.images, examples.points
    baseline = autoaam.build(images)
    unsampled = np.setdiff1d(np.arange(1, 50), list(baseline.previews))[::8]
    images[unsampled], points[unsampled] = (
        images[unsampled, :, ::-1],
        points[unsampled] * [-1, 1] + [95, 0],
    )
    run = autoaam.build(images, align_mirrored=True)
    assert np.flatnonzero(run.table.flipped).tolist() == unsampled.tolist()
    assert compute_transfer_errors(run, points).max() < 0.5
    assert run.table.rms_error[unsampled].max() < 1.5 * baseline.table.rms_error.max()


def test_worker_result_size_is_independent_of_the_image_count():
    class SizeRecordingExecutor(ThreadPoolExecutor):
        def submit(self, *call):
            future = super().submit(*call)
            sizes.append(len(pickle.dumps(future.result().pca)))
            return future

    sizes = []
    with SizeRecordingExecutor(1) as pool:
        autoaam.build(synthetic.blobs(512, 40).images, appearance_modes=4, executor=pool)
    # Two summaries of 20 modes and a mean, for about 176 images each; then two shards of codes.
    assert sizes[0] == sizes[1] < 22 * 4 * 56**2
    assert max(sizes[2:]) < 500


def test_fitting_tracks_the_same_object_across_shards(small_shards, clip):
    model = autoaam.build(clip.images, roi=DISC, sequence=True, marks={0: clip.points[0]}).model
    # A search would find the static copy in the middle.
    frames = [np.hstack([image, clip.images[0], 0 * image]) for image in clip.images]
    run = autoaam.apply(model, frames, sequence=True, boxes={0: DISC})
    assert (
        compute_distances(model.mesh.locate(model.points).place(run.shapes), clip.points).max()
        < 0.5
    )


@pytest.mark.parametrize("sequence", [False, True])
def test_a_long_build_resumes(tmp_path, monkeypatch, small_shards, sequence):
    monkeypatch.setattr("autoaam.api.MIN_CHECKPOINT_IMAGES", 0)
    np.save(tmp_path / "stack.npy", synthetic.blobs(100, 32, sequence=sequence).images)
    options = {"source": tmp_path / "stack.npy", "sequence": sequence}

    def build(stop_stage=None):
        """Return the run, or None if interrupted, and the first fraction of each stage."""
        start_fractions = {}

        def progress(stage, done):
            start_fractions.setdefault(stage, done)
            if stage == stop_stage and done > 0.7:
                raise KeyboardInterrupt

        try:
            return autoaam.build(
                **options, checkpoint=tmp_path / "run", progress=progress
            ), start_fractions
        except KeyboardInterrupt:
            return None, start_fractions

    assert build("Summarising")[0] is None
    run, start_fractions = build("Coding")
    assert run is None
    assert start_fractions["Summarising"] >= 0.6
    run, start_fractions = build()
    assert "Summarising" not in start_fractions
    assert start_fractions["Coding"] >= 0.6
    assert_same(run, autoaam.build(**options))
    run.save(tmp_path / "run")
    assert len(list((tmp_path / "run").iterdir())) == 5


def test_threaded_map_preserves_order_and_bounds_prefetching():
    values = iter(range(100))
    results = map_in_threads(lambda value: 1 / (3 - value), values, 2)
    assert [next(results) for _ in range(3)] == [1 / 3, 1 / 2, 1]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert next(values) <= 8

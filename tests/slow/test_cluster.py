import os
import signal

import numpy as np
import pytest
from distributed import Client, LocalCluster
from helpers import run_cli_checked
from PIL import Image

import autoaam

pytestmark = pytest.mark.filterwarnings("ignore")  # Dask warns of its own sockets and graph sizes


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("corpus")
    for number, image in enumerate(autoaam.synthetic.blobs(900, 64).images):
        Image.fromarray(image).save(directory / f"{number}.png")
    return directory, autoaam.build(directory)


@pytest.fixture
def client():
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        yield client


def test_cluster_commands_give_the_local_result(corpus, client, tmp_path):
    directory, local = corpus
    scheduler = "--scheduler", client.scheduler.address
    run_cli_checked("build", directory, "-o", tmp_path / "run", *scheduler)
    run_cli_checked(
        "fit", tmp_path / "run", directory, "--stop", 200, "-o", tmp_path / "fitted", *scheduler
    )
    np.testing.assert_array_equal(autoaam.open_run(tmp_path / "run").shapes, local.shapes)
    np.testing.assert_array_equal(
        autoaam.open_run(tmp_path / "fitted").shapes,
        autoaam.apply(local.model, directory, stop=200).shapes,
    )


@pytest.mark.parametrize("kill_stage", ["Summarising", "Coding"])
def test_a_killed_worker_changes_nothing(corpus, client, kill_stage):
    directory, local = corpus
    worker_pids = list(client.run(os.getpid).values())[:1]

    def stop_worker(stage, done):
        if stage == kill_stage and done > 0 and worker_pids:
            os.kill(worker_pids.pop(), signal.SIGKILL)

    run = autoaam.build(directory, executor=client.get_executor(pure=False), progress=stop_worker)
    assert not worker_pids
    np.testing.assert_array_equal(run.shapes, local.shapes)
    assert run.model.core.to_bytes() == local.model.core.to_bytes()

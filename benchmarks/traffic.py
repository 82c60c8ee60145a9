"""What one task of each round sends and returns, and what it costs, on generated images."""

import pickle
import tempfile
import time
from concurrent.futures import Executor, Future

from common import print_table
from PIL import Image

import autoaam


class MeasuringExecutor(Executor):
    """Runs each task at once, and keeps a row for the last task of each round."""

    def __init__(self) -> None:
        self.rows: dict[str, list[str]] = {}

    def submit(self, task, source, job, plan) -> Future:
        sent, start = len(pickle.dumps((source, job, plan))), time.process_time()
        result = task(source, job, plan)
        seconds, count = time.process_time() - start, len(result.tables[0].index)
        self.rows[plan.stage] = [
            f"{sent / 1e6:.1f}",
            f"{len(pickle.dumps(result.pca)) / 1e6:.1f}",
            f"{len(pickle.dumps(result.tables)) / count / 1e3:.1f}",
            f"{1000 * seconds / count:.1f}",
        ]
        future = Future()
        future.set_result(result)
        return future


def main() -> None:
    executor = MeasuringExecutor()
    with tempfile.TemporaryDirectory() as directory:
        for number, image in enumerate(autoaam.synthetic.blobs(1024, 200, colour=True).images):
            Image.fromarray(image).save(f"{directory}/{number}.jpg", quality=92)
        autoaam.apply(
            autoaam.build(directory, executor=executor).model, directory, executor=executor
        )
    header = ["Round", "MB sent", "MB of PCA back", "kB back an image", "CPU ms an image"]
    print_table(header, ([stage, *row] for stage, row in executor.rows.items()))


if __name__ == "__main__":
    main()

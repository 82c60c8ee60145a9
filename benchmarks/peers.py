"""CPU time on one thread, beside groupwise elastix and scikit-learn's IncrementalPCA."""

import argparse
import tempfile
import time
from pathlib import Path

import itk
import numpy as np
from common import Case, print_table
from PIL import Image
from sklearn.decomposition import IncrementalPCA
from threadpoolctl import threadpool_limits

import autoaam


def measure_cpu_time(action) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def time_elastix(images: np.ndarray) -> float:
    """Its default groupwise map, with a grid of a twelfth of the image."""
    itk.MultiThreaderBase.SetGlobalDefaultNumberOfThreads(1)
    stack, settings = itk.image_from_array(images.astype(np.float32)), itk.ParameterObject.New()
    parameters = settings.GetDefaultParameterMap("groupwise", 4, images.shape[2] / 12)
    settings.AddParameterMap(parameters)
    method = itk.ElastixRegistrationMethod.New(
        stack, stack, parameter_object=settings, number_of_threads=1
    )
    with tempfile.TemporaryDirectory() as temporary_directory:
        method.SetOutputDirectory(temporary_directory)
        return measure_cpu_time(method.Update)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    colour = Case(parser.parse_args().cases / "set-london").read_images()
    grey = np.array([Image.fromarray(image).convert("L") for image in colour])
    rows = np.tile(grey.reshape(len(grey), -1), (3, 1)).astype(np.float32)

    def compare_incremental_pca(step):
        def run_autoaam():
            model = autoaam.LinearModel(rows[:20], 20, threads=1)
            for start in range(20, len(rows), step):
                model.update(rows[start : start + step])

        def run_sklearn():
            model = IncrementalPCA(20).partial_fit(rows[:20])
            for start in range(20, len(rows), step):
                model.partial_fit(rows[start : start + step])

        return (
            f"Incremental PCA, {step} at a time",
            "scikit-learn",
            measure_cpu_time(run_autoaam),
            measure_cpu_time(run_sklearn),
        )

    with threadpool_limits(1):
        build = measure_cpu_time(lambda: autoaam.build(colour, threads=1))
        jobs = [
            compare_incremental_pca(1),
            compare_incremental_pca(50),
            ("Aligning set-london", "elastix", build, time_elastix(grey)),
        ]
    print_table(
        ["Job", "Peer", "CPU s", "Peer's", "Times faster"],
        ([job, peer, f"{a:.2f}", f"{b:.2f}", f"{b / a:.1f}"] for job, peer, a, b in jobs),
    )


if __name__ == "__main__":
    main()

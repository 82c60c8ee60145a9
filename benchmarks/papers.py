"""Repeat the experiments of the two papers."""

import argparse
from pathlib import Path

import numpy as np
from common import Case, list_cases, print_table, read_frames

import autoaam
from autoaam import synthetic
from autoaam.geometry import meshes


def compare_coding(training, held_out, shape_modes, appearance_modes, method, **options):
    run = autoaam.build(
        training,
        shape_modes=shape_modes,
        appearance_modes=appearance_modes,
        pose="none",
        method=method,
        **options,
    )
    linear = autoaam.LinearModel(training, shape_modes + appearance_modes)
    aam_error, pca_error = autoaam.compare_with_pca(run.model, linear, held_out)
    return run, [method, f"{aam_error:.2f}", f"{pca_error:.2f}", f"{pca_error / aam_error:.2f}"]


def benchmark_squares(method: str) -> list[str]:
    training = synthetic.squares()
    run, row = compare_coding(training.images, synthetic.squares(seed=1).images, 4, 4, method)
    corners = np.linalg.norm(run.transfer({0: training.points[0]}) - training.points, axis=2)[1:]
    overlap = (
        run.model.shape_basis.reshape(4, -1)
        @ meshes.compute_similarity_modes(run.model.mesh.vertices).T
    )
    return [
        *row,
        f"{corners.mean():.2f}",
        f"{corners.max():.2f}",
        f"{np.linalg.svd(overlap)[1].min():.4f}",
    ]


def measure_compactness(cases: list[Case], method: str, weight: float | None) -> list[str]:
    tracking = weight and autoaam.TrackingOptions(smoothness=weight)
    row = [method, weight or "-"]
    for case in cases:
        run = autoaam.build(case.input, roi=case.roi, method=method, tracking=tracking)
        error = case.compute_errors(
            dict(zip(run.names, run.transfer(case.marks), strict=True))
        ).mean()
        model = run.model
        # For each vertex and each value, because the meshes differ.
        values = model.decode()[1].sum() * model.core.channels
        row.append(
            f"{model.shape_compactness / len(model.mesh.vertices):.3f} / "
            f"{model.texture_compactness / values:.1f} / {error:.2f}"
        )
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    directory = parser.parse_args().cases
    header, methods = ["Method", "AAM's RMS", "PCA's RMS", "Ratio"], ("auto", "groupwise")
    print_table(
        [*header, "Mean corner error, px", "Worst", "Overlap with similarity"],
        map(benchmark_squares, methods),
    )

    talking = Case(directory / "video-talking")
    frames = read_frames(talking, 1000)
    print_table(
        header,
        (
            compare_coding(frames[::5], frames[2::10], 3, 1, method, roi=talking.roi)[1]
            for method in methods
        ),
    )

    speech = list_cases(directory, "video-speech-*")
    settings = [
        (method, weight) for method in ("grounded", "incremental") for weight in (1, 10, 100)
    ]
    rows = (measure_compactness(speech, *setting) for setting in [*settings, ("auto", None)])
    print_table(["Method", "Smoothness", *(case.directory.name for case in speech)], rows)


if __name__ == "__main__":
    main()

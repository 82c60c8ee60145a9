"""Fit a supervised model of set-imm, beside menpofit: time per iteration, error and convergence."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from common import Case, measure_command, measure_time, print_table
from PIL import Image

import autoaam
from autoaam.geometry.meshes import apply_fitted_similarity

ITERATIONS = 20
DISPLACEMENTS = (2, 4, 6, 9, 12)  # percent of the object's size
CONVERGED = 3.0  # the same
# Ours for each of menpofit's. Wiberg's step is the simultaneous one, solved another way.
ALGORITHMS = {name: name for name in ("project-out", "alternating", "simultaneous")} | {
    "Wiberg": "simultaneous"
}


def perturb_starts(
    points: np.ndarray, training: np.ndarray, tested: np.ndarray, size: float
) -> np.ndarray:
    """Return the mean shape at the true pose, randomly translated, scaled and rotated."""
    random = np.random.default_rng(0)
    mean = np.mean(
        [apply_fitted_similarity(shape, shape, points[0]) for shape in points[training]], axis=0
    )
    starts = []
    for index, percent in zip(
        tested, np.repeat(DISPLACEMENTS, len(tested) // len(DISPLACEMENTS)), strict=True
    ):
        start = apply_fitted_similarity(mean, mean, points[index]) @ [1, 1j]
        change = np.exp(random.normal(0, percent / 200, 2) @ [1, 1j])
        shift = percent / 100 * size * np.exp(2j * np.pi * random.random())
        start = (start - start.mean()) * change + start.mean() + shift
        starts.append(np.column_stack([start.real, start.imag]))
    return np.array(starts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument(
        "menpofit", type=Path, help="a Python with menpofit 0.7.1, numpy<2, scipy<1.14"
    )
    options = parser.parse_args()
    case = Case(options.cases / "set-imm")
    images = np.array([Image.fromarray(image).convert("L") for image in case.read_images()])
    points = np.array(list(case.truth.values()))
    size = np.linalg.norm(np.ptp(points, axis=1), axis=1).mean()
    held_out = np.arange(len(images)) // 6 % 4 == 3  # every fourth person
    training, tested = (
        np.flatnonzero(~held_out),
        np.tile(np.flatnonzero(held_out), 2 * len(DISPLACEMENTS)),
    )
    starts = perturb_starts(points, training, tested, size)

    with tempfile.TemporaryDirectory() as temporary_directory:
        job, result_path = (
            Path(temporary_directory, "job.npz"),
            Path(temporary_directory, "answer.npz"),
        )
        np.savez(
            job,
            images=images,
            points=points,
            training=training,
            tested=tested,
            starts=starts,
            iterations=ITERATIONS,
        )
        measure_command(
            [options.menpofit, Path(__file__).with_name("menpofit_peer.py"), job, result_path]
        )
        peer = dict(np.load(result_path))
    model = autoaam.Model.from_landmarks(
        images[training],
        points[training],
        shape_modes=12,
        appearance_modes=20,
        diagonal=150,
        levels=1,
        features="intensity",
    )

    def compute_errors(shapes) -> np.ndarray:
        return 100 * np.linalg.norm(shapes - points[tested], axis=2).mean(axis=1) / size

    speed, convergence, batch = [], [], images[tested]
    for name, algorithm in ALGORITHMS.items():
        fitter = autoaam.Fitter(model, algorithm=algorithm, max_iterations=ITERATIONS, tolerance=0)
        fits = fitter.fit_many(batch, starts)
        seconds = measure_time(
            lambda f=fitter: [f.fit(*job) for job in zip(batch, starts, strict=True)]
        )
        seconds /= sum(fit.iterations for fit in fits)
        one, two = (
            measure_time(lambda f=fitter, t=count: f.fit_many(batch, starts, threads=t))
            for count in (1, 2)
        )
        autoaam_errors, peer_errors, peer_seconds = (
            compute_errors([fit.shape for fit in fits]),
            compute_errors(peer[name]),
            peer[f"{name} seconds"],
        )
        times = f"{1e6 * seconds:.1f}", f"{1e6 * peer_seconds:.0f}", f"{peer_seconds / seconds:.1f}"
        speed.append(
            [
                name,
                *times,
                f"{np.median(autoaam_errors):.2f}",
                f"{np.median(peer_errors):.2f}",
                f"{one / two:.2f}",
            ]
        )
        fractions = (
            (errors.reshape(len(DISPLACEMENTS), -1) < CONVERGED).mean(axis=1)
            for errors in (autoaam_errors, peer_errors)
        )
        convergence.append([name, *(f"{a:.0%} / {b:.0%}" for a, b in zip(*fractions, strict=True))])
    print_table(
        [
            "Algorithm",
            "µs an iteration",
            "menpofit",
            "Times faster",
            "Median error",
            "menpofit",
            "2 threads",
        ],
        speed,
    )
    print_table(
        ["Converged, ours / menpofit's", *(f"{percent}% off" for percent in DISPLACEMENTS)],
        convergence,
    )


if __name__ == "__main__":
    main()

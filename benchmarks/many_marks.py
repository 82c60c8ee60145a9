"""A build with many marked images and points, and an update of one mark, with one thread."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from common import AUTOAAM, measure_command, print_table, write_marks
from PIL import Image
from scipy.interpolate import make_interp_spline

import autoaam
from autoaam import synthetic

GRID_ROW_COUNT = 25
MARK_SHIFT = 2  # pixels by which the update moves one mark


def interpolate_points(points: np.ndarray, point_count: int) -> np.ndarray:
    """Return a denser grid on the (images, 25, 2) `points`; its error is at most 0.01 pixels."""
    grid = points.reshape(-1, 5, 5, 2)
    for axis, count in (1, GRID_ROW_COUNT), (2, -(-point_count // GRID_ROW_COUNT)):
        grid = make_interp_spline(range(5), grid, k=4, axis=axis)(np.linspace(0, 4, count))
    return grid.reshape(len(points), -1, 2)[:, :point_count]


def create_input(directory: Path, image_count: int, marked_count: int, point_count: int):
    """Write images/, marks.csv and changed.csv, and return the true points."""
    examples = synthetic.blobs(image_count, 200, colour=True)
    truth = interpolate_points(examples.points, point_count)
    names = [f"{index:05}.jpg" for index in range(image_count)]
    (directory / "images").mkdir()
    for name, image in zip(names, examples.images, strict=True):
        Image.fromarray(image).save(directory / "images" / name, quality=92)
    write_marks(directory / "marks.csv", dict(zip(names, truth[:marked_count], strict=False)))
    changed = truth[0].copy()
    changed[point_count // 2] += MARK_SHIFT
    write_marks(directory / "changed.csv", {names[0]: changed})
    return truth


def benchmark_commands(options: argparse.Namespace, directory: Path) -> Iterator[list[str]]:
    truth = create_input(directory, options.images, options.marked, options.points)
    run_directory = directory / "run"
    build_options = "--marks", directory / "marks.csv", "--training-steps", 0, "-o", run_directory
    commands = {
        "Build": ["build", directory / "images", *build_options],
        "Update, with one changed mark": ["update", run_directory, directory / "changed.csv"],
    }
    for title, arguments in commands.items():
        cost = measure_command([*AUTOAAM, *arguments, "--threads", 1])
        run = autoaam.open_run(run_directory)
        errors = np.linalg.norm(run.transfer(run.marks) - truth, axis=2)
        error = errors[options.marked :].mean()
        yield [title, f"{cost.cpu:.1f}", f"{cost.memory:.0f}", f"{error:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=500)
    parser.add_argument("--marked", type=int, default=200)
    parser.add_argument("--points", type=int, default=1000)
    with tempfile.TemporaryDirectory() as directory:
        print_table(
            ["Command", "CPU s", "Peak MiB", "Error of the unmarked images, px"],
            benchmark_commands(parser.parse_args(), Path(directory)),
        )


if __name__ == "__main__":
    main()

"""Score marked builds with the landmark network, through the command line."""

import argparse
import csv
import sys
import tempfile
from pathlib import Path

import numpy as np
from common import AUTOAAM, Case, list_cases, measure_command, print_table, read_points

HEADER = [
    *("Case", "Error", "Shape R2", "CPU s", "Over 10% off, of the ok", "Ok, of those within 5%"),
    *("Within radius", "Hidden, found", "Visible, found", "Peer's error", "Peer's CPU s"),
]
MIN_SHAPE_COUNT = 10


def read_columns(path: Path, names: list[str]) -> dict[str, np.ndarray]:
    """Return the status, uncertainty and visibility of the named images, as (images, points)."""
    rows: dict[str, list[dict[str, str]]] = {}
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            rows.setdefault(row["image"], []).append(row)
    return {
        column: np.array([[convert(row[column]) for row in rows[name]] for name in names])
        for column, convert in (("status", str), ("uncertainty", float), ("visibility", float))
    }


def format_count(is_counted: np.ndarray, is_included: np.ndarray) -> str:
    return f"{(is_counted & is_included).sum()} of {is_included.sum()}"


def score_case(case: Case, output_directory: Path, options: argparse.Namespace) -> list[str]:
    run_directory = output_directory / case.directory.name
    points_path, marks_path = run_directory.with_suffix(".csv"), case.directory / options.marks
    build = [*case.build_command(run_directory, 1), "--marks", marks_path]
    cost = measure_command([*build, "--features", options.features])
    measure_command([*AUTOAAM, "transfer", run_directory, "-o", points_path])
    predicted, marks = read_points(points_path), read_points(marks_path)
    errors = case.compute_errors(predicted, options.marks)
    fields = [case.directory.name, f"{errors.mean():.3f}", "-", f"{cost.cpu:.0f}", *["-"] * 7]
    if case.settings["match"] == "contour":
        return fields

    names = [name for name in case.truth if name not in marks]
    actual, expected = (np.array([points[n] for n in names]) for points in (predicted, case.truth))
    distances, columns = np.linalg.norm(actual - expected, axis=2), read_columns(points_path, names)
    is_visible = np.isfinite(distances)
    if (is_complete := is_visible.all(axis=1)).sum() >= MIN_SHAPE_COUNT:
        fields[2] = (
            f"{case.scorer.compute_shape_r2(actual[is_complete], expected[is_complete]):.2f}"
        )
    is_ok = np.isin(columns["status"], ("ok", "mirrored", "extrapolated")).any(axis=1)
    fields[4:6] = format_count(errors > 10, is_ok), format_count(is_ok, errors < 5)
    fields[6] = f"{(distances <= columns['uncertainty'])[is_visible].mean():.2f}"
    if np.isnan(list(marks.values())).any():
        fields[7] = format_count(columns["visibility"] < 0.5, ~is_visible)
        fields[8] = format_count(columns["visibility"] >= 0.5, is_visible)
    if options.peer_python:
        script = case.directory.parents[1] / "study.py"
        command = [options.peer_python, script, case.directory, options.marks, points_path]
        words = measure_command([*command, "--network", "resnet18"]).output.split()
        fields[9:] = (words[words.index(label) + 1] for label in ("network", "CPU"))
    return fields


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases, with score.py beside it")
    parser.add_argument("--only", nargs="+", default=["*"], help="patterns for the cases' names")
    parser.add_argument("--marks", default="marks-20.csv", help="the marks file of each case")
    parser.add_argument("--features", default="gradients")
    parser.add_argument("--output", type=Path, help="a directory that keeps the runs and points")
    parser.add_argument(
        "--peer-python",
        nargs="?",
        const=sys.executable,
        help="also run the ResNet-18 of study.py, with this interpreter; it needs timm and OpenCV",
    )
    options = parser.parse_args()
    cases = [case for pattern in options.only for case in list_cases(options.cases, pattern)]
    with tempfile.TemporaryDirectory() as temporary_directory:
        output_directory = options.output or Path(temporary_directory)
        rows = (
            score_case(case, output_directory, options)
            for case in cases
            if (case.directory / options.marks).exists()
        )
        print_table(HEADER, rows)


if __name__ == "__main__":
    main()

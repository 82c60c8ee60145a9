"""Fit each saved model to its build's unmarked images, and compare the points and their radii."""

import argparse
from pathlib import Path

import numpy as np
from common import Case, print_table

import autoaam

HEADER = ["Case", "Points within 1%", "Radii within 10%", "Same status"]


def get_statuses(run: autoaam.Run) -> np.ndarray:
    """Return the statuses that exports show."""
    return np.where(run.table.is_reliable() & run.unsure(), "doubtful", run.status)


def compare_run(case: Case, run: autoaam.Run) -> list[str]:
    fitted = autoaam.apply(run.model, case.input, threads=1)
    rows = [row for row, name in enumerate(run.names) if name not in run.marks]
    points, radii = run.transfer(run.marks)[rows], run.uncertainty()[rows]
    fitted_points = fitted.located_points
    if fitted_points is None:
        fitted_points = run.model.mesh.locate(run.model.points).place(fitted.shapes)
    sizes = np.linalg.norm(np.ptp(points, axis=1), axis=1)
    fractions = (
        np.linalg.norm(fitted_points[rows] - points, axis=2) < 0.01 * sizes[:, None],
        np.abs(fitted.uncertainty()[rows] / radii - 1) < 0.1,
        get_statuses(fitted)[rows] == get_statuses(run)[rows],
    )
    return [case.directory.name, *(f"{fraction.mean():.1%}" for fraction in fractions)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases")
    parser.add_argument("runs", type=Path, help="the runs of `learning --output DIR`")
    options = parser.parse_args()
    directories = sorted(path.parent for path in options.runs.glob("*/model.aam"))
    rows = (
        compare_run(Case(options.cases / directory.name), autoaam.open_run(directory))
        for directory in directories
    )
    print_table(HEADER, rows)


if __name__ == "__main__":
    main()

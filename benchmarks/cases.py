"""Score and time every case in a directory, through the command line, beside a peer."""

import argparse
import csv
import re
import sys
import tempfile
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np
from common import AUTOAAM, Case, list_cases, measure_command, print_table, read_points

from autoaam.geometry.morphometry import align_procrustes

HEADER = [
    *("Case", "Error", "CPU s", "Peak MiB"),
    *("Over 10% off, of the ok", "Ok, of those within 5%"),
    *("Within radius", "Radius / error", "Estimate / error", "Variance"),
    *("Peer's error", "Peer's CPU s", "Ratio"),
]
MODES = {"blind": [], "marked": ["--marks"], "dinov2": ["--features", "dinov2", "--marks"]}


def read_reliability_and_radii(path: Path, names: list[str]) -> tuple[np.ndarray, np.ndarray]:
    with path.open(newline="") as file:
        rows = {
            name: [*group] for name, group in groupby(csv.DictReader(file), itemgetter("image"))
        }
    is_reliable = [rows[name][0]["status"] in ("ok", "mirrored", "extrapolated") for name in names]
    return np.array(is_reliable), np.array(
        [[float(r["uncertainty"]) for r in rows[n]] for n in names]
    )


def benchmark_case(case: Case, temporary_directory: Path, options: argparse.Namespace) -> list[str]:
    directory, written, marks = (
        temporary_directory / "run",
        temporary_directory / "points.csv",
        case.directory / "marks.csv",
    )
    roi = ["--roi", ",".join(map(str, case.roi))] if case.roi else []
    mode = MODES[options.mode]
    arguments = [*roi, *mode, marks] if mode else roi
    cost = measure_command(
        [*AUTOAAM, "build", case.input, "-o", directory, "--threads", 1, *arguments]
    )
    output = measure_command(
        [*AUTOAAM, "transfer", directory, *[marks] * (not mode), "-o", written]
    ).output
    predicted = read_points(written)
    errors = case.compute_errors(predicted)
    columns = [case.directory.name, f"{errors.mean():.3f}", f"{cost.cpu:.2f}", f"{cost.memory:.0f}"]

    is_reliable, radii = read_reliability_and_radii(written, case.scored)
    columns += [f"{np.sum(is_reliable & (errors > 10))} of {is_reliable.sum()}"]
    columns += [f"{np.sum(is_reliable & (errors < 5))} of {np.sum(errors < 5)}"]
    if estimate := re.search(r"Leave-one-out error: (\S+)", output):
        actual, true = (
            np.array([by_name[n] for n in case.scored]) for by_name in (predicted, case.truth)
        )
        residuals = np.linalg.norm(actual - true, axis=2)
        variances = [align_procrustes(points).var(axis=0).sum() for points in (actual, true)]
        columns += [
            f"{np.mean(residuals <= radii):.2f}",
            f"{np.median(radii) / np.median(residuals):.1f}",
            f"{float(estimate[1]) / residuals.mean():.2f}",
            f"{variances[0] / variances[1]:.2f}",
        ]
    else:
        columns += ["-"] * 4

    if options.no_peer:
        return [*columns, "-", "-", "-"]
    peer = "dinov2_peer.py" if options.mode == "dinov2" else "dis_flow.py"
    command = [sys.executable, Path(__file__).with_name(peer), case.directory]
    error, seconds = map(float, measure_command(command).output.split())
    return [*columns, f"{error:.2f}", f"{seconds:.2f}", f"{cost.cpu / seconds:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases, with score.py beside it")
    parser.add_argument("--only", default="*", help="a pattern for the cases' names")
    parser.add_argument("--mode", choices=MODES, default="blind")
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        print_table(
            HEADER,
            (
                benchmark_case(case, Path(temporary_directory), options)
                for case in list_cases(options.cases, options.only)
            ),
        )


if __name__ == "__main__":
    main()

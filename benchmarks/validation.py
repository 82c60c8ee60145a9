"""Compare the `mean_error_px` of `autoaam validate` with the true error on the unmarked images."""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
from common import AUTOAAM, Case, list_cases, measure_command, print_table, read_points

HEADER = ["Case", "mean_error_px", "True error, px", "Ratio", "Verdict", "CPU s"]
MARKS_NAME = "marks-20.csv"


def score_case(case: Case, runs: Path, output_directory: Path, build_options: list) -> list[str]:
    run, marks = runs / case.directory.name, case.directory / MARKS_NAME
    output = output_directory / f"{case.directory.name}-validation"
    commands = [
        [*AUTOAAM, "validate", run, "-o", output, "--threads", 1],
        [*AUTOAAM, "transfer", run, "-o", output.with_suffix(".csv")],
    ]
    if not run.exists():
        commands.insert(0, [*case.build_command(run, 1), "--marks", marks, *build_options])
    cpu_time = sum(measure_command(command).cpu for command in commands)
    summary = json.loads((output / "summary.json").read_text())
    predicted = read_points(output.with_suffix(".csv"))
    offsets = [
        predicted[name] - case.truth[name] for name in case.truth.keys() - read_points(marks)
    ]
    estimate, error = summary["mean_error_px"], np.nanmean(np.linalg.norm(offsets, axis=2))
    values = (f"{value:.2f}" for value in (estimate, error, estimate / error))
    return [case.directory.name, *values, summary["verdict"], f"{cpu_time:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases")
    parser.add_argument("--only", nargs="+", default=["set-*"], help="patterns for their names")
    parser.add_argument("--runs", type=Path, help="reuse the runs of `learning --output DIR`")
    parser.add_argument("--training-steps", type=int, help="for the runs that are built here")
    options = parser.parse_args()
    steps = [] if options.training_steps is None else ["--training-steps", options.training_steps]
    with tempfile.TemporaryDirectory() as directory:
        rows = (
            score_case(case, options.runs or Path(directory), Path(directory), steps)
            for pattern in options.only
            for case in list_cases(options.cases, pattern)
            if (case.directory / MARKS_NAME).exists() and case.settings["match"] == "points"
        )
        print_table(HEADER, rows)


if __name__ == "__main__":
    main()

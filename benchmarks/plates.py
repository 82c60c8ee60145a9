"""Detect the specimens on plates of four, which are tiled from a set's unmarked images."""

import argparse
import time
from itertools import batched
from pathlib import Path

import numpy as np
from common import Case, list_cases, print_table, read_points
from PIL import Image

import autoaam

HEADER = ["Case", "Specimens", "Found", "Extra", "CPU s"]
MARKS_NAME = "marks-20.csv"
MAX_INSTANCES = 8
MAX_ERROR = 0.1  # of a found specimen, relative to the diagonal of its points' bounding box


def create_plate(case: Case, names: tuple[str, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Return four images in a 2x2 grid, padded by their borders, and their (4, points, 2)."""
    images = [np.asarray(Image.open(case.input / name).convert("RGB")) for name in names]
    height, width, _ = np.max([image.shape for image in images], axis=0)
    tiles = [
        np.pad(image, [(0, height - image.shape[0]), (0, width - image.shape[1]), (0, 0)], "edge")
        for image in images
    ]
    offsets = np.array([(0, 0), (width, 0), (0, height), (width, height)])
    plate = np.vstack([np.hstack(tiles[:2]), np.hstack(tiles[2:])])
    return plate, [case.truth[name] for name in names] + offsets[:, None]


def score_case(case: Case, options: argparse.Namespace) -> list[object]:
    """An extra detection is one that is nearest to a specimen which has a nearer detection."""
    start, marks = time.process_time(), case.directory / MARKS_NAME
    if options.runs and (run := options.runs / case.directory.name).exists():
        model = autoaam.load(run / "model.aam")
    else:
        model = autoaam.build(case.input, marks=marks, training_steps=0, threads=1).model
    unmarked = sorted(case.truth.keys() - read_points(marks))
    specimen_count = 4 * min(options.plates, len(unmarked) // 4)
    found_count = extra_count = 0
    for names in batched(unmarked[:specimen_count], 4, strict=True):
        plate, expected = create_plate(case, names)
        if not (fits := model.fit_instances(plate, max_instances=MAX_INSTANCES)):
            continue
        offsets = np.array([fit.points - expected for fit in fits])
        errors = np.nanmean(np.linalg.norm(offsets, axis=3), axis=2)
        diagonals = np.linalg.norm(np.nanmax(expected, 1) - np.nanmin(expected, 1), axis=1)
        found_count += (errors.min(axis=0) < MAX_ERROR * diagonals).sum()
        extra_count += len(fits) - len(set(errors.argmin(axis=1)))
    fractions = (f"{count / specimen_count:.0%}" for count in (found_count, extra_count))
    return [case.directory.name, specimen_count, *fractions, f"{time.process_time() - start:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the directory of cases")
    parser.add_argument("--only", nargs="+", default=["set-*"], help="patterns for their names")
    parser.add_argument("--runs", type=Path, help="reuse the runs of `learning --output DIR`")
    parser.add_argument("--plates", type=int, default=10, help="the maximum for each case")
    options = parser.parse_args()
    rows = (
        score_case(case, options)
        for pattern in options.only
        for case in list_cases(options.cases, pattern)
        if (case.directory / MARKS_NAME).exists()
    )
    print_table(HEADER, rows)


if __name__ == "__main__":
    main()

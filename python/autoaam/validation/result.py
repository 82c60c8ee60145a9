"""The result of a validation, and its files."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..datatypes.arrays import Array
from ..io.arguments import PathArgument
from ..io.atomic_writes import prepare_output_directory, write_text
from ..io.csv_tables import as_text, write_records
from ..io.input_protection import protect_inputs
from ..run import Run
from .comparison import Comparison, Record
lazy from ..report.validation import render_validation

TABLES = ("landmarks", "images", "groups", "group_differences")


def replace_nan(value: Any) -> Any:
    """Return `value` with None for each NaN, as JSON requires."""
    if isinstance(value, dict):
        return {key: replace_nan(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(replace_nan, value))
    return None if isinstance(value, float) and math.isnan(value) else value


def _escape_text(record: Record) -> Record:
    return {key: as_text(cell) if isinstance(cell, str) else cell for key, cell in record.items()}


@dataclass(frozen=True)
class Validation:
    """How cross-validated predictions agree with the manual marks.

    Attributes
    ----------
    summary : dict
        The content of summary.json. `result["repeatability"]` reads one entry.
    predictions : dict
        (points, 2) for each marked image's name, from a model without its marks. It is the
        `cross_validated` argument of `write_points` and `export.scores`.
    run, comparison
        For the package's own use.

    Examples
    --------
    >>> marks = dict(enumerate(examples.points[:4]))
    >>> marked = run.updated(marks, images=examples.images)
    >>> autoaam.validate_run(marked, images=examples.images)["verdict"]
    'undetermined'
    """

    summary: Record
    predictions: dict[str, Array] = field(repr=False)
    run: Run = field(repr=False)
    comparison: Comparison = field(repr=False)

    def __getitem__(self, key: str) -> Any:
        return self.summary[key]

    @property
    def mean_error_px(self) -> float:
        """The mean distance in pixels between a mark and its cross-validated prediction."""
        return float(self.summary["mean_error_px"])

    @protect_inputs
    def save(self, directory: PathArgument) -> None:
        """Write summary.json, the CSV tables and index.html into `directory`.

        Examples
        --------
        >>> marked = run.updated(dict(enumerate(examples.points[:4])), images=examples.images)
        >>> autoaam.validate_run(marked, images=examples.images).save("validation")
        """
        files = ["summary.json", "index.html", *(f"{table}.csv" for table in TABLES)]
        directory, comparison = prepare_output_directory(Path(directory), files), self.comparison
        write_text(directory / "summary.json", json.dumps(self.summary, indent=1) + "\n")
        for table in TABLES:
            if records := self.summary[table]:
                write_records(directory / f"{table}.csv", list(map(_escape_text, records)))
        page = render_validation(
            self.run.model,
            self.summary,
            comparison.data.names,
            comparison.errors / np.abs(comparison.rotations)[:, None],
            np.array(comparison.names)[comparison.is_complete].tolist(),
            comparison.paired_values,
        )
        write_text(directory / "index.html", page)

"""codes.csv: one row for each image."""

from itertools import chain
from os import PathLike
from pathlib import Path

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array
from ..datatypes.code import POSE, Code
from ..model import Model
from ..run import Run
from .csv_tables import as_text, format_decimal, read_csv_table, write_csv_table
from .readers.base import add_error_context
from .run_file import register_file_and_run


def write_codes(path: Path, run: Run) -> None:
    parts = run.table.rms_error[:, None], run.poses, run.shape_params, run.appearance_params
    table = np.hstack([part for part in parts if part is not None])
    rows = (
        [as_text(name), format_decimal(time, 6), status, format_decimal(confidence)]
        + [f"{value:.7g}" for value in values.tolist()]
        for name, time, status, confidence, values in zip(
            run.names, run.times, run.status, run.confidence, table, strict=True
        )
    )
    header = ["image", "time", "status", "confidence", "rms_error", *run.model.code_names]
    write_csv_table(path, chain([header], rows))


def read_codes(path: str | PathLike[str], model: Model) -> tuple[list[Code], Array]:
    """Codes, perhaps edited, and their times. A mode whose column was removed counts as 0."""
    code_names = model.code_names
    register_file_and_run(Path(path))
    with add_error_context(Path(path)):
        csv_table = read_csv_table(
            Path(path),
            lambda header: "image" in header and bool({*header} & {*code_names}),
            "the columns of codes.csv",
        )
        for title in csv_table.header:
            if title.startswith(("shape_", "appearance_")) and title not in code_names:
                raise Error(f"the model has no mode for the column {title}")
        present = [name for name in ("time", *code_names) if name in csv_table.header]
        if 0 < len({*present} & {*POSE}) < 4:
            raise Error("a pose needs all of the columns x, y, scale and angle")
        if not csv_table.rows:
            raise Error("it holds no codes")
        columns = np.transpose(csv_table.numbers(list(map(csv_table.column, present))))
        values = dict(zip(present, columns, strict=True))
        for name in {*present} - {"time"}:
            if (is_empty := np.isnan(values[name])).any():
                raise Error(f"line {csv_table.rows[is_empty.argmax()][0]}: {name} is empty")
    count, pose = len(csv_table.rows), 4 * model.has_pose
    table = np.column_stack([values.get(name, np.zeros(count)) for name in code_names])
    codes = [
        Code(row[:4] if "x" in values else None, *np.split(row[pose:], [model.shape_modes]))
        for row in table
    ]
    return codes, values.get("time", np.full(count, np.nan))

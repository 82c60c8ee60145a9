"""The per-image results of a run."""

from dataclasses import dataclass, fields

import numpy as np

from .arrays import Array
from .status import Status, is_modelled


@dataclass(frozen=True)
class Table:
    """One row for each image."""

    index: Array
    names: Array
    sizes: Array  # width, height
    times: Array  # seconds; NaN where the input has none
    flipped: Array  # whether the mesh and code are those of the image's mirror image
    shapes: Array
    confidence: Array
    status: Array
    appearance_params: Array
    rms_error: Array

    @classmethod
    def concatenate_rows(cls, tables: list[Table]) -> Table:
        """All the rows, in the order of their indices."""
        ranks = np.argsort(np.argsort(np.concatenate([table.index for table in tables])))
        parts = np.split(ranks, np.cumsum([len(table.index) for table in tables])[:-1])
        columns = []
        for field in fields(cls):
            values = [getattr(table, field.name) for table in tables]
            kind = np.result_type(*{value.dtype for value in values})
            column = np.empty((len(ranks), *values[0].shape[1:]), kind)
            for rows, value in zip(parts, values, strict=True):
                column[rows] = value
            columns.append(column)
        return cls(*columns)

    def __getitem__(self, rows: Array | slice) -> Table:
        return Table(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __setitem__(self, rows: Array | slice, other: Table) -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(other, field.name)

    def select_index_range(self, first: int, stop: int) -> Table:
        """The rows with these indices."""
        return self[slice(*np.searchsorted(self.index, [first, stop]))]

    def index_by_row[Value](self, values: dict[int, Value]) -> dict[int, Value]:
        """The same values, keyed by row and not by index; a source's indices may have gaps."""
        return dict(
            zip(np.searchsorted(self.index, list(values)).tolist(), values.values(), strict=True)
        )

    def is_timed(self) -> bool:
        """Whether the times rise from row to row, and so can be a chart's axis."""
        return bool((np.diff(self.times) > 0).all())

    def is_reliable(self) -> Array:
        """Return which rows have the status ok, or are mirrored and were aligned flipped."""
        return np.asarray(
            (self.status == Status.ok) | (self.status == Status.mirrored) & self.flipped
        )

    def get_modelled_mask(self) -> Array:
        return is_modelled(self.status, self.flipped)

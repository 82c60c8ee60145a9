"""pandas data frames in HDF5 files, read without executing the pickles that they contain."""

import io
import pickle
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..atomic_writes import replace_atomically
from ..csv_tables import LARGEST_FILE
from ..input_protection import register_inputs
from ..readers.base import import_optional

type Label = tuple[str | int, ...]  # a value for each level of an index

KEY = "df_with_missing"  # DeepLabCut's name for the frame


@dataclass(frozen=True)
class DataFrame:
    level_names: list[str]  # of the column index
    columns: list[Label]
    index: list[Label]
    values: Array  # (rows, columns)


class _DataUnpickler(pickle.Unpickler):
    """Loads only built-in containers, strings and numbers: a pickle needs a global to run code."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise Error(f"it holds a pickled {module}.{name}, which is not loaded; use the CSV file")


def _load_attribute(node: Any, name: str) -> Any:
    return _DataUnpickler(io.BytesIO(node._v_attrs[name])).load()


def _read_array(node: Any) -> Array:
    if node._c_classid == "VLARRAY":
        raise Error("its values are pickled objects, which are not loaded; use the CSV file")
    if node.size_in_memory > LARGEST_FILE:
        raise Error(f"its data are past the limit of {LARGEST_FILE:,} bytes")
    return np.asarray(node.read())


def _decode_labels(values: Array) -> list[str]:
    return [item.decode() if isinstance(item, bytes) else str(item) for item in values.tolist()]


def _read_index(group: Any, key: str) -> list[Label]:
    """Return the labels of an axis or a block in pandas' fixed format."""
    if group._v_attrs[f"{key}_variety"] != "multi":
        return [(label,) for label in _decode_labels(_read_array(group[key]))]
    levels = []
    for level in range(group._v_attrs[f"{key}_nlevels"]):
        labels = _decode_labels(_read_array(group[f"{key}_level{level}"]))
        levels.append([labels[code] for code in _read_array(group[f"{key}_label{level}"])])
    return list(zip(*levels, strict=True))


def _read_group(group: Any) -> DataFrame:
    if group._v_attrs["pandas_type"] == "frame_table":
        table, block_names = _read_array(group.table), _load_attribute(group, "values_cols")
        level_names = _load_attribute(group, "info")[1].get("names", [])
        columns = _load_attribute(group, "non_index_axes")[0][1]
        index: list[Label] = [(label,) for label in _decode_labels(table["index"])]
        blocks = [(_load_attribute(group.table, f"{n}_kind"), table[n]) for n in block_names]
    else:
        columns, index = _read_index(group, "axis0"), _read_index(group, "axis1")
        level_count = getattr(group._v_attrs, "axis0_nlevels", 0)
        level_names = [group[f"axis0_level{n}"]._v_attrs["name"] for n in range(level_count)]
        blocks = [
            (_read_index(group, f"block{n}_items"), _read_array(group[f"block{n}_values"]))
            for n in range(group._v_attrs["nblocks"])
        ]
    # pandas stores the columns of each data type as one block.
    by_column = {
        label: values
        for labels, block in blocks
        for label, values in zip(labels, block.T, strict=True)
    }
    values = np.column_stack([by_column[label] for label in columns]).astype(float)
    return DataFrame(list(map(str, level_names)), columns, index, values)


def read_frame(path: Path) -> DataFrame:
    register_inputs([path])
    tables = import_optional("tables", "hdf5")
    path.stat()  # for the operating system's message, if the file is missing
    if not tables.is_hdf5_file(path):
        raise Error("it is not an HDF5 file")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            tables.open_file(path, allow_pickle=False) as file,
        ):
            for group in file.root._v_groups.values():
                if getattr(group._v_attrs, "pandas_type", None) in ("frame", "frame_table"):
                    return _read_group(group)
    except tables.HDF5ExtError:
        raise Error("the HDF5 file is truncated or damaged") from None
    raise Error("it holds no DeepLabCut table; from SLEAP, export the analysis CSV")


def write_frame(path: Path, frame: DataFrame) -> None:
    try:
        pandas = import_optional("pandas", "hdf5")
        import_optional("tables", "hdf5")
    except Error:
        raise Error(f"{path}: install autoaam with its 'hdf5' extra to write .h5 files") from None
    is_flat = len(frame.index[0]) == 1
    table = pandas.DataFrame(
        frame.values,
        [label for (label,) in frame.index]
        if is_flat
        else pandas.MultiIndex.from_tuples(frame.index),
        pandas.MultiIndex.from_tuples(frame.columns, names=frame.level_names),
    )
    # PyTables warns about each attribute that pandas pickles.
    with replace_atomically(path) as partial, warnings.catch_warnings(action="ignore"):
        table.to_hdf(partial, key=KEY, mode="w")

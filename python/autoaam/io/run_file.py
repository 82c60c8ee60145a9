"""run.npz: the results of a run, without its model and annotations. It contains no pickle."""

import json
import math
import zipfile
import zlib
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.lib import format as npy_format

from .._core import Error
from ..datatypes.arrays import Array
from ..datatypes.status import Status
from ..datatypes.table import Table
from ..model import Model
from ..run import Run, Summary
from .atomic_writes import RUN_FILE
from .input_protection import register_inputs, register_run_inputs
from .project.migration import migrate_inputs
from .readers.base import add_error_context

VERSION = 2  # version 1 had no annotation store beside it
POINT_ARRAYS = {  # the run's attribute for each stored key
    "own_points": "located_points",
    "mesh_points": "mesh_points",
    "point_uncertainty": "point_uncertainty",
    "point_visibility": "point_visibility",
}
MAX_COMPRESSION_RATIO = 100  # `write_run` does not compress, but another tool may have


class Details(msgspec.Struct):
    """The JSON part of the file."""

    version: int
    sequence: bool
    notes: list[str]
    inputs: dict[str, Any]
    scales: dict[str, float]
    marked: list[str]
    previews: list[tuple[int, int]]  # row and byte count
    model: int | None = None
    left_out: dict[str, list[tuple[float, float]]] = {}
    hidden: dict[str, list[bool]] = {}
    point_ids: list[int] = []
    inherits_points: bool = False
    trained_example_count: int = 0
    decisions: list[str] = []


def _to_array(data: bytes) -> Array:
    return np.frombuffer(data, np.uint8)


def _compute_signature(model: Model) -> int:
    """Return a checksum that distinguishes the models of two builds, whatever their points."""
    pcas = model.core.shape, model.core.appearance.pca
    arrays = [model.mesh.vertices, *(part for pca in pcas for part in (pca.mean, pca.variances))]
    return zlib.crc32(b"".join(array.tobytes() for array in arrays))


def write_run(path: Path, run: Run) -> None:
    details = Details(
        VERSION,
        run.sequence,
        run.notes,
        run.inputs,
        run.scales,
        list(run.marks),
        [(index, len(data)) for index, data in run.previews.items()],
        _compute_signature(run.model),
        {name: positions.tolist() for name, positions in run.left_out.items()},
        {name: is_hidden.tolist() for name, is_hidden in run.hidden.items()},
        run.point_ids,
        run.inherits_points,
        run.trained_example_count,
        run.decisions,
    )
    arrays: dict[str, Any] = {field.name: getattr(run.table, field.name) for field in fields(Table)}
    if run.summary:
        arrays |= {"unaligned_mean": run.summary.unaligned_mean, "curve": run.summary.curve}
    arrays |= {
        key: value
        for key, name in POINT_ARRAYS.items()
        if (value := getattr(run, name)) is not None
    }
    with path.open("wb") as file:
        np.savez(
            file,
            details=_to_array(json.dumps(msgspec.structs.asdict(details)).encode()),
            previews=_to_array(b"".join(run.previews.values())),
            marks=np.array(list(run.marks.values())),
            **arrays,
        )


def _read_array(archive: zipfile.ZipFile, name: str, file_size: int) -> Array:
    """Read the member `name`, after checking that the file can hold the size in its header."""
    with archive.open(name) as member:
        npy_format.read_magic(member)
        shape, _, dtype = npy_format.read_array_header_1_0(member)
        byte_count = math.prod(shape) * dtype.itemsize
        if byte_count > min(archive.getinfo(name).file_size, MAX_COMPRESSION_RATIO * file_size):
            raise Error(f"the file is too small for the shape {shape} of {name}")
        member.seek(0)
        return npy_format.read_array(member)


def _read_details(array: Array) -> Details:
    values = json.loads(array.tobytes())
    if values["version"] > VERSION:
        raise Error(
            f"the run has format version {values['version']}, but this release reads up to "
            f"version {VERSION}; upgrade autoaam"
        )
    return msgspec.convert(values, Details)


def _check_arrays(arrays: dict[str, Array], details: Details, model: Model) -> None:
    """Raise Error unless the arrays have consistent shapes, types and values."""
    row_count, marks = len(arrays["names"]), arrays["marks"]
    point_count = marks.shape[1] if details.marked else len(details.point_ids) or len(model.points)
    expected: dict[str, tuple[str, tuple[int, ...]]] = {
        "index": ("iu", (row_count,)),
        "names": ("U", (row_count,)),
        "sizes": ("iu", (row_count, 2)),
        "flipped": ("b", (row_count,)),
        "status": ("iu", (row_count,)),
        **dict.fromkeys(("times", "confidence", "rms_error"), ("f", (row_count,))),
        "shapes": ("f", (row_count, len(model.mesh.vertices), 2)),
        "appearance_params": ("f", (row_count, model.appearance_modes)),
        "marks": ("f", (len(details.marked), point_count, 2) if details.marked else (0,)),
        **dict.fromkeys(("own_points", "mesh_points"), ("f", (row_count, point_count, 2))),
        **dict.fromkeys(("point_uncertainty", "point_visibility"), ("f", (row_count, point_count))),
    }
    for name, (kinds, shape) in expected.items():
        if name in arrays and (arrays[name].dtype.kind not in kinds or arrays[name].shape != shape):
            raise Error(
                f"the array {name} has type {arrays[name].dtype} and shape {arrays[name].shape}, "
                f"but the run needs shape {shape}; build again"
            )
    lengths = {*map(len, details.left_out.values()), *map(len, details.hidden.values())}
    conditions = {
        "names": row_count and {*details.marked, *details.hidden} <= {*arrays["names"].tolist()},
        "status": np.isin(arrays["status"], list(Status)).all(),
        "sizes": (arrays["sizes"] > 0).all(),
        "shapes": np.isfinite(arrays["shapes"]).all(),
        "previews": all(0 <= row < row_count for row, _ in details.previews),
        "point_ids": len(details.point_ids) in (0, point_count),
        "left_out or hidden": lengths <= {point_count},
    }
    for name, is_valid in conditions.items():
        if not is_valid:
            raise Error(f"the values of {name} are inconsistent with the run; build again")


def read_run(path: Path, model: Model) -> Run:
    with add_error_context(path), zipfile.ZipFile(path) as archive:
        arrays = {
            name.removesuffix(".npy"): _read_array(archive, name, path.stat().st_size)
            for name in archive.namelist()
        }
        details = _read_details(arrays["details"])
        if details.model not in (None, _compute_signature(model)):
            raise Error("the model beside it is not the one that it was made with; build again")
        _check_arrays(arrays, details, model)
        previews, data, start = {}, arrays["previews"].tobytes(), 0
        for index, length in details.previews:
            previews[index] = data[start : start + length]
            start += length
        return Run(
            model,
            Table(*(arrays[field.name] for field in fields(Table))),
            details.sequence,
            previews,
            Summary(arrays["unaligned_mean"], arrays["curve"]) if "curve" in arrays else None,
            details.notes,
            migrate_inputs(details.inputs),
            dict(zip(details.marked, arrays["marks"], strict=True)),
            details.scales,
            {name: np.array(positions) for name, positions in details.left_out.items()},
            located_points=arrays.get("own_points"),
            mesh_points=arrays.get("mesh_points"),
            point_uncertainty=arrays.get("point_uncertainty"),
            point_visibility=arrays.get("point_visibility"),
            hidden={name: np.array(flags) for name, flags in details.hidden.items()},
            inherits_points=details.inherits_points,
            point_ids=details.point_ids,
            trained_example_count=details.trained_example_count,
            decisions=details.decisions,
        )


def register_file_and_run(path: Path) -> None:
    """Protect a file that is being read, and the run that it is part of, if any."""
    register_inputs([path])
    directory = path.resolve().parent
    if (directory / RUN_FILE).exists():
        # A damaged run must not prevent reading a valid file in its directory.
        with (
            suppress(Error),
            add_error_context(directory),
            zipfile.ZipFile(directory / RUN_FILE) as archive,
        ):
            array = _read_array(archive, "details.npy", (directory / RUN_FILE).stat().st_size)
            register_run_inputs(migrate_inputs(_read_details(array).inputs))

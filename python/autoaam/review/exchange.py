"""Uploads and downloads of landmark files. They pass through a temporary directory."""

import io
import os
import sys
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from .._core import Error
from ..io import transfer
from ..io.atomic_writes import OUTPUT_MARKER, is_contained_path
from ..io.csv_tables import as_text, format_decimal, write_csv_table
from ..io.marks import BY_SUFFIX, read_marks, write_points
from ..io.marks.tables import BASE_COLUMNS
from ..io.project.importing import drop_predictions, import_marks
from ..io.project.reading import get_marks
from .edits import MarkChange, to_edit
from .session import Session

ANNOTATIONS_FORMAT = "marks"  # the user's annotations, without predictions


class Upload(Struct, forbid_unknown_fields=True, rename="camel"):
    files: dict[str, bytes]  # by path within the chosen directory
    origin: int | None = None
    y_axis: str | None = None


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes
    notes: list[str]


def import_upload(session: Session, upload: Upload) -> tuple[list[MarkChange], list[str]]:
    """Import the marks of one or more files. Return the changes, and notes for the user."""
    with TemporaryDirectory() as temporary_directory:
        paths = []
        for name, data in upload.files.items():
            # On Windows, a reserved name such as NUL or COM1 opens a device.
            is_reserved = sys.platform == "win32" and os.path.isreserved(name)
            if is_reserved or not is_contained_path(name) or not name.isprintable():
                raise Error(f"{name!r} is not a file's name")
            paths.append(path := Path(temporary_directory, name))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        path = paths[0] if len(paths) == 1 else Path(temporary_directory)
        try:
            marks = read_marks(path, session.get_name_index(), upload.origin, upload.y_axis)
        except Error as error:
            text = str(error).replace(temporary_directory + os.sep, "")
            raise Error(text.replace(temporary_directory, "the files")) from None
        if run := session.trainer.get_current_run():
            marks = drop_predictions(marks, transfer.get_predictions(run))
        with session.store.transaction("edit") as editor:
            binding = session.bind_images(editor.result)
            notes = import_marks(
                editor,
                marks,
                binding,
                source=session.source,
                model=run.model if run else None,
                is_sequence=session.sequence,
            )
    return to_edit(editor.changes, binding).changes, notes


def _write_annotations(path: Path, session: Session) -> None:
    annotations = session.store.get_annotations()
    marks = get_marks(annotations, session.bind_images(annotations))
    rows = [
        [as_text(image), as_text(name), *cells, marks.sources[image][column]]
        for column, name in enumerate(marks.names)  # a reader takes the point order from the rows
        for image, positions in marks.points.items()
        if any(cells := list(map(format_decimal, positions[column]))) or marks.hidden[image][column]
    ]
    write_csv_table(path, [[*BASE_COLUMNS, "source"], *rows])


def export_points(session: Session, format: str) -> Download:
    """A format with a file for each image is returned as one zip file."""
    suffix = next((suffix for suffix, name in BY_SUFFIX.items() if name == format), ".csv")
    with TemporaryDirectory() as temporary_directory:
        if format == ANNOTATIONS_FORMAT:
            _write_annotations(path := Path(temporary_directory, "marks.csv"), session)
            return Download(path.name, path.read_bytes(), [])
        session.trainer.wait_until_current()
        if (run := session.trainer.get_current_run()) is None:
            raise Error("there are no predicted points yet; build first")
        path = Path(temporary_directory, "points" + suffix)
        notes = write_points(
            path, replace(transfer.build_landmark_table(run, None), portable=True), format
        )
        if session.trainer.is_outdated():
            notes.append("Your latest marks were applied to the saved meshes, without training.")
        if path.is_file():
            return Download(path.name, path.read_bytes(), notes)
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(path.rglob("*")):
                if file.name != OUTPUT_MARKER:
                    archive.write(file, file.relative_to(path))
        return Download(f"points-{format}.zip", buffer.getvalue(), notes)

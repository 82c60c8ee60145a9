"""A run's directory.

New results are written to a hidden directory inside it, and renaming that directory commits them.
They then move into place one by one; if that is interrupted, the next load or save completes it.
A load or save holds a lock on the run directory. The annotation store has its own transactions.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ._core import Error
from .annotations.merging import copy_annotations, merge_annotation_sets
from .annotations.store import STORE_FILE, AnnotationStore
from .annotations.values import AnnotationSet
from .execution.context import run_concurrently
from .io import checkpoint
from .io.atomic_writes import (
    LEGACY_REVIEW_FILE,
    RUN_FILE,
    RUN_FILES,
    report_write_errors,
    sync_file,
)
from .io.input_protection import register_run_inputs
from .io.locking import lock_directory
from .io.project.migration import has_legacy_points, migrate_annotations, migrate_run
from .io.project.reading import bind_run, get_image_values
from .io.run_file import read_run, write_run
from .model import Model, load
from .run import Run
lazy from .io.codes import write_codes
lazy from .io.project.examples import update_point_layout
lazy from .report import render_report

PARTIAL, READY = ".autoaam-partial", ".autoaam-ready"

ResultsStamp = tuple[int, ...]  # changes with every save; empty if there are no results


@contextmanager
def _lock_directory(run_directory: Path) -> Iterator[None]:
    with lock_directory(run_directory):
        _commit_pending_save(run_directory)
        yield


def _commit_pending_save(run_directory: Path) -> None:
    if (ready := run_directory / READY).is_dir():
        with report_write_errors(run_directory):
            for name in RUN_FILES:
                if (ready / name).exists():
                    (ready / name).replace(run_directory / name)
            ready.rmdir()


def has_results(run_directory: Path) -> bool:
    return (run_directory / RUN_FILE).exists() or (run_directory / READY).exists()


def is_run_directory(path: Path) -> bool:
    """Return whether `path` has results or annotations."""
    names = STORE_FILE, LEGACY_REVIEW_FILE
    return has_results(path) or any((path / name).is_file() for name in names)


def get_results_stamp(run_directory: Path) -> ResultsStamp:
    try:
        status = (run_directory / RUN_FILE).stat()
    except FileNotFoundError, NotADirectoryError:
        return ()
    return status.st_ino, status.st_mtime_ns


def check_run_directory(run_directory: Path) -> None:
    """Refuse a path where saving would overwrite something that is not a run."""
    if run_directory.exists() and not run_directory.is_dir():
        raise Error(f"{run_directory}: this is a file, but a run needs a directory")
    if run_directory.exists():
        with report_write_errors(run_directory), _lock_directory(run_directory):
            existing = [name for name in RUN_FILES if (run_directory / name).exists()]
        if existing and RUN_FILE not in existing:
            raise Error(
                f"{run_directory / existing[0]}: this is not part of a run, and would be "
                "overwritten; name another directory"
            )


def _read_results(run_directory: Path) -> Run:
    return read_run(run_directory / RUN_FILE, load(run_directory / "model.aam"))


def load_annotations(run_directory: Path) -> AnnotationSet:
    """Return the annotations in `run_directory`, which need not exist."""
    if not is_run_directory(run_directory):
        return AnnotationSet()
    with _lock_directory(run_directory):
        stored = AnnotationStore(run_directory).read()
        return stored or migrate_annotations(run_directory, _read_results)


def _create_store(run_directory: Path) -> AnnotationStore:
    store = AnnotationStore(run_directory)
    if store.read() is None:
        migrated = migrate_annotations(run_directory, _read_results)
        with store.transaction("metadata", create=True) as editor:
            copy_annotations(editor, migrated)
    return store


def open_store(run_directory: Path) -> AnnotationStore:
    """Return the store of `run_directory`. A new one gets the annotations of an old run there."""
    with report_write_errors(run_directory):
        run_directory.mkdir(parents=True, exist_ok=True)
        with _lock_directory(run_directory):
            return _create_store(run_directory)


def copy_run(run_directory: Path, output_directory: Path) -> None:
    """Copy the results and the annotations, with their history, to a directory without a run."""
    with report_write_errors(output_directory), _lock_directory(run_directory):
        (partial := output_directory / PARTIAL).mkdir(parents=True, exist_ok=True)
        if (store := AnnotationStore(run_directory)).read() is not None:
            store.copy_to(output_directory)
        elif (run_directory / LEGACY_REVIEW_FILE).exists():
            shutil.copyfile(
                run_directory / LEGACY_REVIEW_FILE, output_directory / LEGACY_REVIEW_FILE
            )
        for name in RUN_FILES:
            if (run_directory / name).exists():
                sync_file(shutil.copyfile(run_directory / name, partial / name))
        partial.rename(output_directory / READY)


def _write_summaries(run: Run, directory: Path, threads: int) -> None:
    write_codes(directory / "codes.csv", run)
    report = render_report(run, threads)
    (directory / "report.html").write_text(report, encoding="utf-8", errors="replace")


def _write_model(model: Model, path: Path) -> None:
    model.core.save(path)
    sync_file(path)


def save_run(
    run: Run, path: str | PathLike[str], threads: int, *, expected_stamp: ResultsStamp | None = None
) -> bool:
    """Replace the results in `path`, and merge the run's unsaved annotations into its store.

    With `expected_stamp`, return False instead if another process has saved results since.
    """
    run_directory = Path(path)
    check_run_directory(run_directory)
    partial = run_directory / PARTIAL
    if expected_stamp is None:
        with report_write_errors(run_directory):
            run_directory.mkdir(parents=True, exist_ok=True)
    with report_write_errors(run_directory), _lock_directory(run_directory):
        if expected_stamp not in (None, get_results_stamp(run_directory)):
            return False
        try:
            shutil.rmtree(partial, ignore_errors=True)  # of a save that was killed
            partial.mkdir()
            # The model is written to the disk while the report is rendered.
            run_concurrently(
                lambda: _write_summaries(run, partial, threads),
                lambda: _write_model(run.model, partial / "model.aam"),
                threads=2,
            )
            with _create_store(run_directory).transaction("import") as editor:
                stored_ids = merge_annotation_sets(editor, run.annotations, bind_run(run))
            point_ids = [stored_ids[point] for point in run.point_ids]
            write_run(partial / RUN_FILE, replace(run, point_ids=point_ids))
            for name in RUN_FILES:
                sync_file(partial / name)
            partial.rename(run_directory / READY)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
        _commit_pending_save(run_directory)
        checkpoint.discard_checkpoint(run_directory)
    return True


def update_model_point_names(run: Run) -> Run:
    """Return `run` with the current names and layout of its points in its model."""
    names = list(map(run.annotations.get_point_name, run.point_ids))
    if len(names) != len(run.model.points):
        return run
    if names != run.model.point_names:
        run = replace(run, model=run.model.changed(point_names=names))
    return update_point_layout(run)


def load_run(path: str | PathLike[str]) -> Run:
    """Return the saved results with the current annotations, which may be newer."""
    run_directory = Path(path)
    if not has_results(run_directory):
        raise Error(f"{run_directory}: this is not a run: it has no {RUN_FILE}")
    with _lock_directory(run_directory):
        run = _read_results(run_directory)
        register_run_inputs(run.inputs)
        annotations = AnnotationStore(run_directory).read()
        if annotations is None:
            return migrate_run(run_directory, run)
        if has_legacy_points(run):
            run = migrate_run(run_directory, run)
    run = replace(run, annotations=annotations)
    run = replace(run, scales=get_image_values(annotations.scales, bind_run(run)))
    return update_model_point_names(run)

"""Opening a review: a run or an input without results, with its annotation store."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._core import Error
from ..annotations.images import ImageBinding, ImageIndex
from ..annotations.store import AnnotationStore
from ..annotations.values import AnnotationSet
from ..imaging.source import Source
from ..io import arguments, transfer
from ..io.arguments import get_source_notes, open_source
from ..io.name_matching import ImageNameIndex
from ..io.project.current_input import CurrentInput, open_current_input
from ..io.project.reading import bind_images, describe_detached
from ..io.readers.base import ReadOptions
from ..run import Run
from ..saving import (
    check_run_directory,
    copy_run,
    get_results_stamp,
    has_results,
    is_run_directory,
    load_annotations,
    load_run,
    open_store,
)
from .images import ImageCache, create_reader
from .trainer import MOVED_IMAGES_HINT, Trainer


@dataclass(frozen=True)
class Session:
    run_directory: Path
    image_index: ImageIndex  # the page identifies an image by its index here
    inputs: Mapping[str, Any]  # with the fingerprints of the images, as in a run
    sequence: bool
    source: Source | None  # None if the images are not available
    images: ImageCache
    store: AnnotationStore
    trainer: Trainer
    notes: list[str]
    is_repeat: bool = False  # a second marking, which is never built

    @property
    def image_names(self) -> Sequence[str]:
        return self.image_index.names

    def bind_images(self, annotations: AnnotationSet) -> ImageBinding:
        return ImageBinding(annotations.get_image_keys(), self.image_index)

    def get_name_index(self) -> ImageNameIndex:
        if self.source is not None:
            return arguments.index_source_names(self.source, self.inputs, self.sequence)
        assert self.trainer.run is not None
        return transfer.index_run_names(self.trainer.run)


def _open_run_input(run: Run, paths: list[Path] | None, notes: list[str]) -> CurrentInput | None:
    try:
        current = open_current_input(run, paths)
    except Error as error:
        reason = str(error).partition(";")[0]  # its remedy is an option of other commands
        if paths is not None:
            raise Error(f"the run at -o is not of this input ({reason}); name another") from None
        notes.append(
            f"Only the run's small copies can be shown, and it cannot be updated ({reason}); "
            f"{MOVED_IMAGES_HINT}"
        )
        return None
    notes += current.describe_changes(run)
    return current


def _open_new_input(run_directory: Path, paths: list[Path] | None) -> CurrentInput:
    annotations = load_annotations(run_directory)
    stored_paths = annotations.properties.input_paths
    if not (paths or stored_paths):
        raise Error(f"{run_directory}: it has marks but no results; {MOVED_IMAGES_HINT}")
    source, inputs = open_source(paths or stored_paths, ReadOptions())
    if not source.names:
        raise Error(f"{source.label}: it holds no images")
    if annotations.annotations and not bind_images(annotations, source.names, inputs).keys:
        raise Error(f"{run_directory}: this holds marks for other images; name another with -o")
    return CurrentInput(source, inputs)


@contextmanager
def open_session(
    path: Path, output_directory: Path | None, threads: int | None = None
) -> Iterator[Session]:
    """`path` is a run or an input. Annotations that are in the output directory are resumed."""
    is_run = is_run_directory(path)
    run_directory = output_directory or (path if is_run else Path(f"{path.resolve().stem}-run"))
    check_run_directory(run_directory)
    if is_run and run_directory.resolve() != path.resolve():
        if is_run_directory(run_directory):
            raise Error(
                f"{run_directory}: this holds earlier work; review it by itself, or name another"
            )
        copy_run(path, run_directory)
    paths, notes = None if is_run else [path.absolute()], list[str]()
    stamp = get_results_stamp(run_directory)
    if run := load_run(run_directory) if has_results(run_directory) else None:
        current = _open_run_input(run, paths, notes)
        is_unchanged = current is None or current.new_names is None
        names = current.source.names if current and not is_unchanged else run.names
        inputs, sequence = current.inputs if current else run.inputs, run.sequence
    else:
        current, is_unchanged = _open_new_input(run_directory, paths), True
        names, inputs, sequence = current.source.names, current.inputs, current.source.sequence
    source = current.source if current else None
    notes += get_source_notes(source)
    images = ImageCache(
        names, create_reader(current) if current else None, run if is_unchanged else None
    )

    store = open_store(run_directory)
    if run is None:
        with store.transaction("metadata") as editor:
            editor.set_value("properties", "input_paths", inputs["paths"])
    annotations = store.get_annotations()
    binding = bind_images(annotations, names, inputs)
    notes += describe_detached(annotations, binding)
    trainer = Trainer(
        run_directory, store, run, stamp, paths, is_input_changed=not is_unchanged, threads=threads
    )
    with trainer:
        yield Session(
            run_directory, binding.images, inputs, sequence, source, images, store, trainer, notes
        )

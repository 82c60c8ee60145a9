"""A second, blind marking of a run's marked images, for `validate --repeat-marks`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .._core import Error
from ..imaging.subset import SubsetSource
from ..io.arguments import open_run_source
from ..io.project.current_input import CurrentInput
from ..io.project.reading import bind_images, bind_run, get_training_marks
from ..saving import has_results, load_annotations, load_run, open_store
from .images import ImageCache, create_reader
from .session import Session
from .trainer import Trainer

REPEAT_DIRECTORY = "repeat"  # within the run


@contextmanager
def open_repeat_session(run_directory: Path, output_directory: Path | None) -> Iterator[Session]:
    """The marks go to a store of their own, which has the run's points and none of its marks."""
    run, directory = load_run(run_directory), output_directory or run_directory / REPEAT_DIRECTORY
    if has_results(directory) or load_annotations(directory).properties.input_paths:
        raise Error(f"{directory}: this is a run, but repeated marks need their own directory")
    training = get_training_marks(run.annotations, bind_run(run))
    if not (marks := training.drop_examples(training.marks)):
        raise Error(f"{run_directory}: --repeat needs marked images, and the run has none")
    source, store = SubsetSource(open_run_source(run), marks), open_store(directory)
    with store.transaction("metadata") as editor:
        marked_points = set[int]().union(*editor.result.annotations.values())
        for point in training.point_ids:
            editor.set_value("point_names", point, run.annotations.get_point_name(point))
        unmarked = [point for point in training.point_ids if point not in marked_points]
        editor.set_value("properties", "declared_points", unmarked)
        for name in ("curves", "outlines"):
            editor.set_value("properties", name, getattr(run.annotations.properties, name))
    index = bind_images(editor.result, source.names, run.inputs).images
    images = ImageCache(source.names, create_reader(CurrentInput(source, run.inputs)), None)
    notes = [
        "Mark these images again; your first marks are not shown. Then give validate the option "
        f"--repeat-marks {directory}"
    ]
    trainer = Trainer(directory, store, None, (), None, is_input_changed=False)
    with trainer:
        yield Session(
            directory, index, run.inputs, run.sequence, source, images, store, trainer, notes, True
        )

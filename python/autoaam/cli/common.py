"""Options and output that the commands share. Heavy modules are imported only when one runs."""

import logging
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
lazy from concurrent.futures import Executor

import click
from click import argument, option
lazy from rich.console import Console
lazy from rich.progress import Progress

lazy from .._core import Error
lazy from ..execution.context import resolve_thread_count
lazy from ..io.arguments import resolve_marks_argument
lazy from ..io.input_protection import begin_operation
lazy from ..io.marks import Marks
lazy from ..io.run_file import register_file_and_run
lazy from ..io.transfer import RUN_MARKS_ONLY, CrossValidated, index_run_names
lazy from ..model import Model, load
lazy from ..project import open_run
lazy from ..run import Run
lazy from ..validation.cross_validation import cross_validate

PATH = click.Path(path_type=Path, readable=False)  # the readers report invalid paths
NAME = "An image's name or a frame's number."

inputs = argument(
    "inputs",
    type=PATH,
    nargs=-1,
    required=True,
    metavar="INPUT...",
    help="A directory, image files, videos or stacks.",
)
run_directory = argument(
    "run_directory", type=PATH, metavar="RUN", help="A directory that build, fit or review wrote."
)
model_file = argument("model", type=PATH, help="A model file, or a run's directory.")
marks_file = argument(
    "marks",
    type=PATH,
    required=False,
    help="A landmark file or a directory of them. By default, the run's annotations.",
)
output = option("-o", "--output", type=PATH, required=True, help="The output path.")
order = option(
    "--sequence/--unordered",
    default=None,
    help="Whether the images are in time order. By default, videos and stacks are.",
)
boxes = option(
    "--boxes",
    type=PATH,
    help="A CSV file of image,x,y,width,height, with a row for each specimen's box.",
)
max_instances = option(
    "--max-instances",
    type=int,
    metavar="N",
    help="Detect up to N specimens in each image. They are named like plate.jpg#2.",
)
start = option("--start", type=int, help="The index of the first frame or file to use, from 0.")
stop = option("--stop", type=int, help="The index of the first frame or file to omit.")
time_axis = option("--time-axis", type=int, help="The axis of a NIfTI or TIFF volume that is time.")
volume_slice = option(
    "--slice", type=int, help="The slice of a DICOM, NIfTI or TIFF input, from 0."
)
channel = option("--channel", type=int, help="The channel of an OME or ImageJ TIFF, from 0.")
threads = option(
    "--threads",
    type=int,
    help="The thread count; every core by default. It does not affect results.",
)
origin = option(
    "--origin", type=int, help="The first pixel's coordinate in the marks file: 1 or 0."
)
y_axis = option("--y-axis", help="The direction of y in the marks file: up or down.")
images = option(
    "--input",
    "images",
    type=PATH,
    multiple=True,
    callback=lambda _context, _option, paths: paths or None,
    help="The run's images, if they have moved.",
)
features = option(
    "--features", help="gradients (the default), or dinov2 for clutter and varied specimens."
)
weights = option(
    "--weights", type=PATH, help="A directory with DINOv2's weights, instead of downloading them."
)
verbose = option(
    "--verbose",
    is_flag=True,
    expose_value=False,
    callback=lambda _context, _parameter, is_enabled: _enable_logging() if is_enabled else None,
    help="Log each decision, such as how long a network is trained.",
)
scheduler = option(
    "--scheduler",
    metavar="ADDRESS",
    help="Run on this Dask scheduler. Its workers must see the same files.",
)
batches = option(
    "--batch",
    "batches",
    type=PATH,
    multiple=True,
    metavar="RUN",
    help="Another run with the same points, to analyse together. May be repeated.",
)
predicted_only = option(
    "--predicted-only",
    is_flag=True,
    help="Replace the marks with cross-validated predictions, so that all points are predicted.",
)
seed = option("--seed", type=int, help="The seed of the random generator; 0 by default.")

Images = Sequence[Path] | None


class Commands(click.Group):
    """A command group whose help lists the commands in insertion order."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        # Decoders warn about non-standard metadata, which the user cannot act on.
        warnings.filterwarnings("ignore", module=r"(pydicom|PIL|pillow_heif|nibabel)\b")
        with begin_operation(), warnings.catch_warnings():
            warnings.showwarning = lambda text, *_, **__: click.echo(f"autoaam: {text}", err=True)
            return super().invoke(ctx)


def drop_unset_options(**options: Any) -> dict[str, Any]:
    """The options that the user set. The others keep the defaults of the Python interface."""
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def show_progress() -> Iterator[Callable[[str, float], None]]:
    if not sys.stderr.isatty():
        yield lambda stage, done: None
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda stage, done: bar.update(task, description=stage, completed=min(done, 0.99))


@contextmanager
def connect_executor(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise Error("--scheduler needs Dask; install autoaam with its 'dask' extra") from None
    try:
        _, port = get_address_host_port(address)
    except ValueError, NotImplementedError:
        port = 0
    if not 0 < port < 1 << 16:
        raise Error(f"--scheduler is {address!r}, but must be an address like tcp://HOST:8786")
    try:
        client = Client(address)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise Error(f"--scheduler {address}: cannot connect: {error}") from error
    with client:
        yield client.get_executor(pure=False)


def load_model(path: Path) -> Model:
    if path.is_dir():
        return open_run(path).model
    register_file_and_run(path)
    return load(path)


def load_marks(run: Run, path: Path | None, origin: int | None, y_axis: str | None) -> Marks | None:
    """Read the marks in a file. None selects the run's marks."""
    marks = resolve_marks_argument(path, index_run_names(run), origin, y_axis)
    for note in marks.notes:
        click.echo(note)
    return None if path is None else marks


def load_cross_validated(
    run: Run, run_directory: Path, marks: Path | None, images: Images, predicted_only: bool
) -> CrossValidated:
    """Return the predictions for --predicted-only, or None without that option."""
    if not predicted_only:
        return None
    if marks is not None:
        raise Error(RUN_MARKS_ONLY)
    with show_progress() as progress:
        return cross_validate(run, run_directory, images, resolve_thread_count(None), progress)


def load_batches(
    run_directories: tuple[Path, ...], predicted_only: bool
) -> list[tuple[Run, CrossValidated]]:
    """Return the runs of --batch, each with its predictions for --predicted-only."""
    return [
        (
            run := open_run(directory),
            load_cross_validated(run, directory, None, None, predicted_only),
        )
        for directory in run_directories
    ]


def resolve_image_key(run: Run, name: str | None) -> str:
    return run.names[0] if name is None else index_run_names(run).match(name)


def _enable_logging() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("autoaam").setLevel(logging.INFO)

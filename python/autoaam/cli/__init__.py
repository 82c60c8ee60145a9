"""The autoaam command."""

import gc
import logging
import os
import signal
import sys
from pathlib import Path
lazy from importlib import metadata

import click

from . import building, exporting, rendering, reviewing, validating
from .common import Commands
lazy from .. import _core
lazy from .._core import Error

COMMANDS = (
    building.demo,
    building.build,
    building.update,
    building.transfer,
    validating.validate,
    building.fit,
    building.info,
    reviewing.review,
    exporting.export,
    rendering.render,
)


@click.group(
    cls=Commands,
    commands=COMMANDS,
    invoke_without_command=True,
    context_settings={"show_default": True},
)
@click.option("--version", is_flag=True, help="Print the version.")
@click.option("--cmake-dir", is_flag=True, help="Print the directory for find_package(autoaam).")
def app(version: bool, cmake_dir: bool) -> None:
    """Build Active Appearance Models of images or video, and predict landmarks from a few marks."""
    if version:
        click.echo(metadata.version("autoaam"))
    if cmake_dir:
        click.echo(Path(_core.__file__).parent / "lib" / "cmake" / "autoaam")


def main() -> None:
    # NumPy's own threads would only busy-wait: the core has its own pool.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # imports create no garbage; this saves 22 ms, 3% of a transfer
    # tifffile logs each defect of a file; the error that follows reports it in one line.
    logging.getLogger("tifffile").disabled = True
    # With None, Click reads sys.argv, and on Windows expands the wildcards that the shell does not.
    arguments = None if sys.argv[1:] else ["--help"]
    try:
        status = app(args=arguments, prog_name="autoaam", standalone_mode=False)
    except MemoryError:
        status = "autoaam: there is not enough memory; try a lower --resolution"
    except (Error, OSError) as error:
        status = "autoaam: " + " ".join(str(error).splitlines())
    except click.ClickException as error:
        status = f"autoaam: {error.format_message()}"
    except click.Abort:
        status = 128 + signal.SIGINT
    # Skipping the collection at exit saves 70 ms of a transfer (10%) and 130 ms of a build (3%).
    # PyTorch needs that collection, or it reports leaks.
    if "torch" not in sys.modules:
        gc.freeze()
    sys.exit(status)

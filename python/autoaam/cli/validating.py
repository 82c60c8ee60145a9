"""autoaam validate"""

from pathlib import Path
from typing import Any

from click import command, echo, option

import autoaam

from . import common as c
lazy from ..io.atomic_writes import check_output_directory


@command
@c.run_directory
@c.output
@option("--table", type=c.PATH, help="A CSV file with a row for each image.")
@option("--group-column", metavar="NAME", help="The column of --table that has the groups.")
@option(
    "--repeat-marks",
    type=c.PATH,
    help="A second marking of marked images: a landmark file, or what review --repeat wrote.",
)
@c.images
@c.origin
@c.y_axis
@c.threads
@c.verbose
def validate(run_directory: Path, output: Path, **options: Any) -> None:
    """Compare cross-validated predictions with the manual marks."""
    check_output_directory(output)
    with c.show_progress() as progress:
        result = autoaam.validate_run(run_directory, progress=progress, **options)
    result.save(output)
    echo(f"Mean error: {result.mean_error_px:.2f} px on {result['image_count']} marked images")
    echo(result["conclusion"])
    for note in result["disputed_marks"]:
        echo(note)
    echo(f"Open {output / 'index.html'}")

"""autoaam review"""

from pathlib import Path
lazy import threading
lazy import webbrowser

from click import IntRange, argument, command, echo, option

from .common import PATH
lazy from ..review.repeat import open_repeat_session
lazy from ..review.server import serve_session
lazy from ..review.session import open_session


@command
@argument(
    "path", type=PATH, metavar="RUN_OR_INPUT", help="A run, or a directory of images or a video."
)
@option(
    "-o",
    "--output",
    type=PATH,
    metavar="RUN",
    help="The run to write. By default the one given, or the input's name with -run.",
)
@option(
    "--port", type=IntRange(0, 65535), default=0, help="The server's port; 0 selects a free one."
)
@option("--no-browser", is_flag=True, help="Only print the page's address.")
@option(
    "--repeat",
    is_flag=True,
    help="Mark the marked images a second time, into RUN/repeat, for validate --repeat-marks.",
)
@option("--threads", type=int, help="The thread count of updates; all cores but one by default.")
def review(
    path: Path, output: Path | None, port: int, no_browser: bool, repeat: bool, threads: int | None
) -> None:
    """Mark images and correct predictions on a local web page."""

    def print_address(address: str) -> None:
        echo(address)
        echo(
            f"Marks are saved in {session.run_directory} as you make them. Ctrl-C stops.", err=True
        )
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    opened = open_repeat_session(path, output) if repeat else open_session(path, output, threads)
    with opened as session:
        serve_session(session, port, print_address)

"""autoaam export"""

from pathlib import Path

from click import argument, group, option

import autoaam

from . import common as c

source = option("--from", "source", help=f"{c.NAME} The first by default.")


@group(cls=c.Commands)
def export() -> None:
    """Write a run's results for other programs."""


@export.command
@c.run_directory
@c.output
@option("--rigid", is_flag=True, help="Only translate, scale and rotate each image.")
@c.images
@option(
    "--layers",
    type=c.PATH,
    help="A directory or stack with another channel of each image, to warp instead.",
)
@option(
    "--labels",
    type=c.PATH,
    help="Like --layers, for label masks: with nearest-neighbour interpolation.",
)
def aligned(
    run_directory: Path,
    output: Path,
    rigid: bool,
    images: c.Images,
    layers: Path | None,
    labels: Path | None,
) -> None:
    """Write each image, warped to the base shape."""
    run = autoaam.open_run(run_directory, images=images)
    autoaam.export.aligned(run, output, rigid=rigid, images=images, layers=layers, labels=labels)


@export.command
@c.run_directory
@c.output
@c.images
def frames(run_directory: Path, output: Path, images: c.Images) -> None:
    """Write a video's frames, named as in the landmark files."""
    autoaam.export.frames(autoaam.open_run(run_directory), output, images=images)


@export.command
@c.run_directory
@c.output
def meshes(run_directory: Path, output: Path) -> None:
    """Write all meshes to one .npz file."""
    autoaam.export.meshes(autoaam.open_run(run_directory), output)


@export.command
@c.run_directory
@c.output
@source
@option("--format", help="flo (the default) or npy.")
def flow(run_directory: Path, output: Path, source: str | None, format: str | None) -> None:
    """Write the dense flow from one image to every other."""
    run = autoaam.open_run(run_directory)
    autoaam.export.flows(
        run, output, source=c.resolve_image_key(run, source), **c.drop_unset_options(format=format)
    )


@export.command
@c.run_directory
@argument("labels", type=c.PATH, help="A label image, with 0 for the background.")
@c.output
@source
def masks(run_directory: Path, labels: Path, output: Path, source: str | None) -> None:
    """Warp a label mask to every image, and write its areas."""
    run = autoaam.open_run(run_directory)
    autoaam.export.masks(run, output, labels, source=c.resolve_image_key(run, source))


@export.command
@c.run_directory
@argument("marks", type=c.PATH, help="A landmark file.")
@c.output
@option("--to", "target", required=True, help=c.NAME)
@option(
    "--from", "source", help="The source image; by default, the first aligned image with marks."
)
@c.origin
@c.y_axis
def points(
    run_directory: Path,
    marks: Path,
    output: Path,
    target: str,
    source: str | None,
    origin: int | None,
    y_axis: str | None,
) -> None:
    """Map the marks of one image to one other image."""
    run = autoaam.open_run(run_directory)
    loaded_marks = c.load_marks(run, marks, origin, y_axis)
    assert loaded_marks is not None
    aligned = run.table.get_modelled_mask()
    first = max(loaded_marks.points, key=lambda name: bool(aligned[run.index_of(name)]))
    autoaam.export.points(
        run,
        output,
        loaded_marks,
        c.resolve_image_key(run, source or first),
        c.resolve_image_key(run, target),
    )


@export.command
@c.run_directory
@c.marks_file
@c.output
@c.origin
@c.y_axis
def areas(
    run_directory: Path, marks: Path | None, output: Path, origin: int | None, y_axis: str | None
) -> None:
    """Write the area inside a contour, for every image."""
    run = autoaam.open_run(run_directory)
    autoaam.export.areas(run, output, c.load_marks(run, marks, origin, y_axis))


@export.command
@c.run_directory
@c.marks_file
@c.output
@c.predicted_only
@c.batches
@c.images
@c.origin
@c.y_axis
def scores(
    run_directory: Path,
    marks: Path | None,
    output: Path,
    predicted_only: bool,
    batches: tuple[Path, ...],
    images: c.Images,
    origin: int | None,
    y_axis: str | None,
) -> None:
    """Write centroid sizes and Procrustes shape scores."""
    run = autoaam.open_run(run_directory, images=images)
    cross_validated = c.load_cross_validated(run, run_directory, marks, images, predicted_only)
    loaded_marks = c.load_marks(run, marks, origin, y_axis)
    autoaam.export.scores(
        run,
        output,
        loaded_marks,
        cross_validated=cross_validated,
        batches=c.load_batches(batches, predicted_only),
    )


@export.command
@c.run_directory
@c.marks_file
@c.output
@option("--mesh/--no-mesh", default=True, help="Whether the mesh is drawn.")
@option("--contour", is_flag=True, help="Join all the points as one closed contour.")
@c.images
@c.origin
@c.y_axis
def overlay(
    run_directory: Path,
    marks: Path | None,
    output: Path,
    mesh: bool,
    contour: bool,
    images: c.Images,
    origin: int | None,
    y_axis: str | None,
) -> None:
    """Write an MP4 video that shows the mesh and the points."""
    run = autoaam.open_run(run_directory, images=images)
    loaded_marks = c.load_marks(run, marks, origin, y_axis)
    autoaam.export.overlay(run, output, loaded_marks, images=images, mesh=mesh, contour=contour)

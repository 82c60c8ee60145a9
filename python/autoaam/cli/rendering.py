"""autoaam render"""

import math
from functools import partial
from pathlib import Path
from typing import Any

import click
from click import IntRange, argument, echo, option

import autoaam

from . import common as c
from . import figures
lazy from ..render.caricatures import DEFAULT_SHAPE_FACTOR
lazy from ..render.motion import read_frame_codes

count_option = partial(option, type=IntRange(1, 10_000), help="The number of images.")
group = option("--group", metavar="GROUP", help="The images to average; all by default.")
shape = option("--shape", type=float, help="The fraction of the difference in shape; 1 by default.")
colour = option(
    "--colour", type=float, help="The fraction of the difference in colour; 1 by default."
)
from_codes = option(
    "--from-codes", is_flag=True, help="Draw from the model's codes, without the images."
)
EXAGGERATION = "The factor on the difference from the average shape."


@click.group(cls=c.Commands)
def render() -> None:
    """Draw averages, morphs, caricatures and shape diagrams.

    The output is a .png, .jpg or .tif with all side by side, a .gif or .mp4, or a directory. A
    GROUP is comma-separated names and patterns, a .txt file of them, or COLUMN=VALUE with --table.
    """


def _reject_options(reason: str, **options: Any) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise autoaam.Error(f"--{name} {reason}")


def _require_images(**options: Any) -> None:
    _reject_options(
        "needs the images: name a run's directory, and leave out --from-codes", **options
    )


@render.command
@c.model_file
@c.output
@group
@figures.table
@option("--texture", is_flag=True, help="Restore the contrast of fine texture.")
@option("--symmetric", is_flag=True, help="Average the left and right sides.")
@from_codes
@c.images
def average(
    model: Path,
    output: Path,
    group: str | None,
    table: Path | None,
    texture: bool,
    symmetric: bool,
    from_codes: bool,
    images: c.Images,
) -> None:
    """Draw the average of all images, or of a group."""
    if from_codes or not model.is_dir():
        _require_images(group=group, texture=texture, symmetric=symmetric)
        loaded = c.load_model(model)
        autoaam.render.save(loaded, [autoaam.render.average(loaded)], output)
        return
    run = autoaam.open_run(model)
    rows = autoaam.render.members(run, group, table)
    image = autoaam.render.average_image(
        run, rows, texture=texture, symmetric=symmetric, images=images
    )
    autoaam.render.write([image], output)
    echo(f"Averaged {len(rows)} of {len(run.names)} images", err=True)


@render.command
@c.run_directory
@argument("first", help=c.NAME)
@argument("second", help=c.NAME)
@c.output
@count_option("--steps", default=25)
@shape
@colour
@from_codes
@c.images
def morph(
    run_directory: Path,
    first: str,
    second: str,
    output: Path,
    steps: int,
    shape: float | None,
    colour: float | None,
    from_codes: bool,
    images: c.Images,
) -> None:
    """Draw a transition from one image to another."""
    run, amounts = autoaam.open_run(run_directory), c.drop_unset_options(shape=shape, colour=colour)
    one, other = (c.resolve_image_key(run, name) for name in (first, second))
    if from_codes:
        _require_images(**amounts)
        start, end = (autoaam.render.code_of(run, key) for key in (one, other))
        autoaam.render.save(run.model, autoaam.render.morph(start, end, steps), output)
    else:
        source_images = autoaam.render.morph_images(
            run, one, other, steps, **amounts, images=images
        )
        autoaam.render.write(source_images, output)


@render.command
@c.run_directory
@argument("image", help=c.NAME)
@c.output
@option("--shape", "--factor", type=float, help=EXAGGERATION)
@option("--colour", type=float, help="The factor on the difference from the average colour.")
@group
@figures.table
@from_codes
@c.images
def caricature(
    run_directory: Path,
    image: str,
    output: Path,
    shape: float | None,
    colour: float | None,
    group: str | None,
    table: Path | None,
    from_codes: bool,
    images: c.Images,
) -> None:
    """Exaggerate an image's difference from the average."""
    run = autoaam.open_run(run_directory)
    key, shape = c.resolve_image_key(run, image), DEFAULT_SHAPE_FACTOR if shape is None else shape
    if from_codes:
        _require_images(group=group)
        code = autoaam.render.code_of(run, key)
        codes = autoaam.render.exaggerated([code], shape, **c.drop_unset_options(appearance=colour))
        autoaam.render.save(run.model, codes, output)
    else:
        source_image = autoaam.render.caricature_image(
            run,
            key,
            shape,
            **c.drop_unset_options(colour=colour),
            group=group,
            table=table,
            images=images,
        )
        autoaam.render.write([source_image], output)


@render.command
@c.run_directory
@argument("image", help="An image's name in the run, or any image file.")
@c.output
@figures.start(required=True)
@figures.end(required=True)
@figures.table
@shape
@colour
@c.images
def transform(
    run_directory: Path,
    image: str,
    output: Path,
    start: str,
    end: str,
    table: Path | None,
    shape: float | None,
    colour: float | None,
    images: c.Images,
) -> None:
    """Add the difference between two groups to an image."""
    run, amounts = autoaam.open_run(run_directory), c.drop_unset_options(shape=shape, colour=colour)
    # A mistyped path must not pass for the run's image of the same name.
    key = image if Path(image).is_file() or "/" in image else c.resolve_image_key(run, image)
    source_image = autoaam.render.transform_image(
        run, key, start, end, **amounts, table=table, images=images
    )
    autoaam.render.write([source_image], output)


@render.command
@c.model_file
@argument("number", type=IntRange(1), help="The mode, from 1.")
@c.output
@option("--kind", default="combined", help="shape, appearance or combined.")
@option("--deviations", default=2.5, help="The amplitude, in standard deviations.")
@count_option("--steps", default=40)
def mode(model: Path, number: int, output: Path, kind: str, deviations: float, steps: int) -> None:
    """Draw one period of an oscillation along a mode."""
    loaded = c.load_model(model)
    positions = [deviations * math.sin(2 * math.pi * step / steps) for step in range(steps)]
    autoaam.render.save(
        loaded, autoaam.render.along_mode(loaded, kind, number - 1, positions), output
    )


@render.command
@c.model_file
@c.output
@count_option("--count", default=10)
@c.seed
def samples(model: Path, output: Path, count: int, seed: int | None) -> None:
    """Draw random samples from the model."""
    loaded = c.load_model(model)
    autoaam.render.save(
        loaded, autoaam.render.samples(loaded, count, **c.drop_unset_options(seed=seed)), output
    )


@render.command
@c.model_file
@argument("table", type=c.PATH, metavar="CODES", help="A codes.csv file, or an edited copy.")
@c.output
@option("--factor", default=1.0, help=EXAGGERATION)
@option("--on-source", is_flag=True, help="Warp the run's full frames, at their original size.")
@c.images
def codes(
    model: Path, table: Path, output: Path, factor: float, on_source: bool, images: c.Images
) -> None:
    """Draw an image for each row of a codes file."""
    if on_source:
        run = autoaam.open_run(model)
        by_frame, times = read_frame_codes(run, table)
        frames = autoaam.render.exaggerated_frames(run, factor, by_frame, images=images)
        autoaam.render.write(frames, output, times)
    else:
        _reject_options("needs --on-source", input=images)
        loaded = c.load_model(model)
        rows, times = autoaam.render.read_codes(table, loaded)
        autoaam.render.save(loaded, autoaam.render.exaggerated(rows, factor), output, times)


render.add_command(figures.create_displacement_command("grid", "deformation_grid", "a grid"))
render.add_command(figures.create_displacement_command("arrows", "arrows", "arrows"))
render.add_command(figures.variation)

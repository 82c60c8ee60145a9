"""The commands that create runs and transfer points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

from click import argument, command, echo, option
lazy import numpy as np

import autoaam

from . import common as c
lazy from ..datatypes.arrays import Array
lazy from ..execution.context import resolve_thread_count
lazy from ..io.marks import get_output_format, write_points
lazy from ..io.provenance import record_argument_files
lazy from ..io.transfer import build_landmark_table, merge_marks_and_predictions, resolve_marks
lazy from ..project import load_current_run
lazy from ..results.point_transfer import PointTransfer
lazy from ..run import Run
lazy from ..saving import check_run_directory, load_run


def _parse_box(text: str | None) -> list[float] | None:
    try:
        return None if text is None else [float(part) for part in text.split(",")]
    except ValueError:
        raise autoaam.Error(f"--roi is {text!r}, but must be four numbers: X,Y,W,H") from None


def _save_run(run: Run, run_directory: Path, threads: int | None = None) -> None:
    """Save `run` and print its summary. Annotations that arrived meanwhile are trained on too."""
    run.save(run_directory, threads=threads)
    with c.show_progress() as progress:
        saved = load_current_run(run_directory, resolve_thread_count(threads), progress)
    counts = ", ".join(f"{count} {status}" for status, count in Counter(saved.status).most_common())
    echo(f"{len(saved.names)} {'frames' if saved.sequence else 'images'}: {counts}")
    disputes = saved.disputed_marks(saved.marks) if len(saved.marks) > 2 else []
    for note in dict.fromkeys([*run.notes, *saved.notes, *disputes]):
        echo(note)
    report = run_directory / "report.html"
    echo(f"Open {report}, or correct the run with: autoaam review {run_directory}")


@command
@c.inputs
@c.output
@option("--roi", metavar="X,Y,W,H", help="The object's box, in pixels. It is estimated by default.")
@option("--mask", type=c.PATH, help="An image that is non-zero on the object.")
@option("--roi-frame", help="The image that --roi or --mask refers to; the first by default.")
@c.boxes
@c.max_instances
@option(
    "--marks",
    type=c.PATH,
    help="A landmark file to train on; or a model or run, for its marked examples.",
)
@c.order
@option(
    "--method",
    help="auto (the default), or a published method: groupwise, grounded or incremental.",
)
@option("--shape-modes", type=int, help="By default, 99.5% of the variance; at most 40.")
@option("--appearance-modes", type=int, help="By default, 95% of the variance; at most 40.")
@option("--pose", help="similarity (the default), or none to include the pose in the shape modes.")
@option(
    "--resolution",
    type=float,
    metavar="PX",
    help="The region's size in the model's texture. By default its size in the image, up to 256.",
)
@option(
    "--any-rotation/--no-any-rotation",
    default=None,
    help="Whether the object may have any rotation. By default, this is estimated.",
)
@option(
    "--align-mirrored/--no-align-mirrored",
    default=None,
    help="Whether specimens may be mirrored. By default, this is estimated.",
)
@c.features
@c.weights
@option(
    "--training-steps",
    type=int,
    metavar="N",
    help="The landmark network's step count; 0 disables it. By default, set by held-out error.",
)
@c.start
@c.stop
@c.time_axis
@c.volume_slice
@c.channel
@c.origin
@c.y_axis
@c.threads
@c.verbose
@c.seed
@c.scheduler
def build(
    inputs: Sequence[Path], output: Path, roi: str | None, scheduler: str | None, **options: Any
) -> None:
    """Train a model, and fit it to every image."""
    options = c.drop_unset_options(roi=_parse_box(roi), **options)
    check_run_directory(output)
    with c.show_progress() as progress, c.connect_executor(scheduler) as executor:
        run = autoaam.build(
            inputs,
            progress=progress,
            executor=executor,
            checkpoint=output,
            previous_run=output,
            **options,
        )
    _save_run(run, output, options.get("threads"))


@command
@c.run_directory
@argument("marks", type=c.PATH, required=False, help="A landmark file, or a directory of them.")
@c.images
@c.origin
@c.y_axis
@c.threads
@c.verbose
def update(
    run_directory: Path,
    marks: Path | None,
    images: c.Images,
    origin: int | None,
    y_axis: str | None,
    threads: int | None,
) -> None:
    """Add new marks, corrections or images to a run."""
    run = load_run(run_directory)
    with c.show_progress() as progress:
        run = run.updated(
            marks, images=images, origin=origin, y_axis=y_axis, threads=threads, progress=progress
        )
    _save_run(run, run_directory, threads)


@command
@option("-o", "--output", type=c.PATH, default="demo-run", help="The run directory to write.")
def demo(output: Path) -> None:
    """Build a model of generated images, and print its error."""
    examples = autoaam.synthetic.squares()
    with c.show_progress() as progress:
        run = autoaam.build(
            examples.images, shape_modes=4, appearance_modes=4, pose="none", progress=progress
        )
    residuals = run.transfer({0: examples.points[0]}) - examples.points
    error = np.linalg.norm(residuals[1:], axis=2).mean()
    echo(f"Corners marked on one image land {error:.2f} px from the truth on the others.")
    _save_run(run, output)


@command
@c.run_directory
@c.marks_file
@c.output
@option(
    "--format",
    help="csv, tps, pts, tem, xy, ljson, labelme, imagej, deeplabcut, deeplabcut-predictions, "
    "stereomorph, coco, dlib or yolo. By default, the output's suffix selects it.",
)
@option("--fill-hidden", is_flag=True, help="Write predicted coordinates for hidden points.")
@c.predicted_only
@option("--reflect-mirrored", is_flag=True, help="In a .tps file, reflect mirrored specimens.")
@option("--model", type=c.PATH, help="Also write a model file that predicts these points.")
@option("--refine", is_flag=True, help="Train a landmark network on these marks first.")
@c.images
@c.origin
@c.y_axis
def transfer(
    run_directory: Path,
    marks: Path | None,
    output: Path,
    format: str | None,
    fill_hidden: bool,
    predicted_only: bool,
    reflect_mirrored: bool,
    model: Path | None,
    refine: bool,
    images: c.Images,
    origin: int | None,
    y_axis: str | None,
) -> None:
    """Write the points of every image to a landmark file."""
    if images and not (refine or predicted_only):
        raise autoaam.Error(
            "--input does not apply: only --refine and --predicted-only read images"
        )
    if refine and predicted_only:
        raise autoaam.Error("--refine is not cross-validated, so it excludes --predicted-only")
    get_output_format(output, format)  # refuses a wrong suffix before any work
    run = autoaam.open_run(run_directory, images=images)
    cross_validated = c.load_cross_validated(run, run_directory, marks, images, predicted_only)
    loaded = c.load_marks(run, marks, origin, y_axis)
    resolved, point_transfer = resolve_marks(run, loaded)
    if cross_validated is None:
        refined = _refine_points(run, point_transfer, images) if refine else None
        data = merge_marks_and_predictions(resolved, point_transfer, run, refined)
    else:
        data = build_landmark_table(run, None, cross_validated)
    data = replace(data, fill_hidden=fill_hidden, reflect_mirrored=reflect_mirrored)
    notes = [note for note in resolved.notes if loaded and note not in loaded.notes]
    notes += write_points(output, data, format)
    for note in [*point_transfer.describe_disputes(), *notes]:
        echo(note)
    if model is not None:
        is_located = np.isfinite(point_transfer.base[:, 0])
        run.model.with_points(
            point_transfer.base[is_located], [*compress(data.names, is_located)]
        ).save(model)
    if len(point_transfer.marks) < 2:
        return
    if errors := {
        row: np.nanmean(distances) for row, distances in point_transfer.compute_residuals().items()
    }:
        worst = max(errors, key=errors.__getitem__)
        echo(
            f"Leave-one-out error: {point_transfer.error:.2f} px, scaled to all the "
            f"images (most on {run.names[worst]}: {errors[worst]:.2f} px)"
        )
    if point_transfer.unsure.mean() > 0.5:
        step = (
            "mark more images, or build with --features dinov2"
            if run.marks
            else "build with --marks"
        )
        echo(f"The marks show that this run is poor, so its points are doubtful: {step}.")


def _refine_points(run: Run, point_transfer: PointTransfer, images: c.Images) -> Array:
    """Return the predictions, refined for the points that have a manual mark."""
    predicted = point_transfer.predict()
    is_marked = np.zeros(predicted.shape[1], bool)
    for positions in point_transfer.marks.values():
        is_marked |= np.isfinite(positions[:, 0])
    marks = {row: positions[is_marked] for row, positions in point_transfer.marks.items()}
    with c.show_progress() as progress:
        predicted[:, is_marked] = autoaam.refine(run, marks, images=images, progress=progress)
    return predicted


@command
@c.model_file
@c.inputs
@c.output
@c.order
@c.boxes
@c.max_instances
@option(
    "--algorithm",
    help="Use this inverse-compositional algorithm instead of the build's alignment: "
    "simultaneous, alternating or project-out.",
)
@option(
    "--robust",
    is_flag=True,
    default=None,
    help="Use the inverse-compositional fit, and down-weight occluded pixels.",
)
@c.features
@c.weights
@c.start
@c.stop
@c.time_axis
@c.volume_slice
@c.channel
@c.threads
@c.verbose
@c.scheduler
def fit(
    model: Path, inputs: Sequence[Path], output: Path, scheduler: str | None, **options: Any
) -> None:
    """Fit a saved model to new images or video."""
    options = c.drop_unset_options(**options)
    check_run_directory(output)
    is_model_directory = output.resolve() in (model.resolve(), model.resolve().parent)
    if is_model_directory and (output / "model.aam").exists():
        raise autoaam.Error(
            f"{output}: this is the model's own run, and would be overwritten; name another"
        )
    with c.show_progress() as progress, c.connect_executor(scheduler) as executor:
        run = autoaam.apply(
            c.load_model(model), inputs, progress=progress, executor=executor, **options
        )
    used = model / "model.aam" if model.is_dir() else model
    _save_run(
        replace(run, inputs=record_argument_files(run.inputs, [used])),
        output,
        options.get("threads"),
    )


@command
@c.model_file
def info(model: Path) -> None:
    """Describe a model, and for a run the decisions of its build."""
    run = autoaam.open_run(model) if model.is_dir() else None
    loaded = c.load_model(model) if run is None else run.model
    fields = {
        "images": f"{loaded.core.appearance.pca.samples:.0f}",
        "pixels": "colour" if loaded.core.channels == 3 else "grey",
        "mesh": f"{len(loaded.mesh.vertices)} vertices, {len(loaded.mesh.triangles)} triangles",
        "pose": "similarity" if loaded.has_pose else "none",
        "points": len(loaded.points),
        "landmark network": "yes" if loaded.has_network else "no",
    }
    for kind, total in (
        ("shape", loaded.shape_compactness),
        ("appearance", loaded.texture_compactness),
    ):
        variances = getattr(loaded, f"{kind}_variances")
        fraction = variances.sum() / total if total else 1
        fields[f"{kind} modes"] = (
            f"{len(variances)}, with {fraction:.1%} of the variance {total:.4g}"
        )
    for name, value in fields.items():
        echo(f"{name + ':':<18}{value}")
    if run is not None and run.decisions:
        echo("\n  ".join(["decisions:", *run.decisions]))

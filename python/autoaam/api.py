"""The entry points that take paths or arrays."""

import pickle
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any
lazy from importlib import metadata

import numpy as np
from numpy.typing import ArrayLike

from ._core import Error
from .aam.model_config import ModelConfig
from .annotations.editing import Editor
from .annotations.values import AnnotationSet
from .datatypes.arrays import Array, resolve_choice
from .detection.pose_prior import PoseConstraints
from .execution.context import (
    ExecutionContext,
    Progress,
    discard_progress,
    limit_blas_threads,
    resolve_thread_count,
)
from .features.dinov2 import Dinov2
from .geometry import points
from .io.arguments import (
    Input,
    PathArgument,
    get_source_notes,
    index_source_names,
    open_instances,
    open_run_source,
    open_source,
    resolve_boxes_argument,
    resolve_image_name,
    resolve_marks_argument,
    resolve_mask_argument,
)
from .io.checkpoint import MIN_CHECKPOINT_IMAGES, Checkpoint
from .io.inputs import FileSource
from .io.instances import InstanceBoxes, get_row_boxes
from .io.marks import Marks
from .io.project.current_input import CurrentInput
from .io.project.examples import import_model_annotations
from .io.project.importing import import_marks
from .io.project.instances import detect_instances, match_instances, move_to_instances
from .io.project.reading import bind_images
from .io.provenance import Provenance, record_argument_files
from .io.readers.base import ReadOptions
from .io.run_file import register_file_and_run
from .model import Model, load
from .project import compute_run, get_unsaved, open_run, store_specimen_ids
from .run import Key, MarkArrays, Run
from .saving import has_results, load_annotations, load_run
from .training.tracking.tracker_levels import TrackingOptions
from .workflows.request import METHODS, Request
lazy from .workflows.apply import fit_source
lazy from .workflows.networks.training import get_token_source, refine_points

POSES = {"similarity": True, "none": False}
MAX_INSTANCES = 1000


def build(
    source: Input,
    *,
    roi: ArrayLike | None = None,
    mask: PathArgument | ArrayLike | None = None,
    marks: PathArgument | MarkArrays | Model | None = None,
    sequence: bool | None = None,
    method: str = "auto",
    shape_modes: int | None = None,
    appearance_modes: int | None = None,
    pose: str = "similarity",
    resolution: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    roi_frame: Key | None = None,
    boxes: PathArgument | Mapping[Any, ArrayLike] | None = None,
    max_instances: int = 1,
    any_rotation: bool | None = None,
    align_mirrored: bool | None = None,
    features: str = "gradients",
    weights: PathArgument | None = None,
    start: int | None = None,
    stop: int | None = None,
    time_axis: int | None = None,
    slice: int | None = None,
    channel: int | None = None,
    origin: int | None = None,
    y_axis: str | None = None,
    tracking: TrackingOptions | None = None,
    training_steps: int | None = None,
    executor: Executor | None = None,
    checkpoint: PathArgument | None = None,
    previous_run: PathArgument | None = None,
    progress: Progress = discard_progress,
) -> Run:
    """Train a model on images or video, with or without marks, and fit it to every image.

    Parameters
    ----------
    source : path, list of paths, list of arrays or (N, H, W[, 3]) array
        A directory, image files, videos or stacks; or grey or RGB images of any real type.
    roi : (4,) array_like, optional
        The object's box: x, y, width and height in pixels.
    mask : path or (H, W) array, optional
        The same, as an image that is non-zero on the object.
    marks : path, dict or Model, optional
        A landmark file, or (points, 2) as (x, y) in pixels for each marked image, by index or
        name, with NaN for a missing point. They determine the region and train the landmark
        network, and the model stores them. A model, model file or run gives its marked examples.
    sequence : bool, optional
        Whether the images are in time order. By default, videos, stacks and DICOM loops are.
    method : {"auto", "groupwise", "grounded", "incremental"}
        The last three are published methods: "groupwise" for sets, the others for sequences.
    shape_modes, appearance_modes : int, optional
        The number of modes. By default they are chosen from the variance.
    pose : {"similarity", "none"}
        With "none", the shape modes include position, scale and rotation.
    resolution : float, optional
        The region's size in the model's texture, in pixels.
    threads : int, optional
        The thread count; every core by default. It does not affect the result.
    seed : int
        The seed of the random generator.
    roi_frame : int or str, optional
        The index or name of the image that `roi` or `mask` is in. The first by default. As in
        `marks`, an index counts from `start`, and a frame's name is its number as text: "25".
    boxes : path or dict, optional
        For a set: (x, y, width, height) in pixels for each image, by index or name; or a CSV file.
        An image with several boxes has a row for each, named like "plate.jpg#2".
    max_instances : int
        For a set of files: find up to this many specimens in each photograph, as such rows.
        `marks`, `roi`, `mask` or `boxes` must show one specimen.
    any_rotation : bool, optional
        True if the object may lie at any angle, False if it lies within 35 degrees of its typical
        one. By default it is estimated for a set; a lost frame is searched near its last angle.
    align_mirrored : bool, optional
        For a set: False if no specimen is mirrored, True if some may be although the object is
        nearly symmetric. By default it is estimated from the images.
    features : {"gradients", "dinov2"}
        For a set: the detector's features. "dinov2" needs the `pretrained` extra.
    weights : path, optional
        A directory with DINOv2's weights. By default they come from the model hub.
    start, stop : int, optional
        The first frame of each clip, or file of a directory, to use; and the first not to use.
    time_axis : int, optional
        The axis of a NIfTI or TIFF volume that is time, where the file does not say.
    slice, channel : int, optional
        From 0: the slice of a DICOM, NIfTI or TIFF input, and the channel of a TIFF.
    origin : {0, 1}, optional
        The first pixel's coordinate in the marks file. A .pts file needs it.
    y_axis : {"up", "down"}, optional
        The direction of y in the marks file. A wide CSV file needs it.
    tracking : TrackingOptions, optional
        For the methods "grounded" and "incremental".
    training_steps : int, optional
        The landmark network's step count; 0 disables it. By default, set by the held-out error.
    executor : concurrent.futures.Executor, optional
        Distributes a long input among its workers, which must see the same files.
    checkpoint : path, optional
        A directory in which a long build of files keeps its finished stages, so that it can resume.
    previous_run : path, optional
        The directory that the run will be saved in. Any annotations there are trained on too.
    progress : callable, optional
        Called with a stage's name and its completed fraction, from 0 to 1.

    Returns
    -------
    run : Run
        The model, and a mesh, a code and a status for every image.

    Examples
    --------
    >>> run = autoaam.build(examples.images, shape_modes=3)
    >>> run.transfer({0: examples.points[0]}).shape
    (12, 25, 2)
    """
    if seed < 0:
        raise Error(f"seed is {seed}, but must not be negative")
    context = ExecutionContext(
        resolve_thread_count(threads), np.random.default_rng(seed), progress, executor
    )
    model_config = ModelConfig(shape_modes, appearance_modes, resolve_choice("pose", pose, POSES))
    image_source, inputs = open_source(
        source,
        ReadOptions(start, stop, time_axis, slice, channel, context.threads),
        executor is not None,
    )
    build_method = resolve_choice("method", method, METHODS)
    sequence = build_method.sequence if sequence is None else sequence
    is_sequence = image_source.sequence if sequence is None else sequence
    _check_max_instances(max_instances, is_sequence)
    name_index, model = index_source_names(image_source, inputs, is_sequence), _load_examples(marks)
    instances = resolve_boxes_argument(boxes, name_index)
    request = Request(
        is_sequence,
        roi,
        resolve_mask_argument(mask),
        None if roi_frame is None else resolve_image_name(roi_frame, name_index),
        {name: (x, y, width, height) for name, ((x, y, width, height), *_) in instances.items()},
        {},
        build_method,
        model_config,
        resolution,
        PoseConstraints(any_rotation, align_mirrored),
        _create_extra_features(features, weights),
        tracking,
        training_steps=training_steps,
    )
    stored = AnnotationSet() if previous_run is None else load_annotations(Path(previous_run))
    previous, photographs = _load_previous(previous_run), CurrentInput(image_source, inputs)
    earlier_rows = [bind_images(stored, image_source.names, inputs)]
    known_boxes: InstanceBoxes = {}
    if previous is not None:
        earlier_rows.append(bind_images(stored, previous.names, previous.inputs))
        known_boxes = match_instances(*map(Provenance.from_inputs, (previous.inputs, inputs)))
        if known_boxes and max_instances == 1 and boxes is None:
            max_instances = previous.inputs.get("max_instances", 1)

    def import_annotations(
        current: CurrentInput, expects_instances: bool = False
    ) -> tuple[AnnotationSet, Marks, list[str]]:
        """Return the stored annotations with `marks`, for the rows of `current`."""
        name_index = index_source_names(current.source, current.inputs, is_sequence)
        name_index.expects_instances = expects_instances
        imported = resolve_marks_argument(
            None if model or isinstance(marks, Model) else marks, name_index, origin, y_axis
        )
        editor, binding = Editor(stored), bind_images(stored, name_index.names, current.inputs)
        for earlier in earlier_rows:
            move_to_instances(editor, earlier, binding, name_index.provenance.instances)
        count = len(binding.bind_keys(editor.result.annotations).keys)
        if previous is not None and previous.names != list(name_index.names):
            store_specimen_ids(editor, previous, binding)
        import_model_annotations(editor, model, binding)
        notes = import_marks(
            editor,
            imported,
            binding.bind_keys(editor.result.get_image_keys()),
            source=current.source,
            is_sequence=is_sequence,
            is_complete=True,
        )
        if count and (previous or model or imported.points):  # not a review's first build
            notes.append(f"The annotations of {count} images in {previous_run} were used too.")
        return get_unsaved(editor, stored), imported, notes

    def open_rows(instances: InstanceBoxes) -> tuple[CurrentInput, Request]:
        """Return the input with a row for each specimen. Their boxes replace the region."""
        if not _has_instance_rows(instances, max_instances):
            return photographs, request
        rows = open_instances(photographs.inputs | {"max_instances": max_instances}, instances)
        return CurrentInput(*rows), replace(request, roi=None, mask=None, roi_frame=None)

    def train_detector(current: CurrentInput, request: Request, marked: AnnotationSet) -> Model:
        request = replace(request, training_steps=0)
        return compute_run(current, marked, request, seed, context, notes=[]).model

    instances = known_boxes | instances
    if max_instances > 1:
        annotations, imported, _ = import_annotations(photographs, expects_instances=True)
        names, marked = set(image_source.names), imported.specimens
        detector = model or (previous.model if previous and known_boxes else None)
        if detector is None:
            if not (request.has_region or annotations.annotations):
                raise Error("max_instances needs marks, roi, mask or boxes, to show one specimen")
            # The first model has one specimen of each photograph, so it misses some others.
            detector = train_detector(photographs, request, annotations)
            instances = detect_instances(
                detector, image_source, names, max_instances, context, instances, marked
            )
            current, row_request = open_rows(instances)
            detector = train_detector(current, row_request, import_annotations(current)[0])
        instances = detect_instances(
            detector, image_source, names, max_instances, context, instances, marked
        )
    current, request = open_rows(instances)
    image_source, inputs = current.source, current.inputs
    annotations, imported, notes = import_annotations(current)
    may_train = bool(annotations.annotations)
    is_long = may_train or len(image_source.names) > MIN_CHECKPOINT_IMAGES
    if checkpoint is not None and is_long and isinstance(image_source, FileSource):
        trained_on = repr((annotations.annotations, annotations.excluded))
        identity = pickle.dumps((request, trained_on, seed, inputs, metadata.version("autoaam")))
        context = replace(context, checkpoints=Checkpoint(Path(checkpoint), identity))
    if isinstance(image_source, FileSource):
        image_source.enable_frame_cache()
    current = CurrentInput(
        image_source, record_argument_files(inputs, [mask, boxes, marks, *imported.files])
    )
    return compute_run(
        current, annotations, request, seed, context, inherited_model=model, notes=notes
    )


def _load_examples(marks: object) -> Model | None:
    """Return the model that `marks` names, or None if it is not a model, model file or run."""
    if isinstance(marks, str | PathLike):
        if has_results(path := Path(marks)):
            marks = open_run(path).model
        elif path.suffix.lower() == ".aam":
            register_file_and_run(path)
            marks = load(path)
    if not isinstance(marks, Model):
        return None
    if not marks.core.examples:
        raise Error("the model in marks has no marked examples; build it again with its marks")
    return marks


def _load_previous(run_directory: PathArgument | None) -> Run | None:
    with suppress(Error):  # there are no results, or they are damaged
        return None if run_directory is None else load_run(run_directory)
    return None


def _check_max_instances(max_instances: int, is_sequence: bool) -> None:
    if not 1 <= max_instances <= MAX_INSTANCES:
        raise Error(f"max_instances is {max_instances}, but must be from 1 to {MAX_INSTANCES}")
    if max_instances > 1 and is_sequence:
        raise Error("max_instances is for unordered sets; a sequence follows one object")


def _has_instance_rows(instances: InstanceBoxes, max_instances: int) -> bool:
    return max_instances > 1 or any(len(boxes) > 1 for boxes in instances.values())


def _create_extra_features(name: str, weights: PathArgument | None) -> Dinov2 | None:
    if resolve_choice("features", name, {"gradients": False, "dinov2": True}):
        return Dinov2(None if weights is None else str(Path(weights).absolute()))
    if weights is not None:
        raise Error("weights are for the features dinov2")
    return None


def refine(
    run: Run,
    marks: MarkArrays,
    *,
    images: Input | None = None,
    threads: int | None = None,
    progress: Progress = discard_progress,
) -> Array:
    """`run.transfer(marks)`, improved by a landmark network that is trained on `marks`.

    That needs three marked images; with fewer, the result is that of `transfer`.

    Parameters
    ----------
    run : Run
        A build or a fit.
    marks : dict
        (points, 2) as (x, y) in pixels for each marked image, by index or name.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        The run's images, if they have moved or were arrays.
    threads : int, optional
        The thread count; every core by default. It does not affect the result.
    progress : callable, optional
        Called with a stage's name and its completed fraction, from 0 to 1.

    Returns
    -------
    points : (images, points, 2) ndarray
        In each image's own pixels. Marked images keep their marks.

    Examples
    --------
    >>> autoaam.refine(run, {0: examples.points[0]}, images=examples.images).shape
    (12, 25, 2)
    """
    named = {
        run.names[run.index_of(key)]: value
        for key, value in points.validate_annotations(marks).items()
    }
    return refine_points(
        run,
        open_run_source(run, images),
        named,
        ExecutionContext(resolve_thread_count(threads), progress=progress),
    )


def apply(
    model: Model,
    source: Input,
    *,
    sequence: bool | None = None,
    boxes: PathArgument | Mapping[Any, ArrayLike] | None = None,
    max_instances: int = 1,
    algorithm: str | None = None,
    robust: bool | None = None,
    features: str = "gradients",
    weights: PathArgument | None = None,
    start: int | None = None,
    stop: int | None = None,
    time_axis: int | None = None,
    slice: int | None = None,
    channel: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress = discard_progress,
) -> Run:
    """Fit a saved model to every image of a set, or track it through a sequence.

    Parameters
    ----------
    model : Model
        From a build, or from `load`.
    source : path, list of paths, list of arrays or (N, H, W[, 3]) array
        A directory, image files, videos or stacks; or grey or RGB images of any real type.
    sequence : bool, optional
        Whether the images are in time order. By default, videos, stacks and DICOM loops are.
    boxes : path or dict, optional
        For a set: (x, y, width, height) in pixels for each image, by index or name; or a CSV file.
        An image with several boxes has a row for each, named like "plate.jpg#2".
    max_instances : int
        For a set of files: find up to this many specimens in each photograph, as such rows.
    algorithm : {"simultaneous", "alternating", "project-out"}, optional
        Use this inverse-compositional algorithm instead of the build's alignment stages.
    robust : bool, optional
        Select the inverse-compositional fit, and down-weight occluded pixels.
    features : {"gradients", "dinov2"}
        "dinov2" also runs the model's network on DINOv2's tokens, if its build trained one.
    weights : path, optional
        A directory with DINOv2's weights. By default they come from the model hub.
    start, stop : int, optional
        The first frame of each clip, or file of a directory, to use; and the first not to use.
    time_axis : int, optional
        The axis of a NIfTI or TIFF volume that is time, where the file does not say.
    slice, channel : int, optional
        From 0: the slice of a DICOM, NIfTI or TIFF input, and the channel of a TIFF.
    threads : int, optional
        The thread count; every core by default. It does not affect the result.
    executor : concurrent.futures.Executor, optional
        Distributes a long input among its workers, which must see the same files.
    progress : callable, optional
        Called with a stage's name and its completed fraction, from 0 to 1.

    Returns
    -------
    run : Run
        The same model, with a mesh, a code and a status for every image.

    Examples
    --------
    >>> autoaam.apply(model, examples.images[:3]).names
    ['0', '1', '2']
    """
    context = ExecutionContext(resolve_thread_count(threads), progress=progress, executor=executor)
    image_source, inputs = open_source(
        source,
        ReadOptions(start, stop, time_axis, slice, channel, context.threads),
        executor is not None,
    )
    options = {
        "algorithm": algorithm,
        "robust": robust,
        "staged": None if algorithm is None else False,
    }
    is_sequence = image_source.sequence if sequence is None else sequence
    _check_max_instances(max_instances, is_sequence)
    instances = resolve_boxes_argument(boxes, index_source_names(image_source, inputs, is_sequence))
    if max_instances > 1:
        names = set(image_source.names)
        instances = detect_instances(
            model, image_source, names, max_instances, context, known=instances
        )
    if _has_instance_rows(instances, max_instances):
        if is_sequence:
            raise Error(
                "several boxes on an image are for unordered sets; a sequence has one object"
            )
        image_source, inputs = open_instances(inputs | {"max_instances": max_instances}, instances)
    starts = get_row_boxes(instances)
    token_source = get_token_source(_create_extra_features(features, weights))
    with limit_blas_threads():
        run = fit_source(model, options, image_source, is_sequence, starts, context, token_source)
    editor = Editor(AnnotationSet())
    import_model_annotations(editor, model, bind_images(editor.result, run.names, inputs))
    return replace(
        run,
        inputs=record_argument_files(inputs, [boxes]),
        notes=[*run.notes, *get_source_notes(image_source)],
        annotations=editor.result,
        point_ids=editor.result.properties.inherited_points,
    )

"""The result of a build or a fit, as an immutable value."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._core import Error
from .aam.shape_model import encode_shapes
from .annotations.values import AnnotationSet
from .config import UncertaintyConfig
from .datatypes.arrays import Array
from .datatypes.status import Status
from .datatypes.table import Table
from .execution.context import Progress, discard_progress, resolve_thread_count
from .features.descriptors import normalize_rows
from .model import Model
lazy from .io.arguments import Input, PathArgument
lazy from .io.marks import Marks
lazy from .project import apply_corrections
lazy from .report import render_run_html
lazy from .results.point_transfer import PointTransfer
lazy from .results.residual_regression import select_informative_rows
lazy from .saving import save_run

Key = int | str  # an image's index or name
MarkArrays = Mapping[Any, ArrayLike]  # (points, 2) for each Key


def _make_read_only(values: Array) -> Array:
    values.flags.writeable = False
    return values


@dataclass(frozen=True)
class Summary:
    """What the report shows of the pixels, which a run does not keep."""

    unaligned_mean: Array  # (H, W) or (H, W, 3)
    curve: Array  # rows of: parameters, the AAM's RMS error, PCA's


@dataclass(frozen=True, repr=False, eq=False)
class Run:
    """The result of a build: a model, and a mesh and a code for every image.

    `build`, `apply` and `open_run` make one.

    Attributes
    ----------
    model : Model
        The model that was built or fitted.
    sequence : bool
        Whether the images are in time order.
    names, status : list of str
        For each image. A status is ok, doubtful, outlier, mirrored, lost or cut.
    shapes : (images, vertices, 2) ndarray
        The meshes, as (x, y) in each image's own pixels.
    confidence, times : (images,) ndarray
        From 0 to 1; and in seconds, or NaN where the input has none.
    poses, shape_params, appearance_params : (images, n) ndarray
        The codes. A pose is x, y, scale and angle in radians.
    notes : list of str
        The build's warnings and remarks, such as skipped files.
    decisions : list of str
        The build's data-dependent choices, in order, as `autoaam info` prints them.
    marks, hidden, scales : dict
        By image: the (points, 2) manual marks that were trained on, the (points,) flags of hidden
        points, and a pixel's length where known.
    table, previews, summary, inputs, left_out, located_points, point_uncertainty,
    point_visibility, mesh_points, trained_example_count, annotations, point_ids, inherits_points
        For the package's own use: the results by row, the report's images and figures, and
        how to read the images again.

    Examples
    --------
    >>> run.transfer({0: examples.points[0]}).shape
    (12, 25, 2)
    """

    model: Model
    table: Table
    sequence: bool
    previews: dict[int, bytes]  # JPEG files of some images, by index
    summary: Summary | None = None
    notes: list[str] = field(default_factory=list)
    inputs: dict[str, Any] = field(default_factory=dict)  # how to read the images again
    marks: dict[str, Array] = field(default_factory=dict)  # the manual ones that were trained on
    scales: dict[str, float] = field(default_factory=dict)  # that came with them
    # The leave-one-out predictions of annotated images, (points, 2) by name.
    left_out: dict[str, Array] = field(default_factory=dict)
    located_points: Array | None = None  # (images, points, 2); NaN where they follow the mesh
    point_uncertainty: Array | None = None  # (images, points) float32, in pixels
    point_visibility: Array | None = None  # (images, points) float32 probabilities
    hidden: dict[str, Array] = field(default_factory=dict)  # (points,) bool, by image name
    # Whether the model's points were estimated from more annotations than `marks`.
    inherits_points: bool = False
    point_ids: list[int] = field(default_factory=list)  # in `annotations`, for each column
    annotations: AnnotationSet = field(default_factory=AnnotationSet)  # may be newer than `marks`

    # (images, points, 2): the points on the meshes, before a network's landmarks constrained those.
    mesh_points: Array | None = None
    decisions: list[str] = field(default_factory=list)
    trained_example_count: int = 0  # of `marks`, when a network was last trained from the start

    def __post_init__(self) -> None:
        for column in vars(self.table).values():
            _make_read_only(column)
        if self.inputs and self.model.inputs is not self.inputs:
            object.__setattr__(self, "model", Model(self.model.core, self.inputs))

    @cached_property
    def names(self) -> list[str]:
        """For each image: its path within the input directory, or its index."""
        return [str(name) for name in self.table.names]

    @cached_property
    def shapes(self) -> Array:
        """(images, vertices, 2): the estimated meshes, not projected onto the model's modes."""
        table = self.table
        if not table.flipped.any():
            return table.shapes
        shapes, rows = table.shapes.copy(), table.flipped
        shapes[rows, :, 0] = table.sizes[rows, :1] - 1 - shapes[rows, :, 0]
        return _make_read_only(shapes)

    @property
    def confidence(self) -> Array:
        """From 0 to 1 for each image. It ranks the images of one run; it is not a probability."""
        return self.table.confidence

    @cached_property
    def status(self) -> list[str]:
        """For each image: ok, doubtful, outlier, mirrored, lost or cut."""
        return [Status(value).name for value in self.table.status.tolist()]

    @property
    def times(self) -> Array:
        """(images,): seconds from the start of the clip, or NaN where the input has none."""
        return self.table.times

    @cached_property
    def _shape_codes(self) -> tuple[Array | None, Array]:
        poses, params = encode_shapes(self.model, self.table.shapes)
        return None if poses is None else _make_read_only(poses), _make_read_only(params)

    @property
    def poses(self) -> Array | None:
        """(images, 4): x, y, scale and angle; None for a model without pose."""
        return self._shape_codes[0]

    @property
    def shape_params(self) -> Array:
        """(images, shape_modes): each mesh's projection, in pixels of the base shape."""
        return self._shape_codes[1]

    @property
    def appearance_params(self) -> Array:
        """(images, appearance_modes): sampled under each mesh, in the units of the images."""
        return self.table.appearance_params

    @cached_property
    def directions(self) -> Array:
        """Unit rows whose dot products are the images' similarity in shape and appearance."""
        return _make_read_only(
            normalize_rows(
                np.hstack(
                    [normalize_rows(self.shape_params), normalize_rows(self.appearance_params)]
                )
            )
        )

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    def index_of(self, key: Key) -> int:
        """The row of an image in the run's arrays.

        Parameters
        ----------
        key : int or str
            The image's index or name.

        Examples
        --------
        >>> run.index_of("3")
        3
        """
        if isinstance(key, str) and key in self._indices:
            return self._indices[key]
        if isinstance(key, int | np.integer) and 0 <= key < len(self.names):
            return int(key)
        raise Error(
            f"the run has no image {key!r}; its {len(self.names)} images begin with "
            f"{self.names[0]!r}"
        )

    def aligned_index(self, key: Key) -> int:
        """`index_of` for an image that was aligned. Any other raises autoaam.Error.

        Parameters
        ----------
        key : int or str
            The image's index or name.

        Examples
        --------
        >>> run.aligned_index("3")
        3
        """
        index = self.index_of(key)
        if not self.table[index : index + 1].get_modelled_mask()[0]:
            raise Error(
                f"image {self.names[index]} was not aligned (its status is {self.status[index]}); "
                f"name one that was, such as {self.names[self.table.get_modelled_mask().argmax()]}"
            )
        return index

    def base_points(self, marks: MarkArrays) -> Array:
        """(points, 2): where marks lie on the model's base shape.

        Parameters
        ----------
        marks : dict
            (points, 2) as (x, y) in pixels for each marked image, by index or name.

        Examples
        --------
        >>> run.base_points({0: examples.points[0]}).shape
        (25, 2)
        """
        return PointTransfer.from_marks(self, marks).base

    def transfer(self, marks: MarkArrays | None = None) -> Array:
        """(images, points, 2): the marked points in every image. A marked image keeps its marks.

        Parameters
        ----------
        marks : dict, optional
            (points, 2) as (x, y) in pixels for each marked image, by index or name, with NaN for a
            missing point. By default, the run's marks, or else the points of its model.

        Examples
        --------
        >>> run.transfer({0: examples.points[0]}).shape
        (12, 25, 2)
        """
        return PointTransfer.from_marks_or_model(self, marks).predict_with_marks()

    def extrapolated(self, marks: MarkArrays) -> Array:
        """(points,): which points lie outside the mesh, and so follow its nearest edge.

        Parameters
        ----------
        marks : dict
            (points, 2) as (x, y) in pixels for each marked image, by index or name, with NaN for a
            missing point.

        Examples
        --------
        >>> run.extrapolated({0: [(32, 32), (-1, 32)]}).tolist()
        [False, True]
        """
        return PointTransfer.from_marks(self, marks).extrapolated

    def carry(self, points: ArrayLike, source: Key, target: Key) -> Array:
        """(points, 2): points of one image, mapped to another through the two meshes.

        Parameters
        ----------
        points : (points, 2) array_like
            As (x, y), in the pixels of `source`.
        source, target : int or str
            An image's index or name. The source must have been aligned.

        Examples
        --------
        >>> run.carry(examples.points[0], 0, 5).shape
        (25, 2)
        """
        anchors = self.model.mesh.locate(points, self.shapes[self.aligned_index(source)])
        return np.asarray(anchors.place(self.shapes[self.index_of(target)][None])[0])

    def left_out_errors(self, marks: MarkArrays) -> dict[str, float]:
        """The mean leave-one-out error in pixels, by the name of each marked image.

        Parameters
        ----------
        marks : dict
            (points, 2) as (x, y) in pixels for each marked image, by index or name, with NaN for a
            missing point.

        Examples
        --------
        >>> errors = run.left_out_errors({0: examples.points[0], 1: examples.points[1]})
        >>> errors['0'] < 1
        True
        """
        residuals = PointTransfer.from_marks(self, marks).compute_residuals()
        return {
            self.names[index]: float(np.nanmean(distances))
            for index, distances in residuals.items()
        }

    def uncertainty(self, marks: MarkArrays | None = None) -> Array:
        """(images, points): the radius in pixels that would contain 90% of manual marks.

        It is calibrated by leaving each marked image out, and is 0 for the marks themselves.

        Parameters
        ----------
        marks : dict, optional
            As for `transfer`. By default, those of the build, or else the model's points.

        Examples
        --------
        >>> run.uncertainty({0: examples.points[0], 1: examples.points[1]}).shape
        (12, 25)
        """
        return PointTransfer.from_marks_or_model(self, marks).radii

    def get_visibility(self) -> Array:
        """(images, points): the probability that a person could mark each point.

        It is 0 for a point that the user hid, and 1 for one that the user marked.

        Examples
        --------
        >>> marked = run.updated({0: examples.points[0]}, images=examples.images)
        >>> marked.get_visibility().shape
        (12, 25)
        """
        return PointTransfer.from_marks_or_model(self, None).visibility

    def expected_error(self, marks: MarkArrays | None = None) -> float | None:
        """The mean error of the points in pixels, or None with fewer than two marked images.

        It is the leave-one-out error, scaled to how well the other images match.

        Parameters
        ----------
        marks : dict, optional
            As for `uncertainty`.

        Examples
        --------
        >>> run.expected_error({0: examples.points[0], 1: examples.points[1]}) < 1
        True
        """
        return PointTransfer.from_marks_or_model(self, marks).error

    def unsure(self, marks: MarkArrays | None = None) -> Array:
        """(images,): whether the mean uncertainty exceeds a sixth of the object size.

        Parameters
        ----------
        marks : dict, optional
            As for `uncertainty`.

        Examples
        --------
        >>> bool(run.unsure({0: examples.points[0], 1: examples.points[1]}).any())
        False
        """
        return PointTransfer.from_marks_or_model(self, marks).unsure

    def disputed_marks(self, marks: MarkArrays) -> list[str]:
        """Messages on marks that were not used, or that disagree with the other images' marks.

        Parameters
        ----------
        marks : dict
            As for `transfer`.

        Examples
        --------
        >>> marks = {i: examples.points[i].copy() for i in range(4)}
        >>> marks[2][[0, 24]] = marks[2][[24, 0]]
        >>> run.disputed_marks(marks)
        ['Points 0 and 24 (from 0) of 2 seem to be swapped.']
        """
        return PointTransfer.from_marks(self, marks).describe_disputes()

    def to_mark_next(self, count: int = 5) -> list[str]:
        """The unmarked images whose marks would help most: failures, and typical uncertain ones.

        Parameters
        ----------
        count : int
            The maximum number of names.

        Examples
        --------
        >>> len(run.to_mark_next(3))
        3
        """
        return [
            self.names[row] for row in select_informative_rows(self, count, UncertaintyConfig())
        ]

    def model_with_points(self, marks: MarkArrays, names: Sequence[str] = ()) -> Model:
        """A copy of the model whose fits predict the points of `marks`.

        Parameters
        ----------
        marks : dict
            (points, 2) as (x, y) in pixels for each marked image, by index or name.
        names : sequence of str, optional
            One for each point.

        Returns
        -------
        model : Model

        Examples
        --------
        >>> run.model_with_points({0: examples.points[0]}).points.shape
        (25, 2)
        """
        return self.model.with_points(self.base_points(marks), names)

    def updated(
        self,
        marks: PathArgument | Marks | MarkArrays | None = None,
        *,
        left_out: Iterable[Key] | None = None,
        images: Input | None = None,
        origin: int | None = None,
        y_axis: str | None = None,
        threads: int | None = None,
        progress: Progress = discard_progress,
    ) -> Run:
        """A new run that is trained on more marks, corrected ones or new images.

        Images that were added to the input are included, and removed ones are dropped.

        Parameters
        ----------
        marks : path, Marks or dict, optional
            A landmark file, a `read_marks` result, or (points, 2) as (x, y) in pixels for each
            image, by index or name. They change only the points that they list; a NaN changes
            nothing. A file does not restore a value that was corrected later.
        left_out : iterable of int or str, optional
            The images to exclude from the model; they become outliers. By default, those that
            were excluded before.
        images : path, list of paths or (N, H, W[, 3]) array, optional
            The run's images, if they have moved or were arrays.
        origin, y_axis : optional
            The landmark file's coordinate convention, as for `build`.
        threads : int, optional
            The thread count; every core by default.
        progress : callable, optional
            Called with a stage's name and its completed fraction, from 0 to 1.

        Examples
        --------
        >>> run.updated({3: examples.points[3]}, images=examples.images).model.points.shape
        (25, 2)
        """
        thread_count = resolve_thread_count(threads)
        return apply_corrections(
            self, marks, left_out, images, origin, y_axis, thread_count, progress
        )

    def save(self, folder: str | PathLike[str], *, threads: int | None = None) -> None:
        """Write model.aam, codes.csv, report.html and run.npz together, and the annotations.

        Parameters
        ----------
        folder : path
            It is created if necessary. Earlier results in it are replaced. Its annotations are
            merged with the run's, and other files are kept.
        threads : int, optional
            The thread count; every core by default.

        Examples
        --------
        >>> run.save("run")
        """
        save_run(self, folder, resolve_thread_count(threads))

    def __repr__(self) -> str:
        counts = np.bincount(self.table.status)
        parts = ", ".join(
            f"{count} {Status(value).name}" for value, count in enumerate(counts) if count
        )
        kind = "frames" if self.sequence else "images"
        return f"<autoaam.Run: {len(self.names)} {kind} ({parts})>"

    def _repr_html_(self) -> str:
        return render_run_html(self)

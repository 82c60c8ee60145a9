"""The Active Appearance Model as an immutable value."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._core import Error
from .datatypes.arrays import Array
from .datatypes.code import POSE
lazy from .aam.shape_model import truncate_model
lazy from .inference.fitter import Fit, Fitter, Start
lazy from .io.atomic_writes import replace_atomically
lazy from .io.input_protection import begin_operation
lazy from .report import render_model_html
lazy from .training import supervised

SAME_POINT_DISTANCE = 0.02  # of the mesh's diagonal


class Model:
    """An Active Appearance Model: a mesh, its shape modes and its appearance modes.

    A model is immutable. Its parameters are coefficients of orthonormal modes: shape_params in
    pixels of the base shape, and appearance_params in the units of the images. Get one from
    `Run.model`, `load` or `Model.from_landmarks`.

    Parameters
    ----------
    core : the C++ model
        The wrapped object.
    inputs : mapping, optional
        The input files of its run, which no output may replace. They are not saved or pickled.

    Examples
    --------
    >>> fit = model.fit(examples.images[0])
    >>> pixels, covered = model.decode(fit.shape_params, fit.appearance_params, fit.pose)
    >>> pixels.shape
    (64, 64)
    """

    def __init__(self, core: _core.Model, inputs: Mapping[str, Any] = frozendict()) -> None:
        self.core, self.inputs = core, inputs

    @classmethod
    def from_landmarks(
        cls,
        images: Sequence[ArrayLike] | Array,
        points: ArrayLike,
        *,
        shape_modes: int | None = None,
        appearance_modes: int | None = None,
        diagonal: float = 150,
        levels: int = 2,
        features: str = "gradients",
        threads: int | None = None,
    ) -> Model:
        """Train a conventional supervised AAM, whose mesh has the landmarks as its vertices.

        Parameters
        ----------
        images : sequence of (H, W) or (H, W, 3) arrays
        points : (images, points, 2) array
            The landmarks, as (x, y) in pixels.
        shape_modes, appearance_modes : int, optional
            The number of modes. By default, enough for most of the variance.
        diagonal : float
            The diagonal of the mean shape's bounding box at the finest level, in pixels.
        levels : int
            The number of pyramid levels. Each has twice the resolution of the previous one.
        features : {"gradients", "intensity"}
            The features that a fit matches.
        threads : int, optional
            The thread count; every core by default.

        Examples
        --------
        >>> supervised = autoaam.Model.from_landmarks(examples.images, examples.points, diagonal=50)
        >>> supervised.mesh.vertices.shape
        (25, 2)
        """
        return supervised.from_landmarks(
            images, points, shape_modes, appearance_modes, diagonal, levels, features, threads
        )

    @property
    def mesh(self) -> _core.Mesh:
        """The base shape: `vertices` (n, 2) and `triangles` (m, 3)."""
        return self.core.mesh

    @property
    def shape_modes(self) -> int:
        """The number of shape modes."""
        return len(self.shape_variances)

    @property
    def appearance_modes(self) -> int:
        """The number of appearance modes."""
        return len(self.appearance_variances)

    @property
    def shape_basis(self) -> Array:
        """(shape_modes, vertices, 2): orthonormal displacements of the base shape."""
        return self.core.shape.basis.reshape(self.shape_modes, len(self.mesh.vertices), 2)

    @property
    def shape_variances(self) -> Array:
        """(shape_modes,): the variance of each parameter, in squared pixels."""
        return self.core.shape.variances

    @property
    def appearance_variances(self) -> Array:
        """(appearance_modes,): the variance of each parameter, in squared image units."""
        return self.core.appearance.pca.variances

    @property
    def combined_variances(self) -> Array:
        """(combined modes,): the variance of each parameter of `combine`."""
        return self.core.combined.variances

    @property
    def shape_compactness(self) -> float:
        """Saragih and Goecke's measure: the sum of all eigenvalues, in squared pixels."""
        return self.core.shape.total_variance

    @property
    def texture_compactness(self) -> float:
        """The total variance of the warped pixels, in squared image units."""
        return self.core.appearance.pca.total_variance

    @property
    def has_pose(self) -> bool:
        """Whether position, scale and rotation are parameters separate from the shape modes."""
        return self.core.has_pose

    @property
    def size(self) -> tuple[int, int]:
        """(height, width) of the image that the base shape lies in."""
        return self.core.image_height, self.core.image_width

    @property
    def points(self) -> Array:
        """(points, 2): the user's points, on the base shape."""
        return self.core.points

    @property
    def point_names(self) -> list[str]:
        """A name for each of `points`, or an empty list."""
        return self.core.point_names

    @property
    def code_names(self) -> list[str]:
        """The name of each element of a code, as in codes.csv."""
        return [
            *POSE * self.has_pose,
            *(f"shape_{k + 1}" for k in range(self.shape_modes)),
            *(f"appearance_{k + 1}" for k in range(self.appearance_modes)),
        ]

    def shape_of(self, shape_params: ArrayLike = (), pose: ArrayLike | None = None) -> Array:
        """The mesh of a code. Missing trailing parameters count as 0.

        Parameters
        ----------
        shape_params : (up to shape_modes,) array
            In pixels of the base shape.
        pose : (4,) array, optional
            x and y of the centroid in pixels, scale, and angle in radians. By default, the mean.

        Returns
        -------
        (vertices, 2) array, as (x, y) in pixels.

        Examples
        --------
        >>> model.shape_of([2.0]).shape == model.mesh.vertices.shape
        True
        """
        return self.core.shape_of(_make_code(pose, shape_params, ()))

    def decode(
        self,
        shape_params: ArrayLike = (),
        appearance_params: ArrayLike = (),
        pose: ArrayLike | None = None,
        size: tuple[int, int] | None = None,
    ) -> tuple[Array, Array]:
        """Draw an image from its code alone (Baker eq. 8). Missing trailing parameters count as 0.

        Parameters
        ----------
        shape_params, appearance_params : (modes,) arrays
            In pixels of the base shape, and in the units of the images.
        pose : (4,) array, optional
            x and y of the centroid in pixels, scale, and angle in radians. By default, the mean.
        size : (H, W), optional
            The output image's size. By default, `Model.size`.

        Returns
        -------
        pixels : (H, W) or (H, W, 3) float array
            In the units of the images.
        covered : (H, W) bool array
            The pixels under the mesh.

        Examples
        --------
        >>> pixels, covered = model.decode(size=(70, 80))
        >>> pixels.shape
        (70, 80)
        """
        height, width = size or self.size
        return self.core.decode(_make_code(pose, shape_params, appearance_params), width, height)

    def combine(self, shape_params: ArrayLike, appearance_params: ArrayLike) -> Array:
        """The parameters of the combined modes: a joint PCA of shape and appearance parameters.

        Parameters
        ----------
        shape_params, appearance_params : (modes,) arrays
            In pixels of the base shape, and in the units of the images.

        Returns
        -------
        (combined modes,) array

        Examples
        --------
        >>> combined = model.combine(run.shape_params[0], run.appearance_params[0])
        >>> combined.shape == model.combined_variances.shape
        True
        """
        weighted = np.asarray(shape_params) * self.core.shape_weight
        return self.core.combined.encode(np.concatenate([weighted, np.asarray(appearance_params)]))

    def separate(self, combined_params: ArrayLike) -> tuple[Array, Array]:
        """The inverse of `combine`.

        Parameters
        ----------
        combined_params : (up to combined modes,) array
            Missing trailing parameters count as 0.

        Returns
        -------
        shape_params, appearance_params : (modes,) arrays
            In pixels of the base shape, and in the units of the images.

        Examples
        --------
        >>> shape_params, appearance_params = model.separate([10.0])
        >>> len(shape_params) == model.shape_modes
        True
        """
        params = self.core.combined.decode(combined_params)
        return params[: self.shape_modes] / self.core.shape_weight, params[self.shape_modes :]

    def with_points(self, points: ArrayLike, names: Sequence[str] = ()) -> Model:
        """A model whose fits locate `points`.

        The landmark network and the marked examples are kept only if these are the model's points.

        Parameters
        ----------
        points : (points, 2) array
            On the base shape, as (x, y) in pixels.
        names : sequence of str, optional
            One for each point.

        Examples
        --------
        >>> model.with_points([[30, 32]], ["centre"]).fit(examples.images[0]).points.shape
        (1, 2)
        """
        points = np.asarray(points, float)
        tolerance = SAME_POINT_DISTANCE * np.linalg.norm(np.ptp(self.mesh.vertices, axis=0))
        fields: dict[str, Any] = {"points": points, "point_names": list(names)}
        if points.shape != self.points.shape or not np.allclose(points, self.points, 0, tolerance):
            fields |= {"landmarks": None, "token_landmarks": None}
            fields |= {"point_uncertainty": [], "examples": b""}
        return self.changed(**fields)

    @property
    def has_network(self) -> bool:
        """Whether a landmark network locates the points, and not the mesh alone."""
        return self.core.landmarks is not None or self.core.token_landmarks is not None

    def changed(self, **fields: Any) -> Model:
        """A validated copy with other values for fields of the core's model.

        Parameters
        ----------
        **fields
            By their names in autoaam/model.hpp.

        Examples
        --------
        >>> model.changed(image_width=100).size
        (64, 100)
        """
        core = self.core.copy()
        for name, value in fields.items():
            setattr(core, name, value)
        core.validate()
        return Model(core, self.inputs)

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self)

    def fit(self, image: ArrayLike, start: Start = None) -> Fit:
        """Fit the model to an image with the default `Fitter`.

        Parameters
        ----------
        image : (H, W) or (H, W, 3) array
            Grey or colour, with white at 1, 255 or 65535 or as in the training images.
        start : array or Fit, optional
            A hint for the search, as for `Fitter.fit`. By default the whole image is searched.

        Examples
        --------
        >>> model.fit(examples.images[0]).found
        True
        """
        return self._fitter.fit(image, start)

    def fit_instances(self, image: ArrayLike, max_instances: int = 8) -> list[Fit]:
        """Find up to `max_instances` objects in `image`, as `Fitter.fit_instances` does.

        Examples
        --------
        >>> len(model.fit_instances(np.hstack(examples.images[:2]), max_instances=8))
        2
        """
        return self._fitter.fit_instances(image, max_instances)

    def truncated(
        self, shape_modes: int | None = None, appearance_modes: int | None = None
    ) -> Model:
        """A model with fewer modes.

        Parameters
        ----------
        shape_modes, appearance_modes : int, optional
            The maximum number to keep. By default, all.

        Examples
        --------
        >>> model.truncated(shape_modes=2).shape_modes
        2
        """
        return truncate_model(self, shape_modes, appearance_modes)

    def updated(
        self,
        images: Sequence[ArrayLike] | Array,
        shapes: ArrayLike | None = None,
        *,
        forgetting: float = 0.0,
        threads: int | None = None,
    ) -> Model:
        """A model that is also trained on new images.

        The modes are updated by incremental PCA, and the detector and the alignment templates by
        running means. A landmark network is kept as it is; `Run.updated` trains it.

        Parameters
        ----------
        images : sequence of (H, W) or (H, W, 3) arrays
        shapes : (images, vertices, 2) array, optional
            Their meshes, in pixels. Without them, the images are fitted first, and one that cannot
            be fitted is skipped with a logged warning.
        forgetting : float
            Each new image multiplies the weight of the earlier ones by 1 - forgetting.
        threads : int, optional
            The thread count; every core by default.

        Examples
        --------
        >>> model.updated(examples.images[:3]).shape_modes == model.shape_modes
        True
        """
        return supervised.update_model(self, images, shapes, forgetting, threads)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a model file, which `load` and the C++ library read.

        Parameters
        ----------
        path : str or path

        Examples
        --------
        >>> model.save("saved.aam")
        """
        with begin_operation(self), replace_atomically(Path(path)) as partial:
            self.core.save(partial)

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return _from_bytes, (self.core.to_bytes(),)

    def __repr__(self) -> str:
        return (
            f"<autoaam.Model: {len(self.mesh.vertices)} vertices, {self.shape_modes} shape modes, "
            f"{self.appearance_modes} appearance modes, {len(self.points)} points>"
        )

    def _repr_html_(self) -> str:
        return render_model_html(self)


def load(path: str | PathLike[str]) -> Model:
    """Read a model file. A damaged or newer one raises autoaam.Error.

    Parameters
    ----------
    path : str or path
        Such as the model.aam in a run's directory.

    Examples
    --------
    >>> model.save("model.aam")
    >>> autoaam.load("model.aam").size
    (64, 64)
    """
    return Model(_core.Model.load(path))


def _from_bytes(data: bytes) -> Model:
    return Model(_core.Model.from_bytes(data))


def _make_code(
    pose: ArrayLike | None, shape_params: ArrayLike, appearance_params: ArrayLike
) -> _core.Code:
    values = None if pose is None else np.asarray(pose, float)
    if values is not None and values.shape != (4,):
        raise Error(f"pose has shape {values.shape}, but must be (4,): x, y, scale, angle")
    return _core.Code(None if values is None else values.tolist(), shape_params, appearance_params)

"""Fitting a model to images."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._core import Error
from ..datatypes.arrays import Array, as_image, resolve_choice
from ..datatypes.status import Status
from ..execution.context import resolve_thread_count
from ..geometry.outline import apply_fitted_pose
from ..geometry.warps import reflect_points
from ..model import Model

ALGORITHMS = {name.replace("_", "-"): value for name, value in _core.Algorithm.__members__.items()}
IMAGES_PER_CALL = 32  # on each thread; Ctrl-C is noticed between calls into the core


@dataclass(frozen=True)
class Fit:
    """The result of fitting one image. The first three fields are its whole code.

    Attributes
    ----------
    pose : (4,) array, or None for a model without pose
        x and y of the centroid in pixels, scale, and angle in radians.
    shape_params, appearance_params : (modes,) arrays
        In pixels of the base shape, and in the units of the images.
    shape, points : (vertices, 2) and (points, 2) arrays
        The mesh and the model's points, as (x, y) in the image's pixels. A staged fit does not
        restrict the mesh to the shape modes; the code is its projection onto them.
    rms_error : float
        The RMS difference between the warped image and its code's texture, in the units of the
        training images.
    confidence : float
        From 0 to 1. It follows the match quality, or with a network the points' uncertainty.
    iterations : int
    stop_reason : {"converged", "max_iterations", "lost"}
    found : bool
        False for an "outlier", and for a "doubtful" result of a search that clutter could match
        too. `stop_reason` is then "lost".
    mirrored : bool
        Whether the object is mirrored. The code is then that of the horizontally flipped image.
    searched : bool
        Whether the whole image was searched.
    point_uncertainty : (points,) array
        The radius in pixels that contains 90% of manual marks; NaN if the model has no estimate.
    point_visibility : (points,) array
        The probability that a person could mark each point.
    status : {"ok", "doubtful", "outlier", "mirrored"}
        The classification of the result, by the same thresholds as in the model's build.

    Examples
    --------
    >>> model.fit(examples.images[0]).pose.shape
    (4,)
    """

    pose: Array | None
    shape_params: Array
    appearance_params: Array
    shape: Array
    points: Array
    rms_error: float
    confidence: float
    iterations: int
    stop_reason: str
    found: bool
    mirrored: bool
    searched: bool
    point_uncertainty: Array
    point_visibility: Array
    status: str


def convert_core_fit(fit: _core.Fit) -> Fit:
    code = fit.code
    pose = code.pose
    return Fit(
        None if pose is None else np.array(pose),
        code.shape_params,
        code.appearance_params,
        fit.shape,
        fit.points,
        fit.rms_error,
        fit.confidence,
        fit.iterations,
        fit.stop_reason.name,
        fit.found,
        fit.mirrored,
        fit.searched,
        np.array(fit.point_uncertainty),
        np.array(fit.point_visibility),
        Status(fit.status).name,
    )


def get_coded_shape(fit: Fit | _core.MeshFit, image_width: int) -> Array:
    """Return the mesh of `fit`, in the mirror image if that is what the code is of."""
    return reflect_points(fit.shape, image_width) if fit.mirrored else fit.shape


Start = ArrayLike | Fit | None


class Fitter:
    """Detects the object and fits the model to it. It is immutable, so threads can share one.

    By default it runs the routine that computed the meshes of the build. The options from
    `algorithm` to `subsample` configure the inverse-compositional fit; docs/python.md lists their
    defaults.

    Parameters
    ----------
    model : Model
    algorithm : {"simultaneous", "alternating", "project-out"}, optional
        From the most robust to the fastest.
    max_iterations : int, optional
        The iteration limit at each resolution.
    tolerance : float, optional
        Iteration stops when the vertices' RMS step is below this, in that resolution's pixels.
    robust : bool, optional
        Down-weight occluded pixels.
    shape_prior, appearance_prior : float, optional
        The weights of the Gaussian priors on the parameters; 0 disables a prior.
    subsample : int, optional
        Match every n-th pixel of every n-th row.
    staged : bool, optional
        True aligns the mesh through the build's stages, and False by the inverse-compositional
        fit. By default it is True, unless an option above differs from its default.
    use_network : bool
        Whether the model's landmark network, if it has one, locates the points.

    Examples
    --------
    >>> fitter = autoaam.Fitter(model, algorithm="project-out")
    >>> fitter.fit(examples.images[0]).confidence > 0.5
    True
    """

    def __init__(
        self,
        model: Model,
        *,
        algorithm: str | None = None,
        max_iterations: int | None = None,
        tolerance: float | None = None,
        robust: bool | None = None,
        shape_prior: float | None = None,
        appearance_prior: float | None = None,
        subsample: int | None = None,
        staged: bool | None = None,
        use_network: bool = True,
    ) -> None:
        given: dict[str, Any] = {
            "algorithm": None
            if algorithm is None
            else resolve_choice("algorithm", algorithm, ALGORITHMS),
            "max_iterations": max_iterations,
            "tolerance": tolerance,
            "robust": robust,
            "shape_prior": shape_prior,
            "appearance_prior": appearance_prior,
            "subsample": subsample,
        }
        given = {key: value for key, value in given.items() if value is not None}
        if staged is None:
            defaults = _core.FitOptions()
            staged = all(value == getattr(defaults, name) for name, value in given.items())
        options = _core.FitOptions(**given, staged=staged, use_network=use_network)
        self.core = _core.Fitter(model.core, options)
        self._vertices = model.mesh.vertices
        self._points = model.points

    def fit(self, image: ArrayLike, start: Start = None) -> Fit:
        """Fit the model to an image.

        Parameters
        ----------
        image : (H, W) or (H, W, 3) array
            Grey or colour, with white at 1, 255 or 65535 or as in the training images.
        start : array or Fit, optional
            A hint near which the object is searched: an earlier Fit, or in pixels a mesh
            (vertices, 2), approximate positions of the model's points (points, 2), or the mesh's
            bounding box (x, y, width, height). By default the whole image is searched.

        Examples
        --------
        >>> fitter = autoaam.Fitter(model)
        >>> first = fitter.fit(examples.images[0])
        >>> fitter.fit(examples.images[1], first).confidence > 0.5
        True
        """
        return convert_core_fit(
            self.core.fit(_core.SampledImage(as_image(image)), self._parse_start(start))
        )

    def fit_instances(self, image: ArrayLike, max_instances: int = 8) -> list[Fit]:
        """Find every object in an image. Each is erased from a copy before the next search.

        Parameters
        ----------
        image : (H, W) or (H, W, 3) array
        max_instances : int
            From 1 to 1,000.

        Returns
        -------
        fits : list of Fit
            In the order of detection. All are `found`.

        Examples
        --------
        >>> len(autoaam.Fitter(model).fit_instances(np.hstack(examples.images[:2])))
        2
        """
        return list(
            map(convert_core_fit, _core.fit_instances(self.core, as_image(image), max_instances))
        )

    def fit_many(
        self,
        images: Sequence[ArrayLike] | Array,
        starts: Sequence[Start] | Array | None = None,
        *,
        threads: int | None = None,
    ) -> list[Fit]:
        """Fit a batch on several threads. The results are those of `fit`.

        Parameters
        ----------
        images : sequence of (H, W) or (H, W, 3) arrays
        starts : sequence, optional
            One for each image, as for `fit`.
        threads : int, optional
            The thread count; every core by default.

        Examples
        --------
        >>> len(autoaam.Fitter(model).fit_many(examples.images[:3]))
        3
        """
        if starts is not None and len(starts) != len(images):
            raise Error(f"there are {len(images)} images, but {len(starts)} starts")
        count = resolve_thread_count(threads)
        fits = []
        for first in range(0, len(images), IMAGES_PER_CALL * count):
            part = slice(first, first + IMAGES_PER_CALL * count)
            hints = [] if starts is None else [self._parse_start(start) for start in starts[part]]
            fits += self.core.fit_many([as_image(image) for image in images[part]], hints, count)
        return [convert_core_fit(fit) for fit in fits]

    def _parse_start(self, start: Start) -> Array | _core.Box | None:
        if start is None or isinstance(start, Fit):
            return None if start is None or not start.found else start.shape
        values = np.asarray(start, float)
        if values.shape == (4,):
            return _core.Box(*values)
        if values.shape == self._vertices.shape:
            return values
        if values.shape == self._points.shape and np.isfinite(values[:, 0]).sum() > 1:
            return apply_fitted_pose(self._vertices, self._points, values)
        raise Error(
            f"the start has shape {values.shape}, but must be a mesh {self._vertices.shape}, "
            f"the model's points {self._points.shape} or a box (4,)"
        )

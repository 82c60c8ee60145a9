"""A scikit-learn transformer."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from ._core import Error
from .api import build
from .datatypes.arrays import Array
from .inference.fitter import Fitter

Images = Sequence[ArrayLike] | Array


class AAM(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Images to codes and back, as a scikit-learn transformer.

    A code is the pose (if any), then the shape parameters, then the appearance parameters.
    An option left at None has the default of `build`.

    Parameters
    ----------
    shape_modes, appearance_modes : int, optional
        The number of modes.
    pose : {"similarity", "none"}, optional
        With "none", the shape modes include position, scale and rotation.
    roi : (4,) array_like, optional
        The object's box: x, y, width and height in pixels.
    resolution : float, optional
        The region's size in the model's texture, in pixels.
    threads : int, optional
        The result is the same for any number.
    seed : int, optional
        The seed of the random generator.

    Attributes
    ----------
    model_ : Model
        What `fit` built.

    Examples
    --------
    >>> autoaam.AAM(shape_modes=3, appearance_modes=2).fit_transform(examples.images).shape
    (12, 9)
    """

    def __init__(
        self,
        shape_modes: int | None = None,
        appearance_modes: int | None = None,
        *,
        pose: str | None = None,
        roi: ArrayLike | None = None,
        resolution: float | None = None,
        threads: int | None = None,
        seed: int | None = None,
    ) -> None:
        self.shape_modes = shape_modes
        self.appearance_modes = appearance_modes
        self.pose = pose
        self.roi = roi
        self.resolution = resolution
        self.threads = threads
        self.seed = seed

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.two_d_array, tags.input_tags.three_d_array = False, True
        tags.transformer_tags.preserves_dtype = []
        return tags

    def fit(self, X: Images, y: Any = None) -> AAM:
        """Build the model.

        Parameters
        ----------
        X : (N, H, W[, 3]) array or list of arrays
            The images.
        y : ignored

        Returns
        -------
        self : AAM

        Examples
        --------
        >>> autoaam.AAM(shape_modes=3).fit(examples.images).model_.shape_modes
        3
        """
        options = {name: value for name, value in self.get_params().items() if value is not None}
        self.model_ = build(X, **options).model
        return self

    def transform(self, X: Images) -> Array:
        """Fit the model to each image.

        Parameters
        ----------
        X : (N, H, W[, 3]) array or list of arrays
            The images.

        Returns
        -------
        codes : (N, features) ndarray

        Examples
        --------
        >>> aam = autoaam.AAM(shape_modes=3, appearance_modes=2).fit(examples.images)
        >>> aam.transform(examples.images[:2]).shape
        (2, 9)
        """
        check_is_fitted(self)
        fits = Fitter(self.model_).fit_many(X, threads=self.threads)
        return np.array(
            [
                [*(() if f.pose is None else f.pose), *f.shape_params, *f.appearance_params]
                for f in fits
            ]
        )

    def inverse_transform(self, X: ArrayLike) -> Array:
        """Draw codes.

        Parameters
        ----------
        X : (N, features) array_like
            The codes.

        Returns
        -------
        images : (N, H, W[, 3]) ndarray
            Of the training images' size and units, with 0 outside the mesh.

        Examples
        --------
        >>> aam = autoaam.AAM(shape_modes=3, appearance_modes=2).fit(examples.images)
        >>> aam.inverse_transform(aam.transform(examples.images[:2])).shape
        (2, 64, 64)
        """
        codes, count = np.asarray(X, float), len(self.get_feature_names_out())
        if codes.ndim != 2 or codes.shape[1] != count:
            raise Error(f"the codes have shape {codes.shape}, but must be (images, {count})")
        model = self.model_
        parts = zip(
            *np.split(codes, np.cumsum([4 * model.has_pose, model.shape_modes]), axis=1),
            strict=True,
        )
        return np.array(
            [
                model.decode(shape, appearance, pose if len(pose) else None)[0]
                for pose, shape, appearance in parts
            ]
        )

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """The name of each column of a code.

        Parameters
        ----------
        input_features : ignored

        Returns
        -------
        names : (features,) ndarray of str

        Examples
        --------
        >>> aam = autoaam.AAM(shape_modes=3, appearance_modes=2).fit(examples.images)
        >>> aam.get_feature_names_out()[4]
        'shape_1'
        """
        check_is_fitted(self)
        return np.array(self.model_.code_names, object)

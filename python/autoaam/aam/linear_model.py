"""PCA of unaligned images: the baseline of Baker, Matthews and Schneider (eq. 1-4)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._core import Error
from ..datatypes.arrays import Array
from ..execution.context import resolve_thread_count


class LinearModel:
    """A mean and orthonormal modes of arrays of one shape, estimated in batches or online.

    Parameters
    ----------
    samples : sequence of arrays of one shape
    modes : int
        The maximum number to keep.
    forgetting : float
        Each new sample multiplies the weight of the earlier ones by 1 - forgetting.
    threads : int, optional
        The thread count; every core by default.

    Examples
    --------
    >>> linear = autoaam.LinearModel(examples.images, modes=4)
    >>> linear.basis.shape
    (4, 64, 64)
    """

    def __init__(
        self,
        samples: Sequence[ArrayLike] | Array,
        modes: int,
        *,
        forgetting: float = 0.0,
        threads: int | None = None,
    ) -> None:
        self._options = _core.PcaOptions(
            max_modes=modes, forgetting=forgetting, threads=resolve_thread_count(threads)
        )
        self._pca = _core.Pca()
        self._shape = np.shape(samples[0]) if len(samples) else ()
        self.update(samples)

    def update(self, samples: Sequence[ArrayLike] | Array) -> None:
        """Add samples by incremental PCA.

        Parameters
        ----------
        samples : sequence of arrays
            Of the same shape as the earlier ones.

        Examples
        --------
        >>> linear = autoaam.LinearModel(examples.images[:6], modes=4)
        >>> linear.update(examples.images[6:])
        >>> np.allclose(linear.mean, examples.images.mean(axis=0))
        True
        """
        if any(np.shape(sample) != self._shape for sample in samples):
            raise Error(f"every sample must have the shape of the first, {self._shape}")
        self._pca = self._pca.updated(np.asarray(samples, np.float32), self._options)

    @property
    def mean(self) -> Array:
        """The mean, in the shape of a sample."""
        return self._pca.mean.reshape(self._shape)

    @property
    def basis(self) -> Array:
        """(modes, ...): the orthonormal modes, each in the shape of a sample."""
        return self._pca.basis.reshape(-1, *self._shape)

    @property
    def variances(self) -> Array:
        """(modes,): the variance of each parameter, in the samples' units squared."""
        return self._pca.variances

    def encode(self, sample: ArrayLike) -> Array:
        """The (modes,) parameters of a sample, in its own units (eq. 3).

        Parameters
        ----------
        sample : array
            Of the same shape as the training samples.

        Examples
        --------
        >>> autoaam.LinearModel(examples.images, modes=4).encode(examples.images[0]).shape
        (4,)
        """
        return self._pca.encode(sample)

    def decode(self, params: ArrayLike) -> Array:
        """Return the sample that the parameters encode (eq. 1).

        Parameters
        ----------
        params : (up to modes,) array
            Missing trailing parameters count as 0.

        Examples
        --------
        >>> autoaam.LinearModel(examples.images, modes=4).decode([100.0]).shape
        (64, 64)
        """
        return self._pca.decode(params).reshape(self._shape)

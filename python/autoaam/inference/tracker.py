"""Following an object through frames."""

import threading
from typing import Any

from numpy.typing import ArrayLike

from .. import _core
from ..datatypes.arrays import as_image
from ..model import Model
from .fitter import Fit, Fitter, Start, convert_core_fit


class Tracker:
    """Tracks the object from frame to frame, and detects it again if it is lost.

    Use one for each stream. Calls from several threads are serialised.

    Parameters
    ----------
    model : Model
    **options
        Those of `Fitter`.

    Examples
    --------
    >>> tracker = autoaam.Tracker(model)
    >>> frames = [examples.images[0], examples.images[0], np.zeros((64, 64), np.uint8)]
    >>> [(fit.found, fit.searched) for fit in map(tracker.track, frames)]
    [(True, True), (True, False), (False, True)]
    """

    def __init__(self, model: Model, **options: Any) -> None:
        self._fitter = Fitter(model, **options)
        self.core = _core.Tracker(self._fitter.core)
        self._lock = threading.Lock()  # the core changes its state without the GIL

    def track(self, frame: ArrayLike) -> Fit:
        """Fit the next frame. If the confidence drops, the whole frame is searched.

        Parameters
        ----------
        frame : (H, W) or (H, W, 3) array

        Examples
        --------
        >>> autoaam.Tracker(model).track(examples.images[0]).found
        True
        """
        with self._lock:
            return convert_core_fit(self.core.track(_core.SampledImage(as_image(frame))))

    def reset(self, start: Start = None) -> None:
        """Discard the state from earlier frames, for example after a scene cut.

        Parameters
        ----------
        start : array or Fit, optional
            The hint for the next frame, as for `Fitter.fit`. By default the frame is searched.

        Examples
        --------
        >>> tracker = autoaam.Tracker(model)
        >>> tracker.reset(model.mesh.vertices)
        >>> tracker.track(examples.images[0]).searched
        False
        """
        with self._lock:
            self.core.reset(self._fitter._parse_start(start))

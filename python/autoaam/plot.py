"""Plots on Matplotlib axes. Each draws on `ax`, or the current axes, and returns them."""

import io

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image
lazy from matplotlib import pyplot
lazy from matplotlib.axes import Axes

from . import render
from ._core import Error
from .datatypes.arrays import as_image
from .imaging import previews
from .model import Model
from .run import Key, Run

__all__ = ["codes", "coding_error", "mesh", "modes"]


def _resolve_axes(ax: Axes | None) -> Axes:
    if ax is not None:
        return ax
    return pyplot.gca()


def mesh(
    run: Run,
    key: Key,
    *,
    image: ArrayLike | None = None,
    points: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """An image's mesh, over the image.

    Parameters
    ----------
    run : Run
    key : int or str
        The image's index or name.
    image : (H, W) or (H, W, 3) array, optional
        Its pixels. By default, the run's thumbnail, if it has one.
    points : (points, 2) array, optional
        To mark as well, as (x, y) in pixels.
    ax : Matplotlib axes, optional
        By default, the current ones. They are returned.

    Examples
    --------
    >>> ax = autoaam.plot.mesh(run, 0, points=examples.points[0])
    """
    ax, index = _resolve_axes(ax), run.index_of(key)
    width, height = run.table.sizes[index].tolist()
    if image is None and index in run.previews:
        image = np.asarray(Image.open(io.BytesIO(run.previews[index])))
    if image is not None:
        pixels = previews.to_uint8(as_image(image))
        ax.imshow(
            pixels, cmap="gray", vmin=0, vmax=255, extent=(-0.5, width - 0.5, height - 0.5, -0.5)
        )
    ax.triplot(*run.shapes[index].T, run.model.mesh.triangles, color="gold", linewidth=0.4)
    if points is not None:
        ax.plot(*np.asarray(points).T, ".", color="cyan")
    ax.set(xlim=(-0.5, width - 0.5), ylim=(height - 0.5, -0.5), aspect="equal")
    return ax


def modes(model: Model, kind: str = "shape", count: int = 3, *, ax: Axes | None = None) -> Axes:
    """A row for each of the first modes, at -2, 0 and +2 standard deviations.

    Parameters
    ----------
    model : Model
    kind : {"shape", "appearance", "combined"}
    count : int
        How many modes.
    ax : Matplotlib axes, optional
        By default, the current ones. They are returned.

    Examples
    --------
    >>> ax = autoaam.plot.modes(model, "shape", count=2)
    """
    ax = _resolve_axes(ax)
    codes = [
        code for mode in range(count) for code in render.along_mode(model, kind, mode, (-2, 0, 2))
    ]
    ax.imshow(render.tiled(list(render.draw(model, codes)), 3), cmap="gray", vmin=0, vmax=255)
    ax.set_axis_off()
    return ax


def codes(run: Run, count: int = 3, *, ax: Axes | None = None) -> Axes:
    """The first shape parameters, in pixels, over time or by image.

    Parameters
    ----------
    run : Run
    count : int
        How many parameters.
    ax : Matplotlib axes, optional
        By default, the current ones. They are returned.

    Examples
    --------
    >>> autoaam.plot.codes(run).get_xlabel()
    'image'
    """
    ax = _resolve_axes(ax)
    timed = run.table.is_timed()
    for mode, values in enumerate(run.shape_params.T[:count]):
        ax.plot(run.times if timed else np.arange(len(values)), values, label=f"shape {mode + 1}")
    ax.set(xlabel="seconds" if timed else "image", ylabel="parameter")
    ax.legend()
    return ax


def coding_error(run: Run, *, ax: Axes | None = None) -> Axes:
    """Held-out RMS error, in the images' units, against the number of parameters, beside PCA's.

    Parameters
    ----------
    run : Run
        Built from at least four images.
    ax : Matplotlib axes, optional
        By default, the current ones. They are returned.

    Examples
    --------
    >>> autoaam.plot.coding_error(run).get_ylabel()
    'RMS error'
    """
    if run.summary is None or not len(run.summary.curve):
        raise Error("this run has no coding errors: it needs a build from at least four images")
    ax = _resolve_axes(ax)
    counts, ours, theirs = run.summary.curve.T
    ax.plot(counts, ours, "o-", label="AAM")
    ax.plot(counts, theirs, "o-", label="PCA")
    ax.set(xlabel="parameters", ylabel="RMS error", ylim=(0, None))
    ax.legend()
    return ax

"""Scatter plots and landmark errors, as the coordinates that figures.html draws in SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array
from ..imaging import previews
from ..model import Model
from ..render.canvas import Canvas
from .charts import compute_ticks

ERROR_MAP_SIZE = 560  # pixels
CHARACTER_WIDTH, LINE_HEIGHT = 7.5, 13  # of a label, in pixels
SCATTER_MARGIN = 1.2  # the axis range, relative to the range of the values


@dataclass(frozen=True)
class Scatter:
    title: str
    labels: tuple[str, str]  # of the axes
    size: int
    points: list[list[float]]
    names: Sequence[str]
    ticks: list[list[tuple[float, str]]]  # for each axis


def create_scatter(
    title: str, labels: tuple[str, str], values: Array, names: Sequence[str], size: int
) -> Scatter:
    """Return a square plot of the (points, 2) `values`, with one scale on both axes."""
    span = SCATTER_MARGIN * max(float(np.ptp(values, axis=0).max()), 1e-9)
    minimum = (values.min(axis=0) + values.max(axis=0) - span) / 2

    def to_plot(value: Array, axis: int) -> Array:
        fraction = (value - minimum[axis]) / span
        return np.asarray(np.round(size * (1 - fraction if axis else fraction), 1))

    ticks = [
        [(float(to_plot(tick, axis)), f"{tick:g}") for tick in compute_ticks(low, low + span)]
        for axis, low in enumerate(minimum.tolist())
    ]
    points = np.column_stack([to_plot(values[:, axis], axis) for axis in (0, 1)])
    return Scatter(title, labels, size, points.tolist(), names, ticks)


@dataclass(frozen=True)
class ErrorMap:
    image: bytes  # JPEG
    width: int
    height: int
    circles: list[tuple[str, float, float, float, bool]]  # name, x, y, radius and has_label


def create_error_map(model: Model, names: Sequence[str], errors: Array) -> ErrorMap:
    """Return the mean image with the mean of (images, points) `errors`, in base shape pixels."""
    radii = np.nansum(errors, axis=0) / np.maximum(np.isfinite(errors).sum(axis=0), 1)
    vertices = model.mesh.vertices
    canvas = Canvas(model, vertices, model.points, max_size=ERROR_MAP_SIZE)
    rows = np.column_stack([canvas(model.points), radii * canvas.scale]).round(1).tolist()
    circles: list[tuple[str, float, float, float, bool]] = []
    labels: list[tuple[str, float, float]] = []  # the text, and the top of its circle
    for name, (x, y, radius) in zip(names, rows, strict=True):
        has_label = not any(
            abs(x - u) < CHARACTER_WIDTH * (len(name) + len(other)) / 2
            and abs(y - radius - v) < LINE_HEIGHT
            for other, u, v in labels
        )
        circles.append((name, x, y, radius, has_label))
        if has_label:
            labels.append((name, x, y - radius))
    image = previews.encode_jpeg(
        canvas.draw_mean_appearance(vertices), None, longest=ERROR_MAP_SIZE
    )
    return ErrorMap(image, canvas.width, canvas.height, circles)

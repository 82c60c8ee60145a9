"""Line charts, as the coordinates that the template draws in SVG."""

from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array

WIDTH, HEIGHT = 520, 180  # of the plot area


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    lines: dict[str, str]  # SVG path data, by name
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    width: int = WIDTH
    height: int = HEIGHT


def compute_ticks(low: float, high: float) -> Array:
    power = 10 ** np.floor(np.log10((high - low) / 5))
    step = next(power * k for k in (1, 2, 5, 10) if (high - low) / (power * k) <= 6)
    return np.asarray(np.arange(np.ceil(low / step), high / step + 1e-9) * step + 0.0)


def _compute_envelope(x: Array, y: Array) -> tuple[Array, Array]:
    """Return the minimum and maximum in each column of the plot, so that no spike is lost."""
    if len(x) <= 2 * WIDTH:
        return x, y
    starts = np.linspace(0, len(x), WIDTH, endpoint=False).astype(int)
    return x[starts].repeat(2), np.column_stack(
        [np.fmin.reduceat(y, starts), np.fmax.reduceat(y, starts)]
    ).ravel()


def create_line_chart(title: str, x_label: str, x: Array, series: dict[str, Array]) -> Chart:
    values = np.nan_to_num(np.concatenate(list(series.values())))
    left, right = float(x[0]), float(max(x[-1], x[0] + 1e-6))
    low = min(float(values.min()), 0)
    high = max(1.05 * float(values.max()), low + 1e-6)

    def to_x(value: Array) -> Array:
        return np.asarray((value - left) / (right - left) * WIDTH)

    def to_y(value: Array) -> Array:
        return np.asarray((high - value) / (high - low) * HEIGHT)

    lines = {}
    for name, series_values in series.items():
        xs, ys = _compute_envelope(x, series_values)
        gaps = np.isnan(ys)
        points = zip(to_x(xs), to_y(ys), gaps, np.append(True, gaps[:-1]), strict=True)
        lines[name] = "".join(
            f"{'M' if is_start else 'L'}{u:.1f} {v:.1f}"
            for u, v, is_gap, is_start in points
            if not is_gap
        )
    x_ticks = [(round(float(to_x(tick)), 1), f"{tick:g}") for tick in compute_ticks(left, right)]
    y_ticks = [(round(float(to_y(tick)), 1), f"{tick:g}") for tick in compute_ticks(low, high)]
    return Chart(title, x_label, lines, x_ticks, y_ticks)

"""The page of `autoaam validate`."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..datatypes.arrays import Array
from ..model import Model
from .figures import create_error_map, create_scatter
from .templates import get_template

SCATTER_SIZE = 210  # pixels


def render_validation(
    model: Model,
    summary: Mapping[str, Any],
    point_names: Sequence[str],
    base_errors: Array,
    image_names: Sequence[str],
    paired_values: Mapping[str, Array],
) -> str:
    """Return the HTML. Each of `paired_values` is (2, image_names): manual, then predicted."""
    scatters = []
    for title, values in paired_values.items():
        # The two added corners give both axes one range, so that equality is the diagonal.
        corners = np.outer([values.min(), values.max()], [1, 1])
        points = np.vstack([values.T, corners])
        labels = "manual", "predicted"
        scatters.append(create_scatter(title, labels, points, image_names, SCATTER_SIZE))
    error_map = create_error_map(model, point_names, base_errors)
    return get_template("validation.html").render(
        summary=summary, scatters=scatters, errors=error_map
    )

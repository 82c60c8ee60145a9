"""A map of where a set varies."""

import numpy as np

from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array, resolve_choice
from ..geometry import meshes
from ..model import Model
from .canvas import Canvas
from .drawing import FONT_SIZE, Diagram, Label
from .warps import Warp, apply_tent_filter, interpolate_on_lattice

# From low to high variation. Its luminance is monotonic, so it can be printed in greyscale.
COLOUR_MAP = np.array([(255, 255, 224), (254, 204, 92), (240, 100, 50), (165, 15, 85), (55, 5, 85)])


def _compute_shape_deviation(canvas: Canvas) -> tuple[Array, Array]:
    model, base = canvas.model, canvas.model.mesh.vertices
    deviation = np.sqrt(np.einsum("k,kvd->v", model.shape_variances, model.shape_basis**2))
    pixels = Warp(np.empty((canvas.height, canvas.width)), 1)
    return deviation, interpolate_on_lattice(
        model.mesh, meshes.as_complex(canvas(base)), deviation, pixels
    )[0]


def _compute_appearance_deviation(canvas: Canvas) -> tuple[Array, Array]:
    model, pca = canvas.model, canvas.model.core.appearance.pca
    mask = create_appearance_level(model.mesh, model.core.appearance).mask
    variance = np.einsum("k,kd,kd->d", pca.variances, pca.basis, pca.basis)
    deviation = np.sqrt(variance.reshape(-1, *mask.shape).mean(axis=0))
    pixels, is_covered = canvas.draw_texture(deviation, model.mesh.vertices)
    return np.where(mask > 0, deviation, np.nan), np.where(is_covered, pixels, np.nan)


def _apply_colour_map(fractions: Array) -> Array:
    stops = np.linspace(0, 1, len(COLOUR_MAP))
    return np.stack([np.interp(fractions, stops, channel) for channel in COLOUR_MAP.T], axis=-1)


def variation_map(model: Model, kind: str = "shape") -> Diagram:
    """Where the set varies, as colour on the average, with a scale.

    Parameters
    ----------
    model : Model
    kind : {"shape", "appearance"}

    Returns
    -------
    Diagram. For shape its values are (vertices,): the RMS distance from the mean position, in
    pixels. For appearance they are the standard deviation, in the images' units, at each pixel of
    the model's frame, with NaN outside the mesh.

    Examples
    --------
    >>> autoaam.render.variation_map(model, "appearance").save("variation.png")
    """
    kinds = {
        "shape": (_compute_shape_deviation, "RMS displacement (pixels)"),
        "appearance": (_compute_appearance_deviation, "Standard deviation (pixel values)"),
    }
    (measure, title) = resolve_choice("kind", kind, kinds)
    canvas = Canvas(model, model.mesh.vertices)
    values, plane = measure(canvas)
    max_value = float(f"{np.nanpercentile(values, 99):.2g}") or 1.0
    grey = canvas.draw_mean_appearance(model.mesh.vertices).mean(axis=2)
    # Only the average's edges are shaded, so that flat areas keep the colours of the scale.
    shading = np.clip(grey / apply_tent_filter(grey, 12), 0.8, 1)[..., None] ** 3
    image = np.where(
        np.isnan(plane[..., None]),
        255,
        shading * _apply_colour_map(np.nan_to_num(plane) / max_value),
    )

    line_height, left, right = 1.5 * FONT_SIZE, canvas.width // 5, canvas.width - canvas.width // 5
    legend = np.full((round(3.5 * line_height), canvas.width, 3), 255.0)
    legend[:FONT_SIZE, left:right] = _apply_colour_map(np.linspace(0, 1, right - left))
    labels = [
        Label(
            f"{fraction * max_value:g}",
            left + fraction * (right - left),
            canvas.height + FONT_SIZE + line_height,
        )
        for fraction in (0, 0.5, 1)
    ]
    labels.append(Label(title, canvas.width / 2, canvas.height + FONT_SIZE + 2 * line_height))
    return Diagram(values, np.vstack([image, legend]).astype(np.uint8), [], labels)

"""The canvas that a figure is drawn on."""

import numpy as np

from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array
from ..imaging import previews
from ..model import Model
from .codes import display_range
from .outline import SmoothOutline

MAX_SIZE = 1400  # pixels
MARGIN = 40
WHITE_BLEND = 0.45  # towards white, of the image under the lines


class Canvas:
    """A white canvas that contains given points of the base shape's image."""

    def __init__(self, model: Model, *points: Array, max_size: int = MAX_SIZE) -> None:
        all_points = np.vstack([point_set.reshape(-1, 2) for point_set in points])
        self.model, self.origin = model, all_points.min(axis=0)
        self.scale = (max_size - 2 * MARGIN) / np.ptp(all_points, axis=0).max()
        self.width, self.height = (
            (self(all_points.max(axis=0)) + MARGIN).round().astype(int).tolist()
        )

    def __call__(self, points: Array) -> Array:
        return np.asarray((points - self.origin) * self.scale + MARGIN)

    def draw_texture(self, texture: Array, shape: Array) -> tuple[Array, Array]:
        frame = create_appearance_level(self.model.mesh, self.model.core.appearance).frame
        pixels, is_covered = frame.draw(texture, self(shape), self.width, self.height)
        return pixels, SmoothOutline(self.model.mesh).clip(is_covered, self(shape))

    def draw_mean_appearance(self, shape: Array) -> Array:
        """(H, W, 3): the mean appearance on a shape, faded."""
        pixels, is_covered = self.draw_texture(self.model.core.appearance.pca.mean, shape)
        values = np.atleast_3d(previews.to_uint8(pixels, display_range(self.model)))
        faded = np.where(is_covered[..., None], 255 - (1 - WHITE_BLEND) * (255 - values), 255)
        return np.broadcast_to(faded, (self.height, self.width, 3)).astype(np.uint8)

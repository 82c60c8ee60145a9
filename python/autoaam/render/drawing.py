"""Line drawings over an image, as SVG or as pixels."""

import base64
import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .._core import Error
from ..datatypes.arrays import Array
from ..io.arguments import PathArgument
from ..io.atomic_writes import write_text
from .output import STILL_DTYPES, write

OVERSAMPLING = 3  # Pillow's lines have hard edges
FONT_SIZE = 26  # pixels
LINE_COLOUR = "#1a1a1a"


class Stroke(NamedTuple):
    points: Array  # (points, 2)
    colour: str
    width: float  # pixels; 0 fills the polygon


class Label(NamedTuple):
    text: str
    x: float  # of the middle of its baseline
    y: float


@dataclass(frozen=True)
class Diagram:
    """A figure, and the numbers that it shows.

    Attributes
    ----------
    values : array
        What was drawn, in the pixels of the model's base shape. Each function says which.
    picture, strokes, labels
        The (H, W, 3) 8-bit image, and the lines and text that lie over it.

    Examples
    --------
    >>> autoaam.render.variation_map(model).values.shape == model.mesh.vertices.shape[:1]
    True
    """

    values: Array
    picture: Array = field(repr=False)
    strokes: list[Stroke] = field(repr=False)
    labels: list[Label] = field(repr=False)

    @property
    def pixels(self) -> Array:
        """(H, W, 3) uint8: the whole figure."""
        image = Image.fromarray(self.picture)
        layer = Image.new("RGBA", (OVERSAMPLING * image.width, OVERSAMPLING * image.height))
        draw = ImageDraw.Draw(layer)
        for points, colour, width in self.strokes:
            path = ((points + 0.5) * OVERSAMPLING).ravel().tolist()
            if width:
                draw.line(path, colour, round(width * OVERSAMPLING))
            else:
                draw.polygon(path, colour)
        font = ImageFont.load_default(FONT_SIZE * OVERSAMPLING)
        for text, x, y in self.labels:
            draw.text((OVERSAMPLING * x, OVERSAMPLING * y), text, LINE_COLOUR, font, "ms")
        layer = layer.reduce(OVERSAMPLING)
        image.paste(layer, mask=layer)
        return np.asarray(image)

    def _render_svg(self) -> str:
        height, width = map(str, self.picture.shape[:2])
        size = {"width": width, "height": height}
        root = Element(
            "svg",
            {"xmlns:xlink": "http://www.w3.org/1999/xlink", **size},
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
        )
        Image.fromarray(self.picture).save(file := io.BytesIO(), "PNG")
        data_url = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
        SubElement(root, "image", {"xlink:href": data_url, **size})
        for points, colour, thickness in self.strokes:
            path = " ".join(f"{x:.2f},{y:.2f}" for x, y in (points + 0.5).tolist())
            if thickness:
                line = {"stroke-width": f"{thickness:g}", "stroke": colour, "fill": "none"}
                SubElement(root, "polyline", line, points=path)
            else:
                SubElement(root, "polygon", points=path, fill=colour)
        font = {"font-family": "sans-serif", "font-size": str(FONT_SIZE), "text-anchor": "middle"}
        for text, x, y in self.labels:
            SubElement(root, "text", font, x=f"{x:.1f}", y=f"{y:.1f}", fill=LINE_COLOUR).text = text
        return tostring(root, "unicode")

    def save(self, path: PathArgument) -> None:
        """Write the figure. In an SVG file, its lines and text can be edited.

        Parameters
        ----------
        path : str or path
            An .svg, .png, .jpg or .tif file.

        Examples
        --------
        >>> autoaam.render.variation_map(model).save("variation.svg")
        """
        suffix = Path(path).suffix.lower()
        if suffix == ".svg":
            write_text(Path(path), self._render_svg())
        elif suffix in STILL_DTYPES:
            write([self.pixels], path)
        else:
            raise Error(f"{path}: name an .svg, .png, .jpg or .tif file")

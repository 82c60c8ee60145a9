"""Warping photographs and accumulating them in linear RGB."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from .. import _core
from .._core import Error
from ..datatypes.arrays import Array
from ..datatypes.table import Table
from ..execution.context import resolve_thread_count
from ..geometry import meshes
from ..imaging.source import SourceImage
from ..io.arguments import Input, read_run_images
from ..io.inputs import FULL_SCALE
from ..run import Run
from .warps import SimilarityTransform, Size, Warp

MIN_EDGE_DEVIATION = 0.25  # of a textured edge, relative to the photograph's standard deviation


@dataclass(frozen=True)
class Photo:
    """An image and its mesh, reflected if necessary to the model's handedness."""

    index: int
    pixels: Array  # (H, W, channels) float32
    shape: Array  # (vertices,), as x + iy
    flipped: bool
    dtype: np.dtype[Any]  # integers are sRGB, and floats are linear RGB

    @classmethod
    def from_table_row(cls, table: Table, index: int, pixels: Array, dtype: np.dtype[Any]) -> Photo:
        flipped = bool(table.flipped[index])
        values = np.ascontiguousarray(np.atleast_3d(flip_if(pixels, flipped)), np.float32)
        return cls(
            index, values, meshes.as_complex(table.shapes[index].astype(float)), flipped, dtype
        )

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def channels(self) -> int:
        return int(self.pixels.shape[2])

    @cached_property
    def textured_edges(self) -> Array:
        """[[left, top], [right, bottom]]: whether the photograph has detail along each edge."""
        pixels = self.pixels
        minimum = MIN_EDGE_DEVIATION * pixels[::8, ::8].std(axis=(0, 1)).max()
        edges = [[pixels[:, end], pixels[end]] for end in (0, -1)]
        return np.array([[edge.std(axis=0).max() > minimum for edge in pair] for pair in edges])

    def warp_linear_rgb(
        self, warp: Warp, size: Size, weight: float | Array = 1, output: Array | None = None
    ) -> Array:
        """Return (H, W, channels): the warped linear RGB, added to the canvas `output` if given.

        `weight` is one number, or one for each node of the warp.
        """
        return warp_values(self.pixels, warp, size, FULL_SCALE.get(self.dtype, 0), weight, output)

    def encode_pixels(self, linear_rgb: Array) -> Array:
        """Convert linear RGB to this photograph's pixel type and original handedness."""
        return np.ascontiguousarray(
            flip_if(encode_linear_rgb(linear_rgb, self.dtype), self.flipped)
        )


def flip_if(pixels: Array, flipped: bool) -> Array:
    return pixels[:, ::-1] if flipped else pixels


def expand_channels(values: Array, channels: int) -> Array:
    """Expand grey to RGB if requested."""
    return values if values.shape[2] >= channels else values.repeat(channels, axis=2)


def warp_values(
    values: Array,
    warp: Warp,
    size: Size,
    full_scale: float = 0,
    weight: float | Array = 1,
    output: Array | None = None,
) -> Array:
    """As `Photo.warp_linear_rgb`, for any values. A `full_scale` of 0 skips sRGB decoding."""
    if output is None:
        output = np.zeros((size[1], size[0], values.shape[2]), np.float32)
    values, output = (
        expand_channels(values, output.shape[2]),
        expand_channels(output, values.shape[2]),
    )
    nodes = np.empty((3, *warp.nodes.shape), np.float32)
    nodes[0], nodes[1], nodes[2] = warp.nodes.real, warp.nodes.imag, weight
    _core.add_light(values, full_scale, nodes, warp.step, output, resolve_thread_count(None))
    return output


def upsample_plane(plane: Array, factor: float, size: Size, shift: float = 0) -> Array:
    """(H, W): a plane whose pixel p lies at factor * p + shift, bicubic."""
    warp = Warp.identity(size, 64).apply_transform(
        SimilarityTransform(factor, shift * (1 + 1j)).inverse()
    )
    return warp_values(plane[..., None], warp, size)[..., 0]


def encode_linear_rgb(linear_rgb: Array, dtype: np.dtype[Any]) -> Array:
    """Return (H, W) or (H, W, 3) pixels of `dtype`."""
    pixels = linear_rgb
    if dtype in FULL_SCALE:
        pixels = np.empty(linear_rgb.shape, dtype)
        _core.encode_light(linear_rgb, pixels, resolve_thread_count(None))
    return pixels[..., 0] if pixels.shape[2] == 1 else pixels


def check_ranges(minimum: float = -100, maximum: float = 100, **values: float) -> None:
    for name, value in values.items():
        if not minimum <= value <= maximum:
            raise Error(f"{name} is {value}, but must be from {minimum} to {maximum}")


def check_aligned(run: Run, index: int) -> int:
    if not run.table.get_modelled_mask()[index]:
        raise Error(f"{run.names[index]} was not aligned: its status is {run.status[index]}")
    return index


def _read_rows(
    run: Run, rows: Sequence[int] | Array, images: Input | None, pixels: float = np.inf
) -> Iterator[SourceImage]:
    return read_run_images(replace(run, table=run.table[np.unique(rows)]), images, pixels=pixels)


def get_run_dtype(run: Run, images: Input | None) -> np.dtype[Any]:
    """Return the dtype of the run's first image, whose units apply to an input of mixed types."""
    return next(_read_rows(run, [0], images, 0)).raster.pixels.dtype


def load_photos(run: Run, rows: Sequence[int] | Array, images: Input | None) -> Iterator[Photo]:
    """Yield the images of `rows`, in the run's order."""
    get_common_dtype = cache(lambda: get_run_dtype(run, images))
    for image in _read_rows(run, rows, images):
        pixels = image.raster.pixels
        dtype = pixels.dtype if pixels.dtype in FULL_SCALE else get_common_dtype()
        yield Photo.from_table_row(run.table, run.index_of(image.name), pixels, dtype)

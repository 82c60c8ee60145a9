"""The static content of a fixed camera's images, as the model stores it and the core applies it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from .. import _core
from ..datatypes.arrays import Array
from ..features.descriptors import CachedValue
from ..imaging.source import ImageFilter, Raster, Source, SourceImage, accept_all, can_seek


def get_luminance(pixels: Array) -> Array:
    """Return the green channel, which approximates the luminance."""
    return pixels if pixels.ndim == 2 else pixels[..., 1]


def inpaint_raster(scene: _core.StaticScene, raster: Raster) -> Raster:
    pixels = scene.inpaint_overlay(raster.pixels)
    return raster if pixels is raster.pixels else replace(raster, pixels=pixels)


@dataclass(frozen=True)
class StaticScene(CachedValue):
    """The fields of the core's StaticScene."""

    overlay: Array | None = None
    background: Array | None = None
    fill_value: float = 0
    contrast: float = 1

    @cached_property
    def core(self) -> _core.StaticScene:
        fields = {name: value for name, value in self.__getstate__().items() if value is not None}
        return _core.StaticScene(**fields)

    def inpaint_source(self, source: Source) -> Source:
        return source if self.overlay is None else InpaintedSource(source, self)


class InpaintedSource:
    """A source without the overlay of `scene`."""

    def __init__(self, source: Source, scene: StaticScene) -> None:
        self.label, self.names, self.sequence = source.label, source.names, source.sequence
        self._source, self._scene, self.seeks = source, scene, can_seek(source)

    def select_range(self, first: int, stop: int) -> InpaintedSource:
        return InpaintedSource(self._source.select_range(first, stop), self._scene)

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        for image in self._source.read_images(is_requested, pixels):
            yield replace(image, raster=inpaint_raster(self._scene.core, image.raster))

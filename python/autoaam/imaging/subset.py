"""Image sources that are views of other sources."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace

from .source import ImageFilter, Raster, Source, SourceImage, accept_all


class SubsetSource:
    """The images of `source` that are in `names`, followed by `extra_images`, indexed from 0."""

    def __init__(
        self, source: Source, names: Collection[str], extra_images: Mapping[str, Raster] = {}
    ) -> None:
        self._source, self.label, self.sequence = source, source.label, source.sequence
        self._extra_images, self._first_index = extra_images, 0
        self.names: Sequence[str] = [name for name in source.names if name in names]
        self.names = [*self.names, *extra_images]

    def select_range(self, first: int, stop: int) -> Source:
        result = copy(self)
        result.names, result._first_index = self.names[first:stop], self._first_index + first
        return result

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        numbered = enumerate(self.names, self._first_index)
        indices = {name: index for index, name in numbered if is_requested(index, name)}
        for image in self._source.read_images(lambda _, name: name in indices, pixels):
            yield replace(image, index=indices[image.name])
        for name, raster in self._extra_images.items():
            if name in indices:
                yield SourceImage(indices[name], name, raster)

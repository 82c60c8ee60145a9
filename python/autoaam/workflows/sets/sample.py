"""The sample of a set that a build holds in memory."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field

import numpy as np

from ..._core import Error
from ...datatypes.arrays import has_colour
from ...execution.context import ExecutionContext, map_in_threads
from ...execution.decisions import record_decision
from ...imaging.source import SourceImage
from ..items import ItemLoader, is_blank
from ..region_estimation import PreprocessedSet
from ..request import Request

MAX_CACHED_BYTES = 1 << 26  # of decoded images; the others are read again


@dataclass(frozen=True)
class Sample:
    image_set: PreprocessedSet
    request: Request
    indices: set[int]  # of the images that the modes are first estimated from
    training_indices: set[int]  # of those that are registered as a group
    cached_images: dict[int, SourceImage] = field(default_factory=dict)
    colour_flags: dict[int, bool] = field(default_factory=dict)  # of the non-blank images read

    @classmethod
    def from_set(
        cls, image_set: PreprocessedSet, request: Request, context: ExecutionContext
    ) -> Sample:
        names, config = image_set.source.names, request.config.sets
        count = image_set.location_prior.layout.sample_size(config.sample)
        sampled = context.random.permutation(len(names))[:count].tolist()
        annotated = {i for i, name in enumerate(names) if name in (image_set.seed or request.marks)}
        # Beside the training of a landmark network, registering the whole sample costs little.
        is_trained = len(request.marks) >= request.config.landmarks.min_example_count
        uses_all = (is_trained and request.training_steps != 0) or not request.method.is_default
        training = sampled if uses_all else sampled[: config.training_count]
        return cls(image_set, request, {*sampled, *annotated}, {*training, *annotated})

    def _read_images(self, indices: Set[int]) -> Iterator[SourceImage]:
        cached, uncached = self.cached_images, indices - self.cached_images.keys()
        yield from [cached[index] for index in indices - uncached]
        if not uncached:
            return
        byte_count = sum(image.raster.pixels.nbytes for image in cached.values())
        source, layout = self.image_set.source, self.image_set.location_prior.layout
        for image in source.read_images(lambda index, _: index in uncached, layout.read_pixels):
            pixels = image.raster.pixels
            if image.index in self.training_indices and image.index not in self.colour_flags:
                if not is_blank(pixels):
                    self.colour_flags[image.index] = has_colour(pixels)
                if (byte_count := byte_count + pixels.nbytes) <= MAX_CACHED_BYTES:
                    cached[image.index] = image
            yield image

    def map_images[Value](
        self,
        action: Callable[[SourceImage], Value],
        indices: Set[int],
        title: str,
        context: ExecutionContext,
    ) -> dict[int, Value]:
        """Return `action` of the images at `indices`, by ascending index."""
        results: dict[int, Value] = {}
        images = self._read_images(indices)
        for index, value in map_in_threads(lambda i: (i.index, action(i)), images, context.threads):
            context.progress(title, len(results) / len(indices))
            results[index] = value
        return dict(sorted(results.items()))

    def make_loader(self) -> ItemLoader:
        """Return a loader with the channels of the training images, which must have been read."""
        image_set, flags = self.image_set, list(self.colour_flags.values())
        if len(flags) < 2:
            raise Error(
                f"{image_set.source.label}: the images are blank, so there is nothing to align"
            )
        matched = 3 if np.mean(flags) >= self.request.config.sets.mostly_colour else 1
        coded = 3 if any(flags) else 1
        record_decision(f"Channels: {matched} matched and {coded} modelled")
        return ItemLoader(image_set.location_prior.layout, matched, coded, image_set.scene)

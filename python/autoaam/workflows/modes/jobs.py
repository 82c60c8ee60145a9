"""The two jobs over images outside the sample: accumulating the PCA, and coding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

import numpy as np

from ..._core import Pca
from ...aam.appearance import encode_appearance, make_pca_options, warp_textures
from ...alignment.level import Level
from ...datatypes.arrays import Array
from ...datatypes.status import Status
from ...datatypes.table import Table
from ...execution.context import ExecutionContext, map_in_threads
from ...execution.shards import Result
from ...imaging import previews
from ...imaging.source import SourceImage
from ..items import ImageAligner, Item, get_modelled_mask, make_table, stack_field
from ..request import Layout

BATCH_SIZE = 16  # images that are coded by one matrix product
BATCHES_PER_UPDATE = 4  # a PCA update is cheapest with about as many rows as modes
MAX_CONCURRENT_BATCHES = 4  # of decoded images, which bounds the memory
MAX_EXTRA_PREVIEWS = 24  # of poor matches outside the sample


@dataclass(frozen=True)
class Summariser:
    """Aligns images, and returns their meshes and a PCA of their warped pixels."""

    aligner: ImageAligner
    layout: Layout
    level: Level
    mean: Array  # of the sample; it replaces pixels outside an image
    modes: int

    @property
    def pixels(self) -> float:
        return self.layout.read_pixels

    def select_range(self, first: int, stop: int) -> Summariser:
        return replace(self, aligner=self.aligner.select_range(first, stop))

    def run(self, images: Iterator[SourceImage], context: ExecutionContext) -> Result:
        options = make_pca_options(self.level, self.mean.size, self.modes, context.threads)
        result, rows = Result(), map_in_threads(self._warp_image, images, context.threads)
        size = BATCHES_PER_UPDATE * self.layout.scale_count(BATCH_SIZE, 2)
        for group in batched(rows, size, strict=False):
            result.tables.append(Table.concatenate_rows([table for table, _ in group]))
            if len(textures := np.concatenate([texture for _, texture in group])):
                result.pca = result.pca.updated(textures, options)
            del group, textures  # frees them before the next are allocated
        return result

    def _warp_image(self, image: SourceImage) -> tuple[Table, Array]:
        """Return the row without its code, and a stack with its texture if it is modelled."""
        item = self.aligner.align_image(image)
        textures, _ = warp_textures(self.level, [item.coded], item.shape[None], 1, self.mean)
        return make_table([item], np.empty((1, 0)), np.zeros(1)), textures[
            get_modelled_mask([item])
        ]


@dataclass(frozen=True)
class Coder:
    """Aligns images and computes their appearance parameters."""

    aligner: ImageAligner
    layout: Layout
    level: Level
    pca: Pca

    @property
    def pixels(self) -> float:
        return self.layout.read_pixels

    def select_range(self, first: int, stop: int) -> Coder:
        return replace(self, aligner=self.aligner.select_range(first, stop))

    def run(self, images: Iterator[SourceImage], context: ExecutionContext) -> Result:
        result, items = Result(), map_in_threads(self._align_image, images, context.threads)
        batches = batched(items, self.layout.scale_count(BATCH_SIZE, 2), strict=False)
        concurrency = min(context.threads, MAX_CONCURRENT_BATCHES)
        for table, new_previews in map_in_threads(self._encode_batch, batches, concurrency):
            result.tables.append(table)
            result.previews |= new_previews[: MAX_EXTRA_PREVIEWS - len(result.previews)]
        return result

    def encode_items(self, items: Sequence[Item], threads: int) -> Table:
        images = [item.coded for item in items]
        textures, visible = self.level.warp(images, stack_field(items, "shape"), threads)
        return make_table(items, *encode_appearance(self.pca, textures, visible))

    def _align_image(self, image: SourceImage) -> tuple[Item, Array | None]:
        item = self.aligner.align_image(image)
        is_poor = item.status != Status.ok
        return item, previews.subsample_pixels(image.raster.pixels) if is_poor else None

    def _encode_batch(
        self, batch: Sequence[tuple[Item, Array | None]]
    ) -> tuple[Table, list[tuple[int, bytes]]]:
        encoded = [
            (i.index, previews.encode_jpeg(pixels)) for i, pixels in batch if pixels is not None
        ]
        return self.encode_items([item for item, _ in batch], 1), encoded
